"""The one matcher: decides which supply answers which request. Pure."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import IntEnum
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.grid import Cell, distances

# Further than any map is wide: a full load anywhere beats part of one nearby.
_PART_LOAD_PENALTY = 1 << 20
_EMPTY_PENALTY = 1 << 30


class Precedence(IntEnum):
    """Who is served first at the same priority. A workshop's appetite never ends, so it would starve any site."""

    BEACON = 0
    SITE = 1
    # The beacon's fuel for tomorrow. After sites, or it would keep the last logs from a new woodcutter.
    RESERVE = 2
    UPKEEP = 3


class Request(NamedTuple):
    haul: int
    job: int
    priority: int
    precedence: Precedence
    ware: str
    count_wanted: int
    least: int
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
        self._supplies = supplies
        self.total = sum(supply.count_free for supply in supplies)

    @cached_property
    def _table(self) -> NDArray[np.int64]:
        return np.array(sorted((each.holder, each.count_free, *each.cell) for each in self._supplies), np.int64).T

    def take(self, wanted: int, near: Cell) -> list[Share]:
        shares = []
        while wanted and self.total:
            holders, counts, xs, ys = self._table
            cost = distances(xs, ys, near) + _PART_LOAD_PENALTY * (counts < wanted) + _EMPTY_PENALTY * (counts == 0)
            row = cost.argmin()
            count = min(wanted, counts.item(row))
            shares.append(Share(holders.item(row), count))
            counts[row] -= count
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
            pool = pools[region, request.ware]
            wanted = request.count_wanted if pool.total >= request.least else 0
            shares[request.haul] = pool.take(wanted, request.places[region])

    ordered = sorted(requests, key=lambda request: (-request.priority, request.precedence, request.job, request.haul))
    for _, equals in groupby(ordered, key=lambda request: (request.priority, request.precedence)):
        starved = []
        for job in (list(loads) for _, loads in groupby(equals, key=lambda request: request.job)):
            # Workshops take turns, oldest request first, however little there is.
            if job[0].precedence is not Precedence.SITE or can_be_met(job):
                serve(job)
            else:
                starved.append(job)
        for job in starved:
            serve(job)
    return shares
