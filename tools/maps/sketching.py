"""What the first four campaign maps share: short ways to list their objects, and a sheet to compose them on."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from game.content.definitions import BARROW_SIDE
from game.content.grid import Cell, Facing
from game.content.loading import load_content
from game.mapmaking.autotile import Layers
from game.mapmaking.catalog import TILESETS, Catalog
from game.mapmaking.fields import Field, Mask, coordinates
from game.mapmaking.noise import dice_for, pick
from game.mapmaking.planting import DECOR, FEATURES, strew
from game.mapmaking.shapes import Knot, Plan, union
from game.mapmaking.tmx import MapObject, write_tmx
from tools.art.sheet import ASSETS

MAPS = ASSETS.parent / "maps"
# Grass that shares its cell with the edge of one of these is left bare.
EDGES = ("dirt", "cobbles", "ruins", "sand", "rock", "water", "cliffs")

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


class Sketch(Plan):
    """A plan, and the layers that are laid from it."""

    def __init__(
        self, name: str, size: tuple[int, int], objects: Sequence[MapObject], tilesets: Sequence[str] = TILESETS
    ) -> None:
        super().__init__(*size)
        self.name, self.objects = name, objects
        self.layers = Layers(Catalog(ASSETS / "tilesets", tilesets), *size, seed=name)
        self.columns, self.rows = coordinates(*size)
        self.dapple = self.wobble(f"{name} dapple", 5.5) * 0.9 + self.wobble(f"{name} fine dapple", 2.4) * 0.75

    def strokes(self, *lines: Sequence[Knot]) -> Field:
        return union(*map(self.stroke, lines))

    def ovals(self, *ovals: tuple[float, float, float, float]) -> Field:
        return union(*(self.oval(*oval) for oval in ovals))

    def box(self, left: float, top: float, right: float, bottom: float) -> Field:
        return np.asarray(np.max([left - self.x, self.x - right, top - self.y, self.y - bottom], axis=0))

    def inside(self, shape: Field) -> Mask:
        """The cells that `shape` covers."""
        return self.per_cell(shape) < 0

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

    def plant(self, where: Mask, kinds: Mapping[str, int], density: float = 1) -> None:
        """A wood of `kinds`, by their weights, on a chequerboard so that every crown shows."""
        dice = dice_for(self.name, *kinds)
        lots = [kind for kind, weight in kinds.items() for _ in range(weight)]
        planted = where & ((self.columns + self.rows) % 2 == 0) & (dice.random(where.shape) < density)
        for y, x in np.argwhere(planted).tolist():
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
