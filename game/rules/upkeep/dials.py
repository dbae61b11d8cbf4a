"""Changing the dials of a game that is under way."""

import msgspec

from game.content.dials import Dials
from game.model.tasks import OrderTask
from game.rules.game import Game
from game.rules.upkeep.condition import tier_of
from game.rules.upkeep.wear import note_tier


def set_dials(game: Game, dials: Dials) -> None:
    world = game.world
    tiers = [(each, tier_of(game, each)) for each in game.layout.systems.values()]
    world.scenario = msgspec.structs.replace(world.scenario, dials=dials)
    world.embers = min(world.embers, dials.embers)
    for building, was in tiers:
        note_tier(game, building, was)
    # An order's price may have changed, and nobody works on one that lacks materials.
    for order in [task for task in world.tasks.values() if isinstance(task, OrderTask)]:
        game.tasks.job(order).spawn_children(game, order)
        for pawn_id in list(order.assignees) if order.children else ():
            world.closing.pop(order.building, None)
            game.tasks.release_pawn(world.pawns[pawn_id])
    game.tasks.reconsider_all()
    game.economy.reconsider_everything()
