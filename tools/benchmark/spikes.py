"""The city's worst ticks, against the median of the same day."""

import gc
from collections.abc import Iterator
from functools import partial
from itertools import islice
from statistics import median

import numpy as np

from game.commands.building import Place
from game.commands.labour import SetPriority, SetSlots
from game.content.grid import Area, run_of_cells
from game.model.clock import NIGHTFALL, TICKS_PER_DAY, TICKS_PER_HOUR
from game.model.tasks import Priority
from game.simulation import Simulation
from game.storage.history import History
from tools.benchmark import colonies
from tools.benchmark.meters import milliseconds, play
from tools.benchmark.row import Row

TARGET, SITES = 10, 200
YARD = (12, 10)
MORNING = 2 * TICKS_PER_HOUR


def rows() -> Iterator[Row]:
    yield from _an_ordinary_day_and_a_wall()
    yield from _many_sites()
    yield from _a_raid()


def _an_ordinary_day_and_a_wall() -> Iterator[Row]:
    sim = _city()
    play(sim, TICKS_PER_DAY - 1)
    day = play(sim, TICKS_PER_DAY)
    usual = median(day)
    yield Row("Worst tick of a day against the median", max(day), usual, "ms", TARGET)
    yield Row("  at dawn", max(day[:TICKS_PER_HOUR]), usual, "ms", TARGET)
    yield Row("  at dusk", max(day[NIGHTFALL - TICKS_PER_HOUR :]), usual, "ms", TARGET)
    inside, times = _wall_in_a_yard(sim), []
    while sim.routes.pawns.region(inside.centre) in sim.layout.peopled_regions:
        times += play(sim, 1)
        if len(times) > 4 * TICKS_PER_DAY:
            raise RuntimeError("the wall was never closed")
    yield Row("  as a wall closes a region", max(times[-TICKS_PER_HOUR:] + play(sim, 10)), usual, "ms", TARGET)


def _many_sites() -> Iterator[Row]:
    """Commands are not ticks, but they hold the window up as a tick does, so their time is counted with the next."""
    for what, choose in (("200 cells of wall, in one drag", _a_wall), ("200 houses, in 200 commands", _houses)):
        sim = _city()
        play(sim, TICKS_PER_DAY)
        day = play(sim, MORNING)
        placing = milliseconds(partial(colonies.order, sim, *choose(sim)))
        after = play(sim, TICKS_PER_DAY - MORNING)
        usual = median(day + after)
        yield Row(f"  after {what}", max(after), usual, "ms", TARGET)
        yield Row("    the placing and the next tick", placing + after[0], usual, "ms", TARGET)


def _a_raid() -> Iterator[Row]:
    sim = _city(raids=True)
    play(sim, 3 * TICKS_PER_DAY)
    day = play(sim, TICKS_PER_DAY)
    yield Row("  on the day of a great raid", max(day), median(day), "ms", TARGET)


def _houses(sim: Simulation) -> list[Place]:
    return list(islice(colonies.house_plots(sim), SITES))


def _a_wall(sim: Simulation) -> list[Place]:
    """Right across the city, as far as it takes to lay so many cells round what is in the way."""
    y = sim.world.bounds.centre[1]
    run = Place("wall", (0, y), to=(sim.world.bounds.width - 1, y + SITES // 2))
    allowed = [cell for cell, objection in run.objections(sim).items() if not objection]
    return [Place("wall", run.at, to=allowed[SITES - 1])]


def _city(*, raids: bool = False) -> Simulation:
    """As a window plays it: recorded, and with the garbage collector told to pass over what was loaded."""
    sim = colonies.working(*colonies.CITY, raids=raids)
    History(sim)
    gc.collect()
    gc.freeze()
    return sim


def _wall_in_a_yard(sim: Simulation) -> Area:
    """On the open ground nearest to the beacon."""
    free = (sim.routes.pawns.labels == next(iter(sim.layout.peopled_regions))) & (sim.layout.crowding == 0)
    corners = np.argwhere(np.lib.stride_tricks.sliding_window_view(free, YARD).all(axis=(2, 3)))
    (beacon,) = sim.layout.beacons.values()
    x, y = corners[((corners - beacon.area.centre) ** 2).sum(axis=1).argmin()].tolist()
    far = x + YARD[0] - 1, y + YARD[1] - 1
    for name, start, end in (("North wall", (x, y), far), ("South wall", far, (x, y))):
        colonies.order(sim, Place("wall", run_of_cells(start, end)[1], to=end, name=name))
        colonies.order(sim, SetSlots(name, 3), SetPriority(name, Priority.HIGH.value))
    return Area(x, y, *YARD).grown(-1)
