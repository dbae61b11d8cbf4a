"""Finds the shortest bridge to a place that a goal names, and lays it a straight run at a time."""

from collections.abc import Iterator

from game.bot.siting import hub_of
from game.commands.building import Place
from game.content.definitions import Place as Ground
from game.content.grid import Cell
from game.queries import land
from game.queries.bridges import water_between
from game.simulation import Simulation

# The next run is laid while so many cells are unfinished.
OVERLAP = 3


def bridge_kind(sim: Simulation) -> str | None:
    """If one may be built yet."""
    kinds = (name for name, kind in sim.content.buildings.items() if kind.place is Ground.WATER)
    return next((name for name in kinds if not land.prohibition(sim, name)), None)


def water_on_the_way(sim: Simulation, name: str) -> list[Cell]:
    """From the stores outwards, leaving out what has a finished bridge. Empty while none may be built."""
    return water_between(sim, hub_of(sim), name) if bridge_kind(sim) else []


def next_run(sim: Simulation, way: list[Cell]) -> Iterator[Place]:
    """The first of those cells that have no site, as far as they run straight on."""
    kind, water = bridge_kind(sim), [cell for cell in way if cell not in sim.layout.building_at]
    if not water or kind is None or sum(not each.built for each in sim.layout.of_kind[kind].values()) > OVERLAP:
        return
    (x, y), end = water[0], water[0]
    for count, cell in enumerate(water):
        if sorted((abs(cell[0] - x), abs(cell[1] - y))) != [0, count]:
            break
        end = cell
    yield Place(kind, water[0], to=end)
