"""The water that lies between the colony and a place, and the bridges that are creeping over it."""

from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np
import tcod.path

from game.content.definitions import BuildingKind, Place
from game.content.grid import Cell, Terrain
from game.model.clock import WORK_TICKS_PER_DAY
from game.model.places import Building
from game.rules.colony.goals import area_named
from game.rules.game import Game

# A cell of bridge is worth so many steps of walking.
WATER_STEPS = 40


def water_between(game: Game, start: Cell, name: str) -> list[Cell]:
    """In order, on the way that takes least new bridge. Cells with a finished one are left out."""
    area = area_named(game, name)
    if (end := next(filter(game.routes.pawns.is_open, area.beside()), None) if area else None) is None:
        return []
    return _water_on_the_way(game, start, end)


def gaps_between(game: Game, start: Cell, end: Cell) -> list[Cell]:
    """The water on that way for which no bridge has been ordered."""
    return [cell for cell in _water_on_the_way(game, start, end) if cell not in game.layout.building_at]


def _water_on_the_way(game: Game, start: Cell, end: Cell) -> list[Cell]:
    water, walkable = game.routes.terrain == Terrain.WATER, game.routes.pawns.cost > 0
    unplanned = water.copy()
    for building in game.world.buildings.values():
        unplanned[building.area.slices] = False
    cost = np.where(unplanned, WATER_STEPS, water | walkable).astype(np.int8)
    cost[end] = 1
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=1, diagonal=0))
    finder.add_root(start)
    return [(x, y) for x, y in finder.path_to(end).tolist() if water[x, y] and not walkable[x, y]]


def to_the_banks(game: Game, kind: str, start: Cell, end: Cell) -> tuple[Cell, Cell]:
    """A straight bridge that stops one cell short of land, or of another bridge, is taken to mean that cell too."""
    if game.content.buildings[kind].place is not Place.WATER or (start[0] == end[0]) == (start[1] == end[1]):
        return start, end
    dx, dy = np.sign(np.subtract(end, start)).tolist()

    def is_water(cell: Cell) -> bool:
        unbridged = game.world.bounds.holds(cell) and cell not in game.layout.building_at
        return unbridged and game.routes.terrain[cell] == Terrain.WATER

    def reaching(cell: Cell, way: int) -> Cell:
        gap, bank = ((cell[0] + dx * way * steps, cell[1] + dy * way * steps) for steps in (1, 2))
        return (
            gap if is_water(cell) and is_water(gap) and game.world.bounds.holds(bank) and not is_water(bank) else cell
        )

    return reaching(start, -1), reaching(end, 1)


def is_beyond_a_planned_bridge(game: Game, pieces: Iterable[int]) -> bool:
    """Whether people will get to one of these sites once the bridges that are ordered stand."""
    layout, by_region = game.layout, game.routes.pawns.by_region
    spans, covered = [], set[Cell]()
    for site in _unfinished_bridges(game):
        if site.area.centre not in covered:
            covered.update(sides := layout.sides(site))
            spans.append(by_region(sides).keys())
    reached = set(layout.peopled_regions)
    while joined := [banks for banks in spans if banks & reached and banks - reached]:
        reached.update(*joined)
    sites = (game.world.buildings[piece] for piece in pieces)
    return bool(spans) and any(by_region(layout.sides(site)).keys() & reached for site in sites)


def _unfinished_bridges(game: Game) -> Iterator[Building]:
    kinds = (name for name, kind in game.content.buildings.items() if kind.place is Place.WATER)
    return (each for name in kinds for each in game.layout.of_kind[name].values() if not each.built)


def materials_for(game: Game, water: list[Cell]) -> Counter[str]:
    """What bridging those cells still takes, beyond what has been brought to their sites or is being carried there."""
    kind = _bridge_kind(game)
    needed = Counter({ware: count * len(water) for ware, count in kind.cost.items()} if kind else {})
    for site in filter(None, map(game.layout.building_at.get, water)):
        needed.subtract(site.stock)
    cells = set(water)
    for load in (each for each in game.world.transfers.values() if each.materials and each.picked_up):
        needed[load.ware] -= load.count * _is_for(game, load.destination, cells)
    return +needed


def _is_for(game: Game, site: int | None, water: set[Cell]) -> bool:
    return site is not None and game.world.buildings[site].area.centre in water


def building_ticks(game: Game, cells: int) -> int:
    kind = _bridge_kind(game)
    return round(cells * kind.build_days * WORK_TICKS_PER_DAY) if kind else 0


def _bridge_kind(game: Game) -> BuildingKind | None:
    return next((each for each in game.content.buildings.values() if each.place is Place.WATER), None)
