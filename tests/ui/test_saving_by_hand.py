import os
import signal

import pygame
import pytest

from game import simulation
from game.model.world import Outcome
from game.storage.files import user_folder
from game.storage.records import Kind
from game.storage.settings import SettingsFile, settings_path
from game.ui import launch
from game.ui.panels import selection
from game.ui.screens import colony
from tests.scenes import PLENTY, draw_map
from tests.storage.games import HAMLET, forge, read
from tests.ui.driver import Player

HOUSE = (6, 7)


@pytest.fixture
def player(at_title):
    return at_title.start(draw_map(HAMLET, PLENTY | {"bread": 60}))


@pytest.fixture
def restarted():
    players = []
    yield lambda **more: players.append(Player(**more)) or players[-1]
    for each in players:
        each.app.window.destroy()


@pytest.fixture
def full_disk(monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    return lambda: monkeypatch.setattr(os, "fsync", fail)


def listed(player):
    return [(entry.summary.kind, entry.summary.tick) for entry in player.app.keeper.library.entries()]


def reach_a_crawl(player):
    player.sim.until(lambda: player.world.encounter)
    player.wait_for_turn()
    player.click("auto_turn")
    player.wait_until(lambda: len(player.world.crawl) > 1 and getattr(player.world.crawl[0], "text", ""))


def test_closed_in_the_middle_of_a_crawl_it_continues_with_the_next_line(player, restarted):
    reach_a_crawl(player)
    before, told, due = player.world.state_hash(), len(player.world.log), player.world.crawl[0].text
    player.post(pygame.QUIT)
    assert not player.app.screens
    (player := restarted()).click("continue")
    assert (player.world.state_hash(), player.session.floater.empty) == (before, False)
    player.wait_until(lambda: len(player.world.log) > told, seconds=3)
    assert player.world.log[told].text == due


def test_a_loaded_game_waits_with_the_view_as_it_was(player, restarted):
    player.build_house(HOUSE)
    player.click("speed:4", "lens:wear")
    player.press(pygame.K_PERIOD)
    player.wait(1)
    was = player.session
    player.click("menu", "quit")
    (player := restarted()).press(pygame.K_RETURN)
    player.wait(1)
    now = player.session
    assert (player.world.tick, now.pace.paused, now.pace.speed) == (40, True, 4)
    assert (now.camera.zoom, now.selected, now.lenses) == (3, was.selected, was.lenses)
    assert now.camera.centre.distance_to(was.camera.centre) < 1


def test_each_dawn_is_autosaved(player):
    player.click("pause")
    for _ in range(2):
        player.sim.until(lambda: player.world.encounter or player.world.tick % 1440 == 1439)
        player.sim.fight_on()
        player.sim.until(lambda: player.world.tick % 1440 == 0)
        player.wait(0.2)
    assert listed(player) == [(Kind.AUTO, 2880), (Kind.AUTO, 1440)]


def test_a_name_is_typed_and_replacing_or_deleting_asks_first(player):
    name = '../Åsa\N{ZERO WIDTH SPACE}: "1"'
    player.click("menu", "save")
    player.type(name + "!")
    player.press(pygame.K_BACKSPACE, pygame.K_RETURN)
    assert (player.screen_name, player.session.notices.confirmation) == ("ColonyScreen", f"Saved: {name}")
    player.wait(1)
    player.click("menu", "save")
    player.type(name)
    player.click("save_as", "no")
    assert listed(player) == [(Kind.NAMED, 0)]
    player.click("replace:0", "yes", "menu", "load", "delete:0", "no")
    assert [(each.summary.name, each.summary.tick) for each in player.screen.entries] == [(name, 10)]
    player.click("delete:0", "yes")
    assert player.screen.entries == listed(player) == []


@pytest.mark.parametrize("name", ["\N{ZERO WIDTH SPACE}", "\0", "W" * 200])
def test_any_name_can_be_shown(player, name):
    player.click("menu", "save")
    player.type(name)
    player.click("save_as", "menu", "load", "delete:0")
    assert player.screen.text.startswith(name[:60] + "\n")


def test_quickload_comes_back_to_the_quicksave_and_keeps_what_it_left(player):
    player.press(pygame.K_F9)
    assert "no quicksave" in player.session.notices.refusal
    player.press(pygame.K_F5)
    before = player.world.state_hash()
    player.build_house(HOUSE)
    player.wait(1)
    player.press(pygame.K_F9, pygame.K_F9)
    assert player.world.state_hash() == before
    assert listed(player) == [(Kind.AUTO, 10), (Kind.QUICK, 0)]
    for seconds in (0.2, 0.3):
        player.press(pygame.K_SPACE)
        player.wait(seconds)
        player.press(pygame.K_F9)
    assert listed(player) == [(Kind.AUTO, 3), (Kind.AUTO, 10), (Kind.QUICK, 0)]


def test_a_quicksave_does_not_stand_in_for_the_autosave_before_a_load(player):
    player.click("menu", "save", "save_as")
    player.wait(1)
    player.press(pygame.K_F5, pygame.K_F10, pygame.K_o, pygame.K_DOWN, pygame.K_RETURN, pygame.K_F5)
    assert listed(player) == [(Kind.QUICK, 0), (Kind.AUTO, 10), (Kind.NAMED, 0)]


def test_the_arrows_reach_the_end_of_a_long_list_of_saves(player):
    for number in range(7):
        player.wait(0.1)
        player.app.keeper.save_as(str(number))
    player.click("menu", "load")
    player.press(*[pygame.K_DOWN] * 9, pygame.K_RETURN)
    assert (player.screen_name, player.world.tick) == ("ColonyScreen", 1)


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="only where there are terminals to hang up")
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_ctrl_c_or_closing_the_terminal_saves(player, monkeypatch, name):
    def interrupted(game):
        if game.world.tick == 1:
            signal.raise_signal(signal.Signals[name])

    monkeypatch.setattr(pygame.display, "quit", lambda: None)
    monkeypatch.setattr(simulation, "forget_blows", interrupted)
    usual = signal.signal(signal.Signals[name], fail)
    launch.open_window(player.app.keeper.current.game, user_folder() / "a.tmx")
    assert signal.signal(signal.Signals[name], usual) is fail
    assert listed(player) == [(Kind.AUTO, player.world.tick)]


