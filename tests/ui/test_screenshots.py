"""Compares frames with the pictures in tests/screenshots. `pytest --renew-screenshots` overwrites those."""

import os
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.commands.building import Place
from game.commands.debug import CallStorm, LevelUp, SetDial
from game.commands.labour import SetPriority, SetSlots
from game.content.grid import Area, Facing, Feature
from game.content.loading import load_content
from game.content.maps import BuildingStart, PileStart
from game.content.paths import find_map
from game.content.scenario import Goal
from game.content.tiled import load_map
from game.model.clock import TICKS_PER_DAY
from game.model.tasks import Priority, Status
from game.queries import work
from game.queries.forecast import forecast
from game.rules.colony.people import bury
from game.storage.files import user_folder
from game.storage.progress import Best, Progress
from game.ui.screens.error import ErrorScreen
from tests.scenes import amended
from tests.steward import valley
from tests.storage.games import FIXTURES
from tests.ui.driver import fortified, street
from tests.ui.stranger import Stranger, begin_tutorial

FOLDER = Path(__file__).parents[1] / "screenshots"
# Enough for another build of the font library to shade an edge differently, and far less than any badge.
SHADE_TOLERANCE = 24
PIXEL_TOLERANCE = 40
NOW = 1_000_000_000


def differing_pixels(a, b):
    gaps = np.abs(pygame.surfarray.array3d(a).astype(int) - pygame.surfarray.array3d(b))
    return gaps.max(axis=2) > SHADE_TOLERANCE


@pytest.fixture
def looks_like(request):
    def compare(player, name, hovering=False):
        if not hovering:
            player.post(pygame.MOUSEMOTION, pos=(-1, -1), rel=(0, 0))
        frame, path = player.app.hud.surface, FOLDER / f"{name}.png"
        if request.config.getoption("--renew-screenshots"):
            pygame.image.save(frame, path)
        differing = differing_pixels(frame, pygame.image.load(path))
        if differing.sum() > PIXEL_TOLERANCE:
            marked = pygame.surfarray.array3d(frame) // 3
            marked[differing] = (255, 0, 255)
            (FOLDER / "failed").mkdir(exist_ok=True)
            pygame.image.save(frame, FOLDER / "failed" / path.name)
            pygame.image.save(pygame.surfarray.make_surface(marked), FOLDER / "failed" / f"{name}.diff.png")
            pytest.fail(f"{differing.sum()} pixels differ from {path.name}; see {FOLDER / 'failed'}")

    return compare


def test_the_title(at_title, looks_like):
    looks_like(at_title, "title")


def test_the_valley(player, looks_like):
    looks_like(player, "valley")


def test_a_refused_ghost(player, looks_like):
    player.click("tool:storehouse")
    player.hover((24, 19))
    looks_like(player, "ghost", hovering=True)


def test_a_selected_site_before_and_after_opening_a_slot(player, looks_like):
    site = player.build_house()
    player.wait_until(lambda: site.status is Status.IN_PROGRESS)
    player.wait(0.3)
    looks_like(player, "site_before")
    player.click("open_slot")
    player.wait_until(lambda: sum(bool(work.working_on(player.sim, pawn)) for pawn in player.sim.crew(site)) == 2)
    looks_like(player, "site_after")


def test_a_forecast_that_takes_a_worker_from_a_post(at_title, looks_like):
    player = at_title.start(until_tick=4 * TICKS_PER_DAY + 200)
    player.click("pause")
    for post in player.sim.layout.workplaces.values():
        player.sim.apply(SetSlots(post.name, 2))
    site = player.build_house((43, 21))
    player.sim.until(lambda: site.status is Status.IN_PROGRESS and " leaves " in forecast(player.sim, site).costs)
    player.wait(1)
    assert " leaves " in player.session.forecast_for(site).costs
    looks_like(player, "forecast")


def test_a_why_trace_of_three_links(at_title, looks_like):
    timber = [
        BuildingStart("", (42, 16), "sawmill", Facing.SOUTH),
        BuildingStart("", (35, 25), "woodcutter", Facing.SOUTH),
    ]
    starts = [each for each in valley().starts if getattr(each, "ware", "") not in ("log", "plank")]
    starts += [*timber, PileStart((30, 16), "charcoal", 9)]
    features = valley().features.copy()
    features[Area(35, 25, 3, 2).grown(8).slices] = Feature.NONE
    player = at_title.start(replace(valley(), starts=tuple(starts), features=features))
    player.choose("bakery")
    player.click((31, 24))
    player.wait(8)
    assert {"why:0", "why:1", "why:2", "remedy"} <= player.controls.keys()
    looks_like(player, "why")


