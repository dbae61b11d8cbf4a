import pygame
import pytest

from game.mapmaking.generate import Options
from game.ui.screens.sandbox import SandboxScreen
from tests.ui.driver import Player
from tests.ui.test_screenshots import looks_like  # noqa: F401


@pytest.fixture
def chooser():
    player = Player((1024, 600))
    player.app.screens.append(SandboxScreen(player.app.keeper))
    player.wait(0)
    yield player
    player.app.window.destroy()


def test_the_screen_fits_the_smallest_window(chooser, looks_like):  # noqa: F811
    chooser.type("3")
    chooser.click("land:lakes")
    chooser.wait(0.3)
    assert all(chooser.app.hud.rect.contains(spot.rect) for spot in chooser.controls.values())
    looks_like(chooser, "sandbox")


@pytest.mark.slow
def test_the_keyboard_alone_begins_a_game(chooser):
    chooser.type("4x")
    chooser.type("27")
    chooser.press(pygame.K_BACKSPACE)
    for control in ("size:48", "land:forest", "difficulty:hard", "nights:peaceful", "begin"):
        chooser.reach(control)
        chooser.press(pygame.K_RETURN)
    chooser.wait(0.1)
    world = chooser.world
    assert chooser.screen_name == "BriefingScreen"
    assert (world.scenario.title, world.dice.seed, world.bounds.width) == ("Deep forest 42", 42, 48)
    assert (world.dials.embers, world.barrows) == (2, {})


def test_the_mouse_alone_begins_a_game(chooser, monkeypatch):
    monkeypatch.setattr("random.randrange", lambda _: 77)
    chooser.click("roll", "size:48", "land:highlands", "difficulty:easy")
    assert chooser.screen.options == Options(77, 48, "highlands", "easy")
    chooser.click("begin")
    chooser.wait(0.1)
    assert (chooser.world.scenario.title, len(chooser.world.barrows)) == ("Highlands 77", 3)


@pytest.mark.slow
def test_a_land_that_cannot_be_written_says_so(chooser, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    chooser.click("begin")
    chooser.wait(0.1)
    assert "No such file" in chooser.screen.trouble
    chooser.press(pygame.K_ESCAPE)
    assert chooser.screen_name == "TitleScreen"
