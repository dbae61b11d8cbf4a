"""Features that are a little larger than their cell: boulders, berry bushes and seams of ore."""

import numpy as np

from tools.art import palette as p
from tools.art.terrain.foliage import crown
from tools.art.terrain.noise import Dice, dice_for, noise
from tools.art.terrain.pixels import (
    Image,
    Mask,
    blank,
    coordinates,
    darken,
    from_text,
    grown,
    opaque,
    outline,
    paint,
    shade,
    shifted,
    stamp,
)
from tools.art.terrain.tileset import Tileset
from tools.art.terrain.trees import GREEN

SIZE = 24
VARIANTS = 4
X, Y = coordinates(SIZE, SIZE)
ROCK = (p.DEEP_SLATE, p.SLATE, p.STONE, p.PALE_STONE)
# Each boulder is one or two stones, far one first: centre x, centre y, half-width, half-height.
BOULDERS = (
    ((11.5, 14, 9, 7.5),),
    ((10, 13, 7.5, 8), (17.5, 18.5, 4, 3.3)),
    ((13, 14.5, 8.5, 6.5), (5.5, 19, 3.6, 2.8)),
    ((12, 13, 8, 8.5),),
)


def tileset() -> Tileset:
    tiles = Tileset("props", columns=VARIANTS, size=(SIZE, SIZE))
    for variant in range(VARIANTS):
        tiles.add([_boulder(variant)], "boulder", feature="boulder", shadow=9)
    for variant in range(VARIANTS):
        tiles.add([_berry_bush(dice_for("berries", variant))], "berries", feature="berries", shadow=7)
    for variant in range(VARIANTS):
        tiles.add([_ore(dice_for("ore", variant))], "ore", feature="ore", shadow=0)
    return tiles


def _polygon(dice: Dice, across: float, down: float, half_width: float, half_height: float) -> Mask:
    inside = np.ones((SIZE, SIZE), bool)
    for angle in np.arange(8) * np.pi / 4 + dice.uniform(-0.22, 0.22, 8):
        reach = (X - across) / half_width * np.cos(angle) + (Y - down) / half_height * np.sin(angle)
        inside &= reach < dice.uniform(0.86, 1)
    return inside


def _boulder(variant: int) -> Image:
    dice = dice_for("boulder", variant)
    image = blank(SIZE, SIZE)
    for across, down, half_width, half_height in BOULDERS[variant]:
        stone = _polygon(dice, across, down + 1, half_width, half_height + 1) & (down + half_height > Y)
        top = stone & _polygon(dice, across - 1.5, down - half_height * 0.5, half_width * 0.72, half_height * 0.55)
        side = X - across - (Y - down) * 0.3
        paint(image, grown(stone) & opaque(image), p.DEEP_SLATE)
        paint(image, stone, p.STONE)
        paint(image, stone & (side > half_width * 0.2), p.SLATE)
        darken(image, stone & ~shifted(stone, -1, -2), ROCK)
        darken(image, stone & (abs(side + half_width * 0.35) < 0.5) & (down + 1 < Y), ROCK)
        paint(image, top, p.PALE_STONE)
        paint(image, top & (noise(dice, X, Y, (3, 1.5)) > 0.55), p.STONE)
        if variant % 2 and half_width > 5:
            moss = stone & (
                np.hypot(X - across + 3, (Y - down + half_height) * 1.3) + noise(dice, X, Y, (2, 2)) * 2 < 6
            )
            paint(image, moss, p.MOSS)
            paint(image, moss & shifted(moss, -1, -1), p.MEADOW)
    outline(image, p.DEEP_SLATE)
    return image


def _berry_bush(dice: Dice) -> Image:
    image = blank(SIZE, SIZE)
    crown(image, dice, (12, 14.5), (8, 6), GREEN)
    berry = from_text("lr rw", {"l": p.SLIME_PINK, "r": p.DAMAGE_CRIMSON, "w": p.WINE})
    for x, y in ((6, 13), (10, 10), (14, 12), (10, 15), (15, 16), (7, 17)):
        stamp(image, berry, x + int(dice.integers(2)), y - int(dice.integers(2)))
    outline(image, p.DEEP_PINE)
    return image


def _ore(dice: Dice) -> Image:
    image = blank(SIZE, SIZE)
    reach = np.hypot((X - 11.5) / 9.5, (Y - 16) / 6.5) + noise(dice, X, Y, (3, 2)) * 0.22
    bed = reach < 1
    paint(image, bed, p.TIMBER)
    shade(image, reach < 0.85, ROCK[:3], 1.6 + noise(dice, X, Y, (3, 1.6)) * 1.3)
    paint(image, bed & ~shifted(bed, 0, 1), p.BARK)
    colors = {"w": p.PLASTER, "e": p.EMBER, "t": p.TERRACOTTA, "s": p.DEEP_SLATE}
    nuggets = ("we. ett .ss", "we ts", ".we eet sss")
    for x, y in ((5, 14), (10, 12), (14, 15), (9, 17)):
        stamp(image, from_text(nuggets[dice.integers(3)], colors), x + int(dice.integers(2)), y + int(dice.integers(2)))
    return image
