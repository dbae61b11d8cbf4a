"""Work that ends by closing ground waits until nobody would be shut in by it."""

from game.content.grid import Cell, Terrain, distance
from game.model.actors import Pawn
from game.model.places import Building
from game.model.reasons import WouldShutIn
from game.rules.colony.sites import demolish, finish_site
from game.rules.game import Game
from game.rules.upkeep.damage import finish_order
from game.rules.upkeep.orders import order_on


def closes_ground(game: Game, building: Building) -> bool:
    """Whether the job on it ends with cells that nobody can walk on: a solid site, a breach, or a bridge's removal."""
    kind, cell = game.kind_of(building), building.area.centre
    if not building.built:
        return kind.solid
    if not game.routes.pawns.is_open(cell):
        return False
    return kind.solid if order_on(game, building) else game.routes.terrain.item(cell) in (Terrain.WATER, Terrain.ROCK)


def cells_to_close_from(game: Game, building: Building) -> list[Cell] | WouldShutIn:
    """People work from the side that stays open."""
    cells = list(filter(game.routes.pawns.is_open, building.area.beside()))
    if not closes_ground(game, building):
        return cells
    if trapped := game.enclosures.trapped_by(building):
        return WouldShutIn(building.id, trapped.id)
    return [cell for cell in cells if not game.enclosures.of(building).holds(cell)]


def is_safe_to_close_from(game: Game, building: Building, cell: Cell) -> bool:
    """The far end of a wall may have been closed since the cell was chosen."""
    enclosures = game.enclosures
    return not (
        closes_ground(game, building) and (enclosures.trapped_by(building) or enclosures.of(building).holds(cell))
    )


def close_what_is_done(game: Game) -> None:
    making_way = False
    for site_id, finished_by in list(game.world.closing.items()):
        site = game.world.buildings[site_id]
        solid = closes_ground(game, site)
        if solid and game.enclosures.trapped_by(site):
            del game.world.closing[site_id]
        elif solid and (in_the_way := _pawns_in_the_way(game, site)):
            # One site at a time sends people out, so that two never send them to and fro.
            for pawn in () if making_way else in_the_way:
                pawn.making_way_for, pawn.inside = site_id, None
            making_way = True
        elif order := order_on(game, site):
            finish_order(game, order, finished_by)
        else:
            (demolish if site.built else finish_site)(game, site, finished_by)


def way_out(game: Game, pawn: Pawn, site: Building) -> Cell:
    enclosure = game.enclosures.of(site)
    if not enclosure.holds(pawn.cell):
        return pawn.cell
    outside = [cell for cell in site.area.beside() if game.routes.pawns.is_open(cell) and not enclosure.holds(cell)]
    return pawn.goal if pawn.goal in outside else min(outside, key=lambda cell: distance(pawn.cell, cell))


def _pawns_in_the_way(game: Game, site: Building) -> list[Pawn]:
    enclosure, tick = game.enclosures.of(site), game.world.tick
    left, top, width, height = enclosure.look.window if enclosure.look else site.area.grown(1)
    return [
        pawn
        for pawn in game.world.pawns.values()
        if 0 <= pawn.cell[0] - left < width and 0 <= pawn.cell[1] - top < height
        if enclosure.holds(pawn.cell) or (pawn.step_ends > tick + 1 and site.area.holds(pawn.came_from))
    ]
