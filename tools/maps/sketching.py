"""What the first four campaign maps share: short ways to list their objects, and a sheet to compose them on."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.content.definitions import BARROW_SIDE
from game.content.grid import Cell, Facing
from game.content.loading import load_content
from game.mapmaking.autotile import Layers
from game.mapmaking.catalog import Catalog
from game.mapmaking.fields import Field, Mask, coordinates, shifted
from game.mapmaking.noise import dice_for, pick
from game.mapmaking.planting import DECOR, FEATURES, strew
from game.mapmaking.shapes import Knot, Plan, union
from game.mapmaking.tmx import MapObject, write_tmx
from tools.art.sheet import ASSETS

MAPS = ASSETS.parent / "maps"
# Grass that shares its cell with the edge of one of these is left bare.
EDGES = ("dirt", "cobbles", "ruins", "sand", "rock", "water", "cliffs")

COMPASS = {"north": (0, -1), "east": (1, 0), "west": (-1, 0), "south": (0, 1)}

_content = cache(load_content)


def building(kind: str, name: str, cell: Cell, **properties: str | int) -> MapObject:
    area = _content().buildings[kind].footprint(cell, Facing.SOUTH)
    return MapObject("building", name, cell, (area.width, area.height), {"kind": kind, **properties})


def barrow(monster: str, name: str, cell: Cell, **properties: str | int) -> MapObject:
    return MapObject("barrow", name, cell, (BARROW_SIDE, BARROW_SIDE), {"monster": monster, **properties})


def warden(cell: Cell) -> MapObject:
    return MapObject("warden", "Warden", cell)


def pawn(name: str, cell: Cell, **properties: str | int) -> MapObject:
    return MapObject("pawn", name, cell, properties=properties)


def stock(store: Cell, **counts: int) -> list[MapObject]:
    """Piles on the footprint of the store whose corner is at `store`."""
    return [
        MapObject(
            "pile", f"stored {ware}", (store[0] + n % 4, store[1] + n // 4), (1, 1), {"ware": ware, "count": count}
        )
        for n, (ware, count) in enumerate(counts.items())
    ]


def cells_of(mask: Mask) -> list[Cell]:
    return [(x, y) for y, x in np.argwhere(mask).tolist()]


class Sketch(Plan):
    """A plan, and the layers that are laid from it."""

    def __init__(self, name: str, size: tuple[int, int], objects: Sequence[MapObject], tilesets: Sequence[str]) -> None:
        super().__init__(*size)
        self.name, self.objects = name, objects
        self.layers = Layers(Catalog(ASSETS / "tilesets", tilesets), *size, seed=name)
        self.columns, self.rows = coordinates(*size)
        self.dapple = self.wobble(f"{name} dapple", 5.5) * 0.9 + self.wobble(f"{name} fine dapple", 2.4) * 0.75

    def strokes(self, *lines: Sequence[Knot]) -> Field:
        return union(*map(self.stroke, lines))

    def ovals(self, *ovals: tuple[float, float, float, float]) -> Field:
        return union(*(self.oval(*oval) for oval in ovals))

    def boxes(self, *boxes: tuple[float, float, float, float]) -> Field:
        """Each as left, top, right and bottom."""
        x, y = self.x, self.y
        return union(
            *(np.max([left - x, x - right, top - y, y - bottom], axis=0) for left, top, right, bottom in boxes)
        )

    def inside(self, shape: Field) -> Mask:
        """The cells that `shape` covers."""
        return self.per_cell(shape) < 0

    def substitute(self, **corner_sets: str) -> None:
        """Lay each of these materials from another corner set, which keeps the material's place among the layers."""
        tiles = self.layers.catalog.by_corners
        for material, corner_set in corner_sets.items():
            tiles |= {(material, corners): gids for (name, corners), gids in tiles.items() if name == corner_set}

    def lay_pier(self, kind: str, where: Mask) -> None:
        """A straight-edged floor over water, with whichever of its sides the tileset has pictures for."""
        water = (self.layers.terrain() == "water") & ~where
        self.place({kind: cells_of(where)}, "pier")
        for side, step in COMPASS.items():
            if f"{kind} {side}" in self.layers.catalog.by_kind:
                self.place({f"{kind} {side}": cells_of(water & shifted(where, *step))}, "pier")

    def lay_rails(self, corners: Sequence[Cell]) -> None:
        """Each corner is in line with the one before. The first and the last get no rail."""
        cells = [corners[0]]
        for (x, y), (to_x, to_y) in pairwise(corners):
            length = abs(to_x - x) + abs(to_y - y)
            cells += [(x + (to_x - x) * n // length, y + (to_y - y) * n // length) for n in range(1, length + 1)]
        for before, (x, y), after in zip(cells, cells[1:], cells[2:], strict=False):
            ends = (
                side
                for side in ("north", "south", "east", "west")
                if (x + COMPASS[side][0], y + COMPASS[side][1]) in (before, after)
            )
            self.layers.put(DECOR, x, y, "rails " + "".join(side[0] for side in ends))

    def lay_cliff(self, brink: Sequence[tuple[float, float]]) -> None:
        heights = np.interp(np.arange(self.layers.width + 1), *np.transpose(brink))
        self.layers.lay_cliff(np.rint(heights * 2).astype(int).tolist())

    def free(self, *terrains: str) -> Mask:
        """The cells of those terrains that are clear of the objects, their doors and the ground round a barrow."""
        free = np.isin(self.layers.terrain(), terrains)
        for thing in self.objects:
            (x, y), (width, height) = thing.cell, thing.size
            margin = 2 if thing.type == "barrow" else 0
            free[y - margin : y + height + margin + 1, x - margin : x + width + margin] = False
        return free

    def lawn(self) -> Mask:
        edged = np.any([grid > 0 for name, grid in self.layers.grids.items() if name in EDGES], axis=0)
        return np.asarray(self.free("grass") & ~edged)

    def strew(self, where: Mask, chances: Mapping[str, float]) -> None:
        strew(self.layers, where, chances)

    def drifts(self, where: Mask, kinds: Mapping[str, Sequence[Knot]]) -> None:
        """Each kind in a long drift along its stroke, thinning out at the edges."""
        for kind, stroke in kinds.items():
            luck = dice_for(self.name, kind).uniform(-0.4, 0.9, where.shape)
            self.litter({kind: cells_of(where & (self.per_cell(self.stroke(stroke)) < luck))})

    def near(self, *kinds: str) -> Mask:
        """The cells round each feature of those kinds."""
        found = np.isin(
            self.layers.grids[FEATURES], [gid for kind in kinds for gid in self.layers.catalog.by_kind[kind]]
        )
        return np.asarray(sliding_window_view(np.pad(found, 1), (3, 3)).any(axis=(2, 3)))

    def plant(self, where: Mask, kinds: Mapping[str, int], density: float = 1) -> None:
        """A wood of `kinds`, by their weights, on a chequerboard so that every crown shows."""
        dice = dice_for(self.name, *kinds)
        lots = [kind for kind, weight in kinds.items() for _ in range(weight)]
        planted = where & ((self.columns + self.rows) % 2 == 0) & (dice.random(where.shape) < density)
        for x, y in cells_of(planted):
            self.layers.put(FEATURES, x, y, pick(dice, lots))

    def place(self, things: Mapping[str, Iterable[Cell]], layer: str = FEATURES) -> None:
        for kind, cells in things.items():
            for x, y in cells:
                self.layers.put(layer, x, y, kind)

    def litter(self, things: Mapping[str, Iterable[Cell]]) -> None:
        self.place(things, DECOR)

    def write(self, path: Path) -> None:
        # Whatever stands must be drawn over whatever lies flat.
        self.layers.grids[FEATURES] = self.layers.grids.pop(FEATURES)
        write_tmx(path, self.layers, self.objects, {"scenario": f"{self.name}.toml"})
