"""What playing ahead shows: when each goal or site would be done, and what would save a goal that is late."""

from math import ceil

from game.bot.future import Future
from game.bot.rescue_search import RescueSearch
from game.bot.rescues import Rescue
from game.content.scenario import Goal
from game.model.clock import TICKS_PER_DAY, WORK_TICKS_PER_DAY, day_of, since_dawn
from game.model.tasks import AnyTask
from game.model.world import Outcome
from game.queries import goals, goods, people
from game.queries.goal_outlook import Outlook, outlook_for
from game.queries.remedies import SaveGoal
from game.queries.story import how_it_was_lost
from game.queries.wording import at_moment, listed
from game.simulation import Simulation

# Today, and so many more; or to a deadline that is no more than so many off.
DAYS_AHEAD, DAYS_TO_A_DEADLINE = 3, 5
LOOKING = "Looking ahead\N{HORIZONTAL ELLIPSIS}"
TOO_LATE = "If it is too late, the menu's Timeline goes back to any dawn."
# On a larger map, making a copy would hold a frame up.
MOST_CELLS = 128 * 128


def can_foresee(sim: Simulation) -> bool:
    return not people.is_crowded(sim) and sim.routes.terrain.size <= MOST_CELLS and not goals.is_won(sim)


def deadlines(sim: Simulation) -> list[Goal]:
    """Those that are yet to be met, and that a win needs."""
    unmet = (goal for index, goal in enumerate(sim.world.scenario.goals) if index not in sim.world.goals_met)
    return [goal for goal in unmet if goal.by_day and not goal.optional]


def last_day_in_sight(sim: Simulation) -> int:
    today = day_of(sim.world.tick)
    days = (goal.by_day or 0 for goal in deadlines(sim))
    return max([today + DAYS_AHEAD, *(day for day in days if day <= today + DAYS_TO_A_DEADLINE)])


