"""The one matcher: decides which supply answers which request."""

from bisect import insort
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from operator import attrgetter

from game.content.grid import Cell
from game.rules.economy.pool import Draw, Pool, Shares
from game.rules.economy.requests import Precedence, Request


def match(
    requests: Sequence[Request], jobs: Mapping[int, Mapping[int, Request]], pool: Callable[[int, str], Pool]
) -> list[tuple[Request, Shares]]:
    """Higher priority first. Among equals, jobs that can be supplied in full go first, oldest first.

    So scarce goods complete one site before they are spread, and a starved site holds up no other. `jobs` also has
    the requests that were left out because there is none of their ware.
    """
    draws, shares = _Draws(pool), []

    def serve(loads: Iterable[Request]) -> None:
        for request in loads:
            draw, cell = draws.best_for(request)
            if draw.total >= request.least:
                shares.append((request, draw.take(request.count_wanted, cell)))

    for (rank, precedence), equals in groupby(_in_order(requests), key=attrgetter("rank", "precedence")):
        starved: list[Request] = []
        for job, loads in groupby(equals, key=attrgetter("job")):
            # Workshops take turns, oldest request first, however little there is.
            if precedence is not Precedence.SITE or draws.can_meet(jobs[job].values(), rank):
                serve(loads)
            else:
                starved += loads
        serve(starved)
    return shares


def _in_order(requests: Sequence[Request]) -> list[Request]:
    """Tonight's fuel goes before a workshop of any priority: nobody who hurries a sawmill means the beacon to fail."""
    ordered = sorted(requests)
    for fuel in [each for each in ordered if each.precedence is Precedence.BEACON]:
        rivals = (each for each in ordered if each.ware == fuel.ware and each.precedence is Precedence.UPKEEP)
        if (rank := next(rivals, fuel).rank) < fuel.rank:
            ordered.remove(fuel)
            insort(ordered, fuel._replace(rank=rank, precedence=Precedence.RESERVE))
    return ordered


class _Draws(dict[tuple[int, str], Draw]):
    """By region and ware."""

    def __init__(self, pool: Callable[[int, str], Pool]) -> None:
        self._pool = pool

    def __missing__(self, key: tuple[int, str]) -> Draw:
        return self.setdefault(key, Draw(self._pool(*key)))

    def best_for(self, request: Request) -> tuple[Draw, Cell]:
        """Of a bridge's two banks, say, the one with more."""
        region, cell = request.places[0]
        if len(request.places) > 1:
            region, cell = max(request.places, key=lambda place: self[place[0], request.ware].total)
        return self[region, request.ware], cell

    def can_meet(self, job: Iterable[Request], rank: int) -> bool:
        wanted: dict[Draw, int] = {}
        for request in job:
            if request.rank == rank:
                draw, _ = self.best_for(request)
                wanted[draw] = count = wanted.get(draw, 0) + request.count_wanted
                if count > draw.total:
                    return False
        return True
