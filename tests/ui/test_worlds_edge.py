"""The land fades into mist, and a small map keeps to the middle of the window."""

import numpy as np
import pygame
import pytest
from pygame import Rect, Surface, Vector2

from game.content.grid import Feature
from game.content.loading import load_content
from game.storage.settings import Settings
from game.ui.camera import ZOOMS, Camera, area_rect
from game.ui.draw import mist
from game.ui.draw.scene import Scene
from tests import scenes
from tests.steward import valley
from tests.ui.onlooker import NOON

WINDOW = (640, 480)


def looking_at(sim, position, zoom):
    camera = Camera(sim.world.bounds, WINDOW, Vector2())
    camera.zoom, camera.centre = zoom, Vector2(position)
    return camera


@pytest.mark.parametrize("side", ["midleft", "midtop", "midright", "midbottom"])
def test_the_land_runs_past_its_edge_and_darkens_by_degrees(display, side):
    sim, window = scenes.Scene.from_map(valley(), load_content()), Surface(WINDOW)
    camera = looking_at(sim, getattr(area_rect(sim.world.bounds), side), 1)
    Scene(sim, valley().art, Settings()).draw(window, camera, NOON, beat=None)
    green = pygame.surfarray.array3d(window)[:, :, 1].mean(axis=1 if side in ("midleft", "midright") else 0)
    outwards = (green[::-1] if side in ("midleft", "midtop") else green)[len(green) // 2 - 1 :]
    assert outwards[0] > 70 and np.abs(np.diff(outwards)).max() < 8
    assert outwards[mist.REACH + 1 :].max() <= max(shade[1] for shade in mist.SHADES)


@pytest.mark.parametrize(("zoom", "tick"), [(1, NOON), (ZOOMS[0], 1100)])
def test_an_edge_that_is_panned_to_and_felled_is_as_one_drawn_afresh(display, zoom, tick):
    sim, window, afresh = scenes.Scene.from_map(valley(), load_content()), Surface(WINDOW), Surface(WINDOW)
    kept = Scene(sim, valley().art, Settings())
    for frame in range(60):
        camera = looking_at(sim, Vector2(max(0, 600 - 40 * frame)), zoom)
        for x in range(12) if frame == 40 else ():
            sim.land.set_feature((x, 0), Feature.NONE)
        kept.draw(window, camera, tick, beat=frame)
    Scene(sim, valley().art, Settings()).draw(afresh, camera, tick, beat=None)
    assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(afresh, "RGB")


def test_a_small_map_makes_way_for_a_panel_and_then_goes_back_to_the_middle(at_title):
    picture = "\n".join(["." * 66] * 20 + [".@" + "." * 60 + "S..."] + ["." * 66] * 20)
    player = at_title.start(scenes.draw_map(picture))
    camera, land = player.session.camera, area_rect(player.world.bounds)

    def is_centred():
        player.wait(2)
        return camera.rect_in_window(land).center == Rect((0, 0), camera.room).center

    camera.zoom_at((100, 100), -1)
    assert is_centred()
    player.session.show(player.sim.layout.building_at[62, 20].id)
    assert not is_centred()
    player.click("close")
    assert is_centred()
    # Or its edge could not be brought out from under the build bar.
    camera.pan(Vector2(0, 60))
    assert not is_centred()
    camera.zoom_at((100, 100), -1)
    assert is_centred()
