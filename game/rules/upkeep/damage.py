"""Blows, breaking, and being made whole."""

from game.content.dials import as_wear
from game.model import events
from game.model.actors import Monster
from game.model.clock import night_is_ending
from game.model.places import Building
from game.model.tasks import OrderTask, Priority
from game.model.upkeep import OrderKind
from game.rules.colony.workplaces import halt_at_once
from game.rules.game import Game
from game.rules.routes.walking import move_monsters_off
from game.rules.upkeep.condition import is_system, strength, tier_of
from game.rules.upkeep.orders import file_order, order_on, reconsider_overhauls, wear_after
from game.rules.upkeep.standing_orders import follow_standing_orders
from game.rules.upkeep.wear import note_tier, set_wear


def strike(game: Game, monster: Monster, building: Building, blows: int) -> None:
    building.blows += blows
    cells = monster.cell, building.area.nearest_to(monster.cell)
    game.events.append(events.Struck(game.world.tick, monster.name, building.name, *cells))
    if building.blows >= strength(game, building):
        break_down(game, building)
    elif is_system(game, building):
        set_wear(game, building, building.wear + blows * as_wear(game.world.dials.wear_per_hit))


def forget_blows(game: Game) -> None:
    """What has stood until dawn starts afresh, with only the wear to show."""
    for building in game.world.buildings.values() if night_is_ending(game.world.tick) else ():
        building.blows = 0


def break_down(game: Game, building: Building) -> None:
    was = tier_of(game, building)
    building.damaged, building.blows = True, 0
    if building.fire:
        building.fire.lit = False
    for pawn in game.world.pawns.values():
        pawn.leave(building.id)
    halt_at_once(game, building)
    _duties_changed(game, building)
    if order := order_on(game, building):
        file_order(game, building, OrderKind.REPAIR, max(order.priority, Priority.NORMAL.value))
    note_tier(game, building, was)


def finish_order(game: Game, order: OrderTask, finished_by: str) -> None:
    building = game.world.buildings[order.building]
    was, was_broken = tier_of(game, building), building.damaged
    game.world.closing.pop(building.id, None)
    game.events.append(events.Mended(game.world.tick, building.name, order.work, dict(order.delivered), building.area))
    game.tasks.remove_piece(order, building.id, finished_by)
    building.damaged, building.blows, building.wear = False, 0, wear_after(game, building, order.work)
    if was_broken:
        _duties_changed(game, building)
        move_monsters_off(game, building.area)
    note_tier(game, building, was)
    follow_standing_orders(game, building)


def _duties_changed(game: Game, building: Building) -> None:
    """A broken building asks for nothing, takes nothing in and gives up what it holds, and rubble can be crossed."""
    if game.kind_of(building).leaves_rubble:
        game.map_changed(building.area)
    game.layout.forget_ways_to(building)
    game.economy.reconsider_places([building.id])
    reconsider_overhauls(game, building)
