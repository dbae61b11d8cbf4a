"""Workplaces, boards, alerts, newcomers, settings and endings, by clicks."""

import pygame
import pytest

from game.content.scenario import Goal
from game.content.seasons import Season
from game.model.clock import NIGHTFALL, TICKS_PER_DAY
from game.model.world import Outcome
from game.queries.alerts import Urgency
from game.queries.remedies import Build
from game.storage.settings import Reaction, SettingsFile, settings_path
from game.ui.remedies import remedy_button
from game.ui.session import Board, Lens
from tests.scenes import YARD, draw_map
from tests.ui.driver import Player

TIMBER = {"saw": ("sawmill", (6, 0)), "axe": ("woodcutter", (12, 0))}
BEACON = {"fire": ("beacon", (8, 0))}


def test_a_workplace_is_staffed_paused_and_given_a_target_from_its_panel(at_title):
    player = at_title.start(draw_map(YARD, {"log": 40}, buildings=TIMBER))
    player.click((7, 1), "open_slot")
    player.wait_until(lambda: "workers 2/2" in player.controls)
    player.click("target:plank:1", "target:plank:1", "pause_work")
    assert (player.world.stock_targets, player.sim.building("saw").paused) == ({"plank": 35}, True)
    player.wait_until(lambda: "remedy" in player.controls)
    player.click("remedy")
    assert not player.sim.building("saw").paused


def test_the_slot_control_stays_put_as_the_notes_come_and_go(player):
    site, places = player.build_house(), set()
    while not site.finished:
        places.add(tuple(player.controls["open_slot"].rect))
        player.wait(1)
    assert len(places) == 1


def test_the_pawn_named_on_screen_is_promised_the_slot(player):
    site = player.build_house()
    player.wait(0.5)
    named = player.session.forecast_for(site).pawn
    player.click("open_slot")
    player.wait_until(lambda: len(site.assignees) == 2)
    assert named.id in site.assignees


def test_each_link_of_a_why_trace_jumps_and_the_last_offers_the_remedy(at_title):
    player = at_title.start(draw_map(YARD, {"stone": 9}, buildings=TIMBER))
    player.choose("bakery")
    player.click((12, 6), "why:1")
    assert player.session.selected == player.sim.building("saw").id
    player.click("why:1")
    assert player.session.selected == player.sim.building("axe").id
    player.press(pygame.K_RETURN)
    assert (player.session.tool.name, player.session.build_group) == ("forester", "Timber")


def test_a_danger_slows_the_clock_and_its_alert_jumps_mends_and_clears(at_title):
    player = at_title.start(draw_map(YARD.replace("..\n", ".T\n"), {"bread": 99}, buildings=BEACON))
    player.session.pace.speed = 8
    player.wait(0.1)
    assert player.session.watch.unfolded.name == "fuel"
    player.click("alert:fuel")
    assert player.session.selected == player.sim.building("fire").id
    player.click("alert_remedy", "speed:8")
    player.wait_until(lambda: all(alert.urgency is not Urgency.DANGER for alert in player.session.watch.alerts))
    player.wait_until(lambda: player.world.tick >= TICKS_PER_DAY)
    assert player.world.embers == 3


@pytest.mark.parametrize(
    ("choice", "expected"),
    [(Reaction.SLOW_DOWN, (1, False)), (Reaction.PAUSE, (8, True)), (Reaction.CARRY_ON, (8, False))],
)
def test_what_a_new_danger_does_to_the_clock_is_a_setting(at_title, choice, expected):
    player = at_title.start(draw_map(YARD))
    player.session.settings.on_danger = choice
    player.click("speed:8")
    player.wait_until(lambda: any(alert.icon == "hungry" for alert in player.session.watch.alerts))
    assert (player.session.pace.speed, player.session.pace.paused) == expected


