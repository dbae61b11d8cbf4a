"""Flat things for a town: kitchen gardens, flower beds, a market's goods, litter, and the rosette of a square."""

import numpy as np

from game.mapmaking.fields import coordinates
from game.mapmaking.noise import dice_for, noise
from game.mapmaking.tile_kinds import TILE
from tools.art import palette as p
from tools.art.terrain.decor import COLORS
from tools.art.terrain.pixels import Image, blank, from_text, paint, stamp
from tools.art.terrain.tileset import Tileset
from tools.art.terrain.wayside import VARIANTS, strewn

# In cells, along each side.
ROSETTE = 7
RAYS = 16
X, Y = coordinates(TILE, TILE)
# Each fills a bed, three to a row.
PLANTS = {
    "kitchen garden": (".el. elle geem .mn.", "e.e. .em. .EE. .T..", ".l.. .el. .eg. .wc.", ".gg. gegm mgmn .nn."),
    "flower bed": (".r.. ryr. mrgm .mn.", ".w.. wyw. mwgm .mn.", ".P.. PwP. mMgm .mn.", ".B.. BwB. mDgm .mn."),
}
BASKET = "..uuuu.. .u*+**u. u**+*++u usssssou uototobu .utobbu. ..uuuu.."
# The lit and the shaded colour of what a basket holds: apples, cabbages, pumpkins and plums.
PRODUCE = (
    (p.DAMAGE_CRIMSON, p.WINE),
    (p.SUNLIT_LEAF, p.MOSS),
    (p.WORN_GOLD, p.EMBER),
    (p.SLIME_PINK, p.SLIME_MAGENTA),
)
JAR = ".uuuu. uEbbTu .uTtu. uEETtu uETTtu uTTtbu .uuuu."
# For each kind: its sprites, and how many of them may lie on one tile.
LITTER = {
    "straw": (("ss.. ..so", "..s .s. o..", "sso", "s. .o"), 5),
    "weeds": (("e.e gem .m.", ".e. mgm", "gm. .mm", "y.. me. .m."), 3),
    "drain": (("4444442 4u2u2u1 4u2u2u1 4u2u2u1 2111111",), 1),
    "pigeons": (("...11. 1.1B3E 13331. .1221. ..T...", ".11... Ew41.1 .1www1 .1441. ...T.."), 2),
}


def tileset() -> Tileset:
    tiles = Tileset("town", columns=ROSETTE)
    rosette = _rosette()
    for y, x in np.ndindex(ROSETTE, ROSETTE):
        tiles.add([rosette[y * TILE : (y + 1) * TILE, x * TILE : (x + 1) * TILE]], f"rosette {x} {y}")
    for variant in range(VARIANTS):
        tiles.add([_market_goods(variant)], "market goods")
        for kind, plants in PLANTS.items():
            tiles.add([_bed(plants[variant])], kind)
        for kind, (sprites, most) in LITTER.items():
            tiles.add([strewn(kind, variant, sprites, most)], kind)
    return tiles


def _bed(plant: str) -> Image:
    image = blank()
    soil = (abs(X - 7.5) + abs(Y - 8) < 13) & (abs(Y - 8) < 7)
    paint(image, soil, p.BARK)
    paint(image, soil & (Y % 6 == 2), p.TIMBER)
    for y, x in np.ndindex(2, 3):
        stamp(image, from_text(plant, COLORS), 1 + 5 * x, 3 + 6 * y)
    return image


def _market_goods(variant: int) -> Image:
    image = blank()
    paint(image, np.hypot(X - 8, (Y - 11) * 1.6) < 7.5, p.SLATE)
    stamp(image, from_text(JAR, COLORS), 9, 1)
    for number, (x, y) in enumerate(((1, 2), (0, 8), (7, 8))):
        lit, shaded = PRODUCE[(variant + number) % len(PRODUCE)]
        stamp(image, from_text(BASKET, COLORS | {"*": lit, "+": shaded}), x, y)
    return image


def _rosette() -> Image:
    """The beacon's sun, in dressed stone."""
    side = ROSETTE * TILE
    image, (xs, ys) = blank(side, side), coordinates(side, side)
    across, down = xs + 0.5 - side / 2, (ys + 0.5 - side / 2) / 0.86
    reach, turn = np.hypot(across, down), np.arctan2(down, across) / (2 * np.pi) % 1
    ray = reach < 42 - 44 * abs(turn * RAYS % 1 - 0.5)
    paint(image, reach < 55, p.SLATE)
    paint(image, reach < 54, p.PALE_STONE)
    paint(image, (reach < 54) & (turn * 2 * RAYS % 1 < 0.1), p.STONE)
    paint(image, reach < 47, p.SLATE)
    paint(image, reach < 45, p.STONE)
    paint(image, ray, p.PATH_DUST)
    paint(image, ray & (turn * RAYS % 1 < 0.5), p.PLASTER)
    paint(image, reach < 18, p.SLATE)
    paint(image, reach < 16, p.PALE_STONE)
    paint(image, reach < 9, p.OAK)
    paint(image, reach < 7, p.PATH_DUST)
    paint(image, (reach < 54) & (noise(dice_for("rosette"), xs, ys, (3, 1.5)) > 0.66), p.STONE)
    return image
