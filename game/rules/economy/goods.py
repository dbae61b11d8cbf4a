"""Who holds what, and how much of it is spoken for. Every change to a stock or a pile goes through here."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from game.content.grid import Cell
from game.model.places import Building, Pile, Stock, change_stock
from game.rules.economy.supplies import Supply

if TYPE_CHECKING:
    from game.rules.game import Game

# How many cells to look through for room to put something down.
DROP_SEARCH_CELLS = 12


class Goods:
    def __init__(self, game: Game) -> None:
        self._game, self._world = game, game.world
        # Held for someone who is on the way to it, by holder and ware.
        self._reserved: Counter[tuple[int, str]] = Counter()
        for transfer in (*self._world.transfers.values(), *self._world.pickups.values()):
            if not transfer.picked_up:
                self._reserved[transfer.source, transfer.ware] += transfer.count

    # Reads

    def free(self, holder: int, ware: str) -> int:
        """What no transfer has reserved."""
        if pile := self._world.piles.get(holder):
            return pile.count - self._reserved.get((holder, ware), 0)
        building = self._world.buildings.get(holder)
        return building.stock.get(ware, 0) - self._reserved.get((holder, ware), 0) if building else 0

    def cell_of(self, holder: int) -> Cell:
        pile = self._world.piles.get(holder)
        return pile.cell if pile else self._game.layout.door(self._world.buildings[holder])

    def is_spare(self, building: Building, ware: str) -> bool:
        """Whether anyone may have what the building holds of it. Paused or broken, it gives up inputs and fuel."""
        kind = self._game.kind_of(building)
        return building.built and (
            kind.store or building.paused or building.damaged or bool(kind.work and ware in kind.work.outputs)
        )

    def supplies(self, ware: str) -> Iterator[Supply]:
        return self._game.supplies.each(ware)

    def in_stock(self, ware: str) -> int:
        """What the colony can reach and has not given to a site, a workshop or a fire. Loads for a store count."""
        return self._game.supplies.in_stock(ware)

    # Changes

    def reserve(self, holder: int, ware: str, change: int) -> None:
        self._reserved[holder, ware] += change
        if not self._reserved[holder, ware]:
            del self._reserved[holder, ware]
        self._game.economy.changed(holder, ware)

    def store(self, building: Building, ware: str, change: int) -> None:
        if change:
            change_stock(building.stock, ware, change)
            self._game.economy.changed(building.id, ware)

    def take(self, holder: int, ware: str, count: int) -> None:
        if pile := self._world.piles.get(holder):
            pile.count -= count
            if not pile.count:
                self._game.layout.remove_pile(pile)
            self._game.economy.changed(holder, ware)
        else:
            self.store(self._world.buildings[holder], ware, -count)

    def empty(self, building: Building) -> Stock:
        held = dict(building.stock)
        for ware, count in held.items():
            self.store(building, ware, -count)
        return held

    def drop(self, origin: Cell, ware: str, count: int) -> None:
        """Put goods down as near as may be, on a pile of the same ware or on free ground."""
        if not count:
            return
        layout = self._game.layout
        near = list(islice(layout.spread_from(origin), DROP_SEARCH_CELLS)) or [origin]
        fitting = (cell for cell in near if all(pile.ware == ware for pile in layout.piles_at(cell)))
        self.pile_up(next(fitting, near[0]), ware, count)

    def pile_up(self, cell: Cell, ware: str, count: int) -> None:
        pile = next((pile for pile in self._game.layout.piles_at(cell) if pile.ware == ware), None)
        if pile is None:
            pile = Pile(id=self._world.new_id(), cell=cell, ware=ware, count=0)
            self._game.layout.add_pile(pile)
        pile.count += count
        self._game.economy.changed(pile.id, ware)

    def shove_aside(self, cells: Iterable[Cell], towards: Cell | None = None) -> None:
        for pile in [pile for cell in cells for pile in self._game.layout.piles_at(cell)]:
            self._game.transfers.abandon(pile.id)
            self.take(pile.id, pile.ware, count := pile.count)
            self.drop(towards or pile.cell, pile.ware, count)
