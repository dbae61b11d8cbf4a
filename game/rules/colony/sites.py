"""A building's life: what it lacks, being finished, and being removed."""

from game.content.grid import Cell, distance
from game.model import events
from game.model.actors import PLAIN_SKILL, Pawn
from game.model.clock import WORK_TICKS_PER_DAY
from game.model.places import Building, Stock
from game.rules.game import Game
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


def finish_sites(game: Game) -> None:
    """Close each site whose work is done, once nobody would be shut in by it."""
    making_way = False
    for site_id, finished_by in list(game.world.closing.items()):
        site = game.world.buildings[site_id]
        solid = game.kind_of(site).solid
        if solid and game.enclosures.trapped_by(site):
            del game.world.closing[site_id]
        elif not solid or not (in_the_way := _pawns_in_the_way(game, site)):
            _finish(game, site, finished_by)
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


def _finish(game: Game, site: Building, finished_by: str) -> None:
    del game.world.closing[site.id]
    site.built, site.stock, site.doorway = True, {}, ()
    game.map_changed(site.area)
    if game.kind_of(site).solid:
        game.economy.shove_aside(site.area.cells())
    if game.kind_of(site).store:
        game.economy.reconsider(game.world.piles.values())
    for monster in game.world.monsters.values():
        if site.area.holds(monster.cell) and not game.content.monsters[monster.kind].flies:
            put_at(monster, game.routes.walkers.nearest_open(monster.cell) or monster.cell)
    game.events.append(events.Built(game.world.tick, site.name, site.kind, site.area))
    for task in game.tasks.on(site.id):
        game.tasks.remove_piece(task, site.id, finished_by)


def remove_building(game: Game, building: Building, refund: Stock) -> None:
    """Take a site or building off the map, and leave what it held, and the refund, on the ground."""
    game.economy.abandon(building.id)
    game.world.closing.pop(building.id, None)
    game.layout.remove_building(building)
    game.map_changed(building.area)
    if game.kind_of(building).store:
        game.economy.reconsider(game.world.piles.values())
    for pawn in game.world.pawns.values():
        if pawn.inside == building.id:
            pawn.inside = None
        if pawn.making_way_for == building.id:
            pawn.making_way_for = None
    for ware, count in (*building.stock.items(), *refund.items()):
        game.economy.drop(building.area.centre, ware, count)
