"""Keeps the networks of pawns, walking monsters and fliers in step with the world, and their routes with those."""

import numpy as np
from numpy.typing import NDArray

from game.content.definitions import Content, Passage
from game.content.grid import Area, Cell, Feature, Terrain, steps_apart
from game.model.actors import Actor, Pawn
from game.model.places import Building
from game.model.world import World
from game.rules.routes.network import Network
from game.rules.routes.search import DIAGONAL
from game.rules.routes.trips import Trips

# Ticks to cross a cell; 0 blocks.
STEP_TICKS = {Terrain.GRASS: 3, Terrain.DIRT: 3, Terrain.SAND: 4, Terrain.FORD: 5, Terrain.WATER: 0, Terrain.ROCK: 0}
_GROUND_TICKS = np.array([STEP_TICKS[kind] for kind in Terrain], np.uint8)
RUBBLE_TICKS = 5
# Route costs count half ticks, so that trodden paths can win ties with grass.
COST_PER_TICK = 2
# People go round a building site if they reasonably can.
SITE_COST = 40

ROUTES_KEPT_PER_PAWN = 8
# A trip counts as one plan, and as one more for each time that this goes into the square of its length.
CELLS_PER_PLAN = 1024

Costs = NDArray[np.uint8]


class Routes:
    def __init__(self, world: World, content: Content) -> None:
        self._world, self._content = world, content
        self._blocks = np.array([each in content.gatherables and content.gatherables[each].blocks for each in Feature])
        shape = (world.bounds.width, world.bounds.height)
        self.terrain = np.frombuffer(world.terrain, np.uint8).reshape(shape)
        self.features = np.frombuffer(world.features, np.uint8).reshape(shape)
        self.step_ticks = np.zeros(shape, np.uint8)
        pawn_cost, monster_cost = self._survey(world.bounds, list(world.buildings.values()))
        self.pawns = Network(pawn_cost)
        self.walkers = Network(monster_cost)
        self.fliers = Network((self.terrain != Terrain.ROCK).astype(np.uint8))
        # The pawns' routes, by id. None costs more than is noted, and no ground has been cheaper than this since.
        self._under_way: Trips[int] = Trips()
        self._cheapest = self.pawns.cheapest
        for pawn in world.pawns.values():
            if pawn.route and pawn.goal:
                self._under_way.note(pawn.id, pawn.cell, pawn.goal, len(pawn.route) * DIAGONAL * SITE_COST)
        self._plans_left = 0

    @property
    def may_plan(self) -> bool:
        return self._plans_left > 0

    def allow_plans(self, count: int) -> None:
        """So many until the next call. Anyone else stands and thinks for a tick."""
        self._plans_left = count
        self.pawns.routes_kept = ROUTES_KEPT_PER_PAWN * len(self._world.pawns)

    def plan(self, actor: Actor, goal: Cell, network: Network) -> None:
        """A route that is remembered counts like any other, or a loaded game would play differently."""
        self._plans_left -= 1 + steps_apart(actor.cell, goal) ** 2 // CELLS_PER_PLAN
        route = network.route(actor.cell, goal)
        actor.goal, actor.route = goal, bytearray(route.steps if route else b"")
        if route and isinstance(actor, Pawn):
            self._under_way.note(actor.id, actor.cell, goal, route.cost)

    def refresh(self, area: Area, buildings: list[Building]) -> Area | None:
        """Look at `area`, with these buildings in it, again. Returns where pawns' regions may have changed."""
        pawn_cost, monster_cost = self._survey(area, buildings)
        if self.walkers.set_cost(area, monster_cost):
            for monster in self._world.monsters.values():
                monster.route.clear()
        if (change := self.pawns.set_cost(area, pawn_cost)) is None:
            return None
        self._cheapest = min(self._cheapest, self.pawns.cheapest)
        for pawn_id in self._under_way.in_reach_of(area.grown(1), self._cheapest):
            pawn = self._world.pawns.get(pawn_id)
            if pawn is None or not pawn.route:
                self._under_way.drop(pawn_id)
            elif self.pawns.outdates_route(change, pawn):
                pawn.route, pawn.spot = bytearray(), None
        return change.relabelled

    def _survey(self, area: Area, buildings: list[Building]) -> tuple[Costs, Costs]:
        def within(part: Area) -> tuple[slice, slice]:
            return part.overlap(area).within(area).slices

        terrain = self.terrain[area.slices]
        ticks = _GROUND_TICKS[terrain]
        ticks[self._blocks[self.features[area.slices]]] = 0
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
