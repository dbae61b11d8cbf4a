"""The map as one kind of traveller finds it: what is open, what is connected, and the way there."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.content.grid import DIRECTIONS, SIDES, Area, Cell
from game.rules.routes.flood import Bitmap
from game.rules.routes.regions import NO_REGION, label_regions

STRAIGHT, DIAGONAL = 10, 14
KEPT_ROUTES = 4096
# A direction's index in DIRECTIONS, at [dx + 1, dy + 1].
_DIRECTION_INDEX = np.array(
    [[DIRECTIONS.index((dx, dy)) if dx or dy else 0 for dy in (-1, 0, 1)] for dx in (-1, 0, 1)], np.uint8
)


class Network:
    def __init__(self, cost: NDArray[np.uint8]) -> None:
        """`cost` is that of entering each cell, and 0 where one cannot."""
        # tcod takes a route through every cell of its grid for an endless loop, so it gets a closed margin.
        self._grid = np.pad(cost, (0, 1))
        self.cost = self._grid[:-1, :-1]
        self.bounds = Area(0, 0, *cost.shape)
        self.labels = label_regions(cost > 0)
        self._corner_clear = {step: np.zeros_like(self._grid, np.bool_) for step in DIRECTIONS if step not in SIDES}
        self._bitmap: Bitmap | None = None
        self._refresh_graph()

    def set_cost(self, area: Area, cost: NDArray[np.uint8]) -> bool:
        """Change part of the map. Returns whether the regions were labelled afresh."""
        if np.array_equal(self.cost[area.slices], cost):
            return False
        flipped = np.argwhere((self.cost[area.slices] > 0) != (cost > 0))
        self.cost[area.slices] = cost
        self._refresh_graph()
        if len(flipped) == 0 or (len(flipped) == 1 and self._relabel_one(area, *flipped[0].tolist())):
            return False
        self.labels = label_regions(self.cost > 0)
        return True

    def region(self, cell: Cell) -> int:
        x, y = cell
        return self.labels.item(x, y) if 0 <= x < self.bounds.width and 0 <= y < self.bounds.height else NO_REGION

    def is_open(self, cell: Cell) -> bool:
        return self.region(cell) != NO_REGION

    def connects(self, a: Cell, b: Cell) -> bool:
        return self.region(a) == self.region(b) != NO_REGION

    def by_region(self, cells: Iterable[Cell]) -> dict[int, Cell]:
        """The first of the open cells in each region that they touch."""
        found: dict[int, Cell] = {}
        for cell in cells:
            found.setdefault(self.region(cell), cell)
        found.pop(NO_REGION, None)
        return found

    def corner_is_clear(self, a: Cell, b: Cell) -> bool:
        return a[0] == b[0] or a[1] == b[1] or (self.is_open((a[0], b[1])) and self.is_open((b[0], a[1])))

    def can_step(self, a: Cell, b: Cell) -> bool:
        return self.is_open(b) and self.corner_is_clear(a, b)

    def could_split(self, area: Area) -> bool:
        """Whether closing `area` might part its neighbours. False is certain, and costs no search."""
        ring, beside = area.ring(), set(area.beside())
        is_open = [self.is_open(cell) for cell in ring]
        if all(is_open):
            return False
        start, arc, arcs = is_open.index(False), 0, set()
        for index in range(start - len(ring), start):
            if not is_open[index]:
                arc += 1
            elif ring[index] in beside:
                arcs.add(arc)
        return len(arcs) > 1

    def route(self, start: Cell, goal: Cell) -> bytearray | None:
        """The cheapest way, as indexes into DIRECTIONS with the last step first."""
        if not self.connects(start, goal):
            return None
        if (start, goal) not in self._known_routes:
            if len(self._known_routes) >= KEPT_ROUTES:
                self._known_routes.clear()
            self._known_routes[start, goal] = self._find_route(start, goal)
        return bytearray(self._known_routes[start, goal])

    def _find_route(self, start: Cell, goal: Cell) -> bytes:
        graph, finder = self._search
        graph.set_heuristic(cardinal=STRAIGHT * self._cheapest, diagonal=DIAGONAL * self._cheapest)
        # Three times as quick as `clear`, which also rebuilds an array that the search overwrites anyway.
        finder.distance.fill(np.iinfo(finder.distance.dtype).max)
        finder.rebuild_frontier()
        finder.add_root(start)
        backwards = finder.path_from(goal)
        steps = backwards[:-1] - backwards[1:] + 1
        return bytes(_DIRECTION_INDEX[steps[:, 0], steps[:, 1]].tobytes())

    def nearest_open(self, cell: Cell) -> Cell | None:
        """As the crow flies, for things that find themselves inside something."""
        if self.is_open(cell):
            return cell
        cells = np.argwhere(self.cost)
        if not len(cells):
            return None
        x, y = cells[((cells - cell) ** 2).sum(axis=1).argmin()].tolist()
        return x, y

    @property
    def bitmap(self) -> Bitmap:
        self._bitmap = self._bitmap or Bitmap(self._grid > 0, self._corner_clear)
        return self._bitmap

    @cached_property
    def _search(self) -> tuple[tcod.path.CustomGraph, tcod.path.Pathfinder]:
        graph = tcod.path.CustomGraph(self._grid.shape)
        for step in SIDES:
            graph.add_edge(step, STRAIGHT, cost=self._grid)
        for step, clear in self._corner_clear.items():
            graph.add_edge(step, DIAGONAL, cost=self._grid, condition=clear)
        return graph, tcod.path.Pathfinder(graph)

    def _refresh_graph(self) -> None:
        """tcod sees these arrays in place."""
        self._bitmap = None
        # Workers make the same few trips all day.
        self._known_routes: dict[tuple[Cell, Cell], bytes] = {}
        is_open = np.pad(self.cost > 0, 1)
        width, height = self.cost.shape
        for (dx, dy), clear in self._corner_clear.items():
            clear[:-1, :-1] = is_open[1 + dx : 1 + dx + width, 1:-1] & is_open[1:-1, 1 + dy : 1 + dy + height]
        self._cheapest = int(self.cost.min(initial=255, where=self.cost > 0))

    def _relabel_one(self, area: Area, dx: int, dy: int) -> bool:
        """A felled tree or a new wall seldom joins or parts anything."""
        cell = (area.x + dx, area.y + dy)
        if not self.cost[cell]:
            self.labels[cell] = NO_REGION
            return not self.could_split(Area(*cell))
        around = self.by_region(Area(*cell).beside())
        if len(around) == 1:
            self.labels[cell] = next(iter(around))
        return len(around) == 1
