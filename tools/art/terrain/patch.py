"""The shape of one tile of a corner set.

Each corner is bare, fringe or full. The third level lets an edge cross a tile at more places than its middle, which
is what turns staircases into curves. Noise is the same along every tile's border and differs inside, so any two
tiles whose corners agree join without a seam.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np

from game.mapmaking.fields import Field, Mask, coordinates
from game.mapmaking.noise import dice_for, noise
from game.mapmaking.tile_kinds import BARE, FRINGE, FULL, TILE, Corners
from tools.art.terrain.pixels import Image, blank

# Tiles are drawn with a margin, so that lips and banks can look at pixels beyond the border.
MARGIN = 6
SPAN = TILE + 2 * MARGIN
X, Y = (axis - MARGIN + 0.5 for axis in coordinates(SPAN, SPAN))
INTERIOR: Field = np.clip(np.minimum(np.minimum(X, TILE - X), np.minimum(Y, TILE - Y)) / 4, 0, 1)
DEPTHS = {BARE: -9.0, FRINGE: 3.0, FULL: 14.0}


class Patch:
    def __init__(self, material: str, corners: Corners, variant: int) -> None:
        self.material = material
        self.corners = corners
        self.variant = variant
        self.dice = dice_for(material, corners, variant)

    def depth_at(self, x: Field, y: Field) -> Field:
        """Roughly how many pixels inside the material a point lies; negative outside it."""
        top_left, top_right, bottom_left, bottom_right = (DEPTHS[level] for level in self.corners)
        top = top_left + (top_right - top_left) * x / TILE
        bottom = bottom_left + (bottom_right - bottom_left) * x / TILE
        return top + (bottom - top) * y / TILE

    def depth(self, sway: float, fray: float, fray_grain: tuple[float, float] = (2, 2)) -> Field:
        """The depth of every pixel, bent by up to `sway` and roughened by up to `fray`."""
        bend = noise(self.dice, X, Y, (7, 7)) * INTERIOR
        return self.depth_at(X, Y) + bend * sway + self.texture(fray_grain) * fray

    def texture(self, grain: tuple[float, float]) -> Field:
        """Noise that matches across the border. It is faint there, where it repeats from tile to tile."""
        shared = 0.6 * noise(dice_for(self.material, grain), X, Y, grain, (TILE, TILE))
        own: Field = np.minimum(INTERIOR * 2, 1)
        return shared * (1 - own) + noise(self.dice, X, Y, grain) * own

    def spot(self, width: int, height: int) -> tuple[int, int]:
        """Somewhere on the canvas where a sprite of that size lies wholly within the tile."""
        x, y = self.dice.integers(0, (TILE - width + 1, TILE - height + 1)) + MARGIN
        return int(x), int(y)


def patches(material: str, edge_variants: int, full_variants: int) -> Iterator[Patch]:
    """Every arrangement of corners. The all-bare one is Tiled's eraser."""
    for top_left, top_right, bottom_left, bottom_right in product((BARE, FRINGE, FULL), repeat=4):
        corners = (top_left, top_right, bottom_left, bottom_right)
        count = 1 if max(corners) == BARE else full_variants if len(set(corners)) == 1 else edge_variants
        for variant in range(count):
            yield Patch(material, corners, variant)


def canvas() -> Image:
    return blank(SPAN, SPAN)


def trimmed(image: Image) -> Image:
    return image[MARGIN:-MARGIN, MARGIN:-MARGIN]


def mostly(mask: Mask) -> bool:
    """Whether `mask` covers enough of the tile to decide its terrain."""
    return bool(mask[MARGIN:-MARGIN, MARGIN:-MARGIN].mean() >= 0.5)
