"""Shapes to sketch a map with. Each is a field of distances from its edge, in cells, negative inside."""

from collections.abc import Sequence
from copy import copy
from itertools import pairwise

import numpy as np

from game.mapmaking.fields import Field, coordinates
from game.mapmaking.noise import dice_for, noise

# x, y and the stroke's half-width there.
Knot = tuple[float, float, float]


class Plan:
    """A sheet of `width` by `height` cells, sampled `detail` times along each side of a cell."""

    def __init__(self, width: int, height: int, detail: int = 4) -> None:
        self.detail = detail
        self.x, self.y = ((axis + 0.5) / detail for axis in coordinates(width * detail, height * detail))

    def oval(self, x: float, y: float, half_width: float, half_height: float, squareness: float = 2) -> Field:
        reach = abs((self.x - x) / half_width) ** squareness + abs((self.y - y) / half_height) ** squareness
        return (reach ** (1 / squareness) - 1) * min(half_width, half_height)

    def stroke(self, knots: Sequence[Knot]) -> Field:
        """A smooth line from the first knot to the last, drawn towards those between."""
        points = np.array(knots, dtype=float)
        for _ in range(2):
            cut = [start + (end - start) * share for start, end in pairwise(points) for share in (0.25, 0.75)]
            points = np.array([points[0], *cut, points[-1]])
        distance = np.full(self.x.shape, np.inf)
        for start, end in pairwise(points):
            run, rise, widening = end - start
            x, y = self.x - start[0], self.y - start[1]
            along = np.clip((x * run + y * rise) / (run**2 + rise**2), 0, 1)
            distance = np.minimum(distance, np.hypot(x - along * run, y - along * rise) - start[2] - along * widening)
        return distance

    def wobble(self, seed: str, grain: float) -> Field:
        """Noise from -1 to 1, a little wider than high, as ground looks in three-quarter view."""
        # Skewed, or the noise's own lattice would show as edges that run along the map's grid.
        return noise(dice_for(seed), self.x + self.y * 0.6, self.y - self.x * 0.3, (grain * 1.1, grain * 0.8))

    def part(self, left: float, top: float, right: float, bottom: float) -> tuple["Plan", tuple[slice, slice]]:
        """A piece of the sheet, which is quicker to draw on, and where it lies in the whole sheet's fields."""
        left, top, right, bottom = (max(0, int(side * self.detail)) for side in (left, top, right, bottom))
        piece, where = copy(self), (slice(top, bottom), slice(left, right))
        piece.x, piece.y = self.x[where], self.y[where]
        return piece, where

    def per_cell(self, field: Field) -> Field:
        height, width = (side // self.detail for side in field.shape)
        return np.asarray(field.reshape(height, self.detail, width, self.detail).mean(axis=(1, 3)))


def union(*shapes: Field) -> Field:
    return np.asarray(np.min(shapes, axis=0))
