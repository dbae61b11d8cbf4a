"""Goods that a pawn fetches for their own use: a meal, a set of arms, a salve, or the stone for a barrow."""

from game.content.grid import distance
from game.model.actors import Pawn
from game.model.transfers import Transfer, Use
from game.rules.game import Game
from game.rules.routes.walking import walk_to


def reserve_nearest(game: Game, pawn: Pawn, ware: str, use: Use) -> bool:
    """One unit. Returns whether there was any in reach."""
    region = game.routes.pawns.region(pawn.cell)
    supplies = (each for each in game.goods.supplies(ware) if each.region == region)
    if nearest := min(supplies, key=lambda each: distance(pawn.cell, each.cell), default=None):
        game.transfers.reserve_pickup(pawn, nearest.holder, ware, 1, use)
    return nearest is not None


def fetch(game: Game, pawn: Pawn) -> Transfer | None:
    """One tick. Returns the goods once they have been taken, for the caller to use up. An alarm calls it off."""
    world, pickup = game.world, game.world.pickups[pawn.id]
    cell = game.goods.cell_of(pickup.source)
    if pawn.inside != pickup.source:
        if world.tick < pawn.alarm_until or not game.routes.pawns.connects(pawn.cell, cell):
            game.transfers.end_pickup(pawn)
            return None
        pawn.inside = None
        if not walk_to(game, pawn, cell):
            return None
    game.transfers.end_pickup(pawn)
    game.goods.take(pickup.source, pickup.ware, pickup.count)
    return pickup
