import pytest

from game.commands.debug import Damage, SetWear, SkipToDusk
from game.content.errors import BadInputError
from game.content.scenario import Goal
from game.content.seasons import Season
from game.model.clock import TICKS_PER_DAY, next_season_begins, ticks_to_winter
from game.model.world import Outcome
from game.rules.colony.people import bury
from tests.scenes import Scene, yard

FED = {"bread": 40, "plank": 4}


def goal(**parts):
    return Goal(text="", **parts)


def to_dawn(scene):
    scene.do(SkipToDusk())
    scene.until(lambda: scene.world.tick % TICKS_PER_DAY == 0)


def test_a_goal_that_is_not_met_by_its_day_loses_the_game_at_the_next_dawn():
    scene = yard(1, FED, goals=(goal(people=9, by_day=2),))
    to_dawn(scene)
    assert scene.world.outcome is Outcome.PLAYING
    to_dawn(scene)
    assert (scene.world.outcome, scene.world.tick) == (Outcome.LOST, 2 * TICKS_PER_DAY)


def test_a_goal_that_is_met_as_its_last_day_ends_is_in_time():
    to_dawn(scene := yard(1, FED, goals=(goal(day=2, by_day=1),)))
    assert scene.world.outcome is Outcome.WON


def test_a_harder_goal_neither_wins_nor_loses_nor_holds_up_the_game():
    harder = (goal(people=1, optional=True), goal(day=3, by_day=1, optional=True), goal(people=9, optional=True))
    to_dawn(scene := yard(1, FED, goals=(*harder, goal(day=3))))
    assert (scene.world.outcome, scene.world.goals_met) == (Outcome.PLAYING, [0])
    to_dawn(scene)
    assert (scene.world.outcome, scene.world.goals_met) == (Outcome.WON, [0, 3])


@pytest.mark.parametrize(("dead", "met"), [(0, [0, 1]), (1, [1])])
def test_a_goal_can_allow_only_so_many_deaths(dead, met):
    scene = yard(2, FED, goals=(goal(day=2, most_dead=0, optional=True), goal(day=2)))
    for pawn in list(scene.world.pawns.values())[:dead]:
        bury(scene, pawn, "starved")
    to_dawn(scene)
    assert scene.world.goals_met == met


def test_a_place_is_reached_when_somebody_can_walk_to_it():
    picture = "S...@~H.. .....~... .....~... .....~..."
    scene = Scene.draw(picture, FED, goals=(goal(reach="House 1"),))
    scene.place("bridge", (5, 3))
    scene.until(lambda: scene.world.outcome is Outcome.WON)
    assert scene.building("Bridge 1").built
    with pytest.raises(BadInputError, match="a way to 'Inn', and nothing is called that"):
        Scene.draw(picture, goals=(goal(reach="Inn"),))


def test_a_broken_building_does_not_count_as_built_and_a_tuned_one_counts_as_tuned():
    buildings = {"saw": ("sawmill", (8, 1)), "kiln": ("kiln", (14, 1))}
    scene = yard(1, FED, buildings=buildings, goals=(goal(built={"sawmill": 1}), goal(tuned=1), goal(tuned=2)))
    scene.do(Damage("saw"), SetWear("kiln", 0))
    scene.run(1)
    assert scene.world.goals_met == [1]


def test_levels_are_those_of_soldiers_under_arms():
    scene = yard(1, FED, goals=(goal(levels=3), goal(levels=4)))
    scene.enlist((9, 8), "spear", (1, 2, 0))
    scene.run(1)
    assert scene.world.goals_met == [0]


def test_a_scenario_can_begin_in_any_season_and_draw_one_out():
    seasons = (Season.AUTUMN, Season.WINTER, Season.WINTER, Season.SPRING)
    world = yard(1, FED, seasons=seasons).world
    assert (world.season, ticks_to_winter(100, world.scenario)) == (Season.AUTUMN, 4 * TICKS_PER_DAY - 100)
    assert next_season_begins(5 * TICKS_PER_DAY, world.scenario) == 12 * TICKS_PER_DAY
    assert ticks_to_winter(13 * TICKS_PER_DAY, world.scenario) == 7 * TICKS_PER_DAY
    assert ticks_to_winter(0, yard(1, seasons=(Season.AUTUMN,)).world.scenario) > 1000 * TICKS_PER_DAY
