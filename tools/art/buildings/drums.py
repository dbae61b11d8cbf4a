"""Round stonework, lit from the left."""

import math

from tools.art.buildings.canvas import ROCK, Canvas, Ramp, area, noise, tone

SQUASH = 0.5  # how much shallower than wide a level circle looks


def bulge(u: int, radius: float, squash: float = SQUASH) -> int:
    """How far below its centre the near edge of a circle lies in column `u`."""
    return round(math.sqrt(max(0.0, radius**2 - (u + 0.5) ** 2)) * squash)


def drum(radius: int, height: int, taper: int = 0, squash: float = SQUASH, ramp: Ramp = ROCK) -> Canvas:
    """A flagged-over cylinder of coursed blocks; the origin is the centre of its base."""
    canvas = Canvas()
    for level in range(height):
        reach = radius - round(taper * level / height)
        course, row = divmod(level, 4)
        for u in range(-reach, reach):
            block, seam = _block(u, reach, course)
            side = (u + 0.5) / reach
            step = 0.8 + 1.45 * abs(side + 0.45) ** 1.4 + (noise(block, course, radius) - 0.5) * 0.9
            step += 1 if row == 0 or seam else -0.3 if row == 3 else 0
            step += 1.1 * (height <= 6)  # a step's riser must stand apart from its tread
            canvas.put(u, bulge(u, reach, squash) - 1 - level, tone(ramp, min(step, 4)))
    canvas.paste(disc(radius - taper, squash, ramp), 0, -height)
    return canvas


def _block(u: int, radius: int, course: int) -> tuple[int, bool]:
    """Which block column `u` crosses and whether a joint falls there. Blocks narrow as they turn away."""
    here, before = (
        math.floor(math.asin(max(-1.0, (column + 0.5) / radius)) * radius / 6.5 + course % 2 / 2)
        for column in (u, u - 1)
    )
    return here, here != before and u > -radius


def disc(radius: int, squash: float = SQUASH, ramp: Ramp = ROCK) -> Canvas:
    """A level circle of flagstones laid in rings."""
    canvas = Canvas()

    def slab(u: int, v: int) -> tuple[int, int]:
        ring = int((radius - math.hypot(u + 0.5, (v + 0.5) / squash)) / 5)
        return ring, math.floor(math.atan2((v + 0.5) / squash, u + 0.5) * radius / 8 + ring / 2)

    for u, v in area(-radius, -radius, 2 * radius, 2 * radius):
        edge = bulge(u, radius, squash)
        if -edge <= v < edge:
            joint = slab(u, v) != slab(u + 1, v) or slab(u, v)[0] != slab(u, v + 1)[0]
            step = 0 if v == edge - 1 and u < radius * 0.2 else 2 if joint and v < edge - 1 else 1
            canvas.put(u, v, ramp[step])
    return canvas
