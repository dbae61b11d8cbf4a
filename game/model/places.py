"""Whatever stands still: buildings, piles and barrows."""

import msgspec

from game.content.definitions import BARROW_SIDE
from game.content.grid import Area, Cell, Facing

Stock = dict[str, int]


def change_stock(stock: Stock, ware: str, change: int) -> None:
    """Zero counts are left out, so that an empty stock is false."""
    stock[ware] = stock.get(ware, 0) + change
    if not stock[ware]:
        del stock[ware]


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
    # A store's goods, or what has been delivered to a site.
    stock: Stock = {}


class Pile(msgspec.Struct, kw_only=True):
    id: int
    cell: Cell
    ware: str
    count: int


class Barrow(msgspec.Struct, kw_only=True):
    id: int
    name: str
    cell: Cell
    monster: str | None
    strength_percent: int

    @property
    def area(self) -> Area:
        return Area(*self.cell, BARROW_SIDE, BARROW_SIDE)
