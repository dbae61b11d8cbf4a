from unittest.mock import patch

import pygame
import pytest

from game.storage.settings import CrawlSpeed
from game.ui.draw.buildings import Circumstances, building_figures
from game.ui.draw.figure import FLAT
from game.ui.widgets.card import draw_hearts
from tests.scenes import PLENTY, YARD, draw_map
from tests.ui.driver import Player
from tests.ui.proofreader import words_in

MELEE = """
    .........
    .........
    ...pWv...
    .........
"""


@pytest.fixture
def fighter(at_title):
    player = at_title.start(draw_map(MELEE))
    player.wait_until(lambda: player.world.encounter)
    player.wait_for_turn()
    return player


def told(player):
    return [line.text for line in player.world.log]


def test_the_slain_slime_never_strikes_and_the_bat_waits_for_the_crawl(fighter):
    fighter.sim.monster("pink_slime").health = 1
    fighter.click((4, 1), (3, 2))
    fighter.wait(1)
    assert "The Warden swings at the pink slime." in told(fighter)
    assert not any("bat" in text for text in told(fighter)[2:])
    fighter.wait_for_turn()
    death = told(fighter).index("The pink slime bursts and lies still.")
    assert told(fighter)[death + 1 : death + 3] == ["", "The vampire bat swoops at the Warden."]
    assert not any("slime" in text for text in told(fighter)[death + 1 :])


def test_input_during_the_telling_is_refused_visibly_but_the_camera_and_menu_work(fighter):
    fighter.click("end_turn", "end_turn")
    for where in ((4, 1), (3, 2), "move", "strike", "guard", "end_turn"):
        fighter.session.notices.refusal = ""
        fighter.click(where)
        assert fighter.session.notices.refusal == "Wait until the tale is told."
    zoom = fighter.session.camera.zoom
    fighter.post(pygame.MOUSEWHEEL, y=1)
    fighter.press(pygame.K_ESCAPE)
    assert (fighter.session.camera.zoom, fighter.screen_name) == (zoom + 1, "PauseScreen")
    assert fighter.sim.pawn("Warden").cell == (4, 2)


def test_ending_the_turn_with_a_blow_unstruck_takes_a_second_press(fighter):
    fighter.press(pygame.K_SPACE)
    assert fighter.session.notices.refusal.startswith("The Warden could still strike.") and not fighter.world.crawl
    fighter.click("strike", "end_turn")
    fighter.wait(0.3)
    assert fighter.world.crawl and fighter.session.tool is None


def test_abandoned_aiming_costs_nothing(fighter):
    before = fighter.world.state_hash()
    fighter.click("strike", (4, 1))
    fighter.click((4, 1), button=pygame.BUTTON_RIGHT)
    assert (fighter.world.state_hash(), fighter.session.tool) == (before, None)


def test_one_key_drains_the_crawl_and_the_log_can_be_reread(fighter):
    fighter.press(pygame.K_SPACE, pygame.K_SPACE, pygame.K_RETURN)
    assert (fighter.world.crawl, fighter.world.encounter.round) == ([], 2)
    fighter.press(pygame.K_l)
    assert fighter.screen_name == "LogScreen"


def test_crawl_speed_changes_when_things_are_shown_and_never_what_happens():
    logs, durations = [], []
    for speed in CrawlSpeed:
        player = Player((1024, 600)).start(draw_map(MELEE), seed=5)
        while player.session.settings.crawl_speed is not speed:
            player.click("menu", "settings", "setting:crawl_speed", "done", "resume")
        player.wait_until(lambda player=player: player.world.encounter)
        player.click("auto")
        player.wait_until(lambda player=player: not player.world.encounter)
        logs.append((player.world.log, player.world.dice))
        durations.append(player.session.scene.motions.now)
        player.app.window.destroy()
    assert logs[0] == logs[1] == logs[2]
    assert durations[0] > durations[1] > durations[2]


def test_when_everyone_is_dead_the_ending_is_shown(at_title):
    player = at_title.start(draw_map("@v"))
    player.wait_until(lambda: player.screen_name == "EndingScreen")
    player.click("title", "continue")
    assert (player.screen_name, "timeline" in player.controls) == ("EndingScreen", True)


def test_a_raid_drops_the_speed(player):
    player.reach_the_first_fight()
    assert player.session.pace.speed == 1


def test_the_view_closes_in_on_a_fight_and_goes_back_afterwards(player):
    before = player.session.camera.view
    player.reach_the_first_fight()
    assert player.session.camera.view.width < before.width
    player.click("auto")
    player.wait_until(lambda: not player.world.encounter)
    player.wait(1)
    assert player.session.camera.view == before


def test_a_half_built_site_lies_flat_during_a_fight_because_it_can_be_crossed(at_title):
    scene = at_title.start(draw_map(YARD.replace("@", "W", 1), PLENTY)).sim
    site = scene.supplied("house", (9, 1))
    scene.run(200)

    def depths():
        building = scene.world.buildings[next(iter(site.effort))]
        return [each.depth for each in building_figures(scene, building, Circumstances(False, 0, set))]

    assert depths()[0] > FLAT
    scene.spawn("pink_slime", (9, 6))
    scene.until(lambda: scene.world.encounter)
    assert depths()[0] < FLAT


@pytest.mark.parametrize(("health", "most", "full", "hearts"), [(5, 8, 2.5, 4), (24, 24, 12, 12), (30, 60, 6.5, 13)])
def test_a_heart_is_two_points_until_there_is_no_room_even_closed_up(at_title, health, most, full, hearts):
    hud, room = at_title.app.hud, pygame.Rect(0, 0, 152, 18)
    with patch.object(hud, "art", wraps=hud.art) as art:
        draw_hearts(hud, room, health, most)
    fills = [call.args for call in art.call_args_list if len(call.args) == 3]
    assert len(fills) == hearts and all(at[0] + image.width <= room.right for image, at, _ in fills)
    assert sum(shown[0] / image.width for image, _, shown in fills) == pytest.approx(full)


def test_the_strike_button_gives_the_damage_that_the_blow_does_in_firelight(at_title):
    player = at_title.meet_a_mixed_raid()
    warden = player.sim.pawn("Warden")
    lit = player.sim.stats_of(warden).damage + player.world.dials.firelight_damage
    assert player.world.dials.firelight_damage and f"{lit} damage" in words_in(player)
