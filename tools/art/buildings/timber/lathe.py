"""Domes, cones and tapering towers: any outline turned about an upright axis."""

import math
from collections.abc import Callable
from typing import NamedTuple

from tools.art.buildings.canvas import Canvas, area
from tools.art.buildings.drums import SQUASH
from tools.art.palette import Color

# Finer than a pixel, or a shallow slope would break into terraces.
SLICES_PER_ROW = 4


class Spot(NamedTuple):
    angle: float  # 0 faces the viewer, and it grows to the right
    level: float  # rows above the base
    light: float  # -1 in shade to 1 in full sun


Profile = Callable[[float], float]  # from a share of the height to a share of the radius
Surface = Callable[[Spot], Color]


def dome(share: float) -> float:
    return math.sqrt(max(0.0, 1 - share**2))


def lathe(radius: int, height: int, profile: Profile, surface: Surface, squash: float = SQUASH) -> Canvas:
    """The origin is the centre of the base."""
    canvas, slices = Canvas(), height * SLICES_PER_ROW
    reaches = [radius * profile(number / slices) for number in range(slices + 1)]
    for x, y in area(-radius, -height - radius, 2 * radius, height + 2 * radius):
        for number in reversed(range(slices)):
            level = number / SLICES_PER_ROW
            near = (y + 0.5 + level) / squash
            if math.hypot(x + 0.5, near) < reaches[number]:
                angle = math.atan2(x + 0.5, near)
                tilt = math.atan((reaches[number] - reaches[number + 1]) * SLICES_PER_ROW)
                light = math.cos(tilt) * (1.15 * math.cos(angle + 0.75) - 0.35) + 0.55 * math.sin(tilt)
                canvas.put(x, y, surface(Spot(angle, level, max(-1.0, min(1.0, light)))))
                break
    return canvas


def in_courses(spot: Spot, rows: int, per_turn: int) -> tuple[tuple[int, int], bool]:
    """Which block of a staggered bond `spot` lies on, and whether it is in a joint."""
    course, row = divmod(int(spot.level), rows)
    block, across = divmod(spot.angle / math.tau * per_turn + course % 2 / 2, 1)
    return (int(block), course), row == 0 or across < 0.17
