"""Colonies too large to do everything in one tick, and maps too large to look at whole."""

from dataclasses import replace

import pytest

from game.commands.building import Place
from game.commands.colony import SetStockTarget
from game.commands.debug import SkipToDusk
from game.content.grid import Area, steps_apart
from game.content.loading import load_content
from game.content.maps import PawnStart
from game.model import events
from game.model.clock import NIGHTFALL
from game.rules.game import RUSH_TICKS
from tests.caches import reloaded
from tests.scenes import PLENTY, Scene, draw_map

PEOPLE = 120


def crowd(stock, piles=(), buildings=None):
    picture = "\n".join(["S" + "." * 39] + ["." * 40] * 29)
    game_map = draw_map(picture, stock, piles, buildings)
    people = [PawnStart(f"P{number}", cell, False) for number, cell in enumerate(Area(5, 5, 20, 6).cells())]
    return Scene.from_map(replace(game_map, starts=(*game_map.starts, *people)), load_content())


def test_a_rush_of_work_is_handed_out_over_a_few_ticks_and_nobody_is_left_out():
    scene = crowd({}, [(cell, "stone", 4) for cell in Area(5, 15, 30, 5).cells()])
    scene.step()
    assert len(scene.seen(events.TaskClaimed)) == scene.allowance < PEOPLE
    scene.run(RUSH_TICKS)
    assert all(pawn.task and pawn.cell != pawn.haunt for pawn in scene.world.pawns.values())


def test_in_a_rush_no_worker_is_taken_from_a_post_while_others_are_idle():
    scene = crowd({"log": 400, "plank": 200, "stone": 200}, buildings={"saw": ("sawmill", (30, 2))})
    scene.do(SetStockTarget("plank", 999))
    scene.run(2)
    (sawyer,) = scene.staff("saw")
    for x, y in Area(0, 0, 9, 3).cells():
        assert scene.apply(Place("house", (1 + 4 * x, 13 + 5 * y))) is None
    scene.run(RUSH_TICKS)
    assert len(scene.world.transfers) > 3 * scene.allowance
    assert scene.staff("saw") == [sawyer] and not scene.seen(events.TaskReleased)


@pytest.mark.parametrize(("loaves", "each"), [(500, 2), (PEOPLE, 1)])
def test_everyone_has_supper_in_one_round_of_sittings_and_scarce_food_is_shared(loaves, each):
    scene = crowd({"bread": loaves})
    scene.do(SkipToDusk())
    scene.until(lambda: scene.world.tick == NIGHTFALL + RUSH_TICKS)
    meals = [*scene.world.pickups.values(), *scene.seen(events.Ate)]
    assert [meal.count for meal in meals] == [each] * PEOPLE


def test_a_game_that_is_loaded_in_a_rush_plays_on_alike_though_it_remembers_no_routes():
    scene = crowd({"bread": 500}, [(cell, "stone", 40) for cell in Area(5, 15, 30, 2).cells()])
    scene.run(150)
    scene.do(SkipToDusk())
    scene.until(lambda: scene.world.tick == NIGHTFALL + 1)
    copy = reloaded(scene)
    for sim in (scene, copy):
        for _ in range(30):
            sim.step()
    assert copy.world == scene.world


def test_a_change_to_the_map_leaves_a_distant_route_alone():
    scene = Scene.draw("\n".join(["@" + "." * 59] + ["." * 60] * 29))
    scene.place("road", (59, 0))
    scene.run(5)
    route = bytes(scene.pawn("Ada").route)
    scene.place("house", (30, 25))
    assert route and scene.pawn("Ada").route == route
    scene.place("house", (30, 0))
    assert not scene.pawn("Ada").route


def test_someone_on_the_long_way_round_takes_a_gap_that_opens():
    rows = ["@.....#....."] + ["......#....."] * 28 + ["." * 12]
    rows[2] = "......T....."
    scene = Scene.draw("\n".join(rows))
    road = scene.place("road", (11, 0))
    scene.run(6)
    assert len(scene.pawn("Ada").route) > 50
    scene.land.harvest((6, 2))
    assert scene.until(lambda: any(road.effort.values())) < 60


def test_a_post_goes_to_a_neighbour_rather_than_an_old_hand_across_the_city():
    picture = "\n".join(["S" + "." * 129] + ["." * 130] * 4 + ["..@" + "." * 30 + "@" + "." * 80 + "@" + "." * 15])
    hands = {"Bo": {"trade": "sawyer", "rank": 1}, "Cy": {"trade": "sawyer", "rank": 2}}
    scene = Scene.draw(picture, PLENTY, buildings={"saw": ("sawmill", (6, 0))}, pawns=hands)
    scene.step()
    assert scene.staff("saw") == ["Bo"]


def test_someone_whom_work_took_far_from_home_waits_there():
    scene = Scene.draw("@" + "." * 79)
    road = scene.place("road", (79, 0))
    scene.until(lambda: road.finished)
    scene.run(60)
    assert steps_apart(scene.pawn("Ada").cell, (79, 0)) <= 2
