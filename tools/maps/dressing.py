"""What the generators of the pass, the winter lake and the heath share."""

from collections.abc import Mapping, Sequence

import numpy as np

from game.mapmaking.autotile import Layers
from game.mapmaking.catalog import TILESETS, Catalog
from game.mapmaking.fields import Mask, coordinates, grown, shifted
from game.mapmaking.noise import dice_for, pick
from game.mapmaking.planting import DECOR, FEATURES
from game.mapmaking.tmx import MapObject
from tools.art.sheet import ASSETS

Cell = tuple[int, int]
WILD_TILESETS = ("wilds", "crags", "uplands", "great_mound")
WATERS = ("water", "depths", "ford")
TURFS = ("grass", "sunlight", "shade", "gloom")


class Landscape(Layers):
    """Tile layers that can also draw on the wild country's tilesets."""

    def __init__(self, width: int, height: int, seed: str) -> None:
        super().__init__(Catalog(ASSETS / "tilesets", (*TILESETS, *WILD_TILESETS)), width, height, seed)

    def cover(self, materials: Mapping[str, Mask]) -> None:
        """Like `lay_ground`, but with any corner sets, bottom first. Water goes on top."""
        self.lay_ground({})
        levels = {material: self._corner_levels(grid) for material, grid in materials.items()}
        for material in levels:
            if material not in WATERS:
                self._lay_corner_set(material, levels[material])
        self._lay_water(levels)

    def lay_picture(self, kind: str, corner: Cell, width: int) -> None:
        """Lay every tile of `kind` in rows of `width`, in a layer of that name."""
        for index, gid in enumerate(self.catalog.by_kind[kind]):
            self._put_one_of(kind, corner[0] + index % width, corner[1] + index // width, (gid,))

    def lawn(self) -> Mask:
        """Grass that shares its cell with nothing else, not even the edge of a path or a bank."""
        return np.asarray(np.all([grid == 0 for name, grid in self.grids.items() if name not in TURFS], axis=0))

    def around(self, objects: Sequence[MapObject]) -> Mask:
        """The cells under the objects and beside them."""
        taken = np.zeros((self.height, self.width), bool)
        for thing in objects:
            (x, y), (width, height) = thing.cell, thing.size
            taken[y - 1 : y + height + 1, x - 1 : x + width + 1] = True
        return taken

    def place(self, landmarks: Mapping[str, Sequence[Cell]], layer: str = FEATURES) -> None:
        for kind, cells in landmarks.items():
            for x, y in cells:
                self.put(layer, x, y, kind)

    def stand(self, where: Mask, kinds: Sequence[str], share: float = 1) -> None:
        """Put one of `kinds` on that share of every other cell: a chequerboard shows each, yet blocks walkers."""
        columns, rows = coordinates(self.width, self.height)
        dice = dice_for(self.seed, *kinds)
        for y, x in np.argwhere(where & ((columns + rows) % 2 == 0) & (dice.random(where.shape) < share)).tolist():
            self.put(FEATURES, x, y, pick(dice, kinds))

    def raise_crags(self, rock: Mask, low: str, tall: Sequence[str]) -> None:
        """Crags stay low along the rock's north side, where they would hide the ground behind them."""
        backed = ~(shifted(~rock, 0, 1) | shifted(~rock, 0, 2))
        self.stand(rock & (~backed | grown(~rock)), (low,))
        self.stand(rock & backed, tall, share=0.6)

    def drift(self, where: Mask, kind: str, drifts: int) -> None:
        """Decoration in clumps of a few cells."""
        dice = dice_for(self.seed, kind)
        columns, rows = coordinates(self.width, self.height)
        for centre_y, centre_x in dice.permutation(np.argwhere(where))[:drifts]:
            reach = np.hypot(columns - centre_x, (rows - centre_y) * 1.3)
            for y, x in np.argwhere(where & (reach < dice.uniform(0.5, 2.1, where.shape))).tolist():
                self.put(DECOR, x, y, kind)
