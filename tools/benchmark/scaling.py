"""How the tick grows with the colony and the map, and what it costs to have nothing to do."""

from collections.abc import Iterator
from statistics import mean

from tools.benchmark import colonies
from tools.benchmark.colonies import CITY, WARD
from tools.benchmark.meters import megabytes, play_a_day
from tools.benchmark.row import Row

STUCK_TASKS = 2000


def rows() -> Iterator[Row]:
    """Each is the mean over the colony's second day and night."""
    at_work = [colonies.working(*each) for each in (WARD, CITY, (1, 512))]
    at_rest = [colonies.idle(), colonies.out_of_reach(STUCK_TASKS), colonies.unsupplied(STUCK_TASKS)]
    play_a_day(*at_work, *at_rest)
    for sim in at_work:
        colonies.order_houses(sim)
    ward, city, wide, idle, out_of_reach, unsupplied = map(mean, play_a_day(*at_work, *at_rest))
    yield Row("Tick, 1,000 pawns against 100", city, ward, "ms", 12)
    yield Row("Memory, 1,000 pawns against 100", megabytes(at_work[1]), megabytes(at_work[0]), "MB", 12)
    yield Row("Tick, 100 pawns on 512x512 against 128x128", wide, ward, "ms", 1.5)
    yield Row("Tick, 1,000 idle against 1,000 at work", idle, city, "ms", 0.2)
    yield Row("  with 2,000 tasks that nobody can reach", out_of_reach, city, "ms", 0.2)
    yield Row("  with 2,000 tasks that nobody can supply", unsupplied, city, "ms", 0.2)
