"""Cells, footprints and what the ground is made of. Arrays over the map are indexed [x, y]."""

from enum import IntEnum, StrEnum
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Cell = tuple[int, int]
Mask = NDArray[np.bool_]

SIDES: tuple[Cell, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
DIRECTIONS: tuple[Cell, ...] = (*SIDES, (1, -1), (1, 1), (-1, 1), (-1, -1))


class Terrain(IntEnum):
    GRASS = 0
    DIRT = 1
    SAND = 2
    FORD = 3
    WATER = 4
    ROCK = 5


class Feature(IntEnum):
    NONE = 0
    TREE = 1
    BOULDER = 2
    BERRIES = 3
    ORE = 4


class Facing(StrEnum):
    SOUTH = "south"
    WEST = "west"
    NORTH = "north"
    EAST = "east"

    def turned(self) -> "Facing":
        order = list(Facing)
        return order[(order.index(self) + 1) % len(order)]


class Area(NamedTuple):
    x: int
    y: int
    width: int = 1
    height: int = 1

    @classmethod
    def between(cls, a: Cell, b: Cell) -> "Area":
        return cls(min(a[0], b[0]), min(a[1], b[1]), abs(a[0] - b[0]) + 1, abs(a[1] - b[1]) + 1)

    @property
    def centre(self) -> Cell:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.x, self.x + self.width), slice(self.y, self.y + self.height)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.x < self.width and 0 <= cell[1] - self.y < self.height

    def covers(self, other: "Area") -> bool:
        return self.holds((other.x, other.y)) and self.holds((other.x + other.width - 1, other.y + other.height - 1))

    def overlap(self, other: "Area") -> "Area":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Area(x, y, max(right - x, 0), max(bottom - y, 0))

    def joined(self, other: "Area") -> "Area":
        """The least that covers both. An empty one needs no covering."""
        if not (self.width and other.width):
            return self if self.width else other
        x, y = min(self.x, other.x), min(self.y, other.y)
        right = max(self.x + self.width, other.x + other.width)
        return Area(x, y, right - x, max(self.y + self.height, other.y + other.height) - y)

    def within(self, window: "Area") -> "Area":
        """Counted from the window's corner."""
        return Area(self.x - window.x, self.y - window.y, self.width, self.height)

    def grown(self, cells: int) -> "Area":
        return Area(self.x - cells, self.y - cells, self.width + 2 * cells, self.height + 2 * cells)

    def nearest_to(self, cell: Cell) -> Cell:
        return max(self.x, min(cell[0], self.x + self.width - 1)), max(self.y, min(cell[1], self.y + self.height - 1))

    def cells(self) -> list[Cell]:
        return [(x, y) for y in range(self.y, self.y + self.height) for x in range(self.x, self.x + self.width)]

    def ring(self) -> list[Cell]:
        """The cells all around, clockwise, corners included."""
        left, top, right, bottom = self.x - 1, self.y - 1, self.x + self.width, self.y + self.height
        return [
            *((x, top) for x in range(left, right)),
            *((right, y) for y in range(top, bottom)),
            *((x, bottom) for x in range(right, left, -1)),
            *((left, y) for y in range(bottom, top, -1)),
        ]

    def beside(self) -> list[Cell]:
        """The cells that share an edge with it."""
        return [(x, y) for x, y in self.ring() if 0 <= x - self.x < self.width or 0 <= y - self.y < self.height]

    def entrance(self, facing: Facing) -> Cell:
        x, y = self.centre
        return {
            Facing.SOUTH: (x, self.y + self.height),
            Facing.NORTH: (x, self.y - 1),
            Facing.EAST: (self.x + self.width, y),
            Facing.WEST: (self.x - 1, y),
        }[facing]


def distance(a: Cell, b: Cell) -> int:
    """The length of the shortest eight-way walk over open ground, in tenths of a cell."""
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return 10 * dx + 4 * dy if dx > dy else 10 * dy + 4 * dx


def coordinates(cells: list[Cell]) -> NDArray[np.int64]:
    """Their xs and their ys."""
    return np.fromiter(chain.from_iterable(cells), np.int64, 2 * len(cells)).reshape(-1, 2).T.copy()


def distances(xs: NDArray[np.int64], ys: NDArray[np.int64], cell: Cell) -> NDArray[np.int64]:
    """`distance` from one cell to many."""
    return octile(abs(xs - cell[0]), abs(ys - cell[1]))


def octile(dx: NDArray[np.int64], dy: NDArray[np.int64]) -> NDArray[np.int64]:
    """`distance` across many gaps."""
    return np.asarray(10 * np.maximum(dx, dy) + 4 * np.minimum(dx, dy))


def nearest_in(mask: Mask, cell: Cell) -> Cell | None:
    """As the crow flies."""
    if not len(cells := np.argwhere(mask)):
        return None
    x, y = cells[((cells - cell) ** 2).sum(axis=1).argmin()].tolist()
    return x, y


def steps_apart(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def run_of_cells(start: Cell, end: Cell) -> list[Cell]:
    """A dragged run: along the longer axis first, then round one corner."""
    (x0, y0), (x1, y1) = start, end
    xs = range(x0, x1 + 1) if x1 >= x0 else range(x0, x1 - 1, -1)
    ys = range(y0, y1 + 1) if y1 >= y0 else range(y0, y1 - 1, -1)
    if len(xs) >= len(ys):
        return [(x, y0) for x in xs] + [(x1, y) for y in ys[1:]]
    return [(x0, y) for y in ys] + [(x, y1) for x in xs[1:]]
