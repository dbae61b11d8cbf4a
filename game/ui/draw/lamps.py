"""Where the lamps are, and the stepped, dithered pools of light that they cast."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.content.definitions import LONGEST_SIDE
from game.content.grid import Area
from game.queries import goods
from game.queries.goods import FLATTENING
from game.simulation import Simulation
from game.ui.camera import TILE, Point, area_rect
from game.ui.draw.light_colors import BARROW_BANDS, FIRE_BANDS

# The band at the heart of each kind of light. Only the beacon's is as bright as a fighter.
BEACON, FIRE, WINDOWS, TORCH = FIRE_BANDS, 6, 5, 1
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


class Lamp(NamedTuple):
    centre: Point
    radius: int
    brightest_band: int
    violet: bool = False

    @property
    def rect(self) -> Rect:
        return Rect(self.centre, (0, 0)).inflate(2 * self.radius + 2, 2 * self.radius + 2)


def lamps_near(sim: Simulation, view: Rect) -> Iterator[Lamp]:
    for name, kind in sim.content.buildings.items():
        # A fire's reach depends on its condition, and on relics.
        near = view.inflate([2 * (kind.light_radius + LONGEST_SIDE) * TILE] * 2)
        band = BEACON if kind.beacon else FIRE if kind.fuel else WINDOWS
        for building in sim.layout.of_kind[name].values() if kind.light_radius else ():
            x, y, width, height = building.area
            if (kind.fuel or near.collidepoint(x * TILE, y * TILE)) and (radius := goods.light_radius(sim, building)):
                yield Lamp((x * TILE + width * TILE // 2, (y + height) * TILE - TILE // 4), radius * TILE, band)
    for barrow in sim.world.barrows.values():
        door = area_rect(barrow.area).midbottom
        yield Lamp(door, 2 * TILE, FIRE) if barrow.sealed else Lamp(door, 4 * TILE, BARROW_BANDS, violet=True)
    for flare in sim.world.encounter.flares if sim.world.encounter else ():
        yield Lamp(area_rect(Area(*flare.cell)).center, 4 * TILE, FIRE)
    for fighter in sim.world.encounter.fighters if sim.world.encounter else ():
        yield Lamp(area_rect(Area(*sim.world.pawns[fighter].cell)).center, 5 * TILE, TORCH)


def bands_in(rect: Rect, shrink: int, lamps: Iterable[Lamp]) -> Surface:
    """Each pixel is an index into `light_colors.palettes`. Where pools of one colour meet, the brighter counts."""
    whole = Rect(0, 0, rect.width // shrink, rect.height // shrink)
    fire, violet = np.zeros((2, whole.height, whole.width), np.uint8)
    for (x, y), radius, brightest_band, is_violet in lamps:
        pool = _pool(radius // shrink, brightest_band, FIRE_BANDS + 1 if is_violet else 1)
        height, width = pool.shape
        place = Rect((x - rect.x) // shrink - width // 2, (y - rect.y) // shrink - height // 2, width, height)
        if part := place.clip(whole):
            lit = _within(violet if is_violet else fire, part)
            np.maximum(lit, _within(pool, part.move(-place.x, -place.y)), out=lit)
    return pygame.image.frombytes((fire + violet).tobytes(), whole.size, "P")


def _within(rows: NDArray[np.uint8], rect: Rect) -> NDArray[np.uint8]:
    return rows[rect.top : rect.bottom, rect.left : rect.right]


@cache
def _pool(radius: int, brightest_band: int, stride: int) -> NDArray[np.uint8]:
    half_height = round(radius * FLATTENING)
    ys, xs = np.ogrid[-half_height:half_height, -radius:radius]
    strength = np.clip(1.2 * (1 - np.hypot(xs / radius, ys / half_height)), 0, 1)
    dither = 0.5 + (BAYER[xs % 4, ys % 4] - 0.5) * 0.55
    return np.asarray(stride * np.minimum(strength * brightest_band + dither, brightest_band).astype(np.uint8))
