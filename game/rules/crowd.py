"""Some pawns and where they stand, for finding the nearest again and again as they are taken one by one."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.content.grid import Cell, Mask, coordinates, distances
from game.model.actors import Pawn

_FAR = 1 << 40


class Crowd:
    """Of equals, the first is chosen."""

    def __init__(self, pawns: list[Pawn]) -> None:
        self._pawns, self._place_of = pawns, {pawn.id: place for place, pawn in enumerate(pawns)}
        self._xs, self._ys = coordinates([pawn.cell for pawn in pawns])
        self._left, self._count = np.ones(len(pawns), np.bool_), len(pawns)

    def __len__(self) -> int:
        return self._count

    @property
    def first(self) -> Pawn:
        return self._pawns[self._left.argmax()]

    def remove(self, pawn: Pawn) -> None:
        self._left[self._place_of[pawn.id]] = False
        self._count -= 1

    def all_but(self, ids: Iterable[int]) -> Mask:
        chosen = self._left.copy()
        for pawn_id in ids:
            if pawn_id in self._place_of:
                chosen[self._place_of[pawn_id]] = False
        return chosen

    def members(self, among: Mask) -> list[Pawn]:
        return [self._pawns[place] for place in among.nonzero()[0].tolist()]

    def distances(self, cell: Cell, among: Mask) -> NDArray[np.int64]:
        return np.where(among, distances(self._xs, self._ys, cell), _FAR)

    def nearest(self, cell: Cell, among: Mask) -> Pawn | None:
        place = self.distances(cell, among).argmin()
        return self._pawns[place] if among[place] else None

    def within(self, cell: Cell, steps: int) -> list[Pawn]:
        return self.members(self._left & (np.maximum(abs(self._xs - cell[0]), abs(self._ys - cell[1])) <= steps))