class Foresight:
    def __init__(self, sim: Simulation) -> None:
        self._sim, self._last_task = sim, sim.world.last_task_id
        self._future = Future(sim, last_day_in_sight(sim) * TICKS_PER_DAY)
        self._began = sim.world.tick
        self._parts = [goals.parts_of(sim, goal) for goal in sim.world.scenario.goals]
        # By the goal's place in the scenario.
        self._searches: dict[int, RescueSearch] = {}

    @property
    def looking(self) -> bool:
        return self._future.unfolding or not all(each.has_answer for each in self._searches.values())

    @property
    def findings(self) -> object:
        """Changes whenever there is more to tell."""
        future = self._future
        searched = tuple((each.has_answer, each.found) for each in self._searches.values())
        return future.unfolding, len(future.met_at), searched

    def look_further(self, ticks: int) -> None:
        if self._future.unfolding:
            self._unfold(ticks)
        elif search := next((each for each in self._searches.values() if each.has_work), None):
            search.go_on(ticks)

    def _unfold(self, ticks: int) -> None:
        self._future.unfold(ticks)
        if not self._future.unfolding:
            in_turn = sorted(self._future.missed_for, key=lambda place: self._sim.world.scenario.goals[place].optional)
            self._searches = {place: RescueSearch(self._sim, place) for place in in_turn}

    def look_for_the_end_of(self, task: AnyTask, ticks: int) -> str:
        """So much further, until it is known."""
        future, now = self._future, self._sim.world.tick
        if task.id > self._last_task:
            return ""
        if task.id in future.done_at:
            return f"With no more orders, it is done {at_moment(future.done_at[task.id], now)}."
        if future.unfolding:
            self._unfold(ticks)
            return LOOKING
        world = future.sim.world
        end = "the game looks no further" if world.outcome is Outcome.PLAYING else f"the game is {world.outcome} then"
        return f"With no more orders, it is not done by day {day_of(world.tick - 1)}, and {end}."

    def rescue_of(self, goal: int) -> Rescue:
        search = self._searches.get(goal)
        return search.found[0] if search and search.found else Rescue()

    def of(self, goal: Goal, guess: Outlook) -> Outlook | None:
        """None while it is still looking. `guess` is what can be told without playing ahead."""
        future, world = self._future, self._future.sim.world
        if self._place_of(goal) in future.met_at:
            met = self._when(goal, future.met_at[self._place_of(goal)])
            return Outlook(f"With no more orders, it is met {met}.", in_time=True, foreseen=True)
        if future.unfolding:
            return None
        if self._place_of(goal) in future.missed_for:
            return self._missed(goal, guess)
        if world.outcome is Outcome.PLAYING:
            return self._further_off(goal, guess)
        cause = f" {how_it_was_lost(future.sim)[1]}" if world.outcome is Outcome.LOST else ""
        return guess.after(
            f"With no more orders, the game is {world.outcome} first, on day {day_of(world.tick)}.{cause}"
        )

    def _place_of(self, goal: Goal) -> int:
        """Two goals may have the same text."""
        return self._sim.world.scenario.goals.index(goal)

    def _when(self, goal: Goal, tick: int) -> str:
        # One that waits for a day is met as the last tick before its dawn ends.
        return at_moment(tick + bool(goal.day), self._sim.world.tick)

    def _missed(self, goal: Goal, guess: Outlook) -> Outlook:
        search, short = (
            self._searches[self._place_of(goal)],
            [each for each in self._future.missed_for[self._place_of(goal)] if each.reached],
        )
        by = f", with {listed(map(goals.progress_of, short))}" if short else ""
        missed = Outlook(f"With no more orders it is missed{by}.", behind=True, foreseen=True)
        if search.found:
            rescue, met_at = search.found
            remedy = SaveGoal(
                "Give that order" if len(rescue.orders) == 1 else "Give those orders", self._place_of(goal)
            )
            text = f"{missed.text} {rescue.words}, and it is met {self._when(goal, met_at)}."
            return missed._replace(text=text, remedy=remedy)
        rest = self._cause(goal, guess, search) if search.has_answer else LOOKING
        return missed._replace(text=f"{missed.text} {rest}".strip())

    def _cause(self, goal: Goal, guess: Outlook, search: RescueSearch) -> str:
        """Why nothing that was tried is enough. For what has to be built, that is where the time goes."""
        too_late = f" {TOO_LATE}" * (not goal.optional)
        if goal.reach or goal.built:
            if not (sites := (search.last_failure[1] if search.last_failure else self._future).sites):
                return f"No building work is ordered. {guess.text}"
            shares = listed(f"{count / sites.total():.0%} {state.words}" for state, count in sites.most_common())
            advice = sites.most_common()[0][0].advice
            return f"{guess.text} With every slot open, the time would go: {shares}. {advice}{too_late}".strip()
        if search.last_failure and (short := search.last_failure[1].missed_for.get(self._place_of(goal))):
            tried, then = listed(search.last_failure[0].measures), listed(map(goals.progress_of, short))
            return f"Even if you {tried}, it ends with {then}.{too_late}"
        return "" if guess.from_the_pace else guess.text

    def _further_off(self, goal: Goal, guess: Outlook) -> Outlook:
        """What it counts when the look ends; and the pace by then, or what a colony lasts on."""
        sim, last_day = self._future.sim, day_of(self._future.until) - 1
        parts, is_far = goals.parts_of(sim, goal), (goal.day or 0) > last_day + 1
        then = self._pace_of(goal, parts, guess) if goal.made or goal.stock else guess
        if not is_far and all(part.needed == 1 for part in parts):
            return then.after(f"With no more orders, it is not met by the end of day {last_day}.")
        state = list(map(goals.progress_of, parts))
        if goal.most_dead is not None:
            state.append(f"{len(sim.world.chronicle.deaths) or 'nobody'} dead")
        if is_far and not (goal.optional and state):
            state.append(f"food for {goods.days_of_food(sim):.1f} days")
            if beacon := goods.beacon_of(sim):
                state.append(f"fuel for {goods.nights_left(sim, beacon):.1f} nights")
        return then.after(f"With no more orders, day {last_day} ends with {listed(state)}.")

    def _pace_of(self, goal: Goal, parts: list[goals.Tally], guess: Outlook) -> Outlook:
        """Over all the days that were played, as one day's count can be far out. A cause of no pace comes first."""
        if (then := outlook_for(self._future.sim, goal)).text and not then.from_the_pace:
            # There are still all those days in which to mend it.
            return then._replace(behind=then.behind and guess.behind)
        days = day_of(self._future.until) - day_of(self._began) - min(1, since_dawn(self._began) / WORK_TICKS_PER_DAY)
        pairs = zip(self._parts[self._place_of(goal)], parts, strict=True)
        wants = [
            (now.needed - now.reached, now.reached - was.reached) for was, now in pairs if now.reached < now.needed
        ]
        if not wants or any(gained <= 0 for _, gained in wants):
            return Outlook()
        day = day_of(self._future.until) - 1 + ceil(days * max(lacking / gained for lacking, gained in wants))
        late = goal.by_day is not None and day > goal.by_day
        return Outlook(f"At that pace it is met on day {day}{', which is too late' * late}.", late, not late)
