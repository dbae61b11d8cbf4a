"""Plays with no window."""

import sys
from collections import deque
from collections.abc import Iterable
from typing import BinaryIO

import msgspec

from game.bot.fighter import fight_to_the_end
from game.bot.habits import Habits
from game.bot.player import take_a_look
from game.commands.colony import Welcome
from game.commands.defence import Learn
from game.commands.script import Cue
from game.model.events import Refused
from game.queries.defence import ability_choice
from game.simulation import Simulation

PROGRESS_EVERY_TICKS = 240


def play_headless(
    sim: Simulation,
    ticks: int,
    cues: Iterable[Cue] = (),
    event_log: BinaryIO | None = None,
    habits: Habits | None = None,
    *,
    show_progress: bool = True,
) -> list[Refused]:
    """For so many ticks more, or to the ending, after any fight that was under way. Returns what was refused.

    With habits, the built-in player gives the orders.
    """
    world, waiting, encoder = sim.world, deque(cues), msgspec.json.Encoder()
    first, last = world.tick, world.tick + ticks
    show_progress, refused = show_progress and sys.stderr.isatty(), []
    fight_to_the_end(sim)
    while True:
        events = sim.take_events()
        refused += [event for event in events if isinstance(event, Refused)]
        if event_log:
            event_log.write(encoder.encode_lines(events))
        due = waiting and waiting[0].tick <= world.tick
        if world.tick >= last or not (sim.clock_runs or due):
            break
        while waiting and waiting[0].tick <= world.tick:
            sim.apply(waiting.popleft().command)
        if habits:
            take_a_look(sim, habits)
        if world.applicants and sim.clock_runs:
            sim.apply(Welcome(0))
        while sim.clock_runs and (offered := ability_choice(sim)):
            sim.apply(Learn(offered[0]))
        sim.step()
        fight_to_the_end(sim)
        if show_progress and world.tick % PROGRESS_EVERY_TICKS == 0:
            print(f"\r{(world.tick - first) / ticks:4.0%}", end="", file=sys.stderr, flush=True)
    if show_progress:
        print("\r    \r", end="", file=sys.stderr)
    return refused
