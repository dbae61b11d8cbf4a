"""Whatever stands still: buildings, piles, plots and barrows."""

from enum import IntEnum
from typing import TypeVar

import msgspec

from game.content.definitions import BARROW_SIDE
from game.content.grid import Area, Cell, Facing
from game.model.defence import Roster

K = TypeVar("K")
Stock = dict[str, int]


def change_stock(stock: dict[K, int], ware: K, change: int) -> None:
    """Zero counts are left out, so that an empty stock is false."""
    stock[ware] = stock.get(ware, 0) + change
    if not stock[ware]:
        del stock[ware]


class Fire(msgspec.Struct):
    """Fuel is counted in hundredths of a tick of a mild night."""

    # What is left of the unit that is alight.
    flame: int = 0
    # What is still to be burnt by dawn.
    due: int = 0
    # What it likes to hold beyond that.
    reserve: int = 0
    urgent: bool = False
    lit: bool = False
    # The fuel that the player wants fetched while there is any. Otherwise it is the longest-burning.
    prefers: str | None = None


class Building(msgspec.Struct, kw_only=True):
    id: int
    name: str
    kind: str
    area: Area
    facing: Facing
    entrance: Cell | None
    # Cells in front of the entrance that must be cleared for it to lead anywhere.
    doorway: tuple[Cell, ...] = ()
    built: bool
    # A store's goods, a workplace's inputs and outputs, a light's fuel, or what has been delivered to a site.
    stock: Stock = {}
    fire: Fire | None = None
    roster: Roster | None = None
    paused: bool = False
    # Of FULL_WEAR. Only a system's ever changes.
    wear: int
    damaged: bool = False
    # Taken since dawn.
    blows: int = 0
    keep_tuned: bool = False
    # The player cancelled its order, so standing orders pass it by until its tier changes.
    declined: bool = False

    @property
    def usable(self) -> bool:
        return self.built and not self.damaged


class Pile(msgspec.Struct, kw_only=True):
    id: int
    cell: Cell
    ware: str
    count: int


class Growth(IntEnum):
    NONE = 0
    STUMP = 1
    SAPLING = 2
    BARE_BUSH = 3
    STUBBLE = 4
    CROP = 5
    RIPE_CROP = 6
    FISHED = 7


FIELD = (Growth.STUBBLE, Growth.CROP, Growth.RIPE_CROP)


class Plot(msgspec.Struct, kw_only=True):
    """A cell that is on its way to becoming something else."""

    cell: Cell
    growth: Growth
    ticks_needed: int
    ticks_grown: int = 0


class Barrow(msgspec.Struct, kw_only=True):
    id: int
    name: str
    cell: Cell
    monster: str | None
    strength_percent: int
    sealed: bool = False

    @property
    def area(self) -> Area:
        return Area(*self.cell, BARROW_SIDE, BARROW_SIDE)
