"""The one matcher: decides which supply answers which request."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import groupby
from operator import attrgetter

from game.rules.economy.pool import Draw, Pool, Shares
from game.rules.economy.requests import Precedence, Request


def match(
    requests: Iterable[Request], jobs: Mapping[int, Mapping[int, Request]], pool: Callable[[int, str], Pool]
) -> list[tuple[Request, Shares]]:
    """Higher priority first. Among equals, jobs that can be supplied in full go first, oldest first.

    So scarce goods complete one site before they are spread, and a starved site holds up no other. `jobs` also has
    the requests that were left out because there is none of their ware.
    """
    shares: list[tuple[Request, Shares]] = []

    @cache
    def draw(region: int, ware: str) -> Draw:
        return Draw(pool(region, ware))

    def best_side(request: Request) -> int:
        """Of a river, say."""
        places = request.places
        return max(range(len(places)), key=lambda side: draw(places[side][0], request.ware).total) if places[1:] else 0

    def can_be_met(job: int, rank: int) -> bool:
        wanted: dict[Draw, int] = {}
        for request in jobs[job].values():
            if request.rank == rank:
                source = draw(request.places[best_side(request)][0], request.ware)
                wanted[source] = count = wanted.get(source, 0) + request.count_wanted
                if count > source.total:
                    return False
        return True

    def serve(loads: Iterable[Request]) -> None:
        for request in loads:
            region, cell = request.places[best_side(request)]
            if (source := draw(region, request.ware)).total >= request.least:
                shares.append((request, source.take(request.count_wanted, cell)))

    for (rank, precedence), equals in groupby(sorted(requests), key=attrgetter("rank", "precedence")):
        starved: list[Request] = []
        for job, loads in groupby(equals, key=attrgetter("job")):
            # Workshops take turns, oldest request first, however little there is.
            if precedence is not Precedence.SITE or can_be_met(job, rank):
                serve(loads)
            else:
                starved += loads
        serve(starved)
    return shares
