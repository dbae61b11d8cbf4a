"""What guards practise on and with. Each thing's origin is the middle of its foot."""

import math

from tools.art import palette as p
from tools.art.buildings.canvas import Canvas, area, stamp

FLAG = stamp("aaaa...... aaaabbaa.. abGbbbbbbb bbbbnnnn.. nnnn......")


def _standing(rows: str) -> Canvas:
    lines, result = rows.split(), Canvas()
    result.paste(stamp(rows).outlined(), -(len(lines[0]) // 2), -len(lines))
    return result


# Faceless, with a bare crossbar and a painted mark, so that nobody takes one for a pawn.
_DUMMY_BODY = """
    .....TTT..... S...PSSSO...S SOOTSSRSOTTTS S...SRWRO...O ....SSRSO.... ....TTTTB.... ....SPSOS....
    ...S.STO.O... ......T...... ......T...... .....OTB.....
"""
DUMMY = _standing(f".....S.S..... .....PSO..... ....PPSSO.... ....PSSOO.... {_DUMMY_BODY}")
HELMED_DUMMY = _standing(f".....W12..... ....W1123.... ...1222233... ....PSSOO.... {_DUMMY_BODY}")
RACK = _standing(
    """..W...W....... .W12.W12...... .W12.W12...... ..O...O...G... ..O...O...T... ..O...O..GGE.. TTOTTTOTTTW2TB
    T+O+++O+++W2+B T+O+++O+++W2+B T+O+++O+++W2+B T+O+++O+++1++B OOOOOOOOOOOOOT TB..........TB"""
)


def butt() -> Canvas:
    """A round straw target on splayed legs, with an arrow in it."""
    target = Canvas()
    for top, foot in ((-3, -6), (2, 4)):
        target.line((top, -6), (foot, -1), p.OAK)
        target.line((top + 1, -6), (foot + 1, -1), p.TIMBER)
    rings = ((1.2, p.WORN_GOLD), (2.8, p.DAMAGE_CRIMSON), (4.2, p.CANDLE_WHITE), (5.4, p.RIVER))
    for u, v in area(-7, -7, 14, 14):
        if (reach := math.hypot(u + 0.5, v + 0.5)) < 6.8:
            rim = p.STRAW if u + v < 1 else p.OAK
            target.put(u, v - 10, next((color for radius, color in rings if reach < radius), rim))
    target = target.outlined()
    target.line((1, -11), (5, -15), p.INK)
    target.paste(stamp("W. WW"), 6, -17)
    return target


def pennant(height: int) -> Canvas:
    pole = Canvas()
    pole.rect(0, -height, 1, height, p.OAK)
    pole.put(0, -height - 1, p.WORN_GOLD)
    pole.paste(FLAG, 1, -height)
    return pole.outlined()
