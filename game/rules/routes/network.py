"""The map as one kind of traveller finds it: what is open, what is connected, and the way there."""

from collections.abc import Iterable
from itertools import starmap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.grid import DIRECTIONS, Area, Cell, distance, nearest_in, steps_apart
from game.model.actors import Actor
from game.rules.routes.flood import Bitmap
from game.rules.routes.regions import NO_REGION, label_regions, relabel
from game.rules.routes.search import DIAGONAL, DIAGONALS, STRAIGHT, Route, Search
from game.rules.routes.trips import Trips


class Change(NamedTuple):
    area: Area
    # It was opened, and there was no stepping round it. Any other change saves a route two steps or so.
    breaks_through: bool
    # If regions may have been joined or parted: it holds `area`, and every cell that is now of another.
    relabelled: Area | None


class Network:
    def __init__(self, cost: NDArray[np.uint8]) -> None:
        """`cost` is that of entering each cell, and 0 where one cannot."""
        self.bounds = Area(0, 0, *cost.shape)
        # tcod takes a route through every cell of its grid for an endless loop, so it gets a closed margin.
        self._layers = np.zeros((1 + len(DIAGONALS), self.bounds.width + 1, self.bounds.height + 1), np.uint8)
        self.cost = self._layers[0, :-1, :-1]
        self.cost[...] = cost
        self._find_clear_corners(self.bounds)
        self._cells_by_cost = np.bincount(cost.ravel(), minlength=256)
        self.cheapest = self._find_cheapest()
        self.labels = label_regions(cost > 0)
        self._search = Search(self._layers)
        self._bitmap: Bitmap | None = None
        # Workers make the same few trips all day.
        self._known: dict[tuple[Cell, Cell], Route] = {}
        self._known_trips: Trips[tuple[Cell, Cell]] = Trips()
        self.routes_kept = 0

    def set_cost(self, area: Area, cost: NDArray[np.uint8]) -> Change | None:
        before = self.cost[area.slices].copy()
        if before.tobytes() == cost.tobytes():
            return None
        self.cost[area.slices] = cost
        self._cells_by_cost += np.bincount(cost.ravel(), minlength=256) - np.bincount(before.ravel(), minlength=256)
        was, self.cheapest = self.cheapest, self._find_cheapest()
        # A search looks at nothing beyond these, so any other would go just as it did, ties and all.
        for trip in self._known_trips.in_reach_of(area.grown(1) if was == self.cheapest else self.bounds, was):
            self._forget(trip)
        relabelled = None
        if flipped := np.count_nonzero((before > 0) != (cost > 0)):
            self._bitmap = None
            self._find_clear_corners(area.grown(1).overlap(self.bounds))
            if flipped < cost.size or not self._relabel_simply(area, cost):
                relabelled = relabel(self.labels, self.cost, area)
        return Change(area, bool(cost[before == 0].any()) and self.could_split(area), relabelled)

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

    def route(self, start: Cell, goal: Cell) -> Route | None:
        """The cheapest way. It is the same whether or not it was remembered."""
        if not self.connects(start, goal):
            return None
        if (found := self._known.pop((start, goal), None)) is None:
            found = self._search.route(start, goal, self.cheapest)
            self._known_trips.note((start, goal), start, goal, found.cost)
            while len(self._known) > self.routes_kept:
                self._forget(next(iter(self._known)))
        self._known[start, goal] = found
        return found

    def outdates_route(self, change: Change, actor: Actor) -> bool:
        """Whether what is left of it goes by the change, or might now be cut short."""
        assert actor.goal is not None
        near, (x, y), cost = change.area.grown(1), actor.cell, 0
        ends = [(end, near.nearest_to(end)) for end in (actor.cell, actor.goal)]
        if not change.breaks_through and sum(starmap(steps_apart, ends)) > len(actor.route):
            return False
        for direction in reversed(actor.route):
            dx, dy = DIRECTIONS[direction]
            if near.holds((x := x + dx, y := y + dy)):
                return True
            cost += self.cost.item(x, y) * (DIAGONAL if dx and dy else STRAIGHT)
        return near.holds(actor.cell) or (change.breaks_through and self.cheapest * sum(starmap(distance, ends)) < cost)

    def nearest_open(self, cell: Cell) -> Cell | None:
        """For things that find themselves inside something."""
        return cell if self.is_open(cell) else nearest_in(self.cost > 0, cell)

    @property
    def bitmap(self) -> Bitmap:
        if self._bitmap is None:
            is_open, *corners = self._layers > 0
            self._bitmap = Bitmap(is_open, dict(zip(DIAGONALS, corners, strict=True)))
        return self._bitmap

    def _forget(self, trip: tuple[Cell, Cell]) -> None:
        del self._known[trip]
        self._known_trips.drop(trip)

    def _find_cheapest(self) -> int:
        return int((self._cells_by_cost[1:] > 0).argmax()) + 1

    def _find_clear_corners(self, area: Area) -> None:
        wider, (width, height) = area.grown(1), area[2:]
        is_open, known = np.zeros(wider[2:], np.bool_), wider.overlap(self.bounds)
        is_open[known.within(wider).slices] = self.cost[known.slices]
        for (dx, dy), clear in zip(DIAGONALS, self._layers[1:], strict=True):
            clear[area.slices] = is_open[1 + dx : 1 + dx + width, 1:-1] & is_open[1:-1, 1 + dy : 1 + dy + height]

    def _relabel_simply(self, area: Area, cost: NDArray[np.uint8]) -> bool:
        """A felled tree or a new wall seldom joins or parts anything. Returns whether that was so."""
        if not cost.any() and not self.could_split(area):
            self.labels[area.slices] = NO_REGION
            return True
        if cost.all() and len(around := self.by_region(area.beside())) == 1:
            self.labels[area.slices] = next(iter(around))
            return True
        return False
