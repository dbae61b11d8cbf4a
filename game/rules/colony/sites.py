"""A building's life: what it lacks, being finished, and being removed."""

import numpy as np

from game.content.definitions import Place
from game.content.grid import Cell, Feature, Terrain, distance
from game.model import events
from game.model.actors import PLAIN_SKILL, Pawn
from game.model.clock import NIGHT_TICKS, WORK_TICKS_PER_DAY
from game.model.places import Building, Fire, Growth, Stock
from game.model.tasks import WorkTask
from game.rules.colony.lights import burn_rate
from game.rules.game import Game
from game.rules.labour.task_index import Filed
from game.rules.routes.walking import put_at

# Pulling down takes this part of the work of putting up.
DEMOLITION_DIVISOR = 3


def effort_needed(game: Game, building: Building) -> int:
    """To finish a site, or to demolish a finished building."""
    ticks = round(game.kind_of(building).build_days * WORK_TICKS_PER_DAY)
    return max(1, ticks // DEMOLITION_DIVISOR if building.built else ticks) * PLAIN_SKILL


def missing_materials(game: Game, site: Building) -> Stock:
    return {ware: count - site.stock.get(ware, 0) for ware, count in game.kind_of(site).cost.items()}


def salvage(game: Game, building: Building) -> Stock:
    return {ware: count // 2 for ware, count in game.kind_of(building).cost.items() if count > 1}


def closes_ground(game: Game, building: Building) -> bool:
    """Whether the end of the work on it leaves cells that nobody can walk on: a solid site, or a bridge's removal."""
    kind = game.kind_of(building)
    over_water = kind.place is Place.WATER and game.routes.terrain.item(building.area.centre) == Terrain.WATER
    return over_water if building.built else kind.solid


def finish_sites(game: Game) -> None:
    """Close each site whose work is done, once nobody would be shut in by it."""
    making_way = False
    for site_id, finished_by in list(game.world.closing.items()):
        site = game.world.buildings[site_id]
        solid = closes_ground(game, site)
        if solid and game.enclosures.trapped_by(site):
            del game.world.closing[site_id]
        elif not solid or not (in_the_way := _pawns_in_the_way(game, site)):
            (demolish if site.built else _finish)(game, site, finished_by)
        elif not making_way:
            # One site at a time sends people out, so that two never send them to and fro.
            making_way = True
            for pawn in in_the_way:
                pawn.making_way_for, pawn.inside = site_id, None


def way_out(game: Game, pawn: Pawn, site: Building) -> Cell:
    enclosure = game.enclosures.of(site)
    if not enclosure.holds(pawn.cell):
        return pawn.cell
    outside = [cell for cell in site.area.beside() if game.routes.pawns.is_open(cell) and not enclosure.holds(cell)]
    return pawn.goal if pawn.goal in outside else min(outside, key=lambda cell: distance(pawn.cell, cell))


def _pawns_in_the_way(game: Game, site: Building) -> list[Pawn]:
    enclosure, tick = game.enclosures.of(site), game.world.tick
    return [
        pawn
        for pawn in game.world.pawns.values()
        if enclosure.holds(pawn.cell) or (pawn.step_ends > tick + 1 and site.area.holds(pawn.came_from))
    ]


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
    if work := kind.work:
        trade, rank = game.content.rungs[work.worker]
        game.tasks.add(WorkTask(target=building.name, building=building.id, posts=work.posts, trade=trade, rank=rank))
        game.economy.reconsider(work.outputs, [building.id])


def _finish(game: Game, site: Building, finished_by: str) -> None:
    del game.world.closing[site.id]
    game.goods.empty(site)
    site.built, site.doorway = True, ()
    game.map_changed(site.area)
    commission(game, site)
    if game.kind_of(site).solid:
        game.goods.shove_aside(site.area.cells())
    if game.kind_of(site).store:
        game.economy.reconsider_everything()
    _move_monsters_off(game, site)
    game.events.append(events.Built(game.world.tick, site.name, site.kind, site.area))
    for task in game.tasks.on(site.id):
        game.tasks.remove_piece(task, site.id, finished_by)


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
    game.layout.remove_building(building)
    game.map_changed(building.area)
    game.economy.reconsider(holders=[building.id])
    if game.kind_of(building).store:
        game.economy.reconsider_everything()
    for pawn in game.world.pawns.values():
        if pawn.inside == building.id:
            pawn.inside = None
        if pawn.bed == building.id:
            pawn.bed = None
        if pawn.making_way_for == building.id:
            pawn.making_way_for = None
    landing = building.area.centre
    if not game.routes.pawns.is_open(landing) and game.kind_of(building).place is Place.WATER:
        landing = _nearest_bank(game, landing)
        game.goods.shove_aside(building.area.cells(), landing)
        _move_monsters_off(game, building)
    for ware, count in (*held.items(), *refund.items()):
        game.goods.drop(landing, ware, count)


def _nearest_bank(game: Game, cell: Cell) -> Cell:
    """What a bridge leaves behind must not end up on the far side."""
    cells = np.argwhere(np.isin(game.routes.pawns.labels, list(game.layout.peopled_regions)))
    x, y = cells[((cells - cell) ** 2).sum(axis=1).argmin()].tolist() if len(cells) else cell
    return x, y


def _move_monsters_off(game: Game, building: Building) -> None:
    for monster in game.world.monsters.values():
        if building.area.holds(monster.cell) and not game.content.monsters[monster.kind].flies:
            put_at(monster, game.routes.walkers.nearest_open(monster.cell) or monster.cell)
