"""Turns grids that say where each material lies into tile layers. It knows nothing of any one map."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.mapmaking.catalog import Catalog
from game.mapmaking.fields import Mask
from game.mapmaking.noise import dice_for, pick
from game.mapmaking.tile_kinds import (
    BARE,
    CLIFF_PHASES,
    CLIFF_ROWS,
    CLIFF_SLOPES,
    FALL_ROWS,
    FRINGE,
    FULL,
    fall_kind,
    strip_kind,
)

Grid = NDArray[np.int64]
# Bottom to top.
LAND_MATERIALS = ("sunlight", "shade", "gloom", "sand", "dirt", "cobbles", "ruins", "rock")


class Layers:
    """A map's tile layers, each a grid of gids indexed [y, x], in the order in which they were first drawn on."""

    def __init__(self, catalog: Catalog, width: int, height: int, seed: str) -> None:
        self.catalog = catalog
        self.width, self.height = width, height
        self.seed = seed
        self.grids: dict[str, Grid] = {}

    def lay_ground(self, materials: Mapping[str, Mask]) -> None:
        """Cover the map in grass, then in any of LAND_MATERIALS, "water", "depths" and "ford".

        A grid has one entry a cell, or a whole number of them along each side of a cell for finer curves. Corners get
        rounded, so ask `terrain` what a cell became. A ford counts only where it lies over water.
        """
        for y, x in np.ndindex(self.height, self.width):
            self.put("grass", x, y, "grass")
        levels = {material: self._corner_levels(grid) for material, grid in materials.items()}
        for material in LAND_MATERIALS:
            if material in levels:
                self._lay_corner_set(material, levels[material])
        if "water" in levels:
            self._lay_water(levels)

    def lay_cliff(self, brink: Sequence[int], first_column: int = 0) -> None:
        """Run a cliff across the map. `brink` is its top's y in half cells, at each grid line that it touches."""
        for x, (left, right) in enumerate(pairwise(brink), first_column):
            top = min(left, right) // 2
            slope = (left - top * 2, right - top * 2)
            if slope not in CLIFF_SLOPES:
                raise ValueError(f"the cliff rises or falls by more than a cell in column {x}")
            for row in range(CLIFF_ROWS):
                kind = strip_kind(x % CLIFF_PHASES, slope, row)
                if kind in self.catalog.by_kind and 0 <= top - 1 + row < self.height:
                    self.put("cliffs", x, top - 1 + row, kind)

    def lay_waterfall(self, left: int, brink_row: int, width: int) -> None:
        for x, part in enumerate(["left", *["middle"] * (width - 2), "right"], left):
            for row in range(FALL_ROWS):
                self.put("waterfall", x, brink_row - 1 + row, fall_kind(part, row))

    def put(self, layer: str, x: int, y: int, kind: str) -> None:
        self._put_one_of(layer, x, y, self.catalog.by_kind[kind])

    def terrain(self) -> NDArray[np.str_]:
        """What the game will take each cell to be."""
        terrain = np.full((self.height, self.width), "grass")
        gids_of = defaultdict(list)
        for gid, kind in self.catalog.terrain.items():
            gids_of[kind].append(gid)
        for grid in self.grids.values():
            for kind, gids in gids_of.items():
                terrain[np.isin(grid, gids)] = kind
        return terrain

    def _put_one_of(self, layer: str, x: int, y: int, gids: Sequence[int]) -> None:
        if layer not in self.grids:
            self.grids[layer] = np.zeros((self.height, self.width), np.int64)
        grid = self.grids[layer]
        # Twins side by side are what gives a grid away.
        neighbours = grid[max(y - 1, 0) : y + 2, max(x - 2, 0) : x + 3].ravel().tolist()
        fresh = [gid for gid in gids if gid not in neighbours] or gids
        grid[y, x] = pick(dice_for(self.seed, layer, x, y), fresh)

    def _corner_levels(self, grid: Mask) -> Grid:
        """Grade each corner by how much of the cell-sized square around it is covered."""
        halves = grid.repeat(2, axis=0).repeat(2, axis=1)
        side = halves.shape[0] // self.height
        windows = sliding_window_view(np.pad(halves, side // 2, mode="edge"), (side, side))[::side, ::side]
        cover = windows.mean(axis=(2, 3))
        return np.where(cover > 0.9, FULL, np.where(cover >= 0.5, FRINGE, BARE))

    def _lay_corner_set(self, material: str, levels: Grid) -> None:
        for y, x in np.argwhere(sliding_window_view(levels, (2, 2)).max(axis=(2, 3)) > BARE).tolist():
            top_left, top_right, bottom_left, bottom_right = levels[y : y + 2, x : x + 2].ravel().tolist()
            corners = (top_left, top_right, bottom_left, bottom_right)
            self._put_one_of(material, x, y, self.catalog.by_corners[material, corners])

    def _lay_water(self, levels: Mapping[str, Grid]) -> None:
        nowhere = np.zeros_like(levels["water"])
        ford = levels.get("ford", nowhere) > BARE
        # The fringe of water is its shallows, so a ford is a stretch that is fringe from bank to bank.
        water = np.where(ford, np.minimum(levels["water"], FRINGE), levels["water"])
        self._lay_corner_set("water", water)
        # Depths spread into every tile round their corner, and must not cover a bank or the shallows there.
        around = sliding_window_view(np.pad(water, 1, mode="edge"), (3, 3))
        room = np.where(around.min(axis=(2, 3)) > BARE, FULL, FRINGE) * (water == FULL)
        self._lay_corner_set("depths", np.minimum(levels.get("depths", nowhere), room))
        crossing = sliding_window_view(ford, (2, 2)).all(axis=(2, 3)) & (self.terrain() == "water")
        for y, x in np.argwhere(crossing).tolist():
            self.put("ford", x, y, "ford")
