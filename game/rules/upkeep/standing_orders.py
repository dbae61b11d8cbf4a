"""The only source of orders besides the player's own hand."""

from game.model.places import Building
from game.model.tasks import Priority
from game.model.upkeep import OrderKind, StandingOrder, Tier
from game.rules.game import Game
from game.rules.upkeep.condition import tier_of
from game.rules.upkeep.orders import file_order, kind_wanted

_WATCHED = {StandingOrder.REPAIR: Tier.DAMAGED, StandingOrder.MAINTAIN: Tier.WORN}


def is_covered(game: Game, building: Building) -> bool:
    """Whether some standing order asks for what the building would accept now."""
    if building.keep_tuned and kind_wanted(game, building) is OrderKind.MAINTAIN:
        return True
    return any(_WATCHED[each] is tier_of(game, building) for each in game.world.standing_orders)


def follow_standing_orders(game: Game, building: Building) -> None:
    """Passes by a building that has an order or a demolition, or whose order the player has cancelled."""
    if not building.declined and not game.tasks.has(building.id) and is_covered(game, building):
        kind = kind_wanted(game, building)
        assert kind is not None
        file_order(game, building, kind, Priority.NORMAL.value)


def switch(game: Game, order: StandingOrder, on: bool) -> None:
    """Switching one on is a new instruction, so it covers what was cancelled before. Orders outlive a switching off."""
    world = game.world
    if on == (order in world.standing_orders):
        return
    world.standing_orders = sorted({*world.standing_orders} ^ {order})
    for building in world.buildings.values() if on else ():
        if tier_of(game, building) is _WATCHED[order]:
            building.declined = False
            follow_standing_orders(game, building)


def keep_tuned(game: Game, building: Building, on: bool) -> None:
    if on and not building.keep_tuned and not building.damaged:
        building.declined = False
    building.keep_tuned = on
    follow_standing_orders(game, building)
