"""What 1,000 wearing buildings add to the tick of a colony of 1,000 haulers, both stepped in turn in one run."""

import random
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from game.commands.colony import Pause
from game.commands.debug import CallStorm
from game.content.grid import Area, Facing
from game.content.loading import load_content
from game.content.map_art import MapArt
from game.content.maps import BuildingStart, GameMap, PawnStart, PileStart, Start
from game.content.scenario import free_play
from game.simulation import Simulation
from tools.benchmark.meters import play
from tools.benchmark.row import Row

SIDE, PAWNS, PILES, BUILDINGS = 256, 1000, 8000, 1000
# The buildings stand below the field, where they change nobody's route.
FIELD = Area(0, 0, SIDE, 180)
WARM_UP_TICKS, TICKS, TICKS_IN_TURN = 30, 600, 5
TARGET = 1.1
MIXES = {
    "gates": ["gate"],
    "sawmills": ["sawmill"],
    "braziers": ["brazier"],
    "of all sorts": ["gate", "sawmill", "brazier", "kiln"],
}


def colony(kinds: Sequence[str]) -> Simulation:
    """Workplaces and fires are paused, so that the people do the same work with them and without."""
    rng, content = random.Random(0), load_content()
    stores = [Area(x, y, 4, 3) for x in range(30, SIDE, 64) for y in range(20, FIELD.height, 45)]
    ground = sorted(set(FIELD.cells()) - {cell for store in stores for cell in store.cells()})
    starts: list[Start] = [BuildingStart("", (store.x, store.y), "storehouse", Facing.SOUTH) for store in stores]
    starts += [PawnStart(f"Hauler {number}", cell, False) for number, cell in enumerate(rng.sample(ground, PAWNS))]
    starts += [PileStart(cell, "stone", 4) for cell in rng.sample(ground, PILES)]
    plots = ((x, y) for y in range(FIELD.height + 2, SIDE - 3, 4) for x in range(1, SIDE - 4, 4))
    for number, (kind, cell) in enumerate(islice(zip(cycle(kinds), plots, strict=False), BUILDINGS)):
        starts.append(BuildingStart(f"Building {number}", cell, kind, Facing.SOUTH, rng.random()))
    terrain, features = np.zeros((2, SIDE, SIDE), np.uint8)
    game_map = GameMap(Path("field"), terrain, features, tuple(starts), MapArt(16, {}, ()), free_play(content))
    sim = Simulation.from_map(game_map, content)
    for building in (*sim.layout.workplaces.values(), *sim.layout.lights.values()):
        sim.apply(Pause(building.name))
    return sim


def rows() -> Iterator[Row]:
    sims = {name: colony(kinds) for name, kinds in {"none": [], **MIXES}.items()}
    took = dict.fromkeys(sims, 0.0)
    for sim in sims.values():
        sim.apply(CallStorm())
        play(sim, WARM_UP_TICKS)
    for _ in range(TICKS // TICKS_IN_TURN):
        for name, sim in sims.items():
            took[name] += sum(play(sim, TICKS_IN_TURN)) / TICKS
    for name in MIXES:
        yield Row(f"Tick with 1,000 wearing {name} against none", took[name], took["none"], "ms", TARGET)
