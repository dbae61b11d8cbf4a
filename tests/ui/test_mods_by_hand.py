"""Switching mods on and off, and what follows the game on show."""

import shutil

import pygame
import pytest

from game.content.loading import load_content
from game.content.tiled import load_map
from game.storage.settings import Settings, SettingsFile, settings_path
from game.ui.map_reload import reload_map
from game.ui.mods import content_for_new_games
from game.ui.screens.mods import ModsScreen
from game.ui.screens.saves import LoadScreen
from game.ui.screens.settings import SettingsScreen
from tests.mods import SALT, write_mod
from tests.tmx import layer, thing, things, write_tmx
from tests.ui.driver import Player

MAGENTA = (255, 0, 255)


@pytest.fixture
def player():
    player = Player(settings=SettingsFile(settings_path()))
    yield player
    player.app.window.destroy()


def show(player, screen):
    player.app.screens.append(screen)
    player.wait(0)
    return screen


def shows_magenta(player):
    return pygame.mask.from_threshold(player.app.hud.surface, MAGENTA, (1, 1, 1, 255)).count() > 0


def test_a_broken_or_missing_mod_is_left_out_with_its_cause_and_the_rest_are_used():
    assert content_for_new_games(Settings()) == (load_content(), {})
    write_mod("salt", SALT)
    write_mod("bad", {"data/buildings.toml": "[house]\nbedz = 1"})
    chosen = content_for_new_games(Settings(mods=["bad", "gone", "Salt"]))
    assert [mod.name for mod in chosen.content.mods] == ["salt"] and list(chosen.troubles) == ["bad", "gone"]
    assert chosen.troubles["bad"].endswith("buildings.toml: [house]: unknown key 'bedz'; did you mean 'beds'?")


def test_play_switches_the_example_on_and_its_theme_and_building_can_be_chosen(player):
    show(player, ModsScreen(player.app.keeper))
    player.click("play:moth_meadow")
    assert SettingsFile(settings_path()).values.mods == ["beeswax"] and player.world.scenario.title == "Moth Meadow"
    player.press(pygame.K_RETURN)
    player.choose("apiary")
    player.click((14, 17))
    assert [each.kind for each in player.world.buildings.values()] == ["hall", "beacon", "apiary"]
    player.app.screens.settings.values.theme = "slate"
    show(player, SettingsScreen(player.app.screens))
    player.click("page:display", "setting:theme")
    assert player.app.hud.theme.colors.panel == (0x4A, 0x30, 0x20)


def test_each_game_is_drawn_with_its_own_mods_whatever_is_switched_on(player, tmp_path):
    keeper, folder = player.app.keeper, write_mod("loud", {"sprites/house.png": ((48, 48), MAGENTA)})
    game_map = load_map(write_tmx(tmp_path, layer([1] * 48), things(thing("pawn"))), load_content())
    player.start(game_map)
    keeper.save_as("plain")
    show(player, ModsScreen(keeper))
    player.click("mod:loud", "close")
    assert not shows_magenta(player)
    keeper.start(game_map)
    keeper.screens.back_to(keeper.current)
    keeper.save_as("loud")
    show(player, ModsScreen(keeper))
    player.click("mod:loud", "close")
    assert shows_magenta(player) and keeper.content.mods == []
    for name in ("plain", "loud", "plain"):
        keeper.load(keeper.library.named(name))
        player.wait(0)
        assert shows_magenta(player) == (name == "loud")
    shutil.rmtree(folder)
    screen = show(player, LoadScreen(keeper))
    player.click(f"load:{[each.summary.name for each in screen.entries].index('loud')}")
    assert "it needs the mod 'loud', which is missing" in screen.trouble


def test_a_mod_that_is_mended_is_taken_up_when_it_is_read_again(player):
    write_mod("mine", {"data/dials.toml": "embrs = 5"})
    screen = show(player, ModsScreen(player.app.keeper))
    player.click("mod:mine")
    assert "did you mean 'embers'?" in screen.rows[-1].trouble and "'mine'" in player.app.keeper.chosen.warning
    write_mod("mine", {"data/dials.toml": "embers = 5"})
    player.click("look_again")
    assert (screen.rows[-1].trouble, player.app.keeper.content.dials.embers) == ("", 5)


@pytest.mark.slow
def test_reloading_the_map_takes_up_a_changed_mod_and_keeps_the_game_if_it_is_broken(player):
    keeper = player.app.keeper
    write_mod("mine", {"maps/valley.toml": 'title = "Mine"'})
    show(player, ModsScreen(keeper))
    player.click("play:valley")
    for text, embers in (("embers = 5", 5), ("embers = 0", 5), ("embers = 1", 1)):
        write_mod("mine", {"data/dials.toml": text})
        reload_map(keeper)
        assert (player.world.scenario.title, player.world.embers) == ("Mine", embers)