@pytest.mark.parametrize("board", ["work", "people", "stock", "graphs"])
def test_a_board(at_title, looks_like, board):
    player = at_title.start(until_tick=6 * TICKS_PER_DAY + 60)
    player.click(f"board:{board}")
    looks_like(player, f"board_{board}")


def four_sawmills(at_title):
    row = [(27, 0.7, True), (32, 0.7, False), (39, 0.3, False), (44, 0, False)]
    mills = (BuildingStart("", (x, 23), "sawmill", Facing.SOUTH, wear, broken) for x, wear, broken in row)
    player = at_title.start(replace(valley(), starts=(*valley().starts, *mills)))
    player.click("pause", "fold", (33, 24), "page:upkeep")
    return player


def test_the_four_tiers(at_title, looks_like):
    looks_like(four_sawmills(at_title), "tiers")


def test_a_workplace_s_real_output_beside_its_best(at_title, looks_like):
    player = at_title.start(until_tick=3 * TICKS_PER_DAY + 200)
    player.click("pause")
    player.session.select(player.sim.building("Woodcutter 1").id)
    player.wait(0.5)
    assert {"output", "open_slot"} <= player.controls.keys()
    looks_like(player, "workplace")


def test_a_second_theme_with_the_wear_overlay(at_title, looks_like):
    player = four_sawmills(at_title)
    player.click("lens:wear", "menu", "settings", "page:display", "setting:theme", "setting:theme", "done", "resume")
    looks_like(player, "theme")


def test_the_order_list_and_a_repair_with_its_hauls(at_title, looks_like):
    player = at_title.start(street())
    player.click("tool:order_area")
    player.drag((32, 17), (46, 26))
    player.click("tool:order_area", (36, 25), "order:overhaul", "board:orders")
    player.click(f"bump:{player.sim.order('Sawmill').id}:1", f"bump:{player.sim.order('Sawmill').id}:1")
    player.wait(5)
    looks_like(player, "orders")


def test_a_storm_as_lightning_strikes(at_title, looks_like):
    player = at_title.start(street())
    player.sim.do(SetDial("lightning_percent", 100), CallStorm())
    player.sim.until(lambda: player.world.storm.lightning and player.world.tick == player.world.storm.lightning[0])
    player.sim.take_events()
    player.wait(0.2)
    looks_like(player, "storm")


def test_the_graph_of_output(at_title, looks_like):
    player = at_title.start(until_tick=12 * TICKS_PER_DAY + 400)
    player.click("board:graphs", "lower:output", "graph:log")
    looks_like(player, "board_output")


def test_the_travellers(at_title, looks_like):
    player = at_title.start(until_tick=TICKS_PER_DAY)
    player.click("travellers")
    looks_like(player, "travellers")


def test_winter(at_title, looks_like):
    player = at_title.start(until_tick=12 * TICKS_PER_DAY + 400)
    player.click((38, 19))
    looks_like(player, "winter")


def test_the_debug_layer(player, looks_like):
    player.build_house()
    player.press(pygame.K_F3)
    player.wait(3)
    looks_like(player, "debug")


def test_the_intents_of_a_mixed_raid(at_title, looks_like):
    looks_like(at_title.meet_a_mixed_raid(), "intents")


def test_aiming_a_bow(at_title, looks_like):
    player = at_title.meet_a_mixed_raid()
    player.click("fighter:Ivy")
    player.wait(1)
    player.hover(player.sim.monster("vampire_bat").cell)
    looks_like(player, "aiming", hovering=True)


def test_a_fight_in_mid_crawl(at_title, looks_like):
    player = at_title.meet_a_mixed_raid()
    # Ivy could fall, so it has to be asked for twice.
    player.click("auto", "auto")
    player.wait_until(lambda: player.world.log[-1].text.startswith("A hit! The troll"))
    player.wait(0.3)
    assert player.world.crawl
    looks_like(player, "fight")


