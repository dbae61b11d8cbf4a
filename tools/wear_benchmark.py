"""What 1,000 wearing buildings add to the tick of a colony of 1,000 haulers, both stepped in turn in one run.

python -m tools.wear_benchmark
"""

import random
import sys
import time
from collections.abc import Sequence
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
from game.model import events
from game.simulation import Simulation

SIDE, PAWNS, PILES, BUILDINGS = 256, 1000, 8000, 1000
# The buildings stand below the field, where they change nobody's route.
FIELD = Area(0, 0, SIDE, 180)
WARM_UP_TICKS, TICKS = 30, 600
TARGET = 0.1
MIXES = {
    "gates": ["gate"],
    "sawmills": ["sawmill"],
    "braziers": ["brazier"],
    "mixed": ["gate", "sawmill", "brazier", "kiln"],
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


def main() -> int:
    sims = {name: colony(kinds) for name, kinds in {"none": [], **MIXES}.items()}
    seconds, changes = dict.fromkeys(sims, 0.0), dict.fromkeys(sims, 0)
    for sim in sims.values():
        sim.apply(CallStorm())
    for tick in range(WARM_UP_TICKS + TICKS):
        for name, sim in sims.items():
            began = time.perf_counter()
            sim.step()
            seconds[name] += (time.perf_counter() - began) * (tick >= WARM_UP_TICKS)
            changes[name] += sum(isinstance(event, events.TierChanged) for event in sim.take_events())
    print(f"{'buildings':12}{'tick ms':>9}{'new tiers':>11}{'added':>8}")
    added = {name: seconds[name] / seconds["none"] - 1 for name in sims}
    for name in sims:
        verdict = f"  <= {TARGET:.0%}: {'met' if added[name] <= TARGET else 'MISSED'}" if name in MIXES else ""
        print(f"{name:12}{1000 * seconds[name] / TICKS:9.2f}{changes[name]:11}{added[name]:8.1%}{verdict}")
    return int(max(added.values()) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