@pytest.mark.parametrize(("hurry", "logs", "ticks"), [(True, 9, 80), (False, 9, 10), (True, 0, 10)])
def test_a_quiet_night_passes_at_top_speed_unless_switched_off_or_dark(at_title, hurry, logs, ticks):
    player = at_title.start(draw_map(YARD, {"bread": 99, "log": logs}, buildings=BEACON))
    player.session.settings.hurry_quiet_nights = hurry
    player.sim.run(NIGHTFALL + 10)
    player.wait(1)
    assert player.world.tick - NIGHTFALL - 10 == pytest.approx(ticks, abs=1)


def test_the_work_board_sets_priority_and_slots_scrolls_and_jumps(player):
    sites = [player.sim.place("house", (x, 23)) for x in range(27, 50, 4)]
    player.click("pause", "board:work", f"bump:{sites[1].id}:1", f"slots:{sites[1].id}:1")
    assert (sites[1].priority, sites[1].open_slots) == (80, 2)
    zoom, last = player.session.camera.zoom, f"task:{sites[-1].id}"
    assert last not in player.controls
    player.post(pygame.MOUSEWHEEL, y=-9)
    player.click(last)
    assert (player.session.selected_task, player.session.camera.zoom) == (sites[-1], zoom)
    player.press(pygame.K_j, pygame.K_ESCAPE)
    assert (player.session.board, player.session.selected_task) == (None, sites[-1])


def test_anyone_with_a_job_is_pinned_from_the_people_list(at_title):
    player = at_title.start(draw_map(YARD, {"log": 40}, buildings=TIMBER))
    player.wait(1)
    (sawyer,) = player.sim.staff("saw")
    player.click("board:people", f"pin:{sawyer}", f"person:{sawyer}")
    assert player.sim.pawn(sawyer).pinned
    player.click("pin")
    assert not player.sim.pawn(sawyer).pinned


def test_the_stock_board_sets_targets_and_leads_to_a_graph(player):
    player.click("ware:log", "target:iron:-1")
    assert player.world.stock_targets == {"iron": 14}
    player.click("target:iron:default", "stock:bread", "graph:fish")
    assert (player.world.stock_targets, player.session.board, player.session.graphed) == (
        {},
        Board.GRAPHS,
        ["bread", "fish"],
    )


def test_the_minimap_pans_and_its_switches_change_the_picture(player):
    player.click("pause")
    corner = player.controls["minimap"].rect.topleft
    player.drag("minimap", "minimap")
    assert player.session.camera.cell_at((640, 360)) == (40, 32)
    player.post(pygame.MOUSEBUTTONDOWN, pos=corner, button=pygame.BUTTON_LEFT)
    player.post(pygame.MOUSEMOTION, pos=(corner[0] + 77, corner[1] + 41), rel=(0, 0))
    player.post(pygame.MOUSEBUTTONUP, pos=corner, button=pygame.BUTTON_LEFT)
    assert player.session.camera.cell_at((640, 360)) == (38, 20)
    player.sim.run(3)
    pictures = set()
    for lens in (None, *Lens):
        player.click(*[f"lens:{lens}"] * bool(lens))
        player.wait(0)
        pictures.add(pygame.image.tobytes(player.app.hud.surface.subsurface(200, 100, 700, 400), "RGB"))
    assert len(pictures) == 5


def test_a_traveller_is_chosen_by_a_click_while_the_clock_waits(at_title):
    player = at_title.start(until_tick=TICKS_PER_DAY)
    chosen = player.world.applicants[1].name
    player.click("travellers")
    player.wait(2)
    assert player.world.tick == TICKS_PER_DAY
    player.click("later", "travellers", "welcome:1")
    assert player.sim.pawn(chosen) and "travellers" not in player.controls


def test_the_player_is_told_of_an_exchange(at_title):
    mines = {"pit": ("mine", (6, 0)), "deep": ("deep_mine", (11, 0))}
    player = at_title.start(draw_map(YARD, buildings=mines))
    player.wait(1)
    (miner,) = player.sim.staff("pit")
    player.click("board:people", f"person:{miner}")
    player.press(pygame.K_F3, pygame.K_v)
    player.wait(0.2)
    news = player.session.notices.news[-1]
    assert (news.title, news.detail) == (f"{miner} moves to deep", f"{player.sim.staff('pit')[0]} fills in at pit.")