def test_the_kings_marked_ground(at_title, looks_like):
    player = at_title.start(fortified())
    player.sim.spawn("barrow_king", (38, 29))
    player.wait_until(lambda: player.world.encounter)
    player.wait_for_turn()
    player.click("auto_turn")
    player.wait_until(lambda: player.world.encounter.round == 2)
    player.wait_for_turn()
    looks_like(player, "king")


def test_a_yard_during_a_swap_with_a_tower(at_title, looks_like):
    player = at_title.start(fortified())
    player.sim.do(SetSlots("Tower", 2), SetSlots("Yard", 2))
    player.sim.until(lambda: player.sim.building("Yard").roster.exchange)
    player.sim.take_events()
    player.click((33, 21))
    player.wait(1)
    assert "exchange" in player.controls
    looks_like(player, "yard")


def test_a_barrow(player, looks_like):
    player.session.show(next(iter(player.world.barrows)))
    player.wait(2)
    looks_like(player, "barrow")


def test_the_pause_menu(player, looks_like):
    player.click("menu")
    looks_like(player, "pause")


def test_the_tolerance_notices_a_missing_badge():
    reference = pygame.image.load(FOLDER / "site_before.png")
    spoilt = reference.copy()
    spoilt.blit(reference, (1228, 180), (1190, 180, 26, 24))
    assert differing_pixels(reference, spoilt).sum() > PIXEL_TOLERANCE


def test_the_saves(at_title, looks_like, monkeypatch):
    # The folder is shown, so it must be the same each time.
    monkeypatch.chdir(user_folder().parent)
    at_title.app.keeper.library.folder = folder = Path("saves")
    folder.mkdir()
    for hours, name in ((2, "1-mid-game.save"), (50, "1-mid-crawl.save"), (90, "cut short.save")):
        (folder / name).write_bytes((FIXTURES / name).read_bytes() if name.startswith("1-") else b"Emberhold")
        os.utime(folder / name, (NOW - 3600 * hours,) * 2)
    monkeypatch.setattr(time, "time", lambda: NOW)
    at_title.click("load")
    looks_like(at_title, "load")
    at_title.click("load:0", "menu", "save")
    at_title.type("The fourth night")
    looks_like(at_title, "save")
    at_title.click("replace:1")
    looks_like(at_title, "replace")


def test_the_timeline_and_a_replay(at_title, looks_like):
    at_title.app.keeper.load(FIXTURES / "1-mid-game.save")
    at_title.wait(0)
    at_title.click("menu", "timeline", "day:8")
    looks_like(at_title, "timeline")
    at_title.click("watch", "replay_pause")
    # Whether the rules have changed since the save was made is not what the picture is of.
    at_title.screen.session.notices.refusal = ""
    looks_like(at_title, "replay")
    at_title.click("menu")
    looks_like(at_title, "replay_pause")


def test_the_campaign(at_title, looks_like):
    Progress().add("firstlight", Best(4, harder_goal=True))
    at_title.click("campaign")
    looks_like(at_title, "campaign")


@pytest.mark.slow
def test_the_tutorial(at_title, looks_like):
    stranger = Stranger(begin_tutorial(at_title)).follow_to("Too few hands")
    looks_like(at_title, "tutorial_slot")
    stranger.follow_to("Move")
    looks_like(at_title, "tutorial_fight")


@pytest.mark.slow
def test_deadlines_in_the_briefing_and_beside_the_map(at_title, looks_like):
    goals = (
        Goal(text="Lay in timber", stock={"log": 80, "plank": 10}, by_day=2),
        Goal(text="Grow without a grave", people=9, most_dead=0, optional=True, by_day=6),
    )
    at_title.app.keeper.start(replace(valley(), scenario=amended(valley().scenario, goals=goals)), seed=0)
    at_title.wait(0)
    looks_like(at_title, "briefing")
    at_title.click("begin")
    at_title.wait_until(lambda: not at_title.session.look_ahead.looking)
    at_title.wait(0.2)
    looks_like(at_title, "deadline")


