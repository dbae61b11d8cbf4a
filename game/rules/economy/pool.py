"""What is free of one ware in one region, and drawing on it from the nearest place."""

from bisect import bisect_left, insort

import numpy as np

from game.content.grid import Cell, distance, distances
from game.rules.table import Table

SHORTLIST = 64
# Each outweighs all that follow it: a full load anywhere beats part of one nearby, and ids only break ties.
_EMPTY, _PART_LOAD, _DISTANCE = 1 << 60, 1 << 58, 1 << 40

# Holders, each with how much it gives.
Shares = tuple[tuple[int, int], ...]


class Pool:
    def __init__(self) -> None:
        self.total = 0
        # Id, x, y and how much is free.
        self.holders: Table[int] = Table(4)
        # The nearest holders, with their distances, for each cell that the last draw served. Most are served again.
        self.shortlists: dict[Cell, list[tuple[int, int]]] = {}

    def add(self, holder: int, cell: Cell) -> None:
        for near, shortlist in self.shortlists.items():
            entry = distance(near, cell), holder
            if len(shortlist) == len(self.holders) or (shortlist and entry < shortlist[-1]):
                insort(shortlist, entry)
                del shortlist[SHORTLIST:]
        self.holders.put(holder, holder, *cell, 0)

    def set_free(self, holder: int, free: int) -> None:
        counts, row = self.holders.columns[3], self.holders.row_of[holder]
        self.total += free - counts.item(row)
        counts[row] = free

    def remove(self, holder: int) -> None:
        _, x, y, free = self.holders[holder]
        self.total -= free
        self.holders.drop(holder)
        for near, shortlist in self.shortlists.items():
            if shortlist and (entry := (distance(near, (x, y)), holder)) <= shortlist[-1]:
                del shortlist[bisect_left(shortlist, entry)]

    def nearest_first(self, cell: Cell) -> list[tuple[int, int]]:
        ids, xs, ys, _ = self.holders.columns
        ranks = np.sort(distances(xs, ys, cell) * _DISTANCE + ids)[:SHORTLIST]
        return [divmod(rank, _DISTANCE) for rank in ranks.tolist()]


class Draw:
    """One sharing out of a pool. What is taken is only promised, so the pool's own counts stay as they are."""

    def __init__(self, pool: Pool) -> None:
        self._pool, self.total = pool, pool.total
        self._left: list[int] = pool.holders.columns[3].tolist()
        self._shortlists, pool.shortlists = pool.shortlists, {}

    def take(self, wanted: int, near: Cell) -> Shares:
        """From the nearest with all that is wanted or, if none has that, with any; and so on for the rest."""
        left, row_of = self._left, self._pool.holders.row_of
        shares: Shares = ()
        if not (shortlist := self._shortlists.get(near)):
            shortlist = self._shortlists[near] = self._pool.nearest_first(near)
        self._pool.shortlists[near] = shortlist
        while wanted and self.total:
            for _, holder in shortlist:
                if left[row_of[holder]] >= wanted:
                    count = wanted
                    break
            else:
                holder = self._next_best(wanted, near, shortlist)
                count = min(wanted, left[row_of[holder]])
            shares += ((holder, count),)
            left[row_of[holder]] -= count
            self.total -= count
            wanted -= count
        return shares

    def _next_best(self, wanted: int, near: Cell, shortlist: list[tuple[int, int]]) -> int:
        pool, left, row_of = self._pool, self._left, self._pool.holders.row_of
        if len(shortlist) == len(left):
            return next(holder for _, holder in shortlist if left[row_of[holder]])
        (ids, xs, ys, _), counts = pool.holders.columns, np.array(left)
        ranks = distances(xs, ys, near) * _DISTANCE + ids + _PART_LOAD * (counts < wanted) + _EMPTY * (counts == 0)
        return int(ids[ranks.argmin()])
