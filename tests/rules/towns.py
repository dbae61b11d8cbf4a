"""A few buildings to give work orders for."""

from game.commands.colony import Pause
from game.commands.upkeep import FileOrder
from game.model.tasks import Status
from game.model.upkeep import OrderKind
from tests.scenes import NO_WEAR, PLENTY, yard

REPAIR, OVERHAUL, MAINTAIN = OrderKind
SHOPS = {
    "saw": ("sawmill", (6, 0)),
    "joiner": ("carpenter", (11, 0)),
    "home": ("house", (15, 0)),
    "gate": ("gate", (12, 7)),
}
STOCK = PLENTY | {"tools": 2, "bread": 50}


def town(pawns=2, stock=STOCK, buildings=SHOPS):
    """The sawmill is paused, so that everyone is free."""
    scene = yard(pawns, stock, buildings=buildings, dials=NO_WEAR)
    scene.do(Pause("saw"))
    return scene


def under_way(scene, name, kind=None, priority=None):
    scene.do(FileOrder(name, kind, priority))
    order = scene.order(name)
    scene.until(lambda: order.status is Status.IN_PROGRESS)
    return order
