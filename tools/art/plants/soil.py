"""Ploughed cells that join into a field of any shape."""

import numpy as np

from game.mapmaking.fields import Field, Mask, shifted
from game.mapmaking.noise import dice_for, noise
from game.mapmaking.tile_kinds import TILE
from tools.art import palette as p
from tools.art.terrain.patch import X, Y, canvas
from tools.art.terrain.pixels import Image, paint

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
# The row of pixels along the top of each ridge, where the crops stand.
RIDGES = (4, 12)
CORNER_RADIUS = 8
# Open edges spill out of the cell, so that a rough border of earth shows around the tallest crop.
SPILL = 2.4


def sprites() -> dict[str, Image]:
    return {f"field.{joined}": _soil(joined) for joined in range(16)}


def _texture(seed: str, grain: tuple[float, float]) -> Field:
    """It repeats with the cell, so furrows and edges meet those of any neighbour."""
    return noise(dice_for("soil", seed), X, Y, grain, (TILE, TILE))


def _soil(joined: int) -> Image:
    below_ridge = (Y - RIDGES[0] + _texture("furrows", (2.7, 8)) * 1.15) % (RIDGES[1] - RIDGES[0])
    furrow = (below_ridge > 2.6) & (below_ridge < 5.4)
    clods = _texture("clods", (1.6, 1.3)) > 0.42
    bed = _bed(joined, furrow)
    image = canvas()
    paint(image, bed, p.TIMBER)
    paint(image, bed & furrow, p.BARK)
    paint(image, bed & furrow & ~shifted(furrow, 0, 1) & (_texture("depths", (2.3, 4)) > 0), p.PLUM_SHADOW)
    paint(image, bed & shifted(clods & ~furrow, 0, 1), p.BARK)
    paint(image, bed & clods, p.TIMBER)
    paint(image, bed & clods & ~furrow, p.OAK)
    # The bed is heaped above the turf, so its lip is lit at the top-left and dark at the bottom-right.
    paint(image, bed & ~furrow & ~(shifted(bed, 1, 0) & shifted(bed, 0, 1)), p.OAK)
    paint(image, bed & ~(shifted(bed, -1, 0) & shifted(bed, 0, -2)), p.BARK)
    paint(image, bed & ~shifted(bed, 0, -1), p.PLUM_SHADOW)
    for side, beyond in ((NORTH, Y < 0), (EAST, X > TILE), (SOUTH, Y > TILE), (WEST, X < 0)):
        if joined & side:
            image[beyond] = 0
    return image


def _bed(joined: int, furrow: Mask) -> Mask:
    def rim(side: int, inside: Field) -> Field:
        return np.maximum(CORNER_RADIUS - SPILL - inside, 0) * (not joined & side)

    across = rim(WEST, X) + rim(EAST, TILE - X)
    down = rim(NORTH, Y) + rim(SOUTH, TILE - Y)
    rough = _texture("edge", (5.3, 5.3)) * 1.5 + _texture("crumbs", (2, 2)) * 0.7
    # Turf creeps into the ends of the furrows, and the ridges jut out between them.
    return np.asarray(np.hypot(across + (across > 0) * furrow * 1.2, down) + rough < CORNER_RADIUS)
