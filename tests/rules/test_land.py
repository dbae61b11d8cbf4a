"""Outings, regrowth, fields, seasons, placement and bridges."""

import numpy as np
import pytest

from game.commands.building import Cancel, DemolishArea, Gather, GatherNearest, Place
from game.commands.debug import SkipToSeason
from game.commands.labour import OpenSlotEverywhere, SetSlots
from game.content.definitions import Outing
from game.content.grid import Feature
from game.content.scenario import Condition
from game.content.seasons import Season
from game.model import events
from game.model.clock import NIGHTFALL, TICKS_PER_DAY
from game.model.places import Growth
from game.model.reasons import NothingInRange, OutOfSeason, WouldShutIn
from game.model.tasks import Status
from game.queries import goods
from tests.scenes import PLENTY, Scene

FOOD = {"bread": 200}
GLADE = """
    S.......................
    ........................
    ........................
    .@@.....................
    ........................
    ..............{}.........
    ........................
    ........................
    ........................
    ........................
"""
RIVER = """
    S......~~~.......
    .......~~~.......
    .......~~~.......
    .@@@...~~~.......
    .......~~~.......
"""


def glade(kind, mark=".", **more):
    return Scene.draw(GLADE.format(mark), FOOD, buildings={"it": (kind, (9, 1)), "home": ("house", (0, 6))}, **more)


def count_of(scene, growth):
    return int((scene.land.growth == growth).sum())


def test_a_camp_that_has_felled_all_in_range_says_so_and_restarts_when_a_tree_regrows():
    scene = glade("woodcutter", "T", dials={"stump_days": 0.5, "sapling_days": 0.5})
    post = scene.post("it")
    scene.until(lambda: post.status is Status.BLOCKED)
    assert (post.obstacle, scene.why(post).sentence) == (NothingInRange(Outing.FELL), "it has no trees in range.")
    assert (scene.building("it").stock, scene.land.growth[14, 5]) == ({"log": 4}, Growth.STUMP)
    scene.until(lambda: scene.world.chronicle.made["log"] == 8, limit=3 * TICKS_PER_DAY)


def test_two_woodcutters_never_go_for_one_tree():
    scene = glade("woodcutter", "T")
    scene.do(SetSlots("it", 2))
    scene.run(100)
    assert (len(scene.staff("it")), len(scene.post("it").cycles)) == (1, 1)


def test_a_tree_felled_by_hand_under_a_woodcutter_gives_its_logs_once():
    scene = glade("woodcutter", "T")
    scene.do(Gather((14, 5)))
    scene.run(600)
    assert len(scene.seen(events.Gathered, events.Produced)) == 1


def test_a_forester_plants_with_lanes_and_clear_of_buildings_and_saplings_become_trees():
    scene = glade("forester")
    scene.run(4 * TICKS_PER_DAY)
    trees = np.argwhere(scene.routes.features == Feature.TREE)
    assert len(trees) >= 10
    assert not scene.layout.crowding[tuple(trees.T)].any()
    assert len(set(scene.routes.pawns.labels.flat)) == 2


def test_no_tree_grows_back_across_the_only_way_through():
    scene = Scene.draw("..#..\n@.T..\n..#..", FOOD, dials={"stump_days": 0.1, "sapling_days": 0.1})
    scene.do(Gather((2, 1)))
    scene.run(TICKS_PER_DAY)
    assert scene.routes.pawns.connects((0, 0), (4, 0))


def test_berries_are_picked_by_hand_block_nobody_and_bear_again():
    scene = Scene.draw("@.b..")
    assert scene.routes.pawns.connects((0, 0), (4, 0))
    scene.do(Gather((2, 0)))
    scene.until(lambda: goods.all_wares(scene) == {"berries": 2})
    assert scene.until(lambda: scene.routes.features[2, 0] == Feature.BERRIES) == pytest.approx(
        1.5 * TICKS_PER_DAY, abs=30
    )


def test_the_nearest_that_can_be_reached_are_marked_for_a_remedy():
    scene = Scene.draw("T~@..T.T.T.T")
    scene.do(GatherNearest("log", (1, 0), 2))
    assert [(task.cell, task.priority) for task in scene.world.tasks.values()] == [((5, 0), 80)]
    scene.refuses(GatherNearest("plank", (1, 0)))


@pytest.mark.parametrize(
    ("kind", "mark", "ware"), [("quarry", "#", "stone"), ("fisher", "~", "fish"), ("forager", "b", "berries")]
)
def test_cliffs_water_and_bushes_are_never_used_up(kind, mark, ware):
    scene = glade(kind, mark)
    scene.run(NIGHTFALL)
    first_day = scene.world.chronicle.made[ware]
    scene.run(2 * TICKS_PER_DAY)
    assert scene.world.chronicle.made[ware] > first_day


