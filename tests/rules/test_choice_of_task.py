import pytest

from game.commands.building import Demolish, Gather, Place
from game.commands.labour import BumpPriority, Pin, SendPawn, SetPriority, SetSlots, TakeOff
from game.model import events
from game.model.refusals import Cause
from game.model.tasks import Priority, Status, bump
from game.queries import goods
from tests.scenes import Scene, yard

LANE = "." * 15 + "@" + "." * 24


def test_the_rungs():
    assert [(rung.name, rung) for rung in Priority] == [("LOW", 10), ("NORMAL", 50), ("HIGH", 80), ("CRITICAL", 100)]


@pytest.mark.parametrize(
    ("priority", "steps", "result"),
    [(50, 1, 80), (50, -1, 10), (100, 1, 100), (10, -1, 10), (77, 1, 100), (55, -1, 10)],
)
def test_bump_steps_from_the_nearest_rung_and_stops_at_the_ends(priority, steps, result):
    assert bump(priority, steps) == result


def test_a_pawn_takes_the_highest_priority_then_the_closest_then_the_oldest():
    scene = Scene.draw(LANE)
    far, older, newer, urgent = (scene.place("road", (x, 0)) for x in (30, 18, 12, 39))
    scene.do(BumpPriority(urgent.id, 1))
    ada, order = scene.pawn("Ada"), []
    while task := scene.tasks.next_for(ada):
        order.append(task)
        scene.tasks.cancel(task.id)
    assert order == [urgent, older, newer, far]


def test_long_waiting_makes_up_for_distance():
    scene = Scene.draw(LANE)
    far = scene.place("road", (30, 0))
    while not far.assignees:
        assert scene.world.tick < 900
        if len(scene.world.tasks) == 1:
            cell = (14 + scene.world.last_task_id % 2, 0)
            built = scene.layout.building_at.get(cell)
            scene.do(Demolish(built.name) if built else Place("road", cell))
        scene.step()
    assert len(scene.seen(events.TaskCompleted)) > 10


def test_a_task_goes_to_the_nearest_idle_pawn():
    scene = yard()
    road = scene.place("road", (9, 4))
    scene.run(1)
    assert scene.crew(road) == [scene.pawn("Di")]


def test_two_equal_tasks_never_trade_a_pawn():
    scene = Scene.draw(LANE)
    far = scene.place("road", (39, 0))
    scene.run(5)
    scene.place("road", (16, 0))
    scene.until(lambda: far.finished)
    assert len(scene.seen(events.TaskClaimed)) == 1


def test_a_higher_priority_calls_a_pawn_away_only_when_nobody_is_idle():
    scene = yard(2)
    house = scene.supplied("house", (10, 3))
    scene.run(20)
    (builder,) = scene.crew(house)
    urgent = scene.place("road", (14, 8), to=(21, 8))
    scene.do(SetPriority(urgent.id, Priority.HIGH))
    scene.run(5)
    assert (scene.crew(house), len(urgent.assignees)) == ([builder], 1)
    scene.do(SetSlots(urgent.id, 2))
    scene.run(1)
    assert (house.assignees, len(urgent.assignees)) == ([], 2)
    scene.do(SetPriority(house.id, Priority.HIGH))
    scene.run(5)
    assert house.assignees == []


def test_the_least_important_work_gives_up_its_pawn_first():
    scene = yard(2)
    low, normal = scene.place("road", (0, 9), to=(6, 9)), scene.place("road", (14, 8), to=(21, 8))
    scene.do(SetPriority(low.id, Priority.LOW))
    scene.run(60)
    scene.do(SetPriority(scene.place("road", (15, 6)).id, Priority.HIGH))
    scene.run(1)
    assert (len(low.assignees), len(normal.assignees)) == (0, 1)


def test_a_load_in_hand_is_delivered_first():
    scene = yard(1, stock={}, piles=[((20, 8), "log", 4)])
    scene.until(lambda: goods.load_of(scene, scene.pawn("Ada")))
    urgent = scene.place("road", (21, 9))
    scene.do(SetPriority(urgent.id, Priority.CRITICAL))
    scene.until(lambda: urgent.assignees)
    assert goods.stored(scene) == {"log": 4}


def test_between_trees_a_gatherer_goes_to_an_open_building_slot():
    scene = Scene.draw("""
        TTTT..................
        @.....................
    """)
    scene.do(Gather((0, 0), (3, 0)))
    scene.run(20)
    road = scene.place("road", (21, 1))
    scene.until(lambda: road.assignees)
    assert len(scene.seen(events.Gathered)) == 1


def test_sending_a_pawn_opens_a_slot_up_to_the_maximum_and_keeps_the_priority():
    scene = yard()
    house = scene.supplied("house", (10, 3))
    scene.do(SetPriority(house.id, 77), *(SendPawn(name, house.id) for name in ("Ada", "Bo", "Cy")))
    assert (house.open_slots, house.priority) == (3, 77)
    assert scene.refuses(SendPawn("Di", house.id)).cause is Cause.NO_FREE_SLOT


def test_a_pinned_pawn_is_never_called_away():
    scene = yard(1)
    house = scene.supplied("house", (10, 3))
    scene.do(SendPawn("Ada", house.id))
    urgent = scene.place("road", (14, 8))
    scene.do(SetPriority(urgent.id, Priority.CRITICAL))
    scene.until(lambda: urgent.assignees)
    assert house.status is Status.COMPLETE


def test_a_pawn_who_is_taken_off_goes_to_other_work_and_stays_until_sent_back():
    scene = yard(2)
    house = scene.supplied("house", (10, 3))
    scene.do(SetSlots(house.id, 2))
    scene.run(5)
    road = scene.place("road", (14, 8))
    scene.do(TakeOff("Ada"))
    scene.until(lambda: road.finished)
    scene.run(20)
    assert (scene.crew(house), road.finished_by) == ([scene.pawn("Bo")], "Ada")
    scene.do(SendPawn("Ada", house.id))
    assert len(house.assignees) == 2


def test_a_haul_with_no_walk_in_it_ends_and_the_pawn_moves_on():
    scene = Scene.draw("@..", piles=[((0, 0), "log", 1)])
    wall = scene.place("wall", (2, 0))
    assert scene.until(lambda: wall.finished) < 60


def test_one_who_is_sent_to_a_full_crew_replaces_its_slowest_who_is_not_pinned():
    scene = yard(pawns={"Bo": {"traits": ("handy",)}})
    house = scene.supplied("house", (10, 3))
    scene.do(*(SendPawn(name, house.id) for name in ("Cy", "Ada", "Bo")), Pin("Ada", False), Pin("Bo", False))
    scene.do(SendPawn("Di", house.id))
    assert {scene.world.pawns[each].name for each in house.assignees} == {"Bo", "Cy", "Di"} and not house.barred
