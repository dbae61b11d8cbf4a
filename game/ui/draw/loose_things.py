"""Figures for what stands on the ground and is no building: barrows, graves and piles."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import chain

from game.content.grid import Area, Terrain
from game.model.places import Barrow
from game.simulation import Simulation
from game.ui.camera import TILE, area_rect
from game.ui.draw.chunks import by_columns
from game.ui.draw.figure import FLAT, Figure, shadow
from game.ui.draw.motions import feet
from game.ui.draw.sprites import (
    Sprite,
    as_mound,
    sprite,
)

# The counts from which a pile is drawn medium, and large.
PILE_STEPS = (3, 7)
# How many cells around a barrow say whether grass grows there.
BARROW_SURROUNDINGS = 3


def loose_figures(sim: Simulation, area: Area, dark: bool) -> Iterator[Figure]:
    for barrow in sim.world.barrows.values():
        if area.holds(barrow.cell):
            yield from _barrow(sim, barrow, dark)
    for death in sim.world.chronicle.deaths:
        if area.holds(death.cell) and death.cell not in sim.layout.building_at:
            yield Figure(sprite("grave"), foot := feet(death.cell), foot[1] - 3)
    for pile in chain.from_iterable(map(sim.layout.piles_at, by_columns(area))):
        foot = (pile.cell[0] * TILE + TILE // 2, pile.cell[1] * TILE + TILE - 3)
        yield Figure(heap_of(pile.ware, pile.count), foot, foot[1] - 2, pile.id)


def _barrow(sim: Simulation, barrow: Barrow, dark: bool) -> Iterator[Figure]:
    rect, name = area_rect(barrow.area), "barrow.sealed" if barrow.sealed else "barrow"
    yield Figure(shadow(rect.width + 8, 26), (rect.centerx + 4, rect.bottom - 9), FLAT)
    around = sim.routes.terrain[barrow.area.grown(BARROW_SURROUNDINGS).overlap(sim.world.bounds).slices]
    # Sealed, it greens over wherever it stands.
    barren = not barrow.sealed and (around == Terrain.GRASS).mean() < 1 / 3
    yield Figure(as_mound(sprite(name), sim.world.season, barren), rect.topleft, rect.bottom - 1, barrow.id)
    if dark:
        yield Figure(sprite(f"{name}.glow"), rect.topleft, rect.bottom - 1, bright=True)


def heap_of(ware: str, count: int) -> Sprite:
    return sprite(f"pile.{ware}.{bisect_right(PILE_STEPS, count)}")
