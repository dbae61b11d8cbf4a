"""Wear from time and from work, and what follows when it carries a building into another tier."""

from game.content.dials import FULL_WEAR, Dials, as_wear
from game.model import events
from game.model.clock import TICKS_PER_DAY, TICKS_PER_HOUR, WORK_TICKS_PER_DAY, is_night
from game.model.places import Building
from game.model.upkeep import OrderKind, Tier
from game.rules.game import Game
from game.rules.labour.task_index import Filed
from game.rules.upkeep.condition import tier_at, tier_of
from game.rules.upkeep.orders import order_on
from game.rules.upkeep.standing_orders import follow_standing_orders


def set_wear(game: Game, building: Building, wear: int) -> None:
    was = tier_of(game, building)
    building.wear = max(0, min(wear, FULL_WEAR))
    note_tier(game, building, was)


def note_tier(game: Game, building: Building, was: Tier) -> None:
    """Efficiency is read as it is used, so only paces and orders have to follow. Within a tier this does nothing."""
    if (tier := tier_of(game, building)) is was:
        return
    game.events.append(events.TierChanged(game.world.tick, building.name, tier, was))
    for post in game.tasks.on((Filed.WORK, building.id)):
        for worker in post.assignees:
            game.paces.pop(worker, None)
    building.declined = False
    if tier is Tier.TUNED and (order := order_on(game, building)) and order.work is OrderKind.MAINTAIN:
        game.tasks.cancel(order.id)
    follow_standing_orders(game, building)


def wear_by_work(game: Game, building: Building, ticks: int) -> None:
    dials = game.world.dials
    _wear_in_use(game, building, dials, as_wear(dials.wear_per_work_day * ticks / WORK_TICKS_PER_DAY))


def wear_by_time(game: Game) -> None:
    """As each hour ends. A fire's work is to burn."""
    world, dials = game.world, game.world.dials
    if (world.tick + 1) % TICKS_PER_HOUR:
        return
    # The difference of two totals, so that a day's hours add up to the dial exactly.
    daily, ended = as_wear(dials.wear_per_day), world.tick + 1
    hourly = daily * ended // TICKS_PER_DAY - daily * (ended - TICKS_PER_HOUR) // TICKS_PER_DAY
    for building in game.layout.systems.values():
        if building.usable:
            _wear_in_use(game, building, dials, hourly)
    for light in game.layout.lights.values() if is_night(world.tick) else ():
        if light.fire and light.fire.lit:
            wear_by_work(game, light, TICKS_PER_HOUR)


def _wear_in_use(game: Game, building: Building, dials: Dials, amount: int) -> None:
    was, amount = tier_at(dials, building.wear), amount * game.relics.wear_percent // 100
    amount = amount * dials.tuned_wear_percent // 100 if was is Tier.TUNED else amount
    building.wear = min(building.wear + amount, FULL_WEAR)
    if tier_at(dials, building.wear) is not was:
        note_tier(game, building, was)
