"""How a game ended, in words."""

from typing import NamedTuple

from game.model.clock import day_of, time_of_day
from game.model.world import Outcome
from game.queries import goals, people
from game.queries.wording import counted, listed
from game.rules.game import Game

MOST_NAMES = 4


class Ending(NamedTuple):
    title: str
    tale: str
    epilogue: str


def ending(game: Game) -> Ending:
    world, chronicle, day = game.world, game.world.chronicle, day_of(game.world.tick)
    title, opening = "The hold stands", f"By day {day} the colony had done what it set out to do."
    if world.outcome is Outcome.LOST:
        title, opening = how_it_was_lost(game)
    lines = [opening]
    if world.pawns:
        newcomers = f"took in {counted(chronicle.arrivals, 'traveller')}, and " if chronicle.arrivals else ""
        lines.append(f"It {newcomers}was home to {counted(len(world.pawns), 'person', 'people')} at the last.")
    if experts := sorted(
        (pawn for pawn in world.pawns.values() if pawn.rank and not pawn.fights), key=lambda pawn: -pawn.rank
    ):
        names = [f"{pawn.name} the {people.title_of(game, pawn).lower()}" for pawn in experts]
        lines.append(f"Among them: {_some_of(names)}.")
    if soldiers := sorted((pawn for pawn in world.pawns.values() if pawn.weapon), key=lambda pawn: -pawn.level):
        lines.append(f"Under arms: {_some_of([pawn.name for pawn in soldiers])}.")
    if sealed := sum(barrow.sealed for barrow in world.barrows.values()):
        lines.append(f"It slew {counted(chronicle.kills, 'monster')}, and sealed {counted(sealed, 'barrow')}.")
    elif chronicle.kills:
        lines.append(f"It slew {counted(chronicle.kills, 'monster')}.")
    lines.append(
        f"It mourned {_some_of([each.name for each in chronicle.deaths])}." if chronicle.deaths else "Nobody died."
    )
    return Ending(title, " ".join(lines), "" if world.outcome is Outcome.LOST else world.scenario.epilogue)


def how_it_was_lost(game: Game) -> tuple[str, str]:
    """As a title, and as a sentence."""
    world, day = game.world, day_of(game.world.tick)
    if not world.pawns:
        return "The hold is empty", f"The last of its people was lost on day {day}."
    if world.embers and (missed := _missed_goal(game)):
        late = missed.days_left is not None and missed.days_left < 1
        when = f"Day {missed.goal.by_day} ended with" if late else f"The deaths by day {day} left"
        return "Too late" if late else "Too many lost", f"{when} a goal unmet: {missed.goal.text}."
    when = f"at {time_of_day(world.tick)} on the night of day {day}"
    return "The beacon has gone out", f"The beacon's last ember died {when}, for want of fuel."


def _missed_goal(game: Game) -> goals.Standing | None:
    missed = (each for each in goals.standings(game) if each.state is goals.State.MISSED)
    return next((each for each in missed if not each.goal.optional), None)


def _some_of(names: list[str]) -> str:
    return listed([*names[:MOST_NAMES], f"{len(names) - MOST_NAMES} more"] if len(names) > MOST_NAMES else names)
