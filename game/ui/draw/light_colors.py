"""The colours of dusk, night and lamplight."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.model.clock import DUSK, NIGHTFALL, TICKS_PER_DAY, TICKS_PER_HOUR
from game.ui.theme import Color

DARKNESS_STEPS = 32
# How many steps there are from the dark to the heart of a fire's light, and of a barrow's.
FIRE_BANDS, BARROW_BANDS = 8, 5
BLENDS = (pygame.BLEND_RGB_MULT, pygame.BLEND_RGB_ADD)


class Tint(NamedTuple):
    multiply: Color
    add: Color


DAY = Tint((255, 255, 255), (0, 0, 0))
SUNSET = Tint((255, 218, 176), (20, 6, 4))
TWILIGHT = Tint((160, 146, 190), (12, 4, 28))
NIGHT = Tint((50, 76, 132), (6, 10, 36))
# From a pool's rim to its heart. Blue falls as red rises, or stone and earth would turn pink.
FIRELIGHT = (
    Tint((92, 102, 136), (8, 8, 26)),
    Tint((160, 134, 112), (18, 8, 10)),
    Tint((226, 174, 112), (30, 10, 2)),
    Tint((255, 206, 130), (48, 20, 0)),
)
BARROW_LIGHT = Tint((170, 84, 210), (50, 8, 76))
LANTERN = Tint((250, 200, 150), (30, 12, 16))


def darkness_at(tick: float) -> int:
    """From 0 by day to DARKNESS_STEPS at night."""
    minute = tick % TICKS_PER_DAY
    sunset = DUSK - TICKS_PER_HOUR
    part = min((minute - sunset) / (NIGHTFALL - sunset), (TICKS_PER_DAY - minute) / (1.5 * TICKS_PER_HOUR))
    return round(DARKNESS_STEPS * max(0, min(part, 1)))


def _mixed(a: Tint, b: Tint, part: float) -> Tint:
    multiply, add = (pygame.Color(start).lerp(end, part) for start, end in zip(a, b, strict=True))
    return Tint((multiply.r, multiply.g, multiply.b), (add.r, add.g, add.b))


def _along(ramp: Sequence[Tint], part: float) -> Tint:
    place = part * (len(ramp) - 1)
    step = min(int(place), len(ramp) - 2)
    return _mixed(ramp[step], ramp[step + 1], place - step)


def _ambient(darkness: int) -> Tint:
    return _along((DAY, SUNSET, TWILIGHT, NIGHT), darkness / DARKNESS_STEPS)


@lru_cache(maxsize=DARKNESS_STEPS + 1)
def on_people_from_afar(darkness: int) -> Tint:
    """As if each had a lantern."""
    return _mixed(_ambient(darkness), LANTERN, darkness / DARKNESS_STEPS / 2)


@lru_cache(maxsize=DARKNESS_STEPS + 1)
def palettes(darkness: int) -> tuple[list[Color], list[Color]]:
    """One for each of BLENDS. A colour's index is its band of firelight, plus FIRE_BANDS + 1 for each of a barrow's."""
    sky, night = _ambient(darkness), darkness / DARKNESS_STEPS
    # A fire's rim is dimmer than the evening sky, so at first only its heart shows.
    ramp = [sky, *(_mixed(sky, tint, night if _is_brighter(tint, sky) else 0) for tint in FIRELIGHT)]
    by_fire = [_along(ramp, band / FIRE_BANDS) for band in range(FIRE_BANDS + 1)]
    violets = (night * band / BARROW_BANDS for band in range(BARROW_BANDS + 1))
    tints = [_mixed(lit, BARROW_LIGHT, violet) if violet else lit for violet in violets for lit in by_fire]
    return [tint.multiply for tint in tints], [tint.add for tint in tints]


def _is_brighter(tint: Tint, than: Tint) -> bool:
    return tint.multiply[0] + tint.add[0] > than.multiply[0] + than.add[0]
