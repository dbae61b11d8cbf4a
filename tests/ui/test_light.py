"""The colours of the night, of a storm's gloom, and of shadows."""

import numpy as np
import pygame
import pytest
from pygame import Rect, Surface

from game.commands.debug import CallStorm
from game.content.grid import Area
from game.model.clock import NIGHTFALL
from game.ui import theme
from game.ui.camera import TILE, area_rect
from game.ui.draw.cells import tinted_cell
from game.ui.draw.compositor import compose_still
from game.ui.draw.figure import FLAT, Figure, Figures, shadow, shadow_of
from game.ui.draw.lamps import BEACON, FIRE, Lamp, bands_in
from game.ui.draw.light_colors import DARKNESS_STEPS, FIRE_BANDS, palettes
from game.ui.draw.sprites import Sprite, sprite
from tests.ui.onlooker import NOON, Onlooker

pytestmark = pytest.mark.usefixtures("display")


def lit(color, band, darkness=DARKNESS_STEPS):
    multiply, add = (np.array(palette[band]) for palette in palettes(darkness))
    return pygame.Color(np.minimum(np.array(color) * multiply // 255 + add, 255).tolist())


def pixels_of(onlooker, window, cell):
    rect = onlooker.camera.rect_in_window(area_rect(Area(*cell)))
    return pygame.surfarray.array3d(window.subsurface(rect)).astype(int)


def test_stone_is_amber_by_a_fire_and_blue_away_from_it():
    (near, near_saturation, *_), (far, far_saturation, *_) = (lit(theme.PALE_STONE, each).hsva for each in (FIRE, 0))
    assert 20 < near < 45 and 210 < far < 240 and min(near_saturation, far_saturation) > 50


def test_at_no_hour_is_the_ground_less_red_for_being_nearer_a_fire():
    for darkness in range(DARKNESS_STEPS + 1):
        reds = [lit(theme.STONE, band, darkness).r for band in range(FIRE_BANDS + 1)]
        assert reds == sorted(reds), darkness


def test_where_pools_meet_the_brighter_counts_and_a_barrow_s_light_is_kept_apart():
    lamps = [Lamp((20, 30), 60, BEACON), Lamp((70, 40), 40, FIRE), Lamp((50, 50), 30, 3, violet=True)]
    first, second, violet, together = (
        pygame.surfarray.array2d(bands_in(Rect(0, 0, 90, 70), 1, some)) for some in (*zip(lamps), lamps)
    )
    assert (first.max(), second.max(), violet.max()) == (BEACON, FIRE, 3 * (FIRE_BANDS + 1))
    assert np.array_equal(together, np.maximum(first, second) + violet)


@pytest.mark.parametrize("tick", [NOON, NIGHTFALL + 60])
def test_a_reachable_cell_is_washed_faintly_all_over_with_no_hard_edge(tick):
    onlooker, cell = Onlooker(reduce_motion=True), (46, 27)
    plain = pixels_of(onlooker, onlooker.look(at=cell, tick=tick), cell)
    washed = pixels_of(onlooker, onlooker.look(tick=tick, extra=[tinted_cell(cell, theme.CYAN, 34)]), cell)
    gain = (washed - plain).max(axis=2)
    assert np.median(gain) > 15 and gain.max() < 70


def test_a_storm_spares_what_is_bright_without_bringing_it_to_the_front():
    onlooker, cell = Onlooker(reduce_motion=True), (38, 24)
    onlooker.sim.do(CallStorm())
    onlooker.sim.until(lambda: onlooker.sim.world.storm.raging)

    def square(color, depth, bright):
        image = Surface((TILE, TILE), pygame.SRCALPHA)
        image.fill(color)
        return Figure(Sprite(image), area_rect(Area(*cell)).topleft, depth, bright=bright)

    def shown(*extra):
        return pixels_of(onlooker, onlooker.look(tick=onlooker.sim.world.tick, extra=extra), cell)

    flame, wall = square(theme.GOLD, 5000, True), square(theme.PLUM, 5001, False)
    assert (shown(flame) == theme.GOLD).all() and (shown(wall) < theme.PLUM).all()
    assert (shown(flame, wall) <= theme.PLUM).all()


def test_two_shadows_are_no_darker_than_one():
    picture = Surface((40, 20))
    picture.fill(theme.GRASS)
    compose_still(picture, picture.get_rect(), [Figure(shadow(24, 16), (x, 10), FLAT) for x in (14, 26)], Figures())
    assert picture.get_at((8, 10)) == picture.get_at((20, 10)) == picture.get_at((32, 10)) != theme.GRASS


def test_a_round_building_s_shadow_has_no_corner():
    def fills_the_corner(name):
        cast = shadow_of(sprite(name), 3 * TILE)
        return cast.image.get_at((3 * TILE - 2 + cast.anchor[0], 3 * TILE - 3 + cast.anchor[1])).a > 0

    assert fills_the_corner("house.north") and not fills_the_corner("mill.north")
