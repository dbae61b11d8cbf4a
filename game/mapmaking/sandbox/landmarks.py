"""Places bushes, boulders and lone trees where somebody can reach them, and where they close no way."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import tcod

from game.content.grid import Area, Cell
from game.mapmaking.autotile import Layers
from game.mapmaking.fields import Field, Mask, coordinates
from game.mapmaking.noise import dice_for, pick
from game.mapmaking.planting import FEATURES


class Landmarks:
    def __init__(self, layers: Layers, heart: Cell, built: Mask, kept_clear: Mask) -> None:
        self._layers, self._heart, self._dice = layers, heart, dice_for(layers.seed, "landmarks")
        terrain, features = layers.terrain(), layers.grids[FEATURES]
        ore = np.isin(features, layers.catalog.by_kind["ore"])
        passable = ~np.isin(terrain, ("water", "rock")) & ((features == 0) | ore) & ~built
        # Diagonal steps may not squeeze between obstacles, so straight ones alone decide what can be reached.
        reached = np.isfinite(self._walks(passable, diagonal=None))
        # In cells from the beacon.
        self.walk = self._walks(reached, diagonal=14)
        self._open = np.pad(reached, 1)
        self._vacant = reached & ~kept_clear & ~ore & np.isin(terrain, ("grass", "dirt"))

    def somewhere(self, where: Mask) -> Cell:
        y, x = pick(self._dice, np.argwhere(where & self._vacant).tolist() or [self._heart[::-1]])
        return x, y

    def cluster(self, kinds: Sequence[str], count: int, centre: Cell, where: Mask) -> None:
        x, y = coordinates(self._layers.width, self._layers.height)
        # Half of the cells are a last resort, or the cluster would fill its ground in even rows.
        passed_over = (self._dice.random(where.shape) < 0.5) * 6
        self._place(kinds, count, where, np.sqrt((x - centre[0]) ** 2 + (y - centre[1]) ** 2) + passed_over)

    def scatter(self, kinds: Sequence[str], count: int, where: Mask) -> None:
        self._place(kinds, count, where, np.zeros(where.shape))

    def _place(self, kinds: Sequence[str], count: int, where: Mask, dislike: Field) -> None:
        where = where & self._vacant
        order = np.argsort(dislike[where] + self._dice.random(int(where.sum())) * 1.5, kind="stable")
        for y, x in np.argwhere(where)[order].tolist():
            if count and self._vacant[y, x] and self._can_be_walked_round(x, y):
                self._layers.put(FEATURES, x, y, pick(self._dice, kinds))
                self._open[y + 1, x + 1] = False
                # Its sides stay free, for whoever comes to gather it.
                self._vacant[y, max(x - 1, 0) : x + 2] = self._vacant[max(y - 1, 0) : y + 2, x] = False
                count -= 1

    def _can_be_walked_round(self, x: int, y: int) -> bool:
        """The open cells around it are one unbroken arc, which takes in the south, where no crown must hide it."""
        ring = [self._open[row + 1, column + 1] for column, row in Area(x, y).ring()]
        arcs = sum(after and not before for before, after in pairwise([*ring, ring[0]]))
        return bool(arcs <= 1 and self._open[y + 2, x + 1])

    def _walks(self, passable: Mask, diagonal: int | None) -> Field:
        tenths = tcod.path.maxarray(passable.shape)
        unreached, tenths[self._heart[::-1]] = tenths.max(), 0
        tcod.path.dijkstra2d(tenths, passable.astype(np.int32), 10, diagonal, out=tenths)
        return np.where(tenths < unreached, tenths / 10, np.inf)
