"""The land at one pixel to a cell."""

from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.content.grid import Area, Feature, Terrain
from game.content.seasons import Season
from game.model.places import FIELD, Growth
from game.simulation import Simulation
from game.ui import theme

PINE = (36, 82, 72)
_GROUND = {
    Terrain.GRASS: theme.GRASS,
    Terrain.DIRT: theme.DUST,
    Terrain.SAND: theme.STRAW,
    Terrain.FORD: theme.SHALLOWS,
    Terrain.WATER: theme.DEEP_WATER,
    Terrain.ROCK: theme.STONE,
}
_FEATURES = {
    Feature.TREE: PINE,
    Feature.BOULDER: theme.PALE_STONE,
    Feature.BERRIES: theme.PINK,
    Feature.ORE: theme.EMBER,
}


def land_in_dots(sim: Simulation, area: Area, size: tuple[int, int] | None = None) -> Surface:
    """At another `size`, only the cells that show are looked at."""
    width, height = size or area[2:]
    cells = np.ix_(area.x + _nearest(area.width, width), area.y + _nearest(area.height, height))
    colors = _colors(sim.world.season is Season.WINTER)
    return pygame.surfarray.make_surface(
        colors[sim.routes.terrain[cells], sim.routes.features[cells], sim.land.growth[cells]]
    )


def _nearest(cells: int, pixels: int) -> NDArray[np.int64]:
    """The cell under the middle of each pixel, in SDL's fixed point."""
    step = (cells << 16) // pixels
    return (np.arange(pixels) * step + step // 2) >> 16


@cache
def _colors(snowy: bool) -> NDArray[np.uint8]:
    """By terrain, feature and growth."""
    colors = np.zeros((len(Terrain), len(Feature), len(Growth), 3), np.uint8)
    for terrain, color in (_GROUND | ({Terrain.GRASS: theme.SNOW} if snowy else {})).items():
        colors[terrain] = color
    for feature, color in _FEATURES.items():
        colors[:, feature] = color
    colors[:, :, list(FIELD)] = theme.OAK
    return colors
