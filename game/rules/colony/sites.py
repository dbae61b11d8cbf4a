"""A building's life: the work that it takes, being finished, and being removed."""

import numpy as np

from game.content.grid import Cell, Feature, nearest_in
from game.model import events
from game.model.actors import PLAIN_SKILL
from game.model.clock import NIGHT_TICKS, WORK_TICKS_PER_DAY
from game.model.defence import Policy, Roster
from game.model.places import Building, Fire, Growth, Stock
from game.model.tasks import AnyTask, GarrisonTask, OrderTask, WorkTask
from game.rules.colony.lights import burn_rate
from game.rules.colony.numbering import spend_number
from game.rules.game import Game
from game.rules.labour.task_index import Filed
from game.rules.routes.walking import move_monsters_off
from game.rules.upkeep.orders import effort_of, reconsider_overhauls
from game.rules.upkeep.standing_orders import follow_standing_orders

# Pulling down takes this part of the work of putting up.
DEMOLITION_DIVISOR = 3


def effort_needed(game: Game, task: AnyTask, building: Building) -> int:
    """For one building of a crew's job."""
    if isinstance(task, OrderTask):
        return effort_of(game, building, task.work)
    ticks = round(game.kind_of(building).build_days * WORK_TICKS_PER_DAY)
    return max(1, ticks // DEMOLITION_DIVISOR if building.built else ticks) * PLAIN_SKILL


def salvage(game: Game, building: Building) -> Stock:
    return {ware: count // 2 for ware, count in game.kind_of(building).cost.items() if count > 1}


def commission(game: Game, building: Building) -> None:
    """A finished building takes up its duties, on ground that no longer grows anything."""
    kind = game.kind_of(building)
    for cell in building.area.cells():
        if game.land.gatherable_at(cell):
            game.land.set_feature(cell, Feature.NONE)
            game.land.drop_marks(cell)
        if game.land.plot_at(cell):
            game.land.set_growth(cell, Growth.NONE)
    if kind.fuel:
        building.fire = Fire(due=NIGHT_TICKS * burn_rate(game, game.world.season))
        game.economy.reconsider(holders=[building.id])
    if garrison := kind.garrison:
        building.roster = Roster(Policy.EVEN if garrison.trains else Policy.ANY)
        game.tasks.add(
            GarrisonTask(target=building.name, building=building.id, posts=garrison.posts, trains=garrison.trains)
        )
        game.economy.reconsider(holders=[building.id])
    if work := kind.work:
        trade, rank = game.content.rungs[work.worker]
        game.tasks.add(WorkTask(target=building.name, building=building.id, posts=work.posts, trade=trade, rank=rank))
        game.economy.reconsider(work.outputs, [building.id])


def finish_site(game: Game, site: Building, finished_by: str) -> None:
    del game.world.closing[site.id]
    game.goods.empty(site)
    site.built, site.doorway = True, ()
    spend_number(game, site)
    game.map_changed(site.area)
    commission(game, site)
    if game.kind_of(site).solid:
        game.goods.shove_aside(site.area.cells())
    reconsider_overhauls(game, site)
    move_monsters_off(game, site.area)
    game.events.append(events.Built(game.world.tick, site.name, site.kind, site.area))
    for task in game.tasks.on(site.id):
        game.tasks.remove_piece(task, site.id, finished_by)
    follow_standing_orders(game, site)


def demolish(game: Game, building: Building, finished_by: str) -> None:
    for task in game.tasks.on(building.id):
        game.tasks.remove_piece(task, building.id, finished_by)
    remove_building(game, building, refund=salvage(game, building))
    game.events.append(events.Demolished(game.world.tick, building.name, building.kind, building.area))


def remove_building(game: Game, building: Building, refund: Stock) -> None:
    """Take a site or building off the map, and leave what it held, and the refund, on the ground."""
    for task in game.tasks.on((Filed.WORK, building.id)):
        game.tasks.cancel(task.id)
    game.transfers.abandon(building.id)
    held = game.goods.empty(building)
    game.world.closing.pop(building.id, None)
    game.world.muster = None if game.world.muster == building.id else game.world.muster
    game.layout.remove_building(building)
    game.map_changed(building.area)
    game.economy.reconsider(holders=[building.id])
    if game.kind_of(building).store:
        game.economy.reconsider_stores()
    reconsider_overhauls(game, building)
    for pawn in game.world.pawns.values():
        pawn.leave(building.id)
        if pawn.making_way_for == building.id:
            pawn.making_way_for = None
    landing = building.area.centre
    if not game.routes.pawns.is_open(landing):
        landing = _nearest_bank(game, landing)
        game.goods.shove_aside(building.area.cells(), landing)
        move_monsters_off(game, building.area)
    for ware, count in (*held.items(), *refund.items()):
        game.goods.drop(landing, ware, count)


def _nearest_bank(game: Game, cell: Cell) -> Cell:
    """What a bridge leaves behind must not end up on the far side."""
    return nearest_in(np.isin(game.routes.pawns.labels, list(game.layout.peopled_regions)), cell) or cell
