"""Surfaces that the round hut, the windmill and the haystack share."""

from tools.art import palette as p
from tools.art.buildings.canvas import Ramp, noise, tone
from tools.art.buildings.timber.lathe import Spot, Surface
from tools.art.palette import Color

LIMEWASH: Ramp = (p.CANDLE_WHITE, p.PLASTER, p.PATH_DUST, p.OAK)
GOLDEN_STRAW: Ramp = (p.PLASTER, p.WORN_GOLD, p.STRAW, p.OAK, p.TIMBER, p.BARK)


def ribs(spot: Spot) -> Color:
    """Bare poles and hoops over a dark interior."""
    if (spot.angle * 2.2 + 0.15) % 1 < 0.3:
        return p.STRAW if spot.light > 0 else p.OAK
    return p.TIMBER if int(spot.level) % 8 == 0 else p.PLUM_SHADOW


def round_thatch(ramp: Ramp, strands: int) -> Surface:
    """Ragged tiers of straw, with `strands` to the radian."""

    def surface(spot: Spot) -> Color:
        strand = round(spot.angle * strands)
        tier, row = divmod(spot.level + noise(strand, 61) * 1.5, 7)
        streak = noise(strand, int(tier), 62) - 0.5
        return tone(ramp, 2.2 - 1.3 * spot.light + streak * 1.1 + (1.2 if row > 5.8 else 0))

    return surface


def limewash(spot: Spot) -> Color:
    return tone(LIMEWASH, 1.6 - 1.2 * spot.light)
