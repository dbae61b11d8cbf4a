"""Whether a colony that stays the same size gets slower or larger with the days."""

from collections.abc import Iterator
from statistics import mean

from game.model.clock import TICKS_PER_DAY
from game.storage.history import History
from tools.benchmark import colonies
from tools.benchmark.meters import megabytes, play, play_a_day
from tools.benchmark.row import Row

YOUNG, OLD, TARGET = 10, 100, 1.2


def rows() -> Iterator[Row]:
    """Two copies of the city are played to those days, and then an hour of each in turn."""
    young, old = sims = [colonies.working(*colonies.CITY) for _ in range(2)]
    histories = [History(sim) for sim in sims]
    for sim, day in ((young, YOUNG), (old, OLD)):
        for _ in range(day - 1):
            play(sim, TICKS_PER_DAY)
    young_tick, old_tick = map(mean, play_a_day(young, old))
    if len(old.world.pawns) != len(young.world.pawns) or not old.clock_runs:
        raise RuntimeError("the city did not stay as it was")
    yield Row("Tick, day 100 against day 10", old_tick, young_tick, "ms", TARGET)
    with_replay = megabytes(old), megabytes(young)
    for history in histories:
        history.chapters.clear()
    yield Row("Memory, day 100 against day 10", megabytes(old), megabytes(young), "MB", TARGET)
    yield Row("  with the replay of every day", *with_replay, "MB", TARGET)
