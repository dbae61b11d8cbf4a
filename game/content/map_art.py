"""The pictures that Tiled shows. They carry their image files with them, so that a save needs no map."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.content.errors import BadInputError
from game.content.grid import Feature
from game.content.image_sizes import MAX_IMAGE_SIDE, Size, image_size

MAX_IMAGES_MB = 64
MAX_PIXELS = 8192**2
TOO_MANY_BYTES = f"its images are too large: the limit is {MAX_IMAGES_MB} MB in all"
FARTHEST_CELL = 1_000_000
# The side that the game brings every map's tiles to.
DRAWN_TILE = 16


class Picture(msgspec.Struct, frozen=True):
    """Part of an image file. Lengths are in the map's own pixels."""

    file: str
    rect: tuple[int, int, int, int] | None = None
    transparent: str | None = None
    flip_x: bool = False
    flip_y: bool = False
    transposed: bool = False
    tint: str | None = None


class Tile(msgspec.Struct, frozen=True):
    frames: tuple[Picture, ...]
    frame_ms: tuple[int, ...]
    offset: tuple[int, int]
    feature: Feature
    shadow: int
    # What it is stretched to, if it is.
    size: tuple[float, float] | None = None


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
    # Degrees clockwise. `position` is then the top-left of the upright box around it.
    rotation: float = 0
    # Across, and down.
    repeats: tuple[bool, bool] = (False, False)

    @property
    def unplaced(self) -> "Scenery":
        """Equal for all that look the same."""
        return replace(self, position=(0, 0))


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


class ImageFiles:
    """Reads each image once. Only its name is kept, so a save gives away no folder."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.sizes: dict[str, Size] = {}
        self._names: dict[str, str] = {}

    def name_of(self, path: str) -> str:
        if path not in self._names:
            name = Path(path).name
            self._names[path] = name = f"{len(self.files)}/{name}" if name in self.files else name
            self.files[name] = _read_image(Path(path), (MAX_IMAGES_MB << 20) - sum(map(len, self.files.values())))
            self.sizes[name] = image_size(name, self.files[name])
        return self._names[path]


def _read_image(path: Path, room: int) -> bytes:
    if not path.is_file():
        raise BadInputError(f"the image {path} is missing")
    try:
        if path.stat().st_size > room:
            raise BadInputError(f"{TOO_MANY_BYTES}, which {path.name} passes")
        return path.read_bytes()
    except OSError as error:
        raise BadInputError(f"cannot read the image {path}: {error.strerror}") from error


def check_art(art: MapArt) -> None:
    """A map and a save pass the same check, so that any map that can be played can be saved."""
    if not 0 < art.tile_size <= MAX_IMAGE_SIDE:
        raise BadInputError(f"its tiles are {art.tile_size} pixels wide")
    if sum(map(len, art.files.values())) > MAX_IMAGES_MB << 20:
        raise BadInputError(TOO_MANY_BYTES)
    sizes = {name: image_size(name, data) for name, data in art.files.items()}
    if sum(map(math.prod, sizes.values())) > MAX_PIXELS:
        name, (width, height) = max(sizes.items(), key=lambda each: math.prod(each[1]))
        limit = f"the limit is {MAX_PIXELS:,} pixels in all"
        raise BadInputError(f"its images are too large: {limit}, and {name} is {width}x{height}")
    for picture in art.pictures:
        if picture.file not in art.files:
            raise BadInputError(f"the image {picture.file} is missing")
        _check_size(f"a tile of {picture.file}", picture.rect or ())
        if not all(re.fullmatch("#?[0-9a-fA-F]{6}", each) for each in (picture.tint, picture.transparent) if each):
            raise BadInputError(f"a colour given to {picture.file} is not six hexadecimal digits")
    for tile_id, tile in art.tiles.items():
        if not tile.frames or len(tile.frames) != max(1, len(tile.frame_ms)) or min(tile.frame_ms, default=1) < 1:
            raise BadInputError(f"the frames of tile {tile_id} do not match their times")
    if missing := {tile_id for grid in art.grids for tile_id in np.unique(grid).tolist()} - {0, *art.tiles}:
        raise BadInputError(f"tile {min(missing)} has no picture")
    _check_as_drawn(art, sizes)
    _check_places(art)


def _check_places(art: MapArt) -> None:
    for tile_id, tile in art.tiles.items():
        _check_size(f"the offset and shadow of tile {tile_id}", (*map(abs, tile.offset), tile.shadow))
    for layer in art.layers:
        x, y = layer.position if isinstance(layer, Scenery) else layer.offset
        if not (abs(x) + abs(y)) / art.tile_size <= FARTHEST_CELL:
            raise BadInputError(f"a picture lies too far from the map, at ({x:g}, {y:g})")
        if not 0 <= layer.opacity <= 1:
            raise BadInputError(f"an opacity must be from 0 to 1, not {layer.opacity:g}")


def _check_as_drawn(art: MapArt, sizes: dict[str, Size]) -> None:
    """Small files can still be stretched, or cut up many times over, into more than the memory holds."""
    scenery = {each.unplaced for each in art.layers if isinstance(each, Scenery)}
    drawn = [(frame, tile.size, 0.0) for tile in art.tiles.values() for frame in tile.frames]
    pixels = 0.0
    for picture, size, rotation in (*drawn, *((each.picture, each.size, each.rotation) for each in scenery)):
        _check_size(f"a picture of {picture.file}", (*(size or ()), abs(rotation)))
        cut = picture.rect[2:] if picture.rect else sizes[picture.file]
        width, height = (side * DRAWN_TILE / art.tile_size for side in size or cut)
        pixels += max(math.prod(cut), (width + height) ** 2 / 2 if rotation else width * height)
    if pixels > 2 * MAX_PIXELS:
        raise BadInputError(f"its pictures are too large as drawn: the limit is {2 * MAX_PIXELS:,} pixels in all")


def _check_size(what: str, lengths: tuple[float, ...]) -> None:
    if not all(0 <= length <= MAX_IMAGE_SIDE for length in lengths):
        raise BadInputError(f"{what} must be from 0 to {MAX_IMAGE_SIDE:,} pixels on a side")
