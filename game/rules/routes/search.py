"""A* in a window round the trip, so that a short one costs the same on any map."""

from typing import NamedTuple

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.content.grid import DIRECTIONS, SIDES, Cell, steps_apart

STRAIGHT, DIAGONAL = 10, 14
DIAGONALS = DIRECTIONS[len(SIDES) :]
SMALLEST_WINDOW = 24
# What a window has to spare on each side of a straight trip, besides half the trip's length.
LEEWAY = 4
_UNSEEN = np.iinfo(np.int32).max
# A direction's index in DIRECTIONS, at 3 * (dx + 1) + dy + 1.
_DIRECTION_INDEX = np.array(
    [DIRECTIONS.index((dx, dy)) if dx or dy else 0 for dx in (-1, 0, 1) for dy in (-1, 0, 1)], np.uint8
)

# The cost of entering each cell, and then for each diagonal whether the cell may be left that way.
Layers = NDArray[np.uint8]


class Route(NamedTuple):
    # Indexes into DIRECTIONS, the last step first.
    steps: bytes
    cost: int


class Search:
    def __init__(self, layers: Layers) -> None:
        self._layers = layers
        self._windows: dict[int, _Window] = {}

    def route(self, start: Cell, goal: Cell, cheapest: int) -> Route:
        """There must be one. It is what a search of the whole map would find, whichever window it is found in."""
        side = SMALLEST_WINDOW
        while side < 2 * (steps_apart(start, goal) + LEEWAY):
            side *= 2
        while not (found := self._window(side).route(start, goal, cheapest)):
            side *= 2
        return found

    def _window(self, side: int) -> "_Window":
        side = min(side, max(self._layers.shape[1:]))
        if side not in self._windows:
            self._windows[side] = _Window(self._layers, side)
        return self._windows[side]


class _Window:
    def __init__(self, whole: Layers, side: int) -> None:
        self._whole, self._layers = whole, whole[:, :side, :side].copy()
        cost, *corners = self._layers
        self._graph = tcod.path.CustomGraph(cost.shape)
        for step in SIDES:
            self._graph.add_edge(step, STRAIGHT, cost=cost)
        for step, clear in zip(DIAGONALS, corners, strict=True):
            self._graph.add_edge(step, DIAGONAL, cost=cost, condition=clear)
        self._finder = tcod.path.Pathfinder(self._graph)

    def route(self, start: Cell, goal: Cell, cheapest: int) -> Route | None:
        """None if the search came up against an edge that is not the map's."""
        finder, (_, width, height) = self._finder, self._layers.shape
        last_x, last_y = self._whole.shape[1] - width, self._whole.shape[2] - height
        x = max(0, min((start[0] + goal[0] - width) // 2, last_x))
        y = max(0, min((start[1] + goal[1] - height) // 2, last_y))
        self._layers[...] = self._whole[:, x : x + width, y : y + height]
        self._graph.set_heuristic(cardinal=STRAIGHT * cheapest, diagonal=DIAGONAL * cheapest)
        # Three times as quick as `clear`, which also rebuilds an array that the search overwrites anyway.
        seen = finder.distance
        seen.fill(_UNSEEN)
        finder.rebuild_frontier()
        finder.add_root((start[0] - x, start[1] - y))
        finder.resolve(end := (goal[0] - x, goal[1] - y))
        edges = (seen[0], seen[-1], seen[:, 0], seen[:, -1])
        cuts = [edge for edge, is_cut in zip(edges, (x, x < last_x, y, y < last_y), strict=True) if is_cut]
        if cuts and np.concatenate(cuts).min() < _UNSEEN:
            return None
        backwards = finder.path_from(end) @ (3, 1)
        return Route(_DIRECTION_INDEX[backwards[:-1] - backwards[1:] + 4].tobytes(), seen.item(end))
