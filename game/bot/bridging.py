"""Finds the shortest bridge to a place that a goal names, and lays it a stretch at a time."""

from collections.abc import Iterator

import numpy as np
import tcod.path

from game.bot.siting import hub_of
from game.commands.building import Place
from game.content.definitions import Place as Ground
from game.content.grid import Cell, Terrain
from game.queries import land, survey
from game.simulation import Simulation

# A cell of bridge is worth so many steps of walking.
WATER_STEPS = 40
# A stretch waits for all its materials, so it is short, and the next is laid while so many cells are unfinished.
STRETCH, OVERLAP = 4, 3


def bridge_kind(sim: Simulation) -> str | None:
    """If one may be built yet."""
    kinds = (name for name, kind in sim.content.buildings.items() if kind.place is Ground.WATER)
    return next((name for name in kinds if not land.prohibition(sim, name)), None)


def water_on_the_way(sim: Simulation, name: str) -> list[Cell]:
    """From the stores outwards, leaving out what has a bridge or the site of one. Empty while none may be built."""
    area = survey.area_named(sim, name)
    end = next(filter(sim.routes.pawns.is_open, area.beside()), None) if area else None
    if end is None or bridge_kind(sim) is None:
        return []
    water = sim.routes.terrain == Terrain.WATER
    passable, unbridged = water | (sim.routes.pawns.cost > 0), water.copy()
    for building in sim.world.buildings.values():
        unbridged[building.area.slices] = False
    cost = np.where(unbridged, WATER_STEPS, passable).astype(np.int8)
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=1, diagonal=0))
    finder.add_root(hub_of(sim))
    return [(x, y) for x, y in finder.path_to(end).tolist() if unbridged[x, y]]


def next_stretch(sim: Simulation, water: list[Cell]) -> Iterator[Place]:
    """The first of those cells, as far as they run straight on."""
    kind = bridge_kind(sim)
    if not water or kind is None or sum(not each.built for each in sim.layout.of_kind[kind].values()) > OVERLAP:
        return
    (x, y), end = water[0], water[0]
    for count, cell in enumerate(water[:STRETCH]):
        if sorted((abs(cell[0] - x), abs(cell[1] - y))) != [0, count]:
            break
        end = cell
    yield Place(kind, water[0], to=end)
