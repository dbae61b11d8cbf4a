"""Dusk, night and lamplight: the scene is multiplied by one map and lifted by another."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.model.clock import DUSK, NIGHTFALL, TICKS_PER_DAY, TICKS_PER_HOUR
from game.simulation import Simulation
from game.ui.camera import TILE, Point, area_rect, cell_centre
from game.ui.draw.figure import Figure
from game.ui.draw.sprites import silhouette
from game.ui.theme import Color

DARKNESS_STEPS = 32
LIGHT_BANDS = 6
# The ground is seen at a slant, so a pool of light is wider than it is tall.
FLATTENING = 0.8
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


class Tint(NamedTuple):
    multiply: Color
    add: Color


DAY = Tint((255, 255, 255), (0, 0, 0))
SUNSET = Tint((236, 184, 168), (10, 0, 8))
NIGHT = Tint((70, 88, 132), (6, 10, 34))
FIRELIGHT = Tint((250, 196, 150), (34, 12, 34))
BARROW_LIGHT = Tint((170, 96, 210), (46, 10, 70))
TORCHLIGHT = Tint((170, 150, 140), (14, 10, 34))


def darkness_at(tick: float) -> int:
    """From 0 by day to DARKNESS_STEPS at night."""
    minute = tick % TICKS_PER_DAY
    sunset = DUSK - TICKS_PER_HOUR
    part = min((minute - sunset) / (NIGHTFALL - sunset), (TICKS_PER_DAY - minute) / (1.5 * TICKS_PER_HOUR))
    return round(DARKNESS_STEPS * max(0, min(part, 1)))


def _mixed(a: Tint, b: Tint, part: float) -> Tint:
    (r1, g1, b1), (r2, g2, b2) = np.rint(np.array(a) * (1 - part) + np.array(b) * part).astype(int).tolist()
    return Tint((r1, g1, b1), (r2, g2, b2))


@lru_cache(maxsize=DARKNESS_STEPS + 1)
def _ambient(darkness: int) -> Tint:
    part = darkness / DARKNESS_STEPS
    return _mixed(DAY, SUNSET, part / 0.4) if part < 0.4 else _mixed(SUNSET, NIGHT, (part - 0.4) / 0.6)


@lru_cache(maxsize=64)
def _pool(radius: int, tint: Tint, darkness: int) -> tuple[Surface, Surface]:
    """A stepped, dithered pool of light, for each of the two maps."""
    half_height = round(radius * FLATTENING)
    xs, ys = np.ogrid[-radius:radius, -half_height:half_height]
    strength = np.clip(1.35 * (1 - np.hypot(xs / radius, ys / half_height)), 0, 1)
    dither = 0.5 + (_BAYER[xs % 4, ys % 4] - 0.5) * 0.55
    bands = np.minimum(strength * LIGHT_BANDS + dither, LIGHT_BANDS).astype(int)
    ambient = _ambient(darkness)
    shades = np.array(
        [_mixed(ambient, tint, band / LIGHT_BANDS * darkness / DARKNESS_STEPS) for band in range(LIGHT_BANDS + 1)]
    )
    multiply, add = (pygame.surfarray.make_surface(shades[bands, layer]).convert() for layer in (0, 1))
    return multiply, add


def _lamps(sim: Simulation) -> Iterable[tuple[Point, int, Tint]]:
    for building in sim.world.buildings.values():
        if building.built and (radius := sim.kind_of(building).light_radius):
            rect = area_rect(building.area)
            yield (rect.centerx, rect.bottom - TILE // 4), radius * TILE, FIRELIGHT
    for barrow in sim.world.barrows.values():
        yield area_rect(barrow.area).midbottom, 4 * TILE, BARROW_LIGHT
    for fighter in sim.world.encounter.fighters if sim.world.encounter else ():
        x, y = cell_centre(sim.world.pawns[fighter].cell)
        yield (round(x), round(y)), 6 * TILE, TORCHLIGHT


class Lighting:
    def __init__(self) -> None:
        self._multiply, self._add = Surface((1, 1)), Surface((1, 1))

    def apply(self, canvas: Surface, view: Rect, sim: Simulation, darkness: int, bright: Iterable[Figure]) -> None:
        if self._multiply.size != canvas.size:
            self._multiply, self._add = Surface(canvas.size), Surface(canvas.size)
        ambient = _ambient(darkness)
        self._multiply.fill(ambient.multiply)
        self._add.fill(ambient.add)
        for (x, y), radius, tint in _lamps(sim):
            if view.inflate(2 * radius, 2 * radius).collidepoint(x, y):
                for target, pool in zip((self._multiply, self._add), _pool(radius, tint, darkness), strict=True):
                    target.blit(
                        pool, pool.get_rect(center=(x - view.x, y - view.y)), special_flags=pygame.BLEND_RGB_MAX
                    )
        for figure in bright:
            rect = figure.sprite.rect_at(figure.position).move(-view.x, -view.y)
            self._multiply.blit(silhouette(figure.sprite, DAY.multiply).image, rect)
            self._add.blit(silhouette(figure.sprite, DAY.add).image, rect)
        canvas.blit(self._multiply, special_flags=pygame.BLEND_RGB_MULT)
        canvas.blit(self._add, special_flags=pygame.BLEND_RGB_ADD)
