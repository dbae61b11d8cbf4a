"""The water that lies between the colony and a place, and the bridges that are creeping over it."""

from collections.abc import Iterable

import numpy as np
import tcod.path

from game.content.definitions import Place
from game.content.grid import Cell, Terrain
from game.rules.colony.goals import area_named
from game.rules.game import Game

# A cell of bridge is worth so many steps of walking.
WATER_STEPS = 40


def water_between(game: Game, start: Cell, name: str) -> list[Cell]:
    """In order, on the way that takes least new bridge. Cells with a finished one are left out."""
    area = area_named(game, name)
    if (end := next(filter(game.routes.pawns.is_open, area.beside()), None) if area else None) is None:
        return []
    water, walkable = game.routes.terrain == Terrain.WATER, game.routes.pawns.cost > 0
    unplanned = water.copy()
    for building in game.world.buildings.values():
        unplanned[building.area.slices] = False
    cost = np.where(unplanned, WATER_STEPS, water | walkable).astype(np.int8)
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=1, diagonal=0))
    finder.add_root(start)
    return [(x, y) for x, y in finder.path_to(end).tolist() if water[x, y] and not walkable[x, y]]


def is_further_out(game: Game, pieces: Iterable[int]) -> bool:
    """Whether they are cells of a bridge that unfinished cells join to a bank."""
    sites = (game.world.buildings[piece] for piece in pieces)
    return any(game.kind_of(site).place is Place.WATER and game.layout.approaches(site) for site in sites)
