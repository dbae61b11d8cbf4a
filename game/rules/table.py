"""Keyed rows of integers in one array, so that a question about thousands of them is one pass in C."""

from collections.abc import Hashable
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.content.grid import Area

K = TypeVar("K", bound=Hashable)


class Table(Generic[K]):
    """The order of the rows depends on what was dropped before, so no rule may depend on it."""

    def __init__(self, columns: int) -> None:
        self.keys: list[K] = []
        self.row_of: dict[K, int] = {}
        self._array = np.zeros((columns, 16), np.int64)

    def __len__(self) -> int:
        return len(self.keys)

    def __contains__(self, key: K) -> bool:
        return key in self.row_of

    def __getitem__(self, key: K) -> list[int]:
        return list(self._array[:, self.row_of[key]].tolist())

    @property
    def columns(self) -> NDArray[np.int64]:
        return self._array[:, : len(self.keys)]

    def put(self, key: K, *values: int) -> None:
        row = self.row_of.setdefault(key, len(self.keys))
        if row == len(self.keys):
            self.keys.append(key)
        if row == self._array.shape[1]:
            self._array = np.concatenate([self._array, np.zeros_like(self._array)], axis=1)
        self._array[:, row] = values

    def drop(self, key: K) -> None:
        """If it is there."""
        if (row := self.row_of.pop(key, None)) is None:
            return
        last = self.keys.pop()
        if row < len(self.keys):
            self._array[:, row] = self._array[:, len(self.keys)]
            self.keys[row], self.row_of[last] = last, row

    def where(self, chosen: NDArray[np.bool_]) -> list[K]:
        return [self.keys[row] for row in chosen.nonzero()[0].tolist()]


class Boxes(Table[int]):
    """An area for each of some ids."""

    def __init__(self) -> None:
        super().__init__(4)

    def place(self, key: int, area: Area) -> None:
        self.put(key, area.x, area.y, area.x + area.width, area.y + area.height)

    def touching(self, area: Area) -> list[int]:
        if not self.keys:
            return []
        (x, y, width, height), (left, top, right, bottom) = area, self.columns
        return sorted(self.where((left < x + width) & (right > x) & (top < y + height) & (bottom > y)))
