"""A thousand haulers and 5,000 piles: the whole game's tick, against a loop that does nothing but haul."""

import heapq
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from game.content.grid import DIRECTIONS, Area, Cell, distance
from game.content.loading import load_content
from game.content.maps import GameMap
from game.content.tiled import load_map
from game.mapmaking.autotile import Layers
from game.mapmaking.catalog import Catalog
from game.mapmaking.tmx import MapObject, write_tmx
from game.model.tasks import LOAD_UNITS
from game.rules.routes.regions import label_regions
from game.simulation import Simulation
from tools.art.sheet import ASSETS
from tools.benchmark.meters import milliseconds, play
from tools.benchmark.row import Row

SIDE, PAWNS, PILES, PILE_UNITS, PONDS = 256, 1000, 5000, 16, 330
STORES = [(x, y) for x in range(32, SIDE, 64) for y in range(32, SIDE, 64)]
WARM_UP_TICKS, TICKS, STEP_TICKS = 100, 600, 3


def rows() -> Iterator[Row]:
    sim = Simulation.from_map(_field(), load_content())
    plain = PlainLoop(sim)

    def stored() -> int:
        return sum(store.stock.get("stone", 0) for store in sim.layout.stores.values())

    play(sim, WARM_UP_TICKS)
    plain.play(WARM_UP_TICKS)
    before, plain.delivered = stored(), 0
    ours, theirs = sum(play(sim, TICKS)), milliseconds(lambda: plain.play(TICKS))
    yield Row("Tick of 1,000 haulers against a plain hauling loop", ours / TICKS, theirs / TICKS, "ms", 0.5)
    yield Row("  stone delivered", stored() - before, plain.delivered, "", 0.6, is_a_floor=True)


class PlainLoop:
    """As a first attempt would have it: A* in Python, and a sort of every pile for each hauler who needs one."""

    def __init__(self, sim: Simulation) -> None:
        self.delivered = 0
        self._open = {(x, y) for x, y in np.argwhere(sim.routes.pawns.cost).tolist()}
        self._doors = [sim.layout.door(store) for store in sim.layout.stores.values()]
        self._loads = {pile.cell: pile.count // LOAD_UNITS for pile in sim.world.piles.values()}
        self._haulers = [self._haul(pawn.cell) for pawn in sim.world.pawns.values()]
        self._tick = 0

    def play(self, ticks: int) -> None:
        for _ in range(ticks):
            self._tick += 1
            for hauler in self._haulers[self._tick % STEP_TICKS :: STEP_TICKS]:
                next(hauler, None)

    def _haul(self, cell: Cell) -> Iterator[Cell]:
        """Yields each step."""
        while self._loads:
            x, y = cell
            pile = sorted(self._loads, key=lambda each: abs(each[0] - x) + abs(each[1] - y))[0]
            left = self._loads.pop(pile) - 1
            yield from self._way(cell, pile)
            self._loads.update({pile: left} if left else {})
            cell = min(self._doors, key=lambda door: distance(door, pile))
            yield from self._way(pile, cell)
            self.delivered += LOAD_UNITS

    def _way(self, start: Cell, goal: Cell) -> list[Cell]:
        is_open, best, before, queue = self._open, {start: 0}, {start: start}, [(0, 0, start)]
        while (cell := heapq.heappop(queue)[-1]) != goal:
            x, y = cell
            for dx, dy in DIRECTIONS:
                near, cost = (x + dx, y + dy), best[cell] + (14 if dx and dy else 10)
                if (
                    cost < best.get(near, cost + 1)
                    and near in is_open
                    and (x + dx, y) in is_open
                    and (x, y + dy) in is_open
                ):
                    best[near], before[near] = cost, cell
                    heapq.heappush(queue, (cost + distance(near, goal), -cost, near))
        way = [goal]
        while way[-1] != start:
            way.append(before[way[-1]])
        return way[::-1]


def _field() -> GameMap:
    """Grass, with ponds to walk round."""
    rng, layers = random.Random(0), Layers(Catalog(ASSETS / "tilesets", ("ground", "water")), SIDE, SIDE, "field")
    yards, water = np.zeros((SIDE, SIDE), np.bool_), np.zeros((SIDE, SIDE), np.bool_)
    for store in STORES:
        yards[Area(*store).grown(10).slices] = True
    xs, ys = np.ogrid[:SIDE, :SIDE]
    for _ in range(PONDS):
        water |= np.hypot(xs - rng.randrange(SIDE), ys - rng.randrange(SIDE)) <= rng.randint(2, 6)
    layers.lay_ground({"water": (water & ~yards).T.repeat(2, axis=0).repeat(2, axis=1)})
    regions = label_regions(layers.terrain().T != "water")
    ground = [(x, y) for x, y in np.argwhere((regions == regions[STORES[0]]) & ~yards).tolist()]
    cells = rng.sample(ground, PILES + PAWNS)
    things = [MapObject("building", "", cell, properties={"kind": "storehouse"}) for cell in STORES]
    things += [MapObject("pile", "", cell, properties={"ware": "stone", "count": PILE_UNITS}) for cell in cells[:PILES]]
    things += [MapObject("pawn", "", cell) for cell in cells[PILES:]]
    with tempfile.TemporaryDirectory() as folder:
        write_tmx(path := Path(folder) / "field.tmx", layers, things, {}, (ASSETS / "tilesets").as_posix())
        return load_map(path, load_content())
