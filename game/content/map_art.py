"""The pictures that Tiled shows. They carry their image files with them, so that a save needs no map."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.content.errors import BadInputError
from game.content.grid import Feature

MAX_IMAGES_MB = 64
MAX_IMAGE_SIDE = 16_384
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
PNG_SIZE = struct.Struct(">16xII")


class Picture(msgspec.Struct, frozen=True):
    """Part of an image file. Lengths are in the map's own pixels."""

    file: str
    rect: tuple[int, int, int, int] | None = None
    transparent: str | None = None
    flip_x: bool = False
    flip_y: bool = False
    transposed: bool = False


class Tile(msgspec.Struct, frozen=True):
    frames: tuple[Picture, ...]
    frame_ms: tuple[int, ...]
    offset: tuple[int, int]
    feature: Feature
    shadow: int


@dataclass(frozen=True)
class TileLayer:
    tile_ids: NDArray[np.int32]
    offset: tuple[float, float]
    opacity: float


class Scenery(msgspec.Struct, frozen=True, tag=True):
    """An image layer, or a tile object with no class."""

    picture: Picture
    position: tuple[float, float]
    size: tuple[float, float] | None
    opacity: float


@dataclass(frozen=True)
class MapArt:
    tile_size: int
    tiles: dict[int, Tile]
    layers: tuple[TileLayer | Scenery, ...]
    files: dict[str, bytes] = field(default_factory=dict)

    @property
    def grids(self) -> list[NDArray[np.int32]]:
        return [layer.tile_ids for layer in self.layers if isinstance(layer, TileLayer)]

    @property
    def pictures(self) -> Iterator[Picture]:
        yield from (frame for tile in self.tiles.values() for frame in tile.frames)
        yield from (layer.picture for layer in self.layers if isinstance(layer, Scenery))

    def features(self, size: tuple[int, int]) -> NDArray[np.uint8]:
        """That of the topmost tile that has one."""
        feature_of, features = np.zeros(max(self.tiles, default=0) + 1, np.uint8), np.zeros(size, np.uint8)
        feature_of[list(self.tiles)] = [tile.feature for tile in self.tiles.values()]
        for grid in self.grids:
            np.copyto(features, feature_of[grid], where=feature_of[grid] != Feature.NONE)
        return features


def with_its_files(art: MapArt) -> MapArt:
    """Reads the paths that its pictures give. Only their names are kept, so a save gives away no folder."""
    files: dict[str, bytes] = {}
    names: dict[str, str] = {}
    for path in dict.fromkeys(picture.file for picture in art.pictures):
        names[path] = f"{len(files)}/{name}" if (name := Path(path).name) in files else name
        files[names[path]] = _read_image(Path(path))

    def renamed(picture: Picture) -> Picture:
        return replace(picture, file=names[picture.file])

    tiles = {tile_id: replace(tile, frames=tuple(map(renamed, tile.frames))) for tile_id, tile in art.tiles.items()}
    layers = (
        replace(each, picture=renamed(each.picture)) if isinstance(each, Scenery) else each for each in art.layers
    )
    check_art(art := MapArt(art.tile_size, tiles, tuple(layers), files))
    return art


def _read_image(path: Path) -> bytes:
    if not path.is_file():
        raise BadInputError(f"the image {path} is missing")
    try:
        with path.open("rb") as file:
            return file.read((MAX_IMAGES_MB << 20) + 1)
    except OSError as error:
        raise BadInputError(f"cannot read the image {path}: {error.strerror}") from error


def check_art(art: MapArt) -> None:
    """A map and a save pass the same check, so that any map that can be played can be saved."""
    if not 0 < art.tile_size <= MAX_IMAGE_SIDE:
        raise BadInputError(f"its tiles are {art.tile_size} pixels wide")
    if sum(map(len, art.files.values())) > MAX_IMAGES_MB << 20:
        raise BadInputError(f"its images are too large: the limit is {MAX_IMAGES_MB} MB in all")
    for name, data in art.files.items():
        if data.startswith(PNG_SIGNATURE) and len(data) >= PNG_SIZE.size:
            _check_size(f"the image {name}", PNG_SIZE.unpack_from(data))
    for picture in art.pictures:
        if picture.file not in art.files:
            raise BadInputError(f"the image {picture.file} is missing")
        _check_size(f"a tile of {picture.file}", picture.rect or ())
    for scenery in (layer for layer in art.layers if isinstance(layer, Scenery)):
        _check_size(f"a picture of {scenery.picture.file}", scenery.size or ())
    for tile_id, tile in art.tiles.items():
        if not tile.frames or len(tile.frames) != max(1, len(tile.frame_ms)) or min(tile.frame_ms, default=1) < 1:
            raise BadInputError(f"the frames of tile {tile_id} do not match their times")
    if missing := {tile_id for grid in art.grids for tile_id in np.unique(grid).tolist()} - {0, *art.tiles}:
        raise BadInputError(f"tile {min(missing)} has no picture")


def _check_size(what: str, lengths: tuple[float, ...]) -> None:
    if not all(0 <= length <= MAX_IMAGE_SIDE for length in lengths):
        raise BadInputError(f"{what} must be from 0 to {MAX_IMAGE_SIDE:,} pixels on a side")
