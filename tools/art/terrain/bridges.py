"""A stone bridge's parapets, arches and spare deck. They are only a look, and give no cell a terrain."""

from itertools import product

import numpy as np

from game.mapmaking.fields import Field, coordinates
from game.mapmaking.tile_kinds import PARAPET_ROWS, TILE, parapet_kind
from tools.art import palette as p
from tools.art.terrain.pixels import Image, paint
from tools.art.terrain.tileset import Tileset
from tools.art.terrain.wayside import VARIANTS, flags

X, Y = coordinates(TILE, PARAPET_ROWS * TILE)
# From the coping down.
PARAPET = (p.DEEP_SLATE, p.PLASTER, p.PALE_STONE, p.PALE_STONE, p.SLATE, p.STONE, p.STONE, p.STONE)
FACE_HEIGHT = 14


def tileset() -> Tileset:
    tiles = Tileset("bridges", columns=12)
    for variant in range(VARIANTS):
        tiles.add([flags(variant)], "bridge flags")
    for (side, draw), left, drop in product((("north", _north), ("south", _south)), (0, 1), (-1, 0, 1)):
        # How far each pixel is below the deck's edge, which starts in the strip's second row.
        strip = draw(Y - np.floor(TILE + (left + drop * (X + 0.5) / TILE) * TILE / 2))
        for row in range(PARAPET_ROWS):
            if (image := strip[row * TILE : (row + 1) * TILE]).any():
                tiles.add([image], parapet_kind(side, left, drop, row))
    return tiles


def _deck(below_edge: Field, inwards: int) -> Image:
    """As far as the strip's second row goes. Whole tiles take over from there."""
    image = np.concatenate([flags(row) for row in range(PARAPET_ROWS)])
    image[below_edge * inwards < 0] = 0
    image[Y >= 2 * TILE if inwards > 0 else Y < TILE] = 0
    return image


def _parapet(image: Image, below_foot: Field) -> None:
    for row, color in enumerate(PARAPET, -len(PARAPET)):
        paint(image, below_foot == row, color)
    paint(image, (X % 8 == 7) & (below_foot >= -7) & (below_foot < -4), p.STONE)
    paint(image, (X % 8 == 3) & (below_foot >= -3) & (below_foot < 0), p.SLATE)


def _north(below_edge: Field) -> Image:
    image = _deck(below_edge, 1)
    _parapet(image, below_edge - 3)
    paint(image, below_edge == 3, p.DEEP_SLATE)
    paint(image, below_edge == 4, p.STONE)
    return image


def _south(below_edge: Field) -> Image:
    image = _deck(below_edge, -1)
    down = below_edge - 3
    face = (down >= 0) & (down < FACE_HEIGHT)
    paint(image, face, p.STONE)
    paint(image, face & ((down % 4 == 0) | ((X + down // 4 * 4) % 8 == 0)), p.SLATE)
    arch = np.hypot(X - 7.5, np.minimum(down - 9, 0))
    for radius, color in ((7, p.PALE_STONE), (5.6, p.INK)):
        paint(image, face & (arch < radius), color)
    paint(image, face & (arch < 5.6) & (down > 9), p.DEEP_WATER)
    paint(image, (down == FACE_HEIGHT - 1) & (arch >= 5.6), p.DEEP_SLATE)
    _parapet(image, down)
    return image
