"""Figures for whatever has grown or been cut since the map was drawn: fields, stumps, saplings and planted trees."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.content.grid import SIDES, Area, Cell, Feature
from game.model.clock import TICKS_PER_HOUR
from game.model.places import FIELD, Growth, Plot
from game.simulation import Simulation
from game.ui.camera import TILE
from game.ui.draw.figure import FLAT, Figure, shadow
from game.ui.draw.sprites import Sprite, in_season, series, sprite
from game.ui.latest import Latest


class Plants:
    def __init__(self, sim: Simulation, map_features: NDArray[np.uint8]) -> None:
        self._sim, self._map_features = sim, map_features
        self._kept: defaultdict[Area, Latest[list[Figure]]] = defaultdict(Latest)

    def figures(self, area: Area) -> list[Figure]:
        """Plants grow slowly, so they are looked at once an hour, or when the land there changes."""
        sim = self._sim
        growth = sim.land.growth[area.grown(1).overlap(sim.world.bounds).slices].tobytes()
        key = (growth, sim.routes.features[area.slices].tobytes(), sim.world.tick // TICKS_PER_HOUR, sim.world.season)
        return self._kept[area].get(key, lambda: list(_plants_in(sim, area, self._map_features)))


def _plants_in(sim: Simulation, area: Area, map_features: NDArray[np.uint8]) -> Iterator[Figure]:
    planted = (sim.routes.features[area.slices] == Feature.TREE) & (map_features[area.slices] != Feature.TREE)
    for x, y in (np.argwhere(planted) + area[:2]).tolist():
        yield Figure(shadow(22, 11), (x * TILE + 10, y * TILE + 13), FLAT)
        yield _standing(in_season(_variant("tree.{}", (x, y)), sim.world.season), (x, y))
    for x, y in (np.argwhere(sim.land.growth[area.slices]) + area[:2]).tolist():
        if plot := sim.land.plot_at((x, y)):
            yield from _plot(sim, plot)


def _plot(sim: Simulation, plot: Plot) -> Iterator[Figure]:
    (x, y), season, third = plot.cell, sim.world.season, min(2, 3 * plot.ticks_grown // plot.ticks_needed)
    if plot.growth in FIELD:
        around = (
            sim.land.plot_at(near) if sim.world.bounds.holds(near := (x + dx, y + dy)) else None for dx, dy in SIDES
        )
        joined = sum(1 << bit for bit, other in enumerate(around) if other and other.growth in FIELD)
        yield Figure(in_season(sprite(f"field.{joined}"), season, ground=True), (x * TILE, y * TILE), FLAT - 2)
    if plot.growth in (Growth.CROP, Growth.RIPE_CROP):
        stage = 3 if plot.growth is Growth.RIPE_CROP else third
        # At the back of its cell, so that whoever walks through the corn is seen.
        yield Figure(_variant(f"crop.{stage}.{{}}", plot.cell), (x * TILE, y * TILE), y * TILE + 2)
    elif plot.growth is Growth.STUMP:
        yield Figure(in_season(_variant("stump.{}", plot.cell), season), (x * TILE, y * TILE), FLAT + 1)
    elif plot.growth is Growth.SAPLING:
        yield _standing(in_season(sprite(f"sapling.{third}"), season), plot.cell)
    elif plot.growth is Growth.BARE_BUSH:
        yield Figure(in_season(sprite("bush.bare"), season), (x * TILE, y * TILE), FLAT + 1)


def _standing(shown: Sprite, cell: Cell) -> Figure:
    return Figure(shown, (cell[0] * TILE, cell[1] * TILE), (cell[1] + 1) * TILE - 2, cell=cell)


def _variant(pattern: str, cell: Cell) -> Sprite:
    variants = series(pattern)
    return variants[(cell[0] * 7 + cell[1] * 13 + cell[0] * cell[1] // 4) % len(variants)]