def test_a_new_game_or_a_load_autosaves_the_colony_that_it_replaces(player):
    player.wait(1)
    player.click("menu", "title", "new_game", "begin")
    player.wait(0.5)
    player.click("menu", "load", "load:0")
    assert (player.world.tick, player.world.bounds.width) == (10, 22)
    assert listed(player) == [(Kind.AUTO, 5), (Kind.AUTO, 10)]


def test_a_save_that_is_refused_says_why_and_leaves_the_game_untouched(player, restarted):
    player.press(pygame.K_F5)
    (entry,) = player.app.keeper.library.entries()
    forge(entry.path, world=lambda world: world.update(muster=999))
    player.wait(1)
    game, before = player.app.keeper.current, player.world.state_hash()
    player.press(pygame.K_F9)
    assert "there is no building 999" in player.session.notices.refusal
    player.click("menu", "load")
    assert [each.trouble.partition(":")[0] for each in player.screen.entries] == ["it is inconsistent inside"]
    assert (player.app.keeper.current, player.world.state_hash()) == (game, before)
    (player := restarted()).click("continue")
    assert player.screen_name == "LoadScreen" and "no building 999" in player.screen.trouble


def test_with_a_full_disk_nothing_is_left_without_asking(player, full_disk):
    player.press(pygame.K_F5)
    player.wait(1)
    full_disk()
    game = player.app.keeper.current
    player.press(pygame.K_F5)
    assert "No space left on device" in player.session.notices.refusal
    player.press(pygame.K_F9)
    player.click("no", "menu", "timeline", "back_to_dawn", "no", "close", "title", "new_game", "no", "continue")
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    player.post(pygame.QUIT)
    assert "No space left on device" in player.screen.text
    assert (player.app.keeper.current, player.world.tick, listed(player)) == (game, 10, [(Kind.QUICK, 0)])
    player.post(pygame.QUIT)
    assert not player.app.screens


def test_a_failed_autosave_is_told_and_the_game_goes_on(player):
    user_folder().write_text("a file where the folder should be")
    player.press(pygame.K_F3, pygame.K_INSERT)
    player.app.keeper.library.wait()
    player.wait(0.2)
    assert "autosave failed" in player.session.notices.refusal
    assert (player.screen_name, player.world.tick) == ("ColonyScreen", 4 * 1440 + 2)


def test_settings_that_cannot_be_read_are_told_of_on_the_title_screen(restarted):
    user_folder().mkdir()
    settings_path().write_text("{")
    assert "settings.unreadable-1.json" in restarted(settings=SettingsFile(settings_path())).app.title.trouble


def test_from_a_defeat_the_timeline_goes_back_and_the_defeat_is_kept(at_title):
    player = at_title.start(draw_map("L....@ ...... ...... ......", dials={"embers": 1}))
    dawn = player.world.state_hash()
    player.sim.until(lambda: player.world.outcome is Outcome.LOST)
    lost = player.world.state_hash()
    player.wait(0)
    player.click("timeline")
    assert player.screen.chosen.headline.text == "The last ember went out"
    player.click("back_to_dawn")
    assert (player.screen_name, player.world.state_hash()) == ("ColonyScreen", dawn)
    player.click("menu", "load", "load:0")
    assert (player.screen_name, player.world.state_hash()) == ("EndingScreen", lost)


