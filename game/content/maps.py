"""A map as the game knows it: ground, things to start with, and the pictures that Tiled shows."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.content.grid import Cell, Facing
from game.content.map_art import MapArt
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
