"""The king's mound, cut into tiles. A barrow stands at the middle of its foot, as its porch."""

import numpy as np

from game.mapmaking.fields import coordinates, shifted
from game.mapmaking.noise import Dice, dice_for, noise
from game.mapmaking.tile_kinds import TILE
from tools.art import palette as p
from tools.art.terrain.pixels import Image, blank, darken, opaque, outline, paint, shade, stamp
from tools.art.terrain.tileset import Tileset
from tools.art.terrain.uplands import menhir

COLUMNS, ROWS = 15, 9
WIDTH, HEIGHT = COLUMNS * TILE, ROWS * TILE
X, Y = coordinates(WIDTH, HEIGHT)
TURF = (p.INK, p.DEEP_PINE, p.PINE, p.MOSS)
# The y at which the hill is widest, its half-width, and how far it reaches above and below there.
WAIST, HALF_WIDTH, RISE, SKIRT = 102, 108, 76, 34
# The stones that crown it, far ones first: how far right of the middle, the y of the foot, and the height.
CROWN = ((-15, 43, 24), (18, 44, 27), (-36, 52, 27), (38, 54, 15), (-21, 65, 31), (22, 66, 33))
KERB_STONES = 27


def tileset() -> Tileset:
    tiles = Tileset("great_mound", columns=COLUMNS)
    dice = dice_for("great mound")
    image = _hill(dice)
    turns = sorted(np.linspace(-1.62, 1.62, KERB_STONES), key=abs, reverse=True)
    kerb = [(np.sin(turn) * HALF_WIDTH, WAIST + np.cos(turn) * SKIRT + 6, _kerb_height(dice, turn)) for turn in turns]
    for right, foot, height in (*CROWN, *kerb):
        stone = menhir(dice, height)
        stamp(image, stone, (WIDTH - stone.shape[1]) // 2 + round(right), round(foot) - stone.shape[0])
    for row, column in np.ndindex(ROWS, COLUMNS):
        cut = image[row * TILE : (row + 1) * TILE, column * TILE : (column + 1) * TILE]
        porch = abs(column - COLUMNS // 2) <= 1 and row >= ROWS - 3
        properties = {"terrain": "rock"} if opaque(cut).mean() >= 0.45 and not porch else {}
        tiles.add([cut], "great mound", **properties)
    return tiles


def _kerb_height(dice: Dice, turn: float) -> int:
    """The kerb rises towards the porch."""
    return int(dice.integers(11, 19) + max(0.0, 0.7 - abs(turn)) * 62)


def _hill(dice: Dice) -> Image:
    image = blank(WIDTH, HEIGHT)
    across, down = (X - WIDTH / 2) / HALF_WIDTH, (Y - WAIST) / np.where(Y < WAIST, RISE, SKIRT)
    tussocks = noise(dice, X, Y, (1.6, 3.2))
    hill = abs(across) ** 1.8 + down**2 + tussocks * 0.035 + noise(dice, X, Y, (22, 22)) * 0.05 < 1
    from_light = np.hypot(across + 0.25, (Y - 52) / 75)
    shade(
        image, hill, TURF, np.maximum(3.9 - from_light * 2.5 + tussocks * 0.5 + noise(dice, X, Y, (13, 6)) * 0.3, 0.8)
    )
    # The hill is splitting from its summit, and what lies in it shows through.
    from_summit = np.hypot(X - WIDTH / 2, (Y - 54) * 1.5)
    bearing = np.arctan2(X - WIDTH / 2, (Y - 54) * 1.5)
    rift = np.zeros(hill.shape, bool)
    for heading, length in ((-1.15, 84), (-0.5, 70), (0.05, 72), (0.75, 88), (1.4, 62), (-2.2, 26), (2.5, 24)):
        aside = (bearing - heading) * from_summit + noise(dice, from_summit, Y * 0, (7, 7)) * 4
        rift |= abs(aside) < 2.6 * (1 - from_summit / length) + 0.5 * (from_summit < length)
    rift = hill & (rift | (from_summit + tussocks * 3 < 10))
    darken(image, shifted(rift, 0, -2) | shifted(rift, 1, 1), TURF)
    paint(image, shifted(rift, 0, -1), p.INK)
    paint(image, rift, p.BARROW_VIOLET)
    paint(image, rift & (from_summit + tussocks * 14 < 34), p.SLIME_MAGENTA)
    paint(image, rift & (from_summit + tussocks * 3 < 5), p.SLIME_PINK)
    outline(image, p.INK)
    return image
