"""Features that are a little larger than their cell: boulders, berry bushes and seams of ore."""

import numpy as np

from game.mapmaking.fields import Mask, coordinates, grown, shifted
from game.mapmaking.noise import Dice, dice_for, noise, pick
from tools.art import palette as p
from tools.art.terrain.foliage import crown
from tools.art.terrain.pixels import Image, blank, darken, from_text, opaque, outline, paint, stamp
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
BERRIES = ((4, 13), (8, 9), (13, 8), (10, 13), (15, 13), (7, 17), (13, 17))
NUGGETS = (".we. weet ettb .bb.", "we. eet btb", ".we eet ttb bb.")
# Each cell of ore is a few low slabs, given like boulders. They stay flat, because pawns walk over them.
SLABS = (
    ((10, 12, 6.5, 3.4), (16, 17, 5, 2.8), (6, 19, 3.4, 2)),
    ((15, 11.5, 5, 2.8), (9.5, 17, 7, 3.6)),
    ((7, 12, 4, 2.4), (13.5, 15.5, 7.5, 3.8), (6, 20, 2.6, 1.5)),
    ((12.5, 12.5, 7.5, 3.6), (7, 18.5, 4.4, 2.5), (17, 19, 3.2, 1.9)),
)


def tileset() -> Tileset:
    tiles = Tileset("props", columns=VARIANTS, size=(SIZE, SIZE))
    for variant in range(VARIANTS):
        tiles.add([_boulder(variant)], "boulder", feature="boulder", shadow=9)
    for variant in range(VARIANTS):
        tiles.add([_berry_bush(dice_for("berries", variant))], "berries", feature="berries", shadow=7)
    for variant in range(VARIANTS):
        tiles.add([_ore(variant)], "ore", feature="ore", shadow=0)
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


def bare_bush() -> Image:
    """Every berry bush has these leaves, so that picking one does not change its shape."""
    image = blank(SIZE, SIZE)
    crown(image, dice_for("berry bush"), (12, 13.5), (8.2, 8.2), GREEN)
    outline(image, p.DEEP_PINE)
    return image


def _berry_bush(dice: Dice) -> Image:
    image = bare_bush()
    colors = {"l": p.SLIME_PINK, "r": p.DAMAGE_CRIMSON, "w": p.WINE}
    for x, y in BERRIES:
        berries = from_text(pick(dice, ("lr rw", "lr. rrr .rw", ".lr rrr rw.")), colors)
        stamp(image, berries, x + int(dice.integers(2)), y - int(dice.integers(2)))
    return image


def _ore(variant: int) -> Image:
    dice = dice_for("ore", variant)
    image = blank(SIZE, SIZE)
    colors = {"w": p.PLASTER, "e": p.EMBER, "t": p.TERRACOTTA, "b": p.BARK}
    for across, down, half_width, half_height in SLABS[variant]:
        x, y = (X - across) / half_width, (Y - down + 1) / half_height
        top = np.maximum(abs(x + y * dice.uniform(-0.4, 0.4)), abs(y + x * dice.uniform(-0.3, 0.3))) < 0.95
        top &= abs(x) + abs(y) < 1.45
        slab = top | shifted(top, 0, 2)
        paint(image, grown(slab), p.DEEP_SLATE)
        paint(image, slab & (x < 0.1), p.SLATE)
        paint(image, top, p.STONE)
        paint(image, top & (x + y * 0.6 + noise(dice, X, Y, (3, 2)) * 0.5 > 0.35), p.SLATE)
        paint(image, top & ~shifted(top, 0, 1) & (x < 0), p.PALE_STONE)
        paint(image, slab & (noise(dice, X, Y, (2, 2)) > 0.55), p.TIMBER)
        # Three on a large slab, since a pair would look like eyes.
        for right, up in ((-5, 1), (-2, 4), (1, 1)) if half_width > 6 else ((-1, 2),) * (half_width > 3):
            stamp(image, from_text(pick(dice, NUGGETS), colors), int(across) + right, int(down) - up)
    return image
