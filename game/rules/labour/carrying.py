"""Walking a transfer from its source to its destination, as a hauler or as a worker on an errand."""

from game.model.actors import Pawn
from game.rules.game import Game
from game.rules.labour.materials import hand_over
from game.rules.labour.spots import choose_spot
from game.rules.routes.walking import walk_to


def carry(game: Game, pawn: Pawn) -> bool:
    """One tick. Returns whether the load has been handed over."""
    transfer = game.world.transfers[pawn.id]
    assert transfer.destination is not None and pawn.task is not None
    destination = game.world.buildings[transfer.destination]
    if pawn.spot is None:
        if not transfer.picked_up:
            cells = [game.goods.cell_of(transfer.source)]
        else:
            cells = game.layout.sides(destination) if transfer.materials else [game.layout.door(destination)]
        pawn.spot = choose_spot(game, pawn, cells)
    if pawn.spot is None:
        game.transfers.call_off(pawn)
    elif not walk_to(game, pawn, pawn.spot):
        pass
    elif not transfer.picked_up:
        game.tasks.start(game.world.tasks[pawn.task])
        game.transfers.pick_up(transfer)
        pawn.spot = None
    elif not transfer.materials:
        game.goods.store(destination, transfer.ware, game.transfers.end(pawn).count)
        return True
    else:
        hand_over(game, pawn, game.transfers.end(pawn), destination)
        return True
    return False
