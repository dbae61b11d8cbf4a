"""Measuring ticks and memory."""

import gc
import sys
import time
from collections.abc import Callable
from types import FunctionType, ModuleType

import numpy as np

from game.bot.fighter import fight_to_the_end
from game.model.clock import TICKS_PER_DAY, TICKS_PER_HOUR
from game.simulation import Simulation


def milliseconds(action: Callable[[], object]) -> float:
    """Of this thread's time on the processor, so that other programs disturb it little."""
    began = time.thread_time()
    action()
    return 1000 * (time.thread_time() - began)


def play(sim: Simulation, ticks: int) -> list[float]:
    """The time of each. Fights stop the clock, and are not timed."""
    times = []
    for _ in range(ticks):
        times.append(milliseconds(sim.step))
        fight_to_the_end(sim)
        sim.take_events()
    return times


def play_a_day(*sims: Simulation) -> list[list[float]]:
    """An hour of each in turn, so that all see the same machine."""
    times: list[list[float]] = [[] for _ in sims]
    for _ in range(TICKS_PER_DAY // TICKS_PER_HOUR):
        for sim, each in zip(sims, times, strict=True):
            each += play(sim, TICKS_PER_HOUR)
    return times


def megabytes(sim: Simulation) -> float:
    """Of all that the game holds: its world, its indexes and its caches, but not the definitions that all share."""
    seen, waiting, total = {id(sim.content)}, list[object]([sim]), 0
    while waiting:
        thing = waiting.pop()
        if id(thing) not in seen and not isinstance(thing, type | ModuleType | FunctionType):
            seen.add(id(thing))
            total += sys.getsizeof(thing)
            waiting += [thing.base] if isinstance(thing, np.ndarray) else gc.get_referents(thing)
    return total / 1e6
