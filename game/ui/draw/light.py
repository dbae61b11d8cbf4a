"""Dusk, night and lamplight: the scene is multiplied by one map and lifted by another."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.grid import Area
from game.model.clock import DUSK, NIGHTFALL, TICKS_PER_DAY, TICKS_PER_HOUR
from game.queries import goods
from game.queries.goods import FLATTENING
from game.simulation import Simulation
from game.ui.camera import TILE, Point, area_rect, cell_centre
from game.ui.draw.figure import Figure
from game.ui.draw.sprites import silhouette
from game.ui.latest import Latest
from game.ui.theme import Color

DARKNESS_STEPS = 32
LIGHT_BANDS = 6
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
    multiply, add = (pygame.Color(start).lerp(end, part) for start, end in zip(a, b, strict=True))
    return Tint((multiply.r, multiply.g, multiply.b), (add.r, add.g, add.b))


@lru_cache(maxsize=DARKNESS_STEPS + 1)
def _ambient(darkness: int) -> Tint:
    part = darkness / DARKNESS_STEPS
    return _mixed(DAY, SUNSET, part / 0.4) if part < 0.4 else _mixed(SUNSET, NIGHT, (part - 0.4) / 0.6)


@cache
def _bands(radius: int) -> Surface:
    """A stepped, dithered pool of light, with each pixel's band as its palette index."""
    half_height = round(radius * FLATTENING)
    xs, ys = np.ogrid[-radius:radius, -half_height:half_height]
    strength = np.clip(1.35 * (1 - np.hypot(xs / radius, ys / half_height)), 0, 1)
    dither = 0.5 + (_BAYER[xs % 4, ys % 4] - 0.5) * 0.55
    return pygame.surfarray.make_surface(np.minimum(strength * LIGHT_BANDS + dither, LIGHT_BANDS).astype(np.uint8))


@lru_cache(maxsize=64)
def _pool(radius: int, tint: Tint, darkness: int, layer: int) -> Surface:
    ambient, strength = _ambient(darkness), darkness / DARKNESS_STEPS
    shades = [_mixed(ambient, tint, strength * band / LIGHT_BANDS)[layer] for band in range(LIGHT_BANDS + 1)]
    _bands(radius).set_palette(shades)
    return _bands(radius).convert()


def _lamps(sim: Simulation) -> Iterable[tuple[Point, int, Tint]]:
    for building in sim.world.buildings.values():
        if radius := goods.light_radius(sim, building):
            rect = area_rect(building.area)
            yield (rect.centerx, rect.bottom - TILE // 4), radius * TILE, FIRELIGHT
    for barrow in sim.world.barrows.values():
        yield (
            area_rect(barrow.area).midbottom,
            (2 if barrow.sealed else 4) * TILE,
            FIRELIGHT if barrow.sealed else BARROW_LIGHT,
        )
    for flare in sim.world.encounter.flares if sim.world.encounter else ():
        yield area_rect(Area(*flare.cell)).center, 4 * TILE, FIRELIGHT
    for fighter in sim.world.encounter.fighters if sim.world.encounter else ():
        x, y = cell_centre(sim.world.pawns[fighter].cell)
        yield (round(x), round(y)), 6 * TILE, TORCHLIGHT


def _light_map(view: Rect, lamps: list[tuple[Point, int, Tint]], darkness: int, layer: int) -> Surface:
    image = Surface(view.size)
    image.fill(_ambient(darkness)[layer])
    for (x, y), radius, tint in lamps:
        if view.inflate(2 * radius, 2 * radius).collidepoint(x, y):
            pool = _pool(radius, tint, darkness, layer)
            image.blit(pool, pool.get_rect(center=(x - view.x, y - view.y)), special_flags=pygame.BLEND_RGB_MAX)
    return image


class Lighting:
    def __init__(self) -> None:
        self._lamps: Latest[list[tuple[Point, int, Tint]]] = Latest()
        self._maps: Latest[list[Surface]] = Latest()

    def apply(self, canvas: Surface, view: Rect, sim: Simulation, darkness: int, bright: list[Figure]) -> None:
        lamps = self._lamps.get(sim.revision, lambda: list(_lamps(sim)))
        maps = self._maps.get((view, lamps, darkness), lambda: [_light_map(view, lamps, darkness, n) for n in (0, 1)])
        places = [(each.sprite, each.rect.move(-view.x, -view.y)) for each in bright]
        spots = [rect.clip(canvas.get_rect()) for _, rect in places]
        for image, neutral, blend in zip(maps, DAY, (pygame.BLEND_RGB_MULT, pygame.BLEND_RGB_ADD), strict=True):
            # Bright things are cut out of the map for this frame only.
            patches = [(image.subsurface(spot).copy(), spot) for spot in spots if spot]
            image.fblits([(silhouette(shape, neutral).image, rect) for shape, rect in places])
            canvas.blit(image, special_flags=blend)
            image.fblits(patches)
