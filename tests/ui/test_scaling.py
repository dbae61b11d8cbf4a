"""The size of the interface, and full screen."""

from unittest.mock import Mock

import pygame
import pytest

from game.content.grid import Area
from game.ui.camera import area_rect
from game.ui.lettering import lettering
from game.ui.scaling import first_window, scale_for
from game.ui.theme import WHITE, Type


@pytest.mark.parametrize(
    ("window", "percent", "scale"),
    [
        *(((1024, 600), 0, 1), ((1280, 720), 0, 1), ((1920, 1016), 0, 1.25), ((1920, 1080), 0, 1.25)),
        *(((2560, 1440), 0, 1.5), ((3840, 2160), 0, 2), ((7680, 4320), 0, 2), ((1080, 1920), 0, 1)),
        *(((1024, 600), 75, 0.75), ((1024, 600), 200, 1), ((1920, 1080), 200, 1.75), ((3840, 2160), 100, 1)),
    ],
)
def test_the_scale_suits_the_window_and_always_fits(window, percent, scale):
    assert scale_for(window, percent) == scale


@pytest.mark.parametrize(
    ("desktop", "window"),
    [((1024, 600), (1024, 600)), ((1366, 768), (1280, 720)), ((1920, 1080), (1600, 900)), ((3840, 2160), (3200, 1800))],
)
def test_the_first_window_suits_the_desktop(desktop, window):
    assert first_window(desktop) == window


def test_a_new_scale_holds_at_once_and_clicks_still_land(player):
    hud, camera = player.app.hud, player.session.camera
    player.app.window.size = (1536, 900)
    player.wait(0)
    small, view = lettering("Emberhold", Type.BODY, WHITE).image, camera.view
    player.click("menu", "settings", "page:display", *["setting:scale_percent"] * 4, "done", "resume")
    assert (hud.scale, hud.rect.size, camera.view) == (1.5, (1024, 600), view)
    assert lettering("Emberhold", Type.BODY, WHITE).image.width == pytest.approx(1.5 * small.width, rel=0.1)
    # Worked out in real pixels, with no help from the conversions that are being tested.
    pixel = (pygame.Vector2(area_rect(Area(38, 19)).center) - view.topleft) * camera.zoom
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.post(kind, pos=pixel, button=pygame.BUTTON_LEFT)
    assert player.session.selected == player.sim.layout.building_at[38, 19].id


def test_f11_goes_full_screen_and_back(at_title):
    real = at_title.app.window
    at_title.app.window = window = Mock(get_surface=real.get_surface)
    at_title.press(pygame.K_F11)
    assert (window.set_fullscreen.call_count, window.set_windowed.call_count) == (1, 0)
    at_title.press(pygame.K_F11)
    assert (window.set_fullscreen.call_count, window.set_windowed.call_count) == (1, 1)
    at_title.app.window = real
