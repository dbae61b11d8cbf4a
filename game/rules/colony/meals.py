"""Hunger. People eat their day's food at supper, and leave work for it only if they missed that."""

from game.model import events
from game.model.actors import Pawn
from game.model.clock import TICKS_PER_DAY, TICKS_PER_HOUR, is_night, next_dawn
from game.model.transfers import Transfer
from game.rules.colony.larder import Larder
from game.rules.colony.people import bury
from game.rules.colony.skills import starves_at
from game.rules.game import Game

SERVE_EVERY_TICKS = 10
EATING_TICKS = 12


def ticks_fed_by_a_unit(game: Game, pawn: Pawn) -> int:
    appetite = game.world.dials.food_per_day
    for trait in pawn.traits:
        appetite *= game.content.traits[trait].appetite_percent / 100
    return max(1, round(TICKS_PER_DAY / appetite))


def food_in_stock(game: Game) -> int:
    return sum(map(game.goods.in_stock, game.content.foods))


def food_per_day(game: Game) -> float:
    return sum(TICKS_PER_DAY / ticks_fed_by_a_unit(game, pawn) for pawn in game.world.pawns.values())


def serve_meals(game: Game) -> None:
    """The hungriest choose first, and when there is not enough for all, each takes one unit at a time.

    A large colony has several sittings, a tick apart.
    """
    world, sitting, seats = game.world, game.world.tick % SERVE_EVERY_TICKS, game.allowance
    if sitting * seats >= len(world.pawns):
        return
    if not sitting:
        _starve(game)
    due = next_dawn(world.tick) + TICKS_PER_DAY if is_night(world.tick) else world.tick + 1
    hungry = [pawn for pawn in world.pawns.values() if pawn.fed_until < due and pawn.id not in world.pickups]
    if not hungry or not any(map(game.supplies.regions_with, game.content.foods)):
        return
    appetites = {pawn.id: count for pawn in hungry if (count := _appetite(game, pawn))}
    if not appetites:
        return
    larder, raided = Larder(game), any(monster.raider for monster in world.monsters.values())
    scarce, prowled = larder.total < sum(appetites.values()), bool(world.monsters) and is_night(world.tick)
    for pawn in sorted(map(world.pawns.__getitem__, appetites), key=lambda pawn: pawn.fed_until):
        # Supper waits until a raid is over, so that people make straight for bed and the Warden for the beacon.
        shut_in = world.tick < pawn.alarm_until or raided or bool(pawn.inside and prowled)
        seats -= larder.serve(pawn, 1 if scarce else appetites[pawn.id], shut_in=shut_in)
        if not seats or not larder.total:
            break


def eat(game: Game, pawn: Pawn, meal: Transfer) -> None:
    world = game.world
    pawn.fed_until = max(pawn.fed_until, world.tick) + meal.count * ticks_fed_by_a_unit(game, pawn)
    pawn.starved, pawn.busy_until = 0, world.tick + EATING_TICKS
    game.events.append(events.Ate(world.tick, pawn.name, meal.ware, meal.count))


def _appetite(game: Game, pawn: Pawn) -> int:
    """Supper lasts through the whole next day and its night, so one missed meal is felt only at dawn."""
    tick = game.world.tick
    if pawn.dressing or not pawn.health or game.transfers.load_of(pawn):
        return 0
    lacking = next_dawn(tick) + is_night(tick) * TICKS_PER_DAY - max(pawn.fed_until, tick)
    return -(-lacking // ticks_fed_by_a_unit(game, pawn)) if lacking > 0 else 0


def _starve(game: Game) -> None:
    world = game.world
    for pawn in [pawn for pawn in world.pawns.values() if pawn.fed_until < world.tick and pawn.health]:
        if (world.tick - starves_at(game, pawn)) // (world.dials.starving_hours * TICKS_PER_HOUR) > pawn.starved:
            pawn.starved, pawn.health = pawn.starved + 1, pawn.health - 1
            if not pawn.health:
                game.events.append(events.Starved(world.tick, pawn.name))
                bury(game, pawn, "starved")
