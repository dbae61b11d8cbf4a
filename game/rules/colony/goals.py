"""A scenario's goals and unlocks."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.scenario import Condition
from game.model import events
from game.model.clock import day_of
from game.model.world import Outcome
from game.rules.game import Game


class Tally(NamedTuple):
    """One part of a condition."""

    what: str
    reached: int
    needed: int


def tallies(game: Game, condition: Condition, tick: int) -> Iterator[Tally]:
    world, content = game.world, game.content
    if condition.day:
        yield Tally(f"day {condition.day}", day_of(tick), condition.day)
    if condition.people:
        yield Tally(f"{condition.people} people", len(world.pawns), condition.people)
    if condition.sealed:
        yield Tally(f"{condition.sealed} sealed", sum(each.sealed for each in world.barrows.values()), condition.sealed)
    for kind, count in condition.built.items():
        what = f"{'a' if count == 1 else f'{count} of'} finished {content.buildings[kind].label.lower()}"
        yield Tally(what, sum(each.built for each in game.layout.of_kind[kind].values()), count)
    for ware, count in condition.made.items():
        yield Tally(f"{content.wares[ware].counted(count)} made", world.chronicle.made.get(ware, 0), count)
    for ware, count in condition.stock.items():
        yield Tally(f"{content.wares[ware].counted(count)} in stock", game.goods.in_stock(ware), count)


def is_locked(game: Game, kind: str) -> bool:
    return kind in game.world.scenario.unlocks and kind not in game.world.unlocked


def check_unlocks(game: Game, tick: int) -> None:
    """As things stand at the start of `tick`."""
    for kind, condition in game.world.scenario.unlocks.items():
        if is_locked(game, kind) and _holds(game, condition, tick):
            game.world.unlocked.append(kind)
            game.events.append(events.Unlocked(game.world.tick, kind))


def check_goals(game: Game, tick: int) -> None:
    world, goals = game.world, game.world.scenario.goals
    for index, goal in enumerate(goals if world.outcome is Outcome.PLAYING else ()):
        if index not in world.goals_met and _holds(game, goal, tick):
            world.goals_met.append(index)
            game.events.append(events.GoalMet(world.tick, goal.text))
            if len(world.goals_met) == len(goals):
                world.outcome = Outcome.WON


def _holds(game: Game, condition: Condition, tick: int) -> bool:
    return all(each.reached >= each.needed for each in tallies(game, condition, tick))
