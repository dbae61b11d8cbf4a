"""The one matcher: decides which supply answers which request. Pure."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

import numpy as np

from game.content.grid import Cell, distances

# Further than any map is wide: a full load anywhere beats part of one nearby.
_PART_LOAD_PENALTY = 1 << 20


class Request(NamedTuple):
    haul: int
    job: int
    priority: int
    ware: str
    count_wanted: int
    # The cell to deliver to, for each region that it can be reached from.
    places: dict[int, Cell]


class Supply(NamedTuple):
    holder: int
    ware: str
    count_free: int
    cell: Cell
    region: int


class Share(NamedTuple):
    holder: int
    count_given: int


class _Pool:
    """What is left of one ware in one region."""

    def __init__(self, supplies: list[Supply]) -> None:
        rows = sorted((supply.holder, supply.count_free, *supply.cell) for supply in supplies)
        self._holders, self._counts, self._xs, self._ys = np.array(rows, np.int64).reshape(-1, 4).T
        self.total = int(self._counts.sum())

    def take(self, wanted: int, near: Cell) -> list[Share]:
        shares = []
        while wanted and self.total:
            rows = np.flatnonzero(self._counts)
            cost = distances(self._xs[rows], self._ys[rows], near) + _PART_LOAD_PENALTY * (self._counts[rows] < wanted)
            row = rows[cost.argmin()]
            count = min(wanted, self._counts.item(row))
            shares.append(Share(self._holders.item(row), count))
            self._counts[row] -= count
            self.total -= count
            wanted -= count
        return shares


def match(requests: Iterable[Request], supplies: Iterable[Supply]) -> dict[int, list[Share]]:
    """Higher priority first. Among equals, jobs that can be supplied in full go first, oldest first.

    So scarce goods complete one site before they are spread, and a starved site holds up no other.
    """
    stocked = defaultdict(list)
    for supply in supplies:
        stocked[supply.region, supply.ware].append(supply)
    pools = defaultdict(lambda: _Pool([]), {key: _Pool(found) for key, found in stocked.items()})
    shares: dict[int, list[Share]] = {}

    def region_for(request: Request) -> int:
        return max(request.places, key=lambda region: pools[region, request.ware].total)

    def can_be_met(job: list[Request]) -> bool:
        wanted: Counter[tuple[int, str]] = Counter()
        for request in job:
            wanted[region_for(request), request.ware] += request.count_wanted
        return all(pools[key].total >= count for key, count in wanted.items())

    def serve(job: list[Request]) -> None:
        for request in job:
            region = region_for(request)
            shares[request.haul] = pools[region, request.ware].take(request.count_wanted, request.places[region])

    ordered = sorted(requests, key=lambda request: (-request.priority, request.job, request.haul))
    for _, equals in groupby(ordered, key=lambda request: request.priority):
        starved = []
        for job in (list(loads) for _, loads in groupby(equals, key=lambda request: request.job)):
            if can_be_met(job):
                serve(job)
            else:
                starved.append(job)
        for job in starved:
            serve(job)
    return shares
