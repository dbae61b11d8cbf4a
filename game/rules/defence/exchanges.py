"""Swapping soldiers between a yard, a tower and the free. Nobody leaves a post until the relief has arrived."""

from collections.abc import Iterable
from operator import attrgetter

from game.content.grid import steps_apart
from game.model import events
from game.model.actors import Pawn
from game.model.defence import Exchange, Policy
from game.model.tasks import GarrisonTask
from game.rules.combat.ranges import ALARM_RANGE
from game.rules.defence.garrisons import all_garrisons, free_soldiers, garrison_at, halt_of, roster_of
from game.rules.economy.staffing import best_worker, can_fill, requirement_of
from game.rules.game import Game
from game.rules.routes.walking import walk_to

RELIEVE_EVERY_TICKS = 30


def movable(game: Game, task: GarrisonTask) -> list[Pawn]:
    return [pawn for pawn in map(game.world.pawns.__getitem__, task.assignees) if not pawn.pinned]


def is_under_attack(game: Game, tower: GarrisonTask) -> bool:
    centre = game.world.buildings[tower.building].area.centre
    return any(steps_apart(centre, monster.cell) <= ALARM_RANGE for monster in game.world.monsters.values())


def try_exchange(game: Game, yard: GarrisonTask) -> None:
    """For whoever outside is least trained, if that is less than anyone inside: a free soldier first, else a guard."""
    roster, trainees = roster_of(game, yard), movable(game, yard)
    if roster.policy is not Policy.EVEN or not trainees or halt_of(game, yard):
        return
    least = min(game.world.pawns[each].level for each in yard.assignees)

    def rawest(pawns: Iterable[Pawn]) -> Pawn | None:
        return best_worker(game, yard, (pawn for pawn in pawns if pawn.level < least and pawn.pinned_to is None))

    best = max(trainees, key=attrgetter("level"))
    towers = {
        tower.id: tower
        for tower in all_garrisons(game)
        if _can_spare_a_guard(game, tower) and can_fill(game, tower, best)
    }
    if free := rawest(free_soldiers(game)):
        roster.exchange = Exchange(free.id, yard.building)
    elif guard := rawest(pawn for tower in towers.values() for pawn in movable(game, tower)):
        roster.exchange = Exchange(best.id, towers[guard.task or 0].building)


def _can_spare_a_guard(game: Game, tower: GarrisonTask) -> bool:
    if tower.trains or len(tower.assignees) < 2 or roster_of(game, tower).policy is Policy.ROOKIES:
        return False
    awaited = any(
        (exchange := roster_of(game, each).exchange) and exchange.to == tower.building for each in all_garrisons(game)
    )
    return not awaited and not is_under_attack(game, tower) and not halt_of(game, tower)


def keep_exchanges(game: Game) -> None:
    """Call off those that no longer gain anything, and send for a free soldier whom a choosy tower would prefer."""
    for task in all_garrisons(game):
        roster = roster_of(game, task)
        if roster.exchange and not leaver_of(game, task):
            roster.exchange = None
        if not (task.trains or roster.exchange or task.has_free_slot or game.world.tick % RELIEVE_EVERY_TICKS):
            relief = best_worker(game, task, (pawn for pawn in free_soldiers(game) if pawn.pinned_to is None))
            roster.exchange = Exchange(relief.id, task.building) if relief else None
            roster.exchange = roster.exchange if roster.exchange and leaver_of(game, task) else None


def leaver_of(game: Game, task: GarrisonTask) -> Pawn | None:
    """Who would give up their place if the walker of this garrison's exchange arrived now. None if it is off."""
    roster, exchange = roster_of(game, task), roster_of(game, task).exchange
    walker = game.world.pawns.get(exchange.walker) if exchange else None
    if not exchange or not walker or walker.pinned_to or exchange.to not in game.layout.garrisons:
        return None
    there = garrison_at(game, exchange.to)
    if halt_of(game, task) or halt_of(game, there) or not can_fill(game, there, walker):
        return None
    if there is task:
        drawback = requirement_of(game, task).drawback
        leaver = max(movable(game, task), key=drawback, default=None)
        is_on = walker.task is None and roster.policy is not Policy.HEROES
        return leaver if is_on and leaver and drawback(walker) < drawback(leaver) else None
    guard = best_worker(game, task, movable(game, there))
    is_on = (
        walker.task == task.id and roster.policy is Policy.EVEN and roster_of(game, there).policy is not Policy.ROOKIES
    )
    return guard if is_on and len(there.assignees) > 1 and guard and guard.level < walker.level else None


def exchange_of(game: Game, pawn: Pawn) -> GarrisonTask | None:
    """The garrison for whose exchange the pawn is walking."""
    for building in game.layout.garrisons.values():
        if building.roster and building.roster.exchange and building.roster.exchange.walker == pawn.id:
            return garrison_at(game, building.id)
    return None


def walk_to_exchange(game: Game, task: GarrisonTask, walker: Pawn) -> None:
    """On arrival both change places in one step, so that no building is ever over its capacity."""
    roster = roster_of(game, task)
    assert roster.exchange is not None
    there = garrison_at(game, roster.exchange.to)
    walker.inside = None
    if not walk_to(game, walker, game.layout.door(game.world.buildings[there.building])):
        return
    if (leaver := leaver_of(game, task)) is None or (not there.trains and is_under_attack(game, there)):
        return
    roster.exchange = None
    game.tasks.release_pawn(leaver)
    game.tasks.claim(there.id, walker)
    if there is not task:
        game.tasks.claim(task.id, leaver)
    walker.inside = None if there.trains else there.building
    game.events.append(events.Relieved(game.world.tick, walker.name, leaver.name, there.target or ""))
