"""A windmill's four sails."""

import math

from tools.art import palette as p
from tools.art.buildings.canvas import Canvas, area, stamp
from tools.art.sheet import Point

HUB = stamp(".12. 1G23 2233 .34.").outlined()


def sails(length: int, time: float) -> Canvas:
    """The origin is the hub. As `time` goes from 0 to 1, each sail takes the place of the next."""
    sail, result = _sail(length, (time + 0.5) * math.tau / 4), Canvas()
    # Quarter turns of one drawing keep all four alike to the pixel.
    for (x, y), color in sail.pixels.items():
        for spot in ((x, y), (-1 - y, x), (-1 - x, -1 - y), (y, -1 - x)):
            result.put(*spot, color)
    result = result.outlined()
    result.paste(HUB, -2, -2)
    return result


def _sail(length: int, angle: float) -> Canvas:
    sail, cos, sin = Canvas(), math.cos(angle), math.sin(angle)
    root, width = length * 0.27, length * 0.32

    def at(out: float, across: float) -> Point:
        return math.floor(out * cos + across * sin), math.floor(out * sin - across * cos)

    for x, y in area(-length - 2, -length - 2, 2 * length + 4, 2 * length + 4):
        out, across = (x + 0.5) * cos + (y + 0.5) * sin, (x + 0.5) * sin - (y + 0.5) * cos
        if 0 < out < length and -1.1 < across <= 0.9:
            sail.put(x, y, p.OAK if across > -0.1 else p.TIMBER)
        elif root < out < length and 0 < across < width:
            cloth = p.PLASTER if across < width * 0.35 else p.CANDLE_WHITE
            sail.put(x, y, p.DAMAGE_CRIMSON if out > length - 2.6 else cloth)
    for bar in (0.45, 0.68):
        sail.line(at(length * bar, 1.5), at(length * bar, width - 0.8), p.PATH_DUST)
    return sail
