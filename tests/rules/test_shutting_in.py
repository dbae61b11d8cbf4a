import pytest

from game.commands.building import Place
from game.commands.labour import SetSlots
from game.content.grid import Facing
from game.model import events
from game.model.reasons import WouldShutIn
from game.model.tasks import Status
from game.queries import goods
from game.queries.remedies import Build
from tests.scenes import PLENTY, Scene, yard

CORRIDOR = """
    S.......#######
    ........#######
    ..............#
    .@.@.@..#######
    ...............
"""
PEN = """
    S.......wwwwwww
    ........wH....w
    ........w.....w
    .@......w.....w
    ........w.....w
    ........www.www
    ...............
    ...............
"""


@pytest.mark.parametrize("dragged", [True, False])
def test_a_dead_end_ordered_full_of_walls_fills_from_the_far_end(dragged):
    scene = Scene.draw(CORRIDOR, PLENTY)
    if dragged:
        scene.do(SetSlots(scene.place("wall", (8, 2), to=(13, 2)).id, 3))
    else:
        scene.do(*(Place("wall", (x, 2)) for x in range(8, 14)))
    scene.until(lambda: not scene.world.tasks)
    assert [event.area.x for event in scene.seen(events.Built)] == [13, 12, 11, 10, 9, 8]
    assert all(scene.routes.pawns.connects(pawn.cell, (0, 4)) for pawn in scene.world.pawns.values())


def test_pawns_walk_out_before_the_last_wall_closes_and_builders_work_from_outside():
    scene = Scene.draw(PEN.replace("H...", ".@.@"), PLENTY)
    wall = scene.supplied("wall", (11, 5))
    scene.until(lambda: wall.status is Status.IN_PROGRESS)
    assert scene.crew(wall)[0].cell == (11, 6)
    while not wall.finished:
        before = {pawn.id: pawn.cell for pawn in scene.world.pawns.values()}
        scene.step()
        for pawn in scene.world.pawns.values():
            assert max(abs(a - b) for a, b in zip(pawn.cell, before[pawn.id], strict=True)) <= 1
    scene.run(50)
    assert all(scene.routes.pawns.connects(pawn.cell, (0, 7)) for pawn in scene.world.pawns.values())


def test_a_pawn_standing_on_a_site_steps_off_it():
    scene = yard()
    house = scene.place("house", (6, 3))
    scene.until(lambda: house.finished)
    assert all(scene.routes.pawns.is_open(pawn.cell) for pawn in scene.world.pawns.values())


def test_a_wall_that_would_shut_in_an_entrance_blocks_and_a_gate_mends_it():
    scene = Scene.draw(PEN, PLENTY)
    wall = scene.supplied("wall", (11, 5))
    scene.run(100)
    why = scene.why(wall)
    assert (wall.status, type(why.reason), why.remedy) == (Status.BLOCKED, WouldShutIn, Build("Build a gate", "gate"))
    assert why.sentence == f"{wall.target} would shut in House 1. It needs a gate."
    scene.place("gate", (8, 4))
    scene.until(lambda: not scene.world.tasks)
    assert wall.status is Status.COMPLETE
    assert goods.all_wares(scene)["log"] == PLENTY["log"] - 1 - 3 + 1


def test_a_site_that_comes_to_shut_something_in_releases_its_workers():
    scene = Scene.draw(PEN.replace("H", "."), PLENTY)
    wall = scene.supplied("wall", (11, 5))
    scene.until(lambda: wall.status is Status.IN_PROGRESS)
    scene.place("house", (10, 1))
    scene.run(2)
    assert (wall.status, wall.assignees) == (Status.BLOCKED, [])
    assert scene.seen(events.TaskReleased, task=wall.id)


def test_a_gate_can_replace_one_cell_of_a_planned_run():
    scene = yard()
    run = scene.place("wall", (10, 0), to=(10, 9))
    scene.run(30)
    scene.place("gate", (10, 5))
    scene.until(lambda: not scene.world.tasks)
    assert (run.status, len(scene.seen(events.Built, kind="wall"))) == (Status.COMPLETE, 9)
    assert goods.stored(scene) == PLENTY | {"log": 40 - 9 - 3}
    assert scene.routes.pawns.connects((8, 5), (12, 5))
    assert not scene.routes.walkers.connects((8, 5), (12, 5))


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Place("house", (6, 0)), "Water is in the way."),
        (Place("wall", (9, 0)), "Rock is in the way."),
        (Place("wall", (7, 5)), "The ford is in the way."),
        (Place("house", (2, 1)), "Storehouse 1 is in the way."),
        (Place("wall", (2, 3)), "It would block the entrance of Storehouse 1."),
        (Place("house", (4, 0), Facing.EAST), "Water would block its entrance."),
        (Place("house", (4, 0), Facing.NORTH), "Its entrance would be off the map."),
        (Place("house", (8, 4)), "It would run off the map."),
        (Place("wall", (-1, 0)), "It would run off the map."),
        (Place("mine", (4, 0)), "It must stand on an ore seam."),
        (Place("bridge", (5, 1)), "It must stand on water."),
        (Place("hose", (4, 0)), "unknown building kind 'hose'; did you mean 'house'?"),
        (Place("wall", (4, 0), name="a\0"), "A name cannot hold line breaks or other control characters."),
        (Place("wall", (4, 0), name="Ada"), "The name Ada is taken."),
    ],
)
def test_a_refused_spot_says_why(command, reason):
    scene = Scene.draw("""
        S......~.#
        .......~..
        .......~..
        .......~..
        @......~..
        .......=..
    """)
    assert scene.refuses(command).reason == reason


def test_piles_and_pawns_never_make_a_spot_refused_and_the_piles_are_still_used():
    scene = yard(stock={}, piles=[((6, 4), "log", 4), ((6, 5), "plank", 2), ((7, 5), "stone", 2)])
    scene.run(3)
    house = scene.place("house", (5, 3))
    scene.until(lambda: house.finished)
    assert goods.all_wares(scene) == {}
