"""Plays copies of the game ahead, to tell when each goal would be met, and whether more slots would save a late one."""

from collections import Counter
from collections.abc import Iterable

from game.bot.fighter import fight_to_the_end
from game.commands.command import Command
from game.commands.labour import SetSlots
from game.model import events
from game.model.clock import TICKS_PER_DAY, day_of, next_dawn
from game.model.tasks import AnyTask, ConstructionTask, WorkTask
from game.model.world import Outcome
from game.queries import goals, goods, people, work
from game.queries.hold_ups import Spent, state_of_building_work
from game.queries.story import how_it_was_lost
from game.queries.wording import listed, moment
from game.simulation import Simulation
from game.storage.snapshots import copy_of

# Today, and so many more.
DAYS_AHEAD = 3
TOO_LATE = "If it is too late for that, the menu's Timeline goes back to any dawn."
TICKS_A_FRAME = 96
SAMPLE_EVERY_TICKS = 20
# On a larger map, making a copy would hold a frame up.
MOST_CELLS = 128 * 128
# What is tried in turn for a deadline that would be missed: the jobs at which every slot is opened.
TRIALS = {
    "your sites": (ConstructionTask,),
    "your workplaces": (WorkTask,),
    "sites and workplaces": (ConstructionTask, WorkTask),
}


class _Future:
    def __init__(self, sim: Simulation, until: int, orders: Iterable[Command] = ()) -> None:
        self.sim, self.until = copy_of(sim), until
        # What the building work was doing, at each look.
        self.sites: Counter[Spent] = Counter()
        # By the goal's text.
        self.met_at: dict[str, int] = {}
        # By the task's id.
        self.done_at: dict[int, int] = {}
        for order in orders:
            self.sim.apply(order)

    @property
    def unfolding(self) -> bool:
        return self.sim.clock_runs and self.sim.world.tick < self.until

    def unfold(self) -> None:
        for _ in range(TICKS_A_FRAME):
            if self.unfolding:
                self.sim.step()
                fight_to_the_end(self.sim)
                if self.sim.world.tick % SAMPLE_EVERY_TICKS == 0 and (state := state_of_building_work(self.sim)):
                    self.sites[state] += 1
                for event in self.sim.take_events():
                    if isinstance(event, events.GoalMet):
                        self.met_at[event.text] = event.tick
                    elif isinstance(event, events.TaskCompleted):
                        self.done_at[event.task] = event.tick

    def misses(self, standing: goals.Standing) -> bool:
        goal, is_open = standing.goal, standing.state is goals.State.OPEN
        return is_open and goal.text not in self.met_at and 0 < (goal.by_day or 0) < day_of(self.sim.world.tick)


class Foresight:
    def __init__(self, sim: Simulation) -> None:
        small = not people.is_crowded(sim) and sim.routes.terrain.size <= MOST_CELLS
        until = next_dawn(sim.world.tick) + DAYS_AHEAD * TICKS_PER_DAY
        self._sim, self._last_task = sim, sim.world.last_task_id
        self._as_it_is = _Future(sim, until) if small and sim.clock_runs and not goals.is_won(sim) else None
        self._untried, self._tried = dict(TRIALS), dict[str, _Future]()
        self.looking = self._as_it_is is not None

    def look_further(self) -> None:
        if not self.looking or self._as_it_is is None:
            return
        futures = [self._as_it_is, *self._tried.values()]
        if futures[-1].unfolding:
            futures[-1].unfold()
        elif self._untried and (last_day := self._last_day_missed(futures)):
            where = next(iter(self._untried))
            jobs = [task for task in work.jobs(self._sim) if isinstance(task, self._untried[where])]
            orders = (SetSlots(task.id, task.max_workers) for task in jobs)
            self._tried[where] = _Future(self._sim, last_day * TICKS_PER_DAY, orders)
            del self._untried[where]
        else:
            self.looking = False

    def look_for_the_end_of(self, task: AnyTask) -> str:
        """A frame's worth further, until it is known."""
        future, now = self._as_it_is, self._sim.world.tick
        if future is None or task.id > self._last_task:
            return ""
        if task.id in future.done_at:
            return f"With no more orders, it is done: {moment(future.done_at[task.id], now)}."
        if future.unfolding:
            future.unfold()
            return "Looking ahead\N{HORIZONTAL ELLIPSIS}"
        return f"With no more orders, it is not done by the end of day {day_of(future.sim.world.tick - 1)}."

    def _last_day_missed(self, futures: list[_Future]) -> int:
        missed = (each for each in goals.standings(self._sim) if all(future.misses(each) for future in futures))
        return max((each.goal.by_day or 0 for each in missed), default=0)

    def is_sure_of(self, standing: goals.Standing) -> bool:
        """Whether it knows when the goal is met, or that it is missed."""
        future = self._as_it_is
        return future is not None and (standing.goal.text in future.met_at or future.misses(standing))

    def of(self, standing: goals.Standing) -> str:
        future, text, now = self._as_it_is, standing.goal.text, self._sim.world.tick
        if future is None or standing.state is not goals.State.OPEN:
            return ""
        if text in future.met_at:
            # One that waits for a day is met as the last tick before its dawn ends.
            return f"With no more orders, it is met: {moment(future.met_at[text] + bool(standing.goal.day), now)}."
        if self.looking:
            return "Looking ahead\N{HORIZONTAL ELLIPSIS}"
        if future.misses(standing):
            for where, trial in self._tried.items():
                if text in trial.met_at:
                    met = moment(trial.met_at[text], now)
                    return f"With no more orders, it is missed. Open every slot at {where}, and it is met: {met}."
            return f"With no more orders it is missed, and more slots alone would not save it.{self._cause(standing)}"
        if (world := future.sim.world).outcome is Outcome.PLAYING:
            last_day = day_of(future.until) - 1
            if (standing.goal.day or 0) > last_day + 1 or any(part.needed > 1 for part in standing.parts):
                return f"With no more orders, day {last_day} ends with {_state_of(future.sim, standing)}."
            return f"With no more orders, it is not met by the end of day {last_day}."
        cause = f" {how_it_was_lost(future.sim)[1]}" if world.outcome is Outcome.LOST else ""
        return f"With no more orders, the game is {world.outcome} first, on day {day_of(world.tick)}.{cause}"

    def _cause(self, standing: goals.Standing) -> str:
        """For a goal that is met by building: where the time goes, even with every slot open."""
        sites = list(self._tried.values())[-1].sites
        if not (standing.goal.reach or standing.goal.built):
            return f" {standing.outlook.text}".rstrip()
        if not sites:
            return " No building work is ordered."
        shares = listed(f"{count / sites.total():.0%} {state.words}" for state, count in sites.most_common())
        return f" With every slot open, the time would go: {shares}. {sites.most_common()[0][0].advice} {TOO_LATE}"


def _state_of(sim: Simulation, standing: goals.Standing) -> str:
    """For a goal that is further off than can be seen: what it counts, and what a colony lasts on."""
    then = next(each for each in goals.standings(sim) if each.goal == standing.goal)
    parts = list(map(goals.progress_of, then.parts))
    if standing.goal.most_dead is not None:
        parts.append(f"{then.dead or 'nobody'} dead")
    if not (standing.goal.optional and parts):
        parts.append(f"food for {goods.days_of_food(sim):.1f} days")
        if beacon := goods.beacon_of(sim):
            parts.append(f"fuel for {goods.nights_left(sim, beacon):.1f} nights")
    return listed(parts)