def test_the_menu_goes_back_to_the_last_fight_or_to_any_dawn(player):
    dawn = player.world.state_hash()
    player.sim.until(lambda: player.world.encounter)
    fight = player.world.state_hash()
    player.sim.fight_on()
    player.sim.until(lambda: player.world.tick == 1500)
    player.click("menu", "timeline")
    assert [day.number for day in player.screen.days] == [2, 1]
    player.click("back_to_fight")
    assert player.world.state_hash() == fight
    player.wait_for_turn()
    player.click("guard", "menu", "timeline")
    player.press(pygame.K_DOWN, pygame.K_RETURN)
    assert player.world.state_hash() == dawn
    assert [kind for kind, _ in listed(player)].count(Kind.KEPT) == 2


def test_a_replay_pauses_speeds_up_refuses_orders_and_ends_where_the_game_did(player):
    player.build_house(HOUSE)
    reach_a_crawl(player)
    player.sim.fight_on()
    player.sim.run(5)
    player.click("menu", "timeline", "watch", "speed:2")
    watched = player.screen.session
    player.wait(1)
    player.press(pygame.K_SPACE, pygame.K_o, pygame.K_F5)
    player.wait(1)
    assert (watched.sim.world.tick, "This is a replay" in watched.notices.refusal) == (20, True)
    player.screen.playback.seek(player.world.tick - 20)
    player.click("speed:8", "speed:8")
    player.wait_until(lambda: player.screen.session.sim.world.encounter)
    player.click("replay_pause")
    told = len(player.screen.session.sim.world.log)
    player.wait(1)
    assert len(player.screen.session.sim.world.log) == told
    player.click("replay_pause")
    player.wait_until(lambda: player.screen.playback.finished)
    assert (player.screen.playback.differs_at, player.screen.session.sim.world) == (None, player.world)
    player.click("menu", "leave")
    assert (player.screen_name, listed(player)) == ("TimelineScreen", [])


def test_a_save_is_watched_and_taken_over_halfway(player, restarted):
    player.build_house(HOUSE)
    player.sim.run(600)
    player.post(pygame.QUIT)
    (player := restarted()).click("load", "watch:0", "replay_pause", "track", "take_over")
    assert (player.screen_name, player.world.tick) == ("ColonyScreen", pytest.approx(300, abs=2))
    player.build_house((14, 7))
    assert len(player.sim.layout.of_kind["house"]) == 2
    taken_over = player.world.tick
    player.post(pygame.QUIT)
    assert listed(player) == [(Kind.AUTO, taken_over), (Kind.AUTO, 600)]


def fail(*_):
    raise KeyError("a planted fault")


def run_until_the_error_is_shown(player, monkeypatch):
    """Through the loop that a real window runs."""

    class Shown(BaseException):
        pass

    def frame(_, usual=player.app.frame):
        usual(0.1)
        if player.screen_name == "ErrorScreen":
            raise Shown

    with monkeypatch.context() as patch, pytest.raises(Shown):
        patch.setattr(player.app, "frame", frame)
        player.app.run()
    (path,) = (user_folder() / "reports").iterdir()
    assert str(path) in player.screen.text
    return path


def test_an_error_in_a_tick_is_reported_harms_no_save_and_the_game_can_go_on(player, monkeypatch):
    player.build_house(HOUSE)
    player.press(pygame.K_F5)
    with monkeypatch.context() as faulty:
        faulty.setattr(simulation, "forget_blows", lambda game: game.world.tick == 7 and fail())
        path = run_until_the_error_is_shown(player, monkeypatch)
    assert (player.app.keeper.current, listed(player)) == (None, [(Kind.QUICK, 0)])
    player.click("go_on")
    assert (player.world.tick, len(player.sim.layout.of_kind["house"])) == (7, 1)
    monkeypatch.setattr(simulation, "forget_blows", lambda game: game.world.tick == 7 and fail())
    monkeypatch.setattr(pygame.display, "quit", lambda: None)
    with pytest.raises(KeyError, match="planted"):
        launch.show_replay(read(path))


def test_an_error_in_a_panel_is_reached_again_through_what_was_selected(player, monkeypatch):
    player.build_house(HOUSE)
    usual = selection.draw_selection
    monkeypatch.setattr(
        colony, "draw_selection", lambda hud, now, *more: fail() if now.selected else usual(hud, now, *more)
    )
    recording = read(run_until_the_error_is_shown(player, monkeypatch))
    monkeypatch.setattr(pygame.display, "quit", lambda: None)
    with pytest.raises(KeyError, match="planted"):
        launch.show_replay(recording)
