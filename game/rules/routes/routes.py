"""Keeps the networks of pawns, walking monsters and fliers in step with the world."""

import numpy as np
from numpy.typing import NDArray

from game.content.definitions import Content, Passage
from game.content.grid import Area, Terrain
from game.model.places import Building
from game.model.world import World
from game.rules.routes.network import Network

# Ticks to cross a cell; 0 blocks.
STEP_TICKS = {Terrain.GRASS: 3, Terrain.DIRT: 3, Terrain.SAND: 4, Terrain.FORD: 5, Terrain.WATER: 0, Terrain.ROCK: 0}
RUBBLE_TICKS = 5
# Route costs count half ticks, so that trodden paths can win ties with grass.
COST_PER_TICK = 2
# People go round a building site if they reasonably can.
SITE_COST = 40

Costs = NDArray[np.uint8]


class Routes:
    def __init__(self, world: World, content: Content) -> None:
        self._world, self._content = world, content
        self._blocking = [feature for feature, kind in content.gatherables.items() if kind.blocks]
        shape = (world.bounds.width, world.bounds.height)
        self.terrain = np.frombuffer(world.terrain, np.uint8).reshape(shape)
        self.features = np.frombuffer(world.features, np.uint8).reshape(shape)
        self.step_ticks = np.zeros(shape, np.uint8)
        pawn_cost, monster_cost = self._survey(world.bounds, list(world.buildings.values()))
        self.pawns = Network(pawn_cost)
        self.walkers = Network(monster_cost)
        self.fliers = Network((self.terrain != Terrain.ROCK).astype(np.uint8))

    def refresh(self, area: Area, buildings: list[Building]) -> bool:
        """Look at `area`, with these buildings in it, again. Returns whether pawns' regions were relabelled."""
        pawn_cost, monster_cost = self._survey(area, buildings)
        self.walkers.set_cost(area, monster_cost)
        return self.pawns.set_cost(area, pawn_cost)

    def _survey(self, area: Area, buildings: list[Building]) -> tuple[Costs, Costs]:
        def within(part: Area) -> tuple[slice, slice]:
            x, y, width, height = part.overlap(area)
            return Area(x - area.x, y - area.y, width, height).slices

        terrain = self.terrain[area.slices]
        ticks = np.array([STEP_TICKS[kind] for kind in Terrain], np.uint8)[terrain]
        ticks[np.isin(self.features[area.slices], self._blocking)] = 0
        for barrow in self._world.barrows.values():
            ticks[within(barrow.area)] = 0
        cost = ticks * COST_PER_TICK - ((terrain == Terrain.DIRT) & (ticks > 0))
        monsters_pass = np.ones(cost.shape, np.bool_)
        for building in buildings:
            kind, cells = self._content.buildings[building.kind], within(building.area)
            if building.damaged and kind.leaves_rubble:
                ticks[cells], cost[cells] = RUBBLE_TICKS, RUBBLE_TICKS * COST_PER_TICK
            elif building.built:
                ticks[cells] = 0 if kind.solid else kind.step_ticks or STEP_TICKS[Terrain.GRASS]
                cost[cells] = ticks[cells] * COST_PER_TICK
                monsters_pass[cells] = kind.passage is Passage.ALL
            elif kind.entrance:
                cost[cells] = np.where(ticks[cells], SITE_COST, 0)
        self.step_ticks[area.slices] = ticks
        return cost.astype(np.uint8), (cost * monsters_pass).astype(np.uint8)
