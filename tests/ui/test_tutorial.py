"""The tutorial, for those who follow it and those who do not."""

from dataclasses import replace

import pygame
import pytest

from game.model.world import Outcome
from game.queries import land
from game.queries.forecast import forecast
from game.storage.progress import Progress
from tests.scenes import amended
from tests.ui.driver import Player, fortified
from tests.ui.stranger import Stranger, begin_tutorial, first_light

LESSONS = [
    *("Wood for the fire", "Too few hands", "Food", "A roof", "Let time pass", "Fuel", "Intents", "Move", "Strike"),
    *("End the turn", "Step back", "The Warden's ability", "Travellers", "More hands at a post"),
    *("More beds", "Choose who"),
    *("What comes first", "Care pays", "A road", "The hold is yours"),
]


@pytest.fixture
def stranger(at_title):
    return Stranger(begin_tutorial(at_title))


@pytest.mark.slow
@pytest.mark.parametrize(("size", "seed"), [((1024, 600), 0), ((1280, 720), 1), ((1280, 720), 2), ((1920, 1080), 3)])
def test_a_slow_reader_who_only_clicks_what_is_pointed_at_learns_it_all_in_time_and_wins(size, seed):
    player = begin_tutorial(Player(size), seed)
    stranger = Stranger(player, reading_seconds=12).follow_until(lambda: player.screen_name == "EndingScreen", 1200)
    assert set(LESSONS) <= stranger.shown.keys()
    assert stranger.shown["Food"] < 120 and stranger.shown["Intents"] < 300
    assert (player.world.outcome, list(Progress().best)) == (Outcome.WON, ["firstlight"])
    player.app.window.destroy()


def test_it_follows_a_player_who_runs_ahead_cancels_and_picks_the_wrong_tool(stranger):
    player = stranger.player
    house = player.build_house((22, 17))
    assert stranger.step.target == "group:timber"
    player.click("group:timber", "tool:sawmill")
    assert stranger.step.target == "tool:woodcutter"
    stranger.follow_to("Too few hands")
    site = player.sim.layout.building_named["Woodcutter 1"]
    player.click("close", "tool:gather")
    assert stranger.step.task.startswith("Right-click")
    player.click((20, 17), button=pygame.BUTTON_RIGHT)
    assert stranger.step.target in (site.area, player.sim.layout.building_named[house.target].area)
    player.click("board:work")
    assert stranger.guide.pointing_at == player.controls["close_board"].rect
    player.click("close_board", site.area.centre, "cancel")
    assert stranger.step.target == "tool:woodcutter"
    stranger.follow_to("Let time pass")
    assert "A roof" not in stranger.shown and len(player.sim.layout.of_kind["forager"]) == 1


@pytest.mark.slow
def test_a_load_repeats_nothing_and_a_skip_lasts_for_that_colony_alone(stranger):
    player = stranger.player
    stranger.follow_to("Until nightfall")
    player.click("speed:1", "close")
    player.press(pygame.K_F5, pygame.K_F9)
    assert stranger.step.title == "Until nightfall"
    player.click("skip_tutorial")
    player.press(pygame.K_F9)
    assert "tutorial" not in player.controls
    assert "tutorial" in begin_tutorial(player).controls


@pytest.mark.slow
def test_a_rewind_takes_it_back_and_a_replay_has_none(stranger):
    player = stranger.player
    stranger.follow_to("Strike")
    player.click("menu", "timeline", "watch")
    assert (player.screen_name, "tutorial" in player.controls) == ("ReplayScreen", False)
    player.click("menu", "leave")
    player.app.screens.back_to(player.app.keeper.current)
    player.wait(0)
    player.click("menu", "timeline", "back_to_dawn")
    assert stranger.step.title == "Wood for the fire"


@pytest.mark.slow
def test_a_place_that_has_been_panned_away_from_is_found_again(stranger):
    player = stranger.player
    player.click("group:timber", "tool:woodcutter")
    player.wait(1)
    player.session.camera.pan(pygame.Vector2(-2000, 2000))
    player.wait(1)
    assert stranger.guide.pointing_at == player.controls["show_me"].rect
    stranger.follow_to("Too few hands")


@pytest.mark.slow
def test_a_player_who_lets_the_logs_run_out_is_shown_the_way_back(stranger):
    player = stranger.player
    scarce = [replace(each, count=12) if getattr(each, "ware", "") == "log" else each for each in first_light().starts]
    player.start(replace(first_light(), starts=tuple(scarce))).click("speed:1")
    player.wait(15)
    stranger.follow_until(lambda: any(each.built for each in player.sim.layout.of_kind["woodcutter"].values()))
    assert "A site has stalled" in stranger.shown


@pytest.mark.slow
def test_skipping_at_once_starts_the_clock(stranger):
    stranger.player.wait(1)
    assert stranger.player.world.tick == 0
    stranger.player.click("skip_tutorial")
    stranger.player.wait(1)
    assert stranger.player.world.tick > 0


@pytest.mark.slow
def test_it_works_on_another_map_and_with_soldiers(at_title):
    at_title.start(replace(fortified(), scenario=amended(fortified().scenario, tutorial=True)))
    stranger = Stranger(at_title, reading_seconds=1).follow_to("The hold is yours")
    assert {"Too few hands", "Food", "Intents"} <= stranger.shown.keys() and at_title.world.chronicle.kills


@pytest.mark.slow
def test_the_clock_slows_for_the_lesson_that_follows_the_fight(stranger):
    stranger.follow_to("The Warden's ability")
    before = stranger.player.world.tick
    stranger.player.wait(6)
    assert stranger.player.world.tick - before <= 61


def test_the_first_move_that_it_teaches_does_not_walk_into_a_blow(stranger):
    stranger.follow_to("End the turn")
    post = stranger.player.session.command_post
    assert post.current[1].moved and post.damage_due(post.current[0]) == 0


def test_the_speed_that_it_teaches_is_kept(stranger):
    stranger.follow_to("Until nightfall").player.wait(1)
    assert (stranger.player.session.pace.speed, stranger.player.session.pace.paused) == (2, False)


def test_the_camp_that_it_marks_has_trees_for_weeks(stranger):
    sim = stranger.follow_to("Too few hands").player.sim
    camp = sim.layout.building_named["Woodcutter 1"]
    assert land.prospects(sim, sim.kind_of(camp), camp.area)[1] >= 50


@pytest.mark.slow
def test_the_clock_waits_for_a_lesson_of_the_second_day_unless_the_player_starts_it(stranger):
    player = stranger.follow_to("More hands at a post").player
    before = player.world.tick
    player.wait(3)
    assert player.world.tick == before
    stranger.follow_to("Choose who")
    assert player.world.tick > before
    before = player.world.tick
    player.press(pygame.K_SPACE)
    player.wait(3)
    assert player.world.tick > before + 20 and stranger.step.title == "Choose who"


@pytest.mark.parametrize("cell", [(19, 24), (16, 19), (26, 18)])
def test_the_time_that_a_slot_promises_is_the_time_shown_once_it_is_open(stranger, cell):
    player = stranger.follow_to("A roof").player
    player.click("group:core")
    house = player.build_house(cell)
    promised = forecast(player.sim, house).done_with_one_more
    player.click("open_slot")
    assert house.open_slots == 2 and forecast(player.sim, house).done_at == promised