def test_a_debug_key_skips_to_the_next_season(player):
    player.press(pygame.K_F3, pygame.K_INSERT, pygame.K_INSERT, pygame.K_INSERT)
    assert (player.world.season, player.world.tick) == (Season.WINTER, 12 * TICKS_PER_DAY)


def test_settings_are_changed_on_their_screen_and_are_there_next_time():
    player = Player(settings=SettingsFile(settings_path()))
    player.click("settings", "page:display", "setting:show_minimap", "done")
    player.app.window.destroy()
    player = Player(settings=SettingsFile(settings_path())).start()
    assert "minimap" not in player.controls and "lens:idle" in player.controls
    player.app.window.destroy()


def test_a_loss_and_a_win_each_have_their_ending(at_title):
    player = at_title.start(draw_map(YARD, buildings=BEACON))
    player.sim.run(TICKS_PER_DAY)
    player.wait(0.1)
    assert (player.screen_name, "play_on" in player.controls) == ("EndingScreen", False)
    player.click("title")
    player.start(draw_map(YARD, goals=(Goal(text="Be", people=1),)))
    player.wait(0.2)
    player.click("title", "continue")
    player.session.pace.choose(8)
    player.click("play_on")
    assert (player.screen_name, player.world.outcome) == ("ColonyScreen", Outcome.PLAYING)
    assert player.session.pace.speed == 1


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
def test_every_panel_and_board_fits_the_window(size):
    player = Player(size).start(until_tick=6 * TICKS_PER_DAY + 60)
    window = player.app.hud.rect
    for subject, board in zip([*player.world.buildings, *player.world.pawns], [*Board, None] * 99, strict=False):
        player.session.board = board
        player.session.select(subject)
        player.press(pygame.K_F12)
        assert [
            name
            for name, spot in player.controls.items()
            if spot.action and spot.rect and not window.contains(spot.rect) and ":" not in name
        ] == []
        panels = [
            player.controls[name].rect
            for name in ("card", "board", "build_bar", "minimap_frame", "tabs")
            if name in player.controls
        ]
        assert all(window.contains(rect) and len(rect.collidelistall(panels)) == 1 for rect in panels)
    player.app.window.destroy()


def test_advice_to_build_a_forager_marks_a_place_by_the_berries(at_title):
    rows = ["S" + "." * 39, *["." * 40] * 3, ".@.@" + "." * 36, *["." * 34 + "b.b.b."] * 4, "." * 40]
    player = at_title.start(draw_map("\n".join(rows), {"log": 20, "berries": 4}))
    player.wait(1)
    player.click("alert:food", "alert_remedy")
    player.wait(2)
    marked = player.session.tool._suggested
    assert len(marked) == 4 and all(x > 25 for x, _ in marked)
    player.click(marked[-1])
    (site,) = player.sim.layout.of_kind["forager"].values()
    assert [*site.area.cells()] == marked


def test_advice_to_build_takes_up_the_tool_even_with_nobody_left(at_title):
    player = at_title.start(draw_map("S......T\n........\n........"))
    remedy_button(player.session, Build("Build a woodcutter", "woodcutter")).action()
    assert player.session.tool.name == "woodcutter"


@pytest.mark.parametrize(
    ("choice", "expected"),
    [(Reaction.SLOW_DOWN, (1, False)), (Reaction.PAUSE, (8, True)), (Reaction.CARRY_ON, (8, False))],
)
def test_what_dawn_does_to_the_clock_is_a_setting(at_title, choice, expected):
    player = at_title.start(draw_map(YARD, {"bread": 99}))
    player.session.settings.on_dawn = choice
    player.sim.run(TICKS_PER_DAY - 21)
    player.click("speed:8")
    player.wait(1)
    assert (player.session.pace.speed, player.session.pace.paused) == expected
    assert (player.world.tick == TICKS_PER_DAY) == (choice is Reaction.PAUSE)
