"""The colours of dusk, night and lamplight, and where the lamps are."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.definitions import LONGEST_SIDE
from game.content.grid import Area
from game.model.clock import DUSK, NIGHTFALL, TICKS_PER_DAY, TICKS_PER_HOUR
from game.queries import goods
from game.queries.goods import FLATTENING
from game.simulation import Simulation
from game.ui.camera import TILE, Point, area_rect
from game.ui.theme import Color

DARKNESS_STEPS = 32
LIGHT_BANDS = 6
BLENDS = (pygame.BLEND_RGB_MULT, pygame.BLEND_RGB_ADD)
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


class Tint(NamedTuple):
    multiply: Color
    add: Color


DAY = Tint((255, 255, 255), (0, 0, 0))
SUNSET = Tint((255, 218, 176), (20, 6, 4))
TWILIGHT = Tint((172, 152, 190), (14, 4, 28))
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
    multiply, add = (pygame.Color(start).lerp(end, part) for start, end in zip(a, b, strict=True))
    return Tint((multiply.r, multiply.g, multiply.b), (add.r, add.g, add.b))


@lru_cache(maxsize=DARKNESS_STEPS + 1)
def ambient(darkness: int) -> Tint:
    skies = (DAY, SUNSET, TWILIGHT, NIGHT, NIGHT)
    sky, part = divmod(3 * darkness, DARKNESS_STEPS)
    return _mixed(skies[sky], skies[sky + 1], part / DARKNESS_STEPS)


def on_people_from_afar(darkness: int) -> Tint:
    """As if each had a lantern."""
    return _mixed(ambient(darkness), FIRELIGHT, darkness / DARKNESS_STEPS / 2)


@cache
def _bands(radius: int) -> Surface:
    """A stepped, dithered pool of light, with each pixel's band as its palette index."""
    half_height = round(radius * FLATTENING)
    xs, ys = np.ogrid[-radius:radius, -half_height:half_height]
    strength = np.clip(1.35 * (1 - np.hypot(xs / radius, ys / half_height)), 0, 1)
    dither = 0.5 + (_BAYER[xs % 4, ys % 4] - 0.5) * 0.55
    return pygame.surfarray.make_surface(np.minimum(strength * LIGHT_BANDS + dither, LIGHT_BANDS).astype(np.uint8))


@lru_cache(maxsize=64)
def pool_of_light(radius: int, tint: Tint, darkness: int, layer: int) -> Surface:
    around, strength = ambient(darkness), darkness / DARKNESS_STEPS
    shades = [_mixed(around, tint, strength * band / LIGHT_BANDS)[layer] for band in range(LIGHT_BANDS + 1)]
    _bands(radius).set_palette(shades)
    return _bands(radius).convert()


class Lamp(NamedTuple):
    centre: Point
    radius: int
    tint: Tint

    @property
    def rect(self) -> Rect:
        return Rect(self.centre, (0, 0)).inflate(2 * self.radius + 2, 2 * self.radius + 2)


def lamps_near(sim: Simulation, view: Rect) -> Iterator[Lamp]:
    for name, kind in sim.content.buildings.items():
        # A fire's reach depends on its condition, and on relics.
        near = view.inflate([2 * (kind.light_radius + LONGEST_SIDE) * TILE] * 2)
        for building in sim.layout.of_kind[name].values() if kind.light_radius else ():
            x, y, width, height = building.area
            if (kind.fuel or near.collidepoint(x * TILE, y * TILE)) and (radius := goods.light_radius(sim, building)):
                yield Lamp((x * TILE + width * TILE // 2, (y + height) * TILE - TILE // 4), radius * TILE, FIRELIGHT)
    for barrow in sim.world.barrows.values():
        cells, tint = (2, FIRELIGHT) if barrow.sealed else (4, BARROW_LIGHT)
        yield Lamp(area_rect(barrow.area).midbottom, cells * TILE, tint)
    for flare in sim.world.encounter.flares if sim.world.encounter else ():
        yield Lamp(area_rect(Area(*flare.cell)).center, 4 * TILE, FIRELIGHT)
    for fighter in sim.world.encounter.fighters if sim.world.encounter else ():
        yield Lamp(area_rect(Area(*sim.world.pawns[fighter].cell)).center, 6 * TILE, TORCHLIGHT)
