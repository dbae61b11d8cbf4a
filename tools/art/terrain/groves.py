"""Trees that belong to one place: cherry and may in blossom, and weeping willows."""

import numpy as np

from game.mapmaking.fields import shifted
from game.mapmaking.noise import Dice, dice_for
from tools.art import palette as p
from tools.art.terrain.foliage import crown
from tools.art.terrain.pixels import Image, blank, darken, opaque, outline, shade, stamp
from tools.art.terrain.tileset import Tileset
from tools.art.terrain.trees import GREEN, HEIGHT, WIDTH, WOOD, Foot, Ramp, X, Y, oak

VARIANTS = 5
CHERRY = (p.PLUM_SHADOW, p.SLIME_MAGENTA, p.SLIME_PINK, p.SLIME_PINK, p.PLASTER, p.CANDLE_WHITE)
MAY = (p.DEEP_PINE, p.MOSS, p.MEADOW, p.PLASTER, p.CANDLE_WHITE, p.CANDLE_WHITE)


def tileset() -> Tileset:
    tiles = Tileset("groves", columns=VARIANTS, size=(WIDTH, HEIGHT))
    for kind, painter, ramp in (("cherry", oak, CHERRY), ("may", oak, MAY), ("willow", _willow, GREEN)):
        for variant in range(VARIANTS):
            image = blank(WIDTH, HEIGHT)
            foot = (WIDTH // 2 + (0, -2, 2, -1, 1)[variant], HEIGHT - 3 - variant % 3)
            shadow = painter(image, dice_for(kind, variant), foot, ramp)
            tiles.add([image], kind, feature="tree", shadow=shadow)
    return tiles


def _willow(image: Image, dice: Dice, foot: Foot, ramp: Ramp) -> int:
    rise = foot[1] - Y
    across = X - foot[0] + np.sin(rise / 5) * 1.5
    girth = 2.6 + np.maximum(3 - rise, 0) * 0.7
    shade(image, (abs(across) < girth) & (rise >= 0) & (rise < 24), WOOD, 1.6 - across / girth * 1.2)
    outline(image, p.PLUM_SHADOW)
    leaves = blank(WIDTH, HEIGHT)
    top = foot[1] - int(dice.integers(42, 47))
    crown(leaves, dice, (foot[0], top + 13), (13, 11), ramp)
    # Tresses: how far across, how far below the top, half-width and length. The lowest come first.
    for right, down, half_width, length in (
        *((-13, 13, 6, 27), (13, 14, 6, 26), (-5, 17, 5, 17), (6, 17, 5, 19)),
        *((-9, 5, 7, 19), (9, 6, 7, 19), (0, 0, 8, 20)),
    ):
        side = (X - foot[0] - right) / half_width
        crest = top + down + (1 - np.sqrt(np.clip(1 - side**2, 0, 1))) * half_width * 1.3
        strand = np.arange(WIDTH) % 2
        hem = top + down + length - dice.uniform(0, 4, WIDTH) - strand * 4
        tress = (abs(side) < 1) & (crest <= Y) & (hem > Y)
        darken(leaves, shifted(tress, 1, 2) & ~tress, ramp)
        flecks = ((Y + dice.integers(4, size=WIDTH)) % 4 == 0) * 0.6
        light = 5.7 - side * 0.8 - right * 0.045 - down * 0.05 - (Y - crest) / length * 1.7 - strand * 0.9 - flecks
        shade(leaves, tress, ramp, np.maximum(light, 1))
    darken(image, shifted(opaque(leaves), 0, 4), WOOD)
    outline(leaves, p.DEEP_PINE)
    stamp(image, leaves, 0, 0)
    return 15
