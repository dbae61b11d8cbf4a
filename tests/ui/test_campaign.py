"""From the title through the campaign, and what a win earns."""

from dataclasses import replace

import pygame
import pytest

from game.content.campaign import PICTURE_SIZE, campaign
from game.content.paths import shipped_maps
from game.content.scenario import Goal
from game.rules.colony.people import bury
from game.storage.progress import Best, Progress, progress_folder
from tests.scenes import amended
from tests.ui.driver import Player
from tests.ui.stranger import first_light

AT_ONCE = (Goal(text="Be", people=1), Goal(text="Be two", people=2, optional=True))


def win(player, **changes):
    """First Light, with goals that the first tick meets."""
    player.start(replace(first_light(), scenario=amended(first_light().scenario, goals=AT_ONCE, **changes)))
    player.click("speed:1")
    player.wait_until(lambda: player.screen_name == "EndingScreen")
    return player


def test_every_stage_has_its_map_and_its_picture():
    for stage in campaign():
        assert stage.name in shipped_maps() and pygame.image.load(stage.picture).size == PICTURE_SIZE


def test_enter_alone_takes_a_stranger_to_the_tutorial(at_title):
    at_title.press(pygame.K_RETURN, pygame.K_RETURN, pygame.K_RETURN)
    assert (at_title.world.scenario.name, "tutorial" in at_title.controls) == ("firstlight", True)


def test_a_win_is_stored_and_leads_to_the_next_scenario(at_title):
    player = win(at_title)
    assert Progress().best == {"firstlight": Best(1, harder_goal=True)}
    player.click("next")
    assert (player.screen_name, player.world.scenario.name) == ("BriefingScreen", "crossing")
    player.click("begin", "menu", "title", "campaign")
    assert player.screen.next.name == "crossing"


@pytest.mark.slow
def test_any_stage_can_be_played_and_a_spoilt_file_is_told_of(at_title):
    progress_folder().mkdir(parents=True)
    (progress_folder() / "pass.json").write_text("{")
    at_title.click("campaign")
    assert "pass.unreadable-1.json" in at_title.screen.trouble
    at_title.click("stage:throne")
    assert at_title.world.scenario.name == "throne"


@pytest.mark.slow
def test_a_replay_earns_nothing_even_when_it_is_taken_over_at_its_end(at_title):
    player = win(at_title)
    for path in progress_folder().iterdir():
        path.unlink()
    player.click("timeline", "watch")
    player.wait_until(lambda: player.screen.playback.finished)
    player.click("take_over")
    assert (player.screen_name, Progress().best) == ("EndingScreen", {})


@pytest.mark.slow
def test_a_players_own_scenario_of_the_same_name_earns_nothing(at_title):
    assert "next" not in win(at_title, title="My own").controls and not Progress().best


@pytest.mark.slow
def test_a_win_that_cannot_be_stored_says_so_and_can_be_tried_again(at_title):
    progress_folder().parent.mkdir(parents=True, exist_ok=True)
    progress_folder().touch()
    player = win(at_title)
    progress_folder().unlink()
    player.click("store_win")
    assert "store_win" not in player.controls and "firstlight" in Progress().best


def test_the_ending_remembers_the_dead_and_every_page_fits_the_smallest_window():
    player = Player((1024, 600))
    player.start(replace(first_light(), scenario=amended(first_light().scenario, goals=AT_ONCE)))
    lost = next(pawn for pawn in player.world.pawns.values() if not pawn.warden)
    bury(player.sim, lost, "starved")
    player.sim.settle()
    player.click("speed:1")
    player.wait_until(lambda: player.screen_name == "EndingScreen")
    assert [(life.name, life.pawn.look) for life in player.screen.lives if life.dead] == [(lost.name, lost.look)]
    for page in ("story", "people", "nights", "graphs"):
        player.click(f"page:{page}")
        assert all(player.app.hud.rect.contains(spot.rect) for spot in player.controls.values())
    player.app.window.destroy()
