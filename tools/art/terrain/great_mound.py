"""The king's mound: three walled terraces, cut into tiles. A barrow stands at the middle of its foot, as its porch."""

import numpy as np

from game.mapmaking.fields import Mask, coordinates, grown, shifted
from game.mapmaking.noise import Dice, dice_for, noise, pick
from game.mapmaking.tile_kinds import TILE
from tools.art import palette as p
from tools.art.terrain.cliffs import ROCK
from tools.art.terrain.pixels import Image, blank, darken, from_text, opaque, outline, paint, shade, stamp
from tools.art.terrain.tileset import Tileset
from tools.art.terrain.uplands import RUNES, menhir

COLUMNS, ROWS = 15, 9
WIDTH, HEIGHT = COLUMNS * TILE, ROWS * TILE
X, Y = coordinates(WIDTH, HEIGHT)
DEAD_TURF = (p.INK, p.PLUM_SHADOW, p.BARK, p.TIMBER)
# From the lowest: the y of its top's middle, its half-width and half-height, and its wall's height.
TERRACES = ((80, 114, 42, 17), (62, 82, 30, 16), (46, 50, 18, 14))
# The stones that crown it, far ones first: how far right of the middle, the y of the foot, and the height.
CROWN = ((-17, 42, 27), (17, 42, 27), (0, 50, 38), (-35, 51, 22), (35, 51, 22))


def tileset() -> Tileset:
    tiles = Tileset("great_mound", columns=COLUMNS)
    dice = dice_for("great mound")
    image = blank(WIDTH, HEIGHT)
    for terrace in TERRACES:
        _terrace(image, dice, *terrace)
    outline(image, p.INK)
    for right, foot, height in CROWN:
        stone = menhir(dice, height)
        stamp(image, stone, (WIDTH - stone.shape[1]) // 2 + right, foot - stone.shape[0])
    for row, column in np.ndindex(ROWS, COLUMNS):
        cut = image[row * TILE : (row + 1) * TILE, column * TILE : (column + 1) * TILE]
        porch = abs(column - COLUMNS // 2) <= 1 and row >= ROWS - 3
        properties = {"terrain": "rock"} if opaque(cut).mean() >= 0.45 and not porch else {}
        tiles.add([cut], "great mound", **properties)
    return tiles


def _terrace(image: Image, dice: Dice, middle: int, half_width: int, half_height: int, wall: int) -> None:
    across = (X - WIDTH / 2 + 0.5) / half_width
    bulge = np.sqrt(np.maximum(1 - across**2, 0)) * half_height
    below_rim = Y - middle - bulge
    top = (abs(Y - middle) < bulge + noise(dice, X, Y, (3, 3)) * 1.5) & (abs(across) < 1)
    face: Mask = (abs(across) < 1) & (below_rim > -2) & (below_rim < wall)
    darken(image, shifted(face, 6, 3) | shifted(face, 0, 2), DEAD_TURF)
    # Slabs of one width, which narrow as the wall turns away.
    slab, within = np.divmod(np.arcsin(np.clip(across, -1, 1)) * half_width / 11 + 0.5, 1)
    tone = noise(dice, slab * 7, Y * 0, (7, 7)) * 0.45 + noise(dice, X, Y, (2, 6)) * 0.3
    shade(image, face, ROCK, np.maximum(3.5 - across * 0.9 - below_rim / wall * 0.9 + tone + (within < 0.3) * 0.5, 1))
    paint(image, face & ((slab != np.roll(slab, -1, axis=1)) | (below_rim > wall - 1.5)), p.DEEP_SLATE)
    for turn in np.arange(-4, 5) * 22 / half_width:
        if abs(turn) < 1.1:
            rune = from_text(pick(dice, RUNES), {"x": p.SLIME_MAGENTA})
            x, y = WIDTH / 2 + np.sin(turn) * half_width, middle + np.cos(turn) * half_height + wall / 2
            stamp(image, rune, round(x) - 2, round(y) - 2)
    paint(image, grown(top) | shifted(top, 0, 2), p.PLUM_SHADOW)
    tussocks = noise(dice, X, Y, (1.6, 3)) * 0.45 + noise(dice, X, Y, (12, 6)) * 0.3
    shade(image, top, DEAD_TURF, np.maximum(2.4 - across * 0.55 + tussocks + (below_rim > -3) * 0.4, 1))
