"""Keeps track of which cells are spoken for, finds room for sites, and finds trails between them."""

from itertools import pairwise

import numpy as np
import tcod
from numpy.lib.stride_tricks import sliding_window_view

from game.content.grid import Area, Cell, distance
from game.mapmaking.fields import Field, Mask, coordinates
from game.mapmaking.noise import Dice

# Of a step along a trail that is already there. Trails merge because most other steps cost more.
TRODDEN_COST = 7


class NoRoomError(Exception):
    """This try at a layout cannot keep its promises."""


def cells_of(area: Area) -> tuple[slice, slice]:
    """Its part of a grid that is indexed [y, x]."""
    return slice(max(area.y, 0), area.y + area.height), slice(max(area.x, 0), area.x + area.width)


class SiteMap:
    def __init__(self, size: int, heart: Cell, dice: Dice) -> None:
        self._heart, self._dice = heart, dice
        self._x, self._y = coordinates(size, size)
        self.taken = np.ones((size, size), bool)
        self.taken[1:-1, 1:-1] = False
        self.barred = self.taken.copy()
        self._trodden = np.zeros((size, size), bool)

    def away_from(self, cell: Cell) -> Field:
        return np.sqrt((self._x - cell[0]) ** 2 + (self._y - cell[1]) ** 2)

    def claim(self, width: int, height: int, dislike: Field, allowed: Mask | bool = True) -> Area:
        """The free area whose centre is least disliked, give or take a little."""
        rows = sliding_window_view(np.pad(self.taken, ((0, 0), (width // 2, (width - 1) // 2)), "edge"), width, axis=1)
        padded = np.pad(rows.any(axis=2), ((height // 2, (height - 1) // 2), (0, 0)), "edge")
        free = ~sliding_window_view(padded, height, axis=0).any(axis=2) & allowed
        if not free.any():
            raise NoRoomError
        scores = np.where(free, dislike + self._dice.random(dislike.shape) * 3, np.inf)
        y, x = divmod(int(scores.argmin()), len(scores))
        area = Area(x - width // 2, y - height // 2, width, height)
        self.taken[cells_of(area)] = True
        return area

    def trail(self, goal: Cell, going: Field, longest: float) -> list[Cell]:
        """From the goal until it meets another trail, or the heart. `going` is each cell's cost."""
        cost = np.where(self.barred, 0, np.where(self._trodden, TRODDEN_COST, going)).astype(np.int32).T
        effort = tcod.path.maxarray(cost.shape)
        effort[self._heart] = 0
        tcod.path.dijkstra2d(effort, cost, 10, 14, out=effort)
        path = [(x, y) for x, y in tcod.path.hillclimb2d(effort, goal, True, True).tolist()]
        if self.barred[goal[::-1]] or path[-1] != self._heart:
            raise NoRoomError
        if sum(distance(*step) for step in pairwise(path)) > longest * 10:
            raise NoRoomError
        new = next((place for place, (x, y) in enumerate(path) if self._trodden[y, x]), len(path))
        for x, y in path[:new]:
            self._trodden[y, x] = True
        return path[: new + 1]
