"""Runs the monkey in batches, each from its own seed."""

import gc
import os
import random
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.ui.monkey.player import Monkey
from tests.ui.monkey.tally import Tally

BATCH_EVENTS = 5000


def run_batch(seed, events=BATCH_EVENTS, **how):
    """In a folder of its own. It stops at its first fault."""
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with TemporaryDirectory() as home, patch.dict(os.environ, drivers, EMBERHOLD_HOME=home):
        # The interface rolls the seeds of new games.
        random.seed(seed)
        monkey = Monkey(seed)
        try:
            monkey.play(events, **how)
        except Exception:
            where = f"Seed {seed}, after {monkey.tally.events.total():,} events:"
            monkey.tally.faults.append("\n".join((where, *monkey.trail, traceback.format_exc())))
        finally:
            monkey.app.keeper.library.wait()
            monkey.app.window.destroy()
            # Each App froze whatever the one before had left.
            gc.unfreeze()
    return monkey.tally


def run_batches(seeds, events=BATCH_EVENTS, jobs=None):
    """Each in a new process, so that it goes as it would alone."""
    total = Tally()
    with ProcessPoolExecutor(jobs, get_context("spawn"), max_tasks_per_child=1) as pool:
        for tally in pool.map(partial(run_batch, events=events), seeds):
            total.add(tally)
    return total
