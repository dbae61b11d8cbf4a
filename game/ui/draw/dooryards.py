"""The worn earth at a building's door, and the props against its walls. They lie flat, and are in nobody's way."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.content.grid import Area, Cell, Facing, Terrain
from game.content.seasons import Season
from game.model.places import Building
from game.simulation import Simulation
from game.ui.camera import TILE, area_rect
from game.ui.draw.figure import FLAT, Figure, luck_of
from game.ui.draw.sprites import in_season, optional_sprite, series, under_snow

# Under fields and roads, and over shadows.
EARTH_DEPTH, PROP_DEPTH = FLAT - 3, FLAT + 1
# From a wall to the middle of a prop, in pixels.
PROP_GAP = 7
_FIRM = (Terrain.GRASS, Terrain.DIRT, Terrain.SAND)


class _Prop(NamedTuple):
    figure: Figure
    cell: Cell
    # A building here has the better claim to the cell.
    rival: Cell | None


class _Dooryard(NamedTuple):
    earth: list[Figure]
    props: list[_Prop]


class Dooryards:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        self._laid_out: dict[tuple[str, Area, Facing, Season], _Dooryard] = {}

    def figures(self, buildings: list[Building]) -> list[Figure]:
        sim, figures = self._sim, list[Figure]()
        built_on, features, growth = sim.layout.building_at, sim.routes.features, sim.land.growth
        for building in buildings:
            if building.built and building.area.width > 1:
                key = (building.kind, building.area, building.facing, sim.world.season)
                if (dooryard := self._laid_out.get(key)) is None:
                    dooryard = self._laid_out[key] = _Dooryard(_earth(sim, building), list(_props(sim, building)))
                figures += dooryard.earth
                for prop, cell, rival in dooryard.props:
                    if not (cell in built_on or rival in built_on or features.item(cell) or growth.item(cell)):
                        figures.append(prop)
        return figures


def _earth(sim: Simulation, building: Building) -> list[Figure]:
    door, terrain = building.area.entrance(building.facing), sim.routes.terrain
    if not sim.kind_of(building).entrance or not sim.world.bounds.holds(door) or terrain.item(door) != Terrain.GRASS:
        return []
    # It spills into the cells around.
    if not np.isin(terrain[Area(*door).grown(1).overlap(sim.world.bounds).slices], _FIRM).all():
        return []
    patches = series(f"dooryard.earth.{building.facing}.{{}}")
    patch = in_season(patches[luck_of(door) % len(patches)], sim.world.season, ground=True)
    return [Figure(patch, area_rect(Area(*door)).center, EARTH_DEPTH)]


def _props(sim: Simulation, building: Building) -> Iterator[_Prop]:
    kind, area, rect = sim.kind_of(building), building.area, area_rect(building.area)
    if not kind.entrance or kind.beacon:
        return
    # A mod's group may be called anything.
    group = kind.group.lower() if optional_sprite(f"dooryard.{kind.group.lower()}.0") else "core"
    choices = series(f"dooryard.{group}.{{}}")
    # The front corners are kept for the heaps of a store, or of a workplace with many wares.
    row = area.y + area.height - (2 if kind.store or (kind.work and len(kind.work.wares) > 2) else 1)
    west = (area.x - 1, row), rect.left - PROP_GAP, (area.x - 2, row)
    east = (area.x + area.width, row), rect.right + PROP_GAP - 1, None
    for side, (cell, x, rival) in enumerate((west, east)):
        is_firm = sim.world.bounds.holds(cell) and sim.routes.terrain.item(cell) in _FIRM
        if is_firm and cell != area.entrance(building.facing):
            prop = choices[(luck_of(area[:2]) + 2 * side) % len(choices)]
            prop = under_snow(prop) if sim.world.season is Season.WINTER else prop
            yield _Prop(Figure(prop, (x, (row + 1) * TILE - 3), PROP_DEPTH), cell, rival)