@pytest.mark.slow
def test_the_ending(at_title, looks_like):
    at_title.app.keeper.load(FIXTURES / "1-mid-game.save")
    world = at_title.world
    goals = Goal(text="Outlast the summer", day=2), Goal(text="Grow to thirty", people=30, optional=True)
    world.scenario, world.goals_met = amended(world.scenario, goals=goals, epilogue="The fire was seen from afar."), []
    bury(at_title.sim, list(world.pawns.values())[2], "slain by a troll")
    at_title.sim.settle()
    at_title.session.pace.paused = False
    at_title.wait_until(lambda: at_title.screen_name == "EndingScreen")
    for page in ("story", "people", "nights", "graphs"):
        at_title.click(f"page:{page}")
        looks_like(at_title, f"ending_{page}")


@pytest.mark.parametrize("page", ["game", "display", "sound", "keys"])
def test_the_pages_of_the_settings(at_title, looks_like, page):
    at_title.click("settings", f"page:{page}")
    looks_like(at_title, f"settings_{page}")


def test_renaming_and_a_selection_of_many(player, looks_like):
    player.session.select_many(list(player.world.pawns))
    player.wait(0.5)
    looks_like(player, "many")
    player.session.select(next(iter(player.world.pawns)))
    player.wait(0)
    player.click("rename")
    looks_like(player, "rename")


@pytest.mark.slow
def test_typing_a_stock_target(player, looks_like):
    player.click("board:stock", "target:log")
    player.wait(0.2)
    looks_like(player, "stock_target")


@pytest.mark.slow
def test_choosing_a_worker(at_title, looks_like):
    player = at_title.start(until_tick=3 * TICKS_PER_DAY + 300)
    camp = next(iter(player.sim.layout.of_kind["quarry"].values()))
    player.session.pace.paused = True
    player.session.select(camp.id)
    player.wait(1)
    player.click("slot:0")
    assert player.session.board
    looks_like(player, "choosing_a_worker")


def test_the_mods_and_the_players_own_maps(at_title, looks_like, monkeypatch):
    # Their folders are shown, so they must be the same each time.
    monkeypatch.chdir(user_folder().parent)
    monkeypatch.setenv("EMBERHOLD_HOME", "home")
    at_title.click("mods")
    looks_like(at_title, "mods")
    at_title.click("close", "own_maps", "starter")
    at_title.wait(0.3)
    looks_like(at_title, "own_maps")


def test_the_wardens_choice(player, looks_like):
    player.session.send(LevelUp())
    player.wait(0)
    player.click("level_up")
    looks_like(player, "abilities")


def test_the_fight_log(at_title, looks_like):
    player = at_title.meet_a_mixed_raid()
    player.click("auto_turn")
    player.wait_until(lambda: player.world.encounter.round == 2)
    player.wait_for_turn()
    player.click("log")
    looks_like(player, "log")


@pytest.mark.slow
def test_finding_someone_in_the_city(at_title, looks_like):
    at_title.start(load_map(find_map("city"), load_content()))
    at_title.click("board:people", "people:find")
    at_title.wait(0.1)
    at_title.type("ba")
    looks_like(at_title, "find")


def test_an_error(player, looks_like):
    where = "A report is in reports/error.save."
    player.app.screens.append(ErrorScreen(player.app.keeper, "KeyError: 7", where, lambda: None))
    looks_like(player, "error")


def test_a_goal_with_its_outlook(at_title, looks_like):
    at_title.start(until_tick=3 * TICKS_PER_DAY + 300)
    world = at_title.world
    goals = (Goal(text="Fell timber for the palisade", made={"log": 150}, by_day=7),)
    world.scenario, world.goals_met = amended(world.scenario, goals=goals), []
    at_title.click("board:goals")
    at_title.wait(1)
    at_title.wait_until(lambda: not at_title.session.look_ahead.looking)
    at_title.wait(0.2)
    looks_like(at_title, "board_goals")


@pytest.mark.slow
def test_a_working_colony_with_a_sites_forecast(at_title, looks_like):
    player = at_title.start(until_tick=5 * TICKS_PER_DAY + 60)
    player.session.send(Place("house", (43, 20)))
    player.session.select(player.sim.layout.building_at[43, 20].id)
    site = player.session.selected_task
    player.session.send(SetPriority(site.id, Priority.HIGH))
    player.sim.until(lambda: work.progress(player.sim, site) > 0.5 and site.assignees)
    player.sim.take_events()
    player.session.pace.paused, player.session.hinting = True, False
    player.wait(2)
    looks_like(player, "working_colony")
