"""Rebinding keys, through the settings screen and its file."""

import re
from pathlib import Path

import pygame
import pytest

from game.storage.settings import Settings, SettingsFile, settings_path
from game.ui import keymap
from game.ui.keys import Key
from tests.ui import tour
from tests.ui.driver import Player
from tests.ui.proofreader import words_in


def rebind(player, key, new, *, ctrl=False):
    player.press(pygame.K_F10)
    player.click("keys")
    while f"key:{key.name.lower()}" not in player.controls:
        player.click("keys:page:1")
    player.click(f"key:{key.name.lower()}")
    player.press(new, ctrl=ctrl)


def test_no_two_defaults_are_in_each_others_way_and_each_is_a_real_key(player):
    for key in Key:
        assert keymap.conflicts(Settings(), key) == []
        event = pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(key.default.removeprefix("Ctrl+")))
        assert keymap.stroke_of(event) == key.default.removeprefix("Ctrl+")


def test_a_rebound_key_acts_is_named_in_its_tooltip_and_is_there_next_time():
    player = Player(settings=SettingsFile(settings_path())).start()
    rebind(player, Key.OPEN_SLOT, pygame.K_j, ctrl=True)
    player.app.window.destroy()
    player = Player(settings=SettingsFile(settings_path())).start()
    site = player.build_house()
    player.press(pygame.K_e)
    assert site.open_slots == 1
    player.press(pygame.K_j, ctrl=True)
    assert (site.open_slots, player.session.board) == (2, None)
    assert player.app.hud.key_name(player.controls["open_slot"].key) == "Ctrl+J"
    player.app.window.destroy()


def test_a_conflict_is_shown_until_it_is_mended(player):
    rebind(player, Key.PAUSE, pygame.K_g)
    assert keymap.conflicts(player.session.settings, Key.GATHER) == [Key.PAUSE] and "conflicts" in player.controls
    player.click("default:pause")
    assert "conflicts" not in player.controls and player.session.settings.keys == {}


def test_a_key_that_is_used_only_in_fights_is_free_by_day(player):
    rebind(player, Key.AUTO_TURN, pygame.K_g)
    assert "conflicts" not in player.controls


def test_esc_gives_up_on_rebinding_and_does_not_close_the_screen(player):
    rebind(player, Key.PAUSE, pygame.K_ESCAPE)
    assert (player.screen_name, player.session.settings.keys) == ("SettingsScreen", {})


def test_panning_and_the_cursor_can_swap_keys(player):
    player.session.settings.keys.update(pan_right="Right", right="D")
    before = player.session.camera.centre.x
    player.post(pygame.KEYDOWN, key=pygame.K_RIGHT)
    player.wait(0.2)
    assert player.session.camera.centre.x > before and player.session.cursor is None
    player.press(pygame.K_RIGHT, pygame.K_d)
    assert player.session.cursor is not None


def test_a_letter_bound_to_confirm_is_still_text_in_a_name(player):
    player.session.settings.keys.update(confirm="A")
    player.click((38, 19), "rename")
    player.press(pygame.K_a)
    assert player.screen_name == "RenameScreen"
    player.press(pygame.K_RETURN)
    assert player.screen_name == "ColonyScreen"


@pytest.mark.parametrize(("typed", "stroke"), [("ctrl + page up", "Ctrl+PageUp"), ("ENTER", "Return"), ("q", "Q")])
def test_a_key_typed_into_the_file_is_read_as_it_was_meant(typed, stroke):
    assert Key.UNDO in keymap.meanings(Settings(keys={"undo": typed}), stroke)


def test_the_manual_lists_every_key_with_its_default():
    page = (Path(__file__).parents[2] / "docs" / "keys.md").read_text(encoding="utf-8")
    for key in Key:
        assert f"| {key.label} | `` {keymap.key_name(Settings(), key)} `` | `{key.name.lower()}` |" in page


USUAL_NAMES = re.compile(r"\b(Esc|Enter|Return|Space|Tab|Page Up|Page Down|Up and Down|F\d+|Ctrl\+\w|Key \w|WASD)\b")


@pytest.mark.parametrize(
    "way", [each if each is tour.first_day else pytest.param(each, marks=pytest.mark.slow) for each in tour.TOURS]
)
def test_no_words_name_a_key_that_has_been_bound_elsewhere(at_title, way):
    found, values = set(), at_title.app.screens.settings.values
    for _ in way(at_title):
        values.keys = {key.name.lower(): "?" for key in Key}
        # The list of keys offers each default by its name.
        found |= {words for words in words_in(at_title) if USUAL_NAMES.search(words) and "Back to " not in words}
        values.keys = {}
        at_title.app.hud.inputs += 1
        at_title.wait(0)
    assert not found


def test_a_key_is_found_by_what_it_does_or_by_its_stroke_and_rebound_there(player):
    def listed():
        return {name.removeprefix("key:") for name in player.controls if name.startswith("key:")}

    player.press(pygame.K_F10)
    player.click("keys")
    for words, found in (("QUICK", {"quicksave", "quickload"}), ("f12", {"screenshot"})):
        player.press(pygame.K_SLASH)
        player.type(words)
        player.press(pygame.K_RETURN)
        assert listed() == found
    player.click("key:screenshot")
    player.press(pygame.K_g)
    player.click("conflicts")
    assert "screenshot" in listed() and len(listed()) > 5
