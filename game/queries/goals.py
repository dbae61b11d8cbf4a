"""How each of a scenario's goals stands, in words."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from game.content.grid import Area
from game.content.scenario import Goal
from game.model.clock import day_of
from game.queries.goal_outlook import Outlook, outlook_for
from game.queries.wording import capitalised
from game.rules.colony import goals
from game.rules.colony.goals import Tally as Tally
from game.rules.game import Game

MOST_CURRENT = 4
PRESSING_DAYS = 2
ARTICLE = "a "
BY_THE_WIN = "It counts only if it is met by the time of the win."

# Improves on a guess at how an open goal will end.
Foresee = Callable[[Goal, Outlook], Outlook]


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
        return short_of(self.parts)

    @property
    def days_left(self) -> int | None:
        """Today among them."""
        return None if self.goal.by_day is None else self.goal.by_day - self.today + 1

    @property
    def pressing(self) -> bool:
        near = self.days_left is not None and self.days_left <= PRESSING_DAYS
        is_safe = self.outlook.foreseen and self.outlook.in_time
        return near and self.state is State.OPEN and bool(self.lacking) and not is_safe

    @property
    def time(self) -> str:
        """Until the day that it waits for, or else until its deadline."""
        if self.outlook.hopeless:
            return "Out of reach"
        if self.goal.day and self.goal.day > self.today:
            return f"{days} days to go" if (days := self.goal.day - self.today) > 1 else "Until dawn"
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
    def counts(self) -> list[str]:
        """A phrase to each part."""
        is_plain = self.state is State.MET
        done = self.state is not State.OPEN
        return [
            part.what if is_plain or (done and part not in self.lacking) else progress_of(part) for part in self.parts
        ]

    @property
    def terms(self) -> list[str]:
        """The days that it is bound to, and the dead that it allows."""
        goal, terms = self.goal, []
        if goal.day:
            terms.append(f"on day {goal.day}" if goal.day == goal.by_day else f"when day {goal.day} has dawned")
        if goal.most_dead is not None:
            so_far = f"{self.dead}{' so far' * (self.state is State.OPEN)}"
            terms.append(f"at most {goal.most_dead} dead ({so_far})" if goal.most_dead else "nobody dead")
        if goal.by_day and goal.by_day > (goal.day or 0):
            terms.append(f"by the end of day {goal.by_day}")
        return terms

    @property
    def detail(self) -> str:
        return capitalised(", ".join([*self.counts, *self.terms]))

    @property
    def in_full(self) -> str:
        return f"{self.detail}. {self.outlook.text}".strip()


def as_guessed(_: Goal, guess: Outlook) -> Outlook:
    return guess


def standings(game: Game, foresee: Foresee = as_guessed) -> list[Standing]:
    """The harder goals last."""
    world, found = game.world, []
    for index, goal in enumerate(world.scenario.goals):
        missed = goals.is_missed(game, index, world.tick) or goals.is_won(game)
        state = State.MET if index in world.goals_met else State.MISSED if missed else State.OPEN
        parts = parts_of(game, goal)
        outlook = foresee(goal, outlook_for(game, goal)) if state is State.OPEN else Outlook()
        if (
            goal.optional
            and state is not State.MET
            and not (outlook.foreseen or goals.is_missed(game, index, world.tick))
        ):
            outlook = outlook._replace(text=f"{outlook.text} {BY_THE_WIN}".strip())
        found.append(Standing(goal, state, parts, day_of(world.tick), len(world.chronicle.deaths), outlook))
    return sorted(found, key=lambda each: each.goal.optional)


def current(game: Game, foresee: Foresee = as_guessed) -> list[Standing]:
    """The next goal, those up to the last deadline and a harder one, for as long as there is a game to win."""
    unmet = [each for each in standings(game, foresee) if each.state is State.OPEN]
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


def parts_of(game: Game, goal: Goal) -> list[Tally]:
    """All but the day that it waits for."""
    return list(goals.tallies(game, replace(goal, day=None), game.world.tick))


def short_of(parts: list[Tally]) -> list[Tally]:
    return [part for part in parts if part.reached < part.needed]


def wares_lacking(game: Game, goal: Goal) -> list[str]:
    made = (ware for ware, count in goal.made.items() if game.world.chronicle.made.get(ware, 0) < count)
    return list(
        dict.fromkeys([*made, *(ware for ware, count in goal.stock.items() if game.goods.in_stock(ware) < count)])
    )


def progress_of(part: Tally) -> str:
    """Such as "27 of 160 ore made", or "no barrow sealed yet"."""
    if part.what.startswith(ARTICLE):
        return part.what if part.reached else f"no {part.what.removeprefix(ARTICLE)} yet"
    return f"{part.reached} of {part.what}"


def _fraction(part: Tally) -> str:
    return f"{part.reached}/{part.needed}"


def is_won(game: Game) -> bool:
    return goals.is_won(game)
