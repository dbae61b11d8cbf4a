"""The materials of a site or an order: what is lacking, the hauls that fetch it, and handing a load over."""

from game.content.grid import distance
from game.model.actors import Pawn
from game.model.places import Building, Stock
from game.model.tasks import LOAD_UNITS, ConstructionTask, HaulTask, OrderTask, Purpose
from game.model.transfers import Transfer
from game.rules.game import Game
from game.rules.upkeep.orders import cost_of

SuppliedTask = ConstructionTask | OrderTask


def cost_and_delivered(game: Game, task: SuppliedTask, building: Building) -> tuple[Stock, Stock]:
    """An order keeps its own, as the building's stock is already its goods, inputs or fuel."""
    if isinstance(task, OrderTask):
        return cost_of(game, building, task.work), task.delivered
    return game.kind_of(building).cost, building.stock


def _missing(game: Game, task: SuppliedTask, building: Building, ware: str) -> int:
    cost, delivered = cost_and_delivered(game, task, building)
    return max(0, cost.get(ware, 0) - delivered.get(ware, 0))


def ask_for_materials(game: Game, task: SuppliedTask, pieces: list[Building]) -> None:
    """For those of its buildings, and no others."""
    cost, _ = cost_and_delivered(game, task, game.world.buildings[next(iter(task.effort))])
    asked = (child.ware for child in game.tasks.children(task) if isinstance(child, HaulTask))
    for ware in dict.fromkeys((*cost, *asked)):
        if not _ask_for(game, task, pieces, ware):
            return


def _ask_for(game: Game, task: SuppliedTask, pieces: list[Building], ware: str) -> bool:
    """Returns False if a haul was cancelled, which has had the job ask afresh for all its wares."""
    # One entry for each missing unit, so that a load can serve several cells of a run.
    units = [piece.id for piece in pieces for _ in range(_missing(game, task, piece, ware))]
    hauls = [child for child in game.tasks.children(task) if isinstance(child, HaulTask) and child.ware == ware]
    asked_for = sum(haul.count for haul in hauls)
    if asked_for > len(units):
        lacking = sum(_missing(game, task, game.world.buildings[piece], ware) for piece in task.effort)
        # The job has shrunk; or its stretch has, which is no reason to turn a carrier back.
        if asked_for > lacking or not any(child.assignees for child in game.tasks.children(task)):
            game.tasks.cancel(hauls[-1].id)
            return False
    for first in range(asked_for, len(units), LOAD_UNITS):
        count = min(LOAD_UNITS, len(units) - first)
        haul = HaulTask(target=task.target, purpose=Purpose.SITE, ware=ware, count=count, destination=units[first])
        game.tasks.add_subtask(task.id, haul)
    return True


def hand_over(game: Game, pawn: Pawn, load: Transfer, building: Building) -> None:
    """A load for a dragged run goes to the nearest cells that lack it and can be reached."""
    (task,) = game.tasks.on(building.id)
    assert isinstance(task, SuppliedTask)
    count, region = load.count, game.routes.pawns.region(pawn.cell)
    pieces = [game.world.buildings[piece] for piece in task.effort]
    for piece in sorted(pieces, key=lambda piece: distance(piece.area.centre, pawn.cell)):
        given = min(count, _missing(game, task, piece, load.ware))
        if given and region in game.layout.approaches(piece):
            if isinstance(task, OrderTask):
                game.tasks.stock_order(task, load.ware, given)
            else:
                game.goods.store(piece, load.ware, given)
            count -= given
    game.goods.drop(pawn.cell, load.ware, count)
