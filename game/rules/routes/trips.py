"""Which of many trips a change to the map could matter to."""

import numpy as np
from numpy.typing import NDArray

from game.content.grid import Area, Cell, octile
from game.rules.table import K, Table


class Trips(Table[K]):
    def __init__(self) -> None:
        super().__init__(5)

    def note(self, key: K, start: Cell, goal: Cell, cost: int) -> None:
        self.put(key, start[0], goal[0], start[1], goal[1], cost)

    def in_reach_of(self, area: Area, cheapest: int) -> list[K]:
        """Those that could go by way of `area` at no more cost, if all the ground were of the cheapest."""
        if not self.keys:
            return []
        columns = self.columns
        there, back = octile(_gaps(columns[:2], area.x, area.width), _gaps(columns[2:4], area.y, area.height))
        return self.where(cheapest * (there + back) <= columns[4])


def _gaps(places: NDArray[np.int64], first: int, length: int) -> NDArray[np.int64]:
    return np.maximum(np.maximum(first - places, places - (first + length - 1)), 0)