def test_a_farm_sows_one_block_of_fields_which_ripen_and_are_reaped():
    scene = glade("farm")
    scene.run(TICKS_PER_DAY)
    fields = np.argwhere(scene.land.growth == Growth.CROP)
    assert len(fields) == 12
    assert np.prod(np.ptp(fields, axis=0) + 1) <= 25
    assert not scene.why(scene.post("it")).stuck
    scene.until(lambda: scene.world.chronicle.made.get("grain") == 36, limit=3 * TICKS_PER_DAY)


def test_winter_kills_standing_crops_and_strips_the_bushes_until_spring():
    scene = glade("farm", "b")
    scene.do(SkipToSeason(), SkipToSeason())
    scene.run(300)
    assert count_of(scene, Growth.CROP)
    scene.do(SkipToSeason())
    scene.run(300)
    assert (scene.world.season, count_of(scene, Growth.CROP), scene.routes.features[14, 5]) == (Season.WINTER, 0, 0)
    assert scene.post("it").obstacle == OutOfSeason(Outing.SOW)
    scene.do(SkipToSeason())
    scene.run(300)
    assert count_of(scene, Growth.CROP) and scene.routes.features[14, 5] == Feature.BERRIES


def test_a_season_is_four_days_and_nothing_is_sown_that_the_frost_would_kill():
    scene = glade("farm")
    scene.do(SkipToSeason(), SkipToSeason())
    scene.run(4 * TICKS_PER_DAY - 1)
    assert (scene.world.season, count_of(scene, Growth.CROP)) == (Season.AUTUMN, 0)
    scene.run(1)
    assert (scene.world.tick, scene.world.season) == (12 * TICKS_PER_DAY, Season.WINTER)


@pytest.mark.parametrize(
    ("kind", "mark", "words"), [("mine", "o", "ore seam"), ("fisher", "~", "water"), ("quarry", "B", "cliff")]
)
def test_a_building_that_needs_a_place_is_refused_elsewhere(kind, mark, words):
    scene = Scene.draw(GLADE.format(mark))
    assert words in scene.refuses(Place(kind, (5, 5))).reason
    scene.place(kind, (11, 4))


def test_a_count_limit_counts_sites_and_a_cancelled_one_frees_it():
    scene = Scene.draw(GLADE.format("."))
    first = scene.place("beacon", (6, 1))
    assert scene.refuses(Place("beacon", (12, 1))).reason == "The colony can have only one."
    scene.do(Cancel(first.id), Place("beacon", (12, 1)))


def test_a_scenario_can_lock_a_kind_until_a_condition_holds():
    scene = Scene.draw(GLADE.format("."), PLENTY, unlocks={"kiln": Condition(built={"house": 1})})
    assert scene.refuses(Place("kiln", (12, 1))).reason == "Locked. It needs a finished house."
    house = scene.place("house", (6, 1))
    scene.until(lambda: house.finished)
    scene.do(Place("kiln", (12, 1)))


def bridged():
    scene = Scene.draw(RIVER, PLENTY | FOOD)
    bridge = scene.place("bridge", (9, 2), to=(7, 2))
    scene.do(OpenSlotEverywhere(), OpenSlotEverywhere())
    scene.until(lambda: bridge.finished)
    return scene


def test_a_bridge_is_built_out_from_the_bank_and_joins_the_two():
    assert bridged().routes.pawns.connects((1, 3), (12, 3))


def test_a_cancelled_bridge_leaves_its_planks_on_the_near_bank():
    scene = Scene.draw(RIVER, PLENTY)
    scene.do(Cancel(scene.supplied("bridge", (7, 2), to=(9, 2)).id))
    scene.until(lambda: goods.stored(scene) == PLENTY)


def test_a_bridge_comes_down_from_its_far_end_and_strands_nobody():
    scene = bridged()
    scene.do(
        Place("road", (11, 0), to=(11, 4)), DemolishArea((7, 2), (9, 2)), OpenSlotEverywhere(), OpenSlotEverywhere()
    )
    scene.until(lambda: not scene.layout.of_kind["bridge"])
    assert all(pawn.cell[0] < 7 for pawn in scene.world.pawns.values())
    scene.until(lambda: goods.stored(scene)["plank"] == PLENTY["plank"] - 3)


def test_a_bridge_that_is_the_only_way_to_a_door_stays():
    scene = bridged()
    house = scene.place("house", (12, 0))
    scene.until(lambda: house.finished)
    scene.do(DemolishArea((7, 2), (9, 2)))
    scene.run(600)
    (demolition,) = scene.world.tasks.values()
    assert isinstance(demolition.obstacle, WouldShutIn)
    assert "would cut off" in scene.why(demolition).sentence


def test_a_post_whose_only_work_cannot_be_reached_holds_nobody_from_real_work():
    picture = GLADE.format(".").split()
    picture[4:7] = [row[:14] + part + row[17:] for row, part in zip(picture[4:7], ("~~~", "~b~", "~~~"), strict=True)]
    scene = Scene.draw("\n".join(picture), buildings={"it": ("forager", (9, 1))}, piles=[((5, 8), "log", 4)])
    scene.until(lambda: goods.stored(scene) == {"log": 4})
    assert scene.seen(events.TaskClaimed, kind="work") == []
