"""How each of a scenario's goals stands, in words."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from game.content.grid import Area
from game.content.scenario import Goal
from game.model.clock import day_of
from game.queries.goal_outlook import Outlook, outlook_for
from game.queries.wording import capitalised, counted
from game.rules.colony import goals
from game.rules.colony.goals import Tally
from game.rules.game import Game

MOST_CURRENT = 4
PRESSING_DAYS = 2
BY_THE_WIN = "It counts only if it is met by the time of the win."


class State(Enum):
    OPEN = auto()
    MET = auto()
    MISSED = auto()


class Standing(NamedTuple):
    goal: Goal
    state: State
    # All but the day that it waits for.
    parts: list[Tally]
    today: int
    dead: int
    outlook: Outlook

    @property
    def lacking(self) -> list[Tally]:
        return [part for part in self.parts if part.reached < part.needed]

    @property
    def days_left(self) -> int | None:
        """Today among them."""
        return None if self.goal.by_day is None else self.goal.by_day - self.today + 1

    @property
    def pressing(self) -> bool:
        near = self.days_left is not None and self.days_left <= PRESSING_DAYS
        return near and self.state is State.OPEN and bool(self.lacking)

    @property
    def time(self) -> str:
        """Until the day that it waits for, or else until its deadline."""
        if self.goal.day and self.goal.day > self.today:
            return f"{counted(self.goal.day - self.today, 'day')} to go"
        return "" if self.days_left is None else "Last day" if self.days_left == 1 else f"{self.days_left} days left"

    @property
    def fraction(self) -> str:
        """In a few letters."""
        if len(self.parts) == 1:
            return _fraction(self.parts[0]) if self.parts[0].needed > 1 else ""
        if any(part.needed > 1 for part in self.parts):
            return f"{sum(min(100, 100 * part.reached // part.needed) for part in self.parts) // len(self.parts)}%"
        return f"{len(self.parts) - len(self.lacking)}/{len(self.parts)}" if self.parts else ""

    @property
    def detail(self) -> str:
        """What each part counts, and the deadline."""
        goal, met = self.goal, self.state is State.MET
        ended = self.state is not State.OPEN
        parts = [part.what if met or (ended and part not in self.lacking) else progress_of(part) for part in self.parts]
        if len(self.parts) == 1 and self.parts[0].needed == 1 and not (goal.made or goal.stock):
            parts = [self.parts[0].what]
        if goal.day:
            parts.append(f"on day {goal.day}" if goal.day == goal.by_day else f"when day {goal.day} has dawned")
        if goal.most_dead is not None:
            parts.append(
                f"at most {goal.most_dead} dead ({self.dead}{' so far' * (not ended)})"
                if goal.most_dead
                else "nobody dead"
            )
        if goal.by_day and goal.by_day > (goal.day or 0):
            parts.append(f"by the end of day {goal.by_day}")
        return capitalised(", ".join(parts))

    @property
    def in_full(self) -> str:
        return f"{self.detail}. {self.outlook.text}".strip()


def standings(game: Game) -> list[Standing]:
    """The harder goals last."""
    world, found = game.world, []
    for index, goal in enumerate(world.scenario.goals):
        missed = goals.is_missed(game, index, world.tick) or goals.is_won(game)
        state = State.MET if index in world.goals_met else State.MISSED if missed else State.OPEN
        parts = list(goals.tallies(game, replace(goal, day=None), world.tick))
        outlook = outlook_for(game, goal) if state is State.OPEN else Outlook()
        if goal.optional and state is not State.MET and not goals.is_missed(game, index, world.tick):
            outlook = outlook._replace(text=f"{outlook.text} {BY_THE_WIN}".strip())
        found.append(Standing(goal, state, parts, day_of(world.tick), len(world.chronicle.deaths), outlook))
    return sorted(found, key=lambda each: each.goal.optional)


def current(game: Game) -> list[Standing]:
    """The next goal, those up to the last deadline and a harder one, for as long as there is a game to win."""
    unmet = [each for each in standings(game) if each.state is State.OPEN]
    if not unmet or unmet[0].goal.optional:
        return []
    harder = [each for each in unmet if each.goal.optional][:1]
    required, room = [each for each in unmet if not each.goal.optional], MOST_CURRENT - len(harder)
    timed = [place for place, each in enumerate(required) if each.goal.by_day or each.goal.day or not place]
    needed = required[: timed[-1] + 1] if timed[-1] < room else [required[place] for place in timed]
    return needed[:room] + harder


def places_to_reach(game: Game) -> dict[str, Area]:
    """Those that a goal names, and that nobody can walk to yet."""
    names = (goal.reach for goal in game.world.scenario.goals if goal.reach and not goals.can_reach(game, goal.reach))
    return {name: area for name in names if (area := goals.area_named(game, name))}


def harder_goals_met(game: Game) -> bool:
    harder = [each.state for each in standings(game) if each.goal.optional]
    return set(harder) == {State.MET}


def progress_of(part: Tally) -> str:
    return f"{part.what} ({_fraction(part)})"


def _fraction(part: Tally) -> str:
    return f"{part.reached}/{part.needed}"


def is_won(game: Game) -> bool:
    return goals.is_won(game)
