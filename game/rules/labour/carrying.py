"""Walking a transfer from its source to its destination, as a hauler or as a worker on an errand."""

from game.content.grid import distance
from game.model.actors import Pawn
from game.model.transfers import Transfer
from game.rules.colony.sites import missing_materials
from game.rules.game import Game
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
            cells = [game.layout.door(destination)] if destination.built else game.layout.sides(destination)
        pawn.spot = choose_spot(game, pawn, cells)
    if pawn.spot is None:
        game.transfers.call_off(pawn)
    elif not walk_to(game, pawn, pawn.spot):
        pass
    elif not transfer.picked_up:
        game.tasks.start(game.world.tasks[pawn.task])
        game.transfers.pick_up(transfer)
        pawn.spot = None
    elif destination.built:
        game.goods.store(destination, transfer.ware, game.transfers.end(pawn).count)
        return True
    else:
        _share_out(game, pawn, game.transfers.end(pawn), destination.id)
        return True
    return False


def _share_out(game: Game, pawn: Pawn, load: Transfer, site_id: int) -> None:
    """A load for a dragged run goes to the nearest cells that lack it and can be reached."""
    count, region = load.count, game.routes.pawns.region(pawn.cell)
    sites = [game.world.buildings[piece] for task in game.tasks.on(site_id) for piece in task.effort]
    for site in sorted(sites, key=lambda site: distance(site.area.centre, pawn.cell)):
        given = min(count, missing_materials(game, site).get(load.ware, 0))
        if given and region in game.layout.approaches(site):
            game.goods.store(site, load.ware, given)
            count -= given
    game.goods.drop(pawn.cell, load.ware, count)
