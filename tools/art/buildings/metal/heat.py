"""Fire seen through an opening, and the sparks that fly from it."""

import math

from tools.art import palette as p
from tools.art.buildings.canvas import FIRE, Canvas, area, noise, tone
from tools.art.buildings.designs import WORK_FRAMES
from tools.art.buildings.site import Site
from tools.art.palette import Color


def shine(canvas: Canvas, x: int, y: int, color: Color) -> None:
    """A pixel that keeps its colour at night."""
    canvas.put(x, y, color)
    canvas.lights[x, y] = color


def fire_mouth(width: int, height: int, frame: int | None) -> Canvas:
    """A stone arch over flames, or over banked coals without a `frame`. The origin is the middle of its sill."""
    mouth = Canvas()
    half = width // 2
    for x, y in area(-half - 2, -height - 2, width + 4, height + 2):
        reach = math.hypot(x + 0.5, min(0, y + 0.5 + height - half))
        if reach > half + 2:
            continue
        if reach > half:
            mouth.put(x, y, p.STONE if (x + y * (abs(x) > 2)) % 3 == 0 else p.PLASTER if x < 0 else p.PALE_STONE)
            continue
        if frame is None:
            step = 1.8 - y * 0.9 + noise(x, y) * 1.8
        else:
            lick = math.sin(x * 1.7 + math.tau * frame / WORK_FRAMES * (1 if x % 2 else -1))
            step = math.hypot((x + 0.5) / half * 2.6, y / height * (5 + 1.6 * lick)) - 0.3
        if step < 5.5:
            shine(mouth, x, y, tone(FIRE, step))
        else:
            mouth.put(x, y, p.INK)
    return mouth.outlined()


def sparks(site: Site, x: int, y: int, frame: int | None, spread: float = 1.0) -> None:
    """A spray that rises from a point and cools; there is none without a `frame`."""
    if frame is None:
        return
    for number, drift in enumerate((-7, 5, -3, 8, 1)):
        age = ((frame + number) % WORK_FRAMES + 1) / WORK_FRAMES
        spot = x + round(drift * age * spread), y - round((7 + number) * age**0.7)
        # In the open air it goes on the ground layer, where no outline turns it into a bead.
        shine(site if spot in site.pixels else site.ground, *spot, tone(FIRE, age * 2.2 - 0.2))
