"""Plays a copy of the game ahead with no further orders, to tell when each goal would be met."""

from game.bot.fighter import fight_to_the_end
from game.model import events
from game.model.clock import TICKS_PER_DAY, day_of, next_dawn
from game.model.world import Outcome
from game.queries import goals, people
from game.queries.wording import moment
from game.simulation import Simulation
from game.storage.snapshots import copy_of

# Today, and so many more.
DAYS_AHEAD = 3
TICKS_A_FRAME = 48
# On a larger map, making the copy would hold a frame up.
MOST_CELLS = 128 * 128


class Foresight:
    def __init__(self, sim: Simulation) -> None:
        self._sim, self._until = sim, next_dawn(sim.world.tick) + DAYS_AHEAD * TICKS_PER_DAY
        small = not people.is_crowded(sim) and sim.routes.terrain.size <= MOST_CELLS
        self._copy = copy_of(sim) if small and sim.clock_runs and not goals.is_won(sim) else None
        self._met_at: dict[str, int] = {}

    @property
    def looking(self) -> bool:
        return self._copy is not None and self._copy.clock_runs and self._copy.world.tick < self._until

    def look_further(self) -> None:
        for _ in range(TICKS_A_FRAME):
            if self._copy and self.looking:
                self._copy.step()
                fight_to_the_end(self._copy)
                met = (each for each in self._copy.take_events() if isinstance(each, events.GoalMet))
                self._met_at |= {each.text: each.tick for each in met}

    def sees_met(self, standing: goals.Standing) -> bool:
        return standing.goal.text in self._met_at

    def of(self, standing: goals.Standing) -> str:
        """Nothing for a goal that only waits for its day."""
        goal, copy = standing.goal, self._copy
        if copy is None or standing.state is not goals.State.OPEN or not standing.parts:
            return ""
        if self.sees_met(standing):
            return f"With no more orders, it is met: {moment(self._met_at[goal.text], self._sim.world.tick)}."
        if self.looking:
            return "Looking ahead\N{HORIZONTAL ELLIPSIS}"
        if goal.by_day and goal.by_day < day_of(copy.world.tick):
            return "With no more orders, it is missed."
        if copy.world.outcome is Outcome.PLAYING:
            return f"With no more orders, it is not met by the end of day {day_of(self._until) - 1}."
        return f"With no more orders, the game is {copy.world.outcome} first, on day {day_of(copy.world.tick)}."
