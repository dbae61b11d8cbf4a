"""A copy of the game that is played ahead, a little in each frame, with every fight on Auto."""

from collections import Counter
from collections.abc import Iterable

from game.bot.fighter import next_command
from game.commands.command import Command
from game.model import events
from game.model.clock import TICKS_PER_DAY, day_of
from game.queries import goals
from game.queries.hold_ups import Spent, state_of_building_work
from game.simulation import Simulation
from game.storage.snapshots import copy_of

SAMPLE_EVERY_TICKS = 20
# Choosing a fighter's order takes about as long as so many ticks.
TICKS_AN_ORDER = 24


class Future:
    def __init__(self, sim: Simulation, until: int, orders: Iterable[Command] = ()) -> None:
        self.sim, self.until = copy_of(sim), until
        # What the building work was doing, at each look.
        self.sites: Counter[Spent] = Counter()
        # Both by the goal's place in the scenario: when it was met, or what it lacked as its last day ended.
        self.met_at: dict[int, int] = {}
        self.missed_for: dict[int, list[goals.Tally]] = {}
        # By the task's id.
        self.done_at: dict[int, int] = {}
        for order in orders:
            self.sim.apply(order)

    @property
    def unfolding(self) -> bool:
        return self.sim.world.encounter is not None or (self.sim.clock_runs and self.sim.world.tick < self.until)

    def unfold(self, ticks: int) -> None:
        while ticks > 0 and self.unfolding:
            ticks -= self._move()
        for event in self.sim.take_events():
            if isinstance(event, events.TaskCompleted):
                self.done_at[event.task] = event.tick

    def _move(self) -> int:
        """Returns what it took, in ticks' worth."""
        sim, world = self.sim, self.sim.world
        if world.crawl:
            sim.advance_crawl()
        elif world.encounter:
            if refusal := sim.apply(next_command(sim)):
                raise refusal
            return TICKS_AN_ORDER
        else:
            sim.step()
            self._take_stock()
        return 1

    def _take_stock(self) -> None:
        sim, world = self.sim, self.sim.world
        for index in world.goals_met:
            self.met_at.setdefault(index, world.tick - 1)
        if world.tick % SAMPLE_EVERY_TICKS == 0 and (state := state_of_building_work(sim)):
            self.sites[state] += 1
        for index, goal in enumerate(world.scenario.goals if world.tick % TICKS_PER_DAY == 0 else ()):
            if goal.by_day == day_of(world.tick) - 1 and index not in world.goals_met:
                self.missed_for[index] = goals.short_of(goals.parts_of(sim, goal))
