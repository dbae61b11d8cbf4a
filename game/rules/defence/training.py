"""Lessons at a yard, one at a time, and the counter that they run up."""

from game.content.warfare import AXES, FULLY_TRAINED
from game.model import events
from game.model.actors import PLAIN_SKILL, Pawn
from game.model.defence import Policy, Roster
from game.model.tasks import GarrisonTask
from game.rules.colony.skills import effort_by_hand, learning_rate
from game.rules.defence.exchanges import try_exchange
from game.rules.defence.garrisons import food_held, roster_of
from game.rules.game import Game
from game.rules.upkeep.condition import efficiency
from game.rules.upkeep.wear import wear_by_work


def reset_counter(roster: Roster, capacity: int) -> None:
    roster.counter, roster.max_counter = 0, capacity


def next_pupil(game: Game, yard: GarrisonTask) -> Pawn | None:
    """The one in mid-lesson. Else the least trained or, for heroes, the best; of equals, the first to have come."""
    roster = roster_of(game, yard)
    if roster.pupil:
        return game.world.pawns[roster.pupil]
    sign = -1 if roster.policy is Policy.HEROES else 1
    return min(map(game.world.pawns.__getitem__, yard.assignees), key=lambda pawn: sign * pawn.level, default=None)


def next_axis(pawn: Pawn) -> str:
    return min(AXES, key=lambda axis: pawn.levels.get(axis, 0))


def train(game: Game, yard: GarrisonTask, pawn: Pawn) -> None:
    """One tick of a trainee who stands at the yard."""
    roster, building, dials = roster_of(game, yard), game.world.buildings[yard.building], game.world.dials
    if next_pupil(game, yard) is not pawn or (roster.exchange and not roster.pupil):
        return
    if roster.effort is None:
        if food_held(game, building) < dials.lesson_food:
            return
        _pay(game, yard, pawn)
    effort = effort_by_hand(game, pawn) * learning_rate(game, pawn) // 100
    roster.pupil, roster.effort = pawn.id, (roster.effort or 0) + max(1, round(effort * efficiency(game, building)))
    game.tasks.start(yard)
    if roster.effort >= dials.lesson_minutes * PLAIN_SKILL:
        _finish(game, yard, pawn)


def _pay(game: Game, yard: GarrisonTask, pawn: Pawn) -> None:
    building, due = game.world.buildings[yard.building], game.world.dials.lesson_food
    for ware in game.content.foods:
        if count := min(due, game.goods.free(building.id, ware)):
            game.goods.store(building, ware, -count)
            game.events.append(events.Ate(game.world.tick, pawn.name, ware, count))
            due -= count


def _finish(game: Game, yard: GarrisonTask, pawn: Pawn) -> None:
    roster, axis, before = roster_of(game, yard), next_axis(pawn), game.stats_of(pawn).health
    pawn.levels[axis] = pawn.levels.get(axis, 0) + 1
    pawn.health += game.stats_of(pawn).health - before
    roster.pupil, roster.effort, roster.counter = None, None, roster.counter + 1
    game.events.append(events.Trained(game.world.tick, pawn.name, yard.target or "", axis, pawn.levels[axis]))
    game.economy.reconsider(holders=[yard.building])
    wear_by_work(game, game.world.buildings[yard.building], game.world.dials.lesson_minutes)
    if pawn.level == FULLY_TRAINED:
        game.tasks.release_pawn(pawn)
    if roster.counter >= roster.max_counter:
        try_exchange(game, yard)
        reset_counter(roster, -(-roster.max_counter // 2))
