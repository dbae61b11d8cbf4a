"""A map's art as a save holds it."""

from typing import Self

import msgspec
import numpy as np

from game.content.errors import BadInputError
from game.content.map_art import MapArt, Scenery, Tile, TileLayer, check_art

TILE_ID = np.dtype("<i4")
MAX_TILE_ID = 1 << 24


class StoredLayer(msgspec.Struct, tag="TileLayer"):
    # Column by column.
    tile_ids: bytes
    offset: tuple[float, float]
    opacity: float

    @classmethod
    def of(cls, layer: TileLayer) -> Self:
        return cls(layer.tile_ids.astype(TILE_ID).tobytes(), layer.offset, layer.opacity)

    def restored(self, size: tuple[int, int]) -> TileLayer:
        if len(self.tile_ids) != size[0] * size[1] * TILE_ID.itemsize:
            raise BadInputError("a layer of its tiles is not the size of its map")
        return TileLayer(np.frombuffer(self.tile_ids, TILE_ID).reshape(size), self.offset, self.opacity)


class StoredArt(msgspec.Struct):
    tile_size: int
    tiles: dict[int, Tile]
    layers: list[StoredLayer | Scenery]
    files: dict[str, bytes]

    @classmethod
    def of(cls, art: MapArt) -> Self:
        layers = [StoredLayer.of(each) if isinstance(each, TileLayer) else each for each in art.layers]
        return cls(art.tile_size, art.tiles, layers, art.files)

    def restored(self, size: tuple[int, int]) -> MapArt:
        if not all(0 < tile_id < MAX_TILE_ID for tile_id in self.tiles):
            raise BadInputError("one of its tiles has an id that no map could give it")
        layers = (each.restored(size) if isinstance(each, StoredLayer) else each for each in self.layers)
        check_art(art := MapArt(self.tile_size, self.tiles, tuple(layers), self.files))
        return art
