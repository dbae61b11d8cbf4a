import re
import tomllib

import numpy as np
import pygame
import pytest
from pygame import Rect, Surface

from game.content.paths import ASSETS
from game.ui.draw.decay import breached, broken, potholed, worn
from game.ui.draw.sprites import series, sprite
from game.ui.draw.storm_strikes import bolt, gust_frames
from game.ui.draw.weather import draw_gloom, draw_rain
from tests.ui.driver import Player
from tools.art.palette import PALETTE

NAMES = [
    name for path in sorted((ASSETS / "sprites").glob("*.toml")) for name in tomllib.loads(path.read_text())["sprites"]
]
BUILDING = r"\w+\.(north|east|south|west)(\.v\d|\.open)?"


def named(pattern):
    found = [name for name in NAMES if re.fullmatch(pattern, name)]
    assert found
    return found


def pixels(image):
    return np.dstack((pygame.surfarray.array3d(image), pygame.surfarray.array_alpha(image)))


@pytest.fixture(autouse=True, scope="module")
def _window():
    """Sheets load only once there is a window."""
    player = Player()
    yield
    player.app.window.destroy()


@pytest.mark.parametrize(
    ("look", "pattern"),
    [
        (worn, BUILDING + r"|(wall|road|bridge)\.\d+"),
        (broken, BUILDING),
        (breached, r"wall\.\d+|gate\.(north|east|south|west)(\.open)?"),
        (potholed, r"(road|bridge)\.\d+"),
    ],
)
def test_a_look_is_a_repeatable_change_within_the_palette(look, pattern):
    for name in named(pattern):
        image = sprite(name).image
        before, after = pixels(image), pixels(look(image))
        assert after.shape == before.shape, name
        assert set(np.unique(after[..., 3])) <= {0, 255}, name
        shown = after[..., 3] > 0
        assert set(map(tuple, after[shown][:, :3].tolist())) <= PALETTE, name
        assert (after != before).any(axis=-1)[shown].sum() > 20, name
        assert np.array_equal(pixels(look(image)), after), name
        assert np.array_equal(pixels(image), before), name


@pytest.mark.parametrize("look", [worn, broken, breached, potholed])
@pytest.mark.parametrize("size", [(1, 1), (5, 40), (40, 5), (120, 150)])
@pytest.mark.parametrize("color", [(0, 0, 0, 0), (1, 200, 255, 200)])
def test_any_picture_can_decay(look, size, color):
    image = Surface(size, pygame.SRCALPHA)
    image.fill(color)
    assert look(image).size == size


def placed(image, anchor):
    canvas = Surface((160, 160), pygame.SRCALPHA)
    canvas.blit(image, (30 - anchor[0], 60 - anchor[1]))
    return pixels(canvas)


def test_blemishes_hold_still_while_a_building_works():
    for name in named(r".*\.work\.0"):
        still = sprite(name.removesuffix(".work.0"))
        for frame in series(name[:-1] + "{}"):
            moved = (placed(frame.image, frame.anchor) != placed(still.image, still.anchor)).any(axis=-1)
            # Blemishes spare the outline, which moves with a sail.
            near = moved | np.any([np.roll(moved, step, axis) for step in (-1, 1) for axis in (0, 1)], axis=0)
            first, second = placed(worn(still.image), still.anchor), placed(worn(frame.image), frame.anchor)
            assert np.array_equal(first[~near], second[~near]), name


def test_little_of_a_breached_wall_is_left_standing():
    for name in named(r"wall\.\d+"):
        whole = sprite(name)
        assert pygame.mask.from_surface(breached(whole.image)).count() < 0.7 * whole.mask.count(), name


def test_gloom_darkens_and_cools():
    canvas = Surface((8, 8))
    canvas.fill((200, 200, 200))
    draw_gloom(canvas, 0)
    assert canvas.get_at((0, 0))[:3] == (200, 200, 200)
    draw_gloom(canvas, 1)
    red, _, blue, _ = canvas.get_at((0, 0))
    assert 100 < red < blue < 200


@pytest.mark.parametrize("snow", [False, True])
def test_rain_is_anchored_to_the_world(snow):
    whole, part = Surface((400, 300)), Surface((200, 150))
    draw_rain(whole, Rect(-30, 10, 400, 300), 7.3, snow=snow)
    draw_rain(part, Rect(70, 60, 200, 150), 7.3, snow=snow)
    assert pixels(part)[..., :3].any()
    assert np.array_equal(pixels(part), pixels(whole.subsurface(100, 50, 200, 150)))


def test_a_bolt_reaches_its_anchor_and_shingles_fly_down_wind():
    assert all(bolt(seed).mask.get_at(bolt(seed).anchor) for seed in range(20))
    drift = [frame.mask.centroid()[0] for frame in gust_frames()]
    assert drift[0] < drift[len(drift) // 2] < drift[-1]
