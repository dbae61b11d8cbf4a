"""A scenario's goals and unlocks."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.grid import Area
from game.content.scenario import Condition
from game.model import events
from game.model.clock import day_of
from game.model.upkeep import Tier
from game.model.world import Outcome
from game.rules.game import Game
from game.rules.upkeep.condition import tier_of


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
        what = "a barrow sealed" if condition.sealed == 1 else f"{condition.sealed} barrows sealed"
        yield Tally(what, sum(each.sealed for each in world.barrows.values()), condition.sealed)
    if condition.slain:
        yield Tally(f"{condition.slain} monsters slain", world.chronicle.kills, condition.slain)
    if condition.tuned:
        tuned = sum(each.built and tier_of(game, each) is Tier.TUNED for each in game.layout.systems.values())
        yield Tally(f"{condition.tuned} buildings tuned", tuned, condition.tuned)
    if condition.levels:
        levels = sum(pawn.level for pawn in world.pawns.values() if pawn.weapon)
        yield Tally(f"{condition.levels} levels of training", levels, condition.levels)
    if condition.reach:
        yield Tally(f"a way to {condition.reach}", int(can_reach(game, condition.reach)), 1)
    for kind, count in condition.built.items():
        named = content.buildings[kind]
        what = f"a finished {named.label.lower()}" if count == 1 else f"{count} finished {named.plural}"
        yield Tally(what, sum(each.usable for each in game.layout.of_kind[kind].values()), count)
    for ware, count in condition.made.items():
        yield Tally(f"{content.wares[ware].counted(count)} made", world.chronicle.made.get(ware, 0), count)
    for ware, count in condition.stock.items():
        yield Tally(f"{content.wares[ware].counted(count)} in stock", game.goods.in_stock(ware), count)


def area_named(game: Game, name: str) -> Area | None:
    barrows = (each for each in game.world.barrows.values() if each.name == name)
    found = game.layout.building_named.get(name) or next(barrows, None)
    return found.area if found else None


def can_reach(game: Game, name: str) -> bool:
    area = area_named(game, name)
    return area is not None and bool(game.layout.within_reach(game.routes.pawns.by_region(area.beside())))


def is_missed(game: Game, index: int, tick: int) -> bool:
    """It can no longer be met."""
    goal = game.world.scenario.goals[index]
    late = goal.by_day is not None and day_of(tick) > goal.by_day
    return index not in game.world.goals_met and (late or _too_many_dead(game, goal))


def is_won(game: Game) -> bool:
    """It stays so while the player plays on, and a harder goal can no longer be met."""
    required = [index for index, goal in enumerate(game.world.scenario.goals) if not goal.optional]
    return bool(required) and set(required) <= set(game.world.goals_met)


def is_locked(game: Game, kind: str) -> bool:
    return kind in game.world.scenario.unlocks and kind not in game.world.unlocked


def check_unlocks(game: Game, tick: int) -> None:
    """As things stand at the start of `tick`."""
    for kind, condition in game.world.scenario.unlocks.items():
        if is_locked(game, kind) and _holds(game, condition, tick):
            game.world.unlocked.append(kind)
            game.events.append(events.Unlocked(game.world.tick, kind))


def check_goals(game: Game, tick: int) -> None:
    """A goal that is met as its last day ends is met in time."""
    world, goals = game.world, game.world.scenario.goals
    if world.outcome is not Outcome.PLAYING or is_won(game):
        return
    wanted = [index for index, goal in enumerate(goals) if not goal.optional and index not in world.goals_met]
    for index, goal in enumerate(goals):
        if index not in world.goals_met and not is_missed(game, index, tick - 1) and _holds(game, goal, tick):
            world.goals_met.append(index)
            game.economy.reconsider(game.content.wares)
            game.events.append(events.GoalMet(world.tick, goal.text))
    if any(is_missed(game, index, tick) for index in wanted):
        world.outcome = Outcome.LOST
    elif wanted and set(wanted) <= set(world.goals_met):
        world.outcome = Outcome.WON


def _holds(game: Game, condition: Condition, tick: int) -> bool:
    parts = tallies(game, condition, tick)
    return not _too_many_dead(game, condition) and all(each.reached >= each.needed for each in parts)


def _too_many_dead(game: Game, condition: Condition) -> bool:
    return condition.most_dead is not None and len(game.world.chronicle.deaths) > condition.most_dead
