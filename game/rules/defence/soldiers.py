"""Taking up arms, and laying them down."""

from game.model import events
from game.model.actors import Pawn
from game.model.tasks import GarrisonTask
from game.model.transfers import Use
from game.rules.colony.pickups import reserve_nearest
from game.rules.game import Game

HAND_OUT_EVERY_TICKS = 10


def arms_to_spare(game: Game, pawn: Pawn) -> int:
    """Within the pawn's reach, and not counted on by another recruit."""
    world, region = game.world, game.routes.pawns.region(pawn.cell)
    free = game.supplies.free_in(region, game.content.colony.arms)
    # A set that is only being tidied into a store can be had when it gets there.
    for load in world.transfers.values():
        if load.ware == game.content.colony.arms and (store := load.bound_for_stock):
            free += load.count * (game.routes.pawns.region(game.goods.cell_of(store)) == region)
    fetching = {pawn_id for pawn_id, pickup in world.pickups.items() if pickup.use is Use.ARMS}
    return free - sum(bool(each.enlisting) and each.id not in fetching for each in world.pawns.values())


def enlist(game: Game, pawn: Pawn, weapon: str) -> None:
    """A recruit goes to fetch a set of arms. A soldier only changes weapon."""
    if pawn.weapon:
        _rearm(game, pawn, weapon)
    else:
        pawn.enlisting = weapon
        _send_for_arms(game, pawn)


def hand_out_arms(game: Game) -> None:
    """For recruits who were frightened off, or whose set was moved."""
    for pawn in game.world.pawns.values() if game.world.tick % HAND_OUT_EVERY_TICKS == 0 else ():
        if pawn.enlisting and game.world.tick >= pawn.alarm_until:
            _send_for_arms(game, pawn)


def take_up_arms(game: Game, pawn: Pawn) -> None:
    """The militia keep their pin, which calls them back to their work in the morning."""
    pinned_to = pawn.pinned_to if pawn.militia else None
    game.tasks.forget_pawn(pawn)
    _rearm(game, pawn, pawn.enlisting)
    pawn.enlisting, pawn.pinned_to = None, pinned_to
    game.events.append(events.Enlisted(game.world.tick, pawn.name))


def is_pinned_as_a_soldier(game: Game, pawn: Pawn) -> bool:
    return isinstance(game.world.tasks.get(pawn.pinned_to or 0), GarrisonTask)


def leave_militia(game: Game, pawn: Pawn) -> None:
    """One who stays under arms will not be going back to work."""
    pawn.militia = None
    if pawn.weapon and not is_pinned_as_a_soldier(game, pawn):
        pawn.pinned_to = None


def discharge(game: Game, pawn: Pawn) -> None:
    """Their training is kept for another day."""
    if pawn.weapon:
        game.tasks.release_pawn(pawn)
        game.goods.drop(pawn.cell, game.content.colony.arms, 1)
        _rearm(game, pawn, None)
        pawn.pinned_to = None if is_pinned_as_a_soldier(game, pawn) else pawn.pinned_to
        game.events.append(events.Disarmed(game.world.tick, pawn.name))
    elif (pickup := game.world.pickups.get(pawn.id)) and pickup.use is Use.ARMS:
        game.transfers.end_pickup(pawn)
    pawn.enlisting = None


def _send_for_arms(game: Game, pawn: Pawn) -> None:
    if pawn.id not in game.world.pickups and not game.transfers.load_of(pawn):
        reserve_nearest(game, pawn, game.content.colony.arms, Use.ARMS)


def _rearm(game: Game, pawn: Pawn, weapon: str | None) -> None:
    """Wounds stay as deep, so far as life allows."""
    wounds = game.stats_of(pawn).health - pawn.health
    pawn.weapon = weapon
    game.layout.note_arms(pawn)
    pawn.health = max(1, game.stats_of(pawn).health - wounds)
