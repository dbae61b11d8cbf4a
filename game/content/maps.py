"""A map as the game knows it: ground, things to start with, and the pictures that Tiled shows."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.content.grid import Cell, Facing, Feature
from game.content.scenario import Scenario


@dataclass(frozen=True)
class PawnStart:
    name: str
    cell: Cell
    warden: bool
    trade: str | None = None
    rank: int = 0
    traits: tuple[str, ...] = ()
    weapon: str | None = None
    # In the order of AXES.
    levels: tuple[int, ...] = ()


@dataclass(frozen=True)
class BuildingStart:
    name: str
    cell: Cell
    kind: str
    facing: Facing
    # None for as new.
    wear: float | None = None
    damaged: bool = False


@dataclass(frozen=True)
class PileStart:
    cell: Cell
    ware: str
    count: int


@dataclass(frozen=True)
class MonsterStart:
    name: str
    cell: Cell
    kind: str


@dataclass(frozen=True)
class BarrowStart:
    name: str
    cell: Cell
    monster: str | None
    strength: float


Start = PawnStart | BuildingStart | PileStart | MonsterStart | BarrowStart


@dataclass(frozen=True)
class Picture:
    """Part of an image file. Lengths are in the map's own pixels."""

    file: Path
    rect: tuple[int, int, int, int] | None = None
    transparent: str | None = None
    flip_x: bool = False
    flip_y: bool = False
    transposed: bool = False


@dataclass(frozen=True)
class Tile:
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


@dataclass(frozen=True)
class Scenery:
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


@dataclass(frozen=True)
class GameMap:
    path: Path
    terrain: NDArray[np.uint8]
    features: NDArray[np.uint8]
    starts: tuple[Start, ...]
    art: MapArt
    scenario: Scenario

    @property
    def size(self) -> tuple[int, int]:
        return self.terrain.shape[0], self.terrain.shape[1]
