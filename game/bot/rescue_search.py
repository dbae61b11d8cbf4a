"""Tries each rescue of one goal in turn, on a copy of the game."""

from collections.abc import Iterator

from game.bot.future import Future
from game.bot.rescues import Rescue, rescues
from game.model.clock import TICKS_PER_DAY, TICKS_PER_HOUR
from game.simulation import Simulation

# A rescue that has waited so long for its click is tried again.
FRESH_FOR_TICKS = 2 * TICKS_PER_HOUR


class RescueSearch:
    def __init__(self, sim: Simulation, place: int) -> None:
        self._sim, self._place, self._goal = sim, place, sim.world.scenario.goals[place]
        self._untried: Iterator[Rescue] = rescues(sim, self._goal)
        self._trying, self._began = next(self._untried, None), 0
        self._trial: Future | None = None
        # The last rescue that was not enough, and how it went.
        self.last_failure: tuple[Rescue, Future] | None = None
        # With the tick at which it meets the goal.
        self.found: tuple[Rescue, int] | None = None

    @property
    def has_answer(self) -> bool:
        return self.found is not None or self._trying is None

    @property
    def has_work(self) -> bool:
        is_fresh = self.found and not self._trial and self._sim.world.tick < self._began + FRESH_FOR_TICKS
        return self._trying is not None and not is_fresh

    def go_on(self, ticks: int) -> None:
        assert self._trying is not None
        if self._trial is None:
            self._began = self._sim.world.tick
            self._trial = Future(self._sim, (self._goal.by_day or 0) * TICKS_PER_DAY, self._trying.orders)
            return
        self._trial.unfold(ticks)
        if (met_at := self._trial.met_at.get(self._place)) is not None:
            self.found, self._trial = (self._trying, met_at), None
        elif not self._trial.unfolding:
            self.last_failure, self.found, self._trial = (self._trying, self._trial), None, None
            self._trying = next(self._untried, None)
