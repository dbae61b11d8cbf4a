"""The colonies that are measured: each written as a map, opened by the loader, and ordered about by commands."""

import random
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from game.commands.building import Gather, Place
from game.commands.colony import Pause
from game.commands.command import Command
from game.content.grid import Area, Cell, Facing, Feature, distance
from game.content.loading import load_content
from game.content.maps import GameMap, PileStart
from game.content.tiled import load_map
from game.simulation import Simulation
from tools.maps.city import full_employment, write_city

WARD, CITY = (1, 128), (10, 256)
HOUSES_PER_WARD = 2


@cache
def city_map(wards: int, size: int, *, raids: bool = False) -> GameMap:
    with tempfile.TemporaryDirectory() as folder:
        return load_map(write_city(Path(folder), wards, size, raids=raids), load_content())


def working(wards: int, size: int, *, raids: bool = False) -> Simulation:
    """Every chain runs, with its stock target at the most, and standing orders answer wear."""
    sim = Simulation.from_map(city_map(wards, size, raids=raids), load_content())
    order(sim, *full_employment())
    return sim


def idle(*, materials: bool = True) -> Simulation:
    """The city with every workplace paused. Its people still eat and sleep, and fuel its lights."""
    content, game_map = load_content(), city_map(*CITY)
    kept = (
        start
        for start in game_map.starts
        if materials or not isinstance(start, PileStart) or not content.wares[start.ware].patches
    )
    sim = Simulation.from_map(replace(game_map, starts=tuple(kept)), content)
    order(sim, *(Pause(each.name) for each in sim.layout.workplaces.values()))
    return sim


def out_of_reach(tasks: int) -> Simulation:
    """The idle city, with so many trees marked in the heart of the forest."""
    sim = idle()
    trees = [(x, y) for x, y in np.argwhere(sim.routes.features == Feature.TREE).tolist()]
    deep = [cell for cell in trees if not sim.layout.within_reach(sim.routes.pawns.by_region(Area(*cell).beside()))]
    order(sim, *map(Gather, random.Random(0).sample(deep, tasks)))
    return sim


def unsupplied(tasks: int) -> Simulation:
    """The idle city, with sites and their hauls to that number, and not a log, a plank or a stone."""
    sim = idle(materials=False)
    before, plots = len(sim.world.tasks), house_plots(sim)
    while len(sim.world.tasks) < before + tasks:
        order(sim, next(plots))
    return sim


def order(sim: Simulation, *commands: Command) -> None:
    for command in commands:
        if refusal := sim.apply(command):
            raise refusal
    sim.take_events()


def order_houses(sim: Simulation) -> None:
    order(sim, *islice(house_plots(sim), HOUSES_PER_WARD * round(len(sim.world.pawns) / 100)))


def house_plots(sim: Simulation) -> Iterator[Place]:
    """On open ground, with a way all round each. Each store in turn has the nearest that is left."""
    free = (sim.routes.pawns.labels == next(iter(sim.layout.peopled_regions))) & (sim.land.growth == 0)
    room = sim.content.buildings["house"].footprint((0, 0), Facing.SOUTH).grown(1)
    fits = np.lib.stride_tricks.sliding_window_view(free, room[2:]).all(axis=(2, 3))
    corners: list[Cell] = [(x + 1, y + 1) for x, y in np.argwhere(fits).tolist()]
    centres = [store.area.centre for store in sim.layout.stores.values()]
    queues = [iter(sorted(corners, key=lambda cell: distance(cell, centre))) for centre in centres]
    taken: set[Cell] = set()
    while queues:
        queue = queues.pop(0)
        for cell in queue:
            plot = room._replace(x=cell[0] - 1, y=cell[1] - 1)
            if taken.isdisjoint(plot.cells()) and not sim.check(Place("house", cell)):
                taken.update(plot.grown(-1).cells())
                queues.append(queue)
                yield Place("house", cell)
                break
