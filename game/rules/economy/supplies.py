"""What anyone may have, and how much of it there is, kept so that nobody has to look through the holders."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from game.content.grid import Cell
from game.rules.economy.pool import Pool

if TYPE_CHECKING:
    from game.rules.game import Game


class Supply(NamedTuple):
    holder: int
    ware: str
    count_free: int
    cell: Cell
    region: int


class _Listing(NamedTuple):
    cell: Cell
    region: int
    in_stock: int


class Supplies:
    """Holders are noted as they change, and looked at when something is next asked."""

    def __init__(self, game: Game) -> None:
        self._game, self._world = game, game.world
        self._listings: defaultdict[int, dict[str, _Listing]] = defaultdict(dict)
        self._pools: dict[str, dict[int, Pool]] = {ware: {} for ware in game.content.wares}
        self._in_stock: Counter[str] = Counter()
        self._noted: set[tuple[int, str]] = set()
        self._moved: set[str] = set()

    def note(self, holder: int, ware: str) -> None:
        self._noted.add((holder, ware))

    def note_all_of(self, holder: int) -> list[str]:
        """Returns the wares that it holds or awaits."""
        pile, building = self._world.piles.get(holder), self._world.buildings.get(holder)
        wares = [pile.ware] if pile else [*building.stock, *self._game.transfers.bound_for(holder)] if building else []
        self._noted.update((holder, ware) for ware in (*wares, *self._listings.get(holder, ())))
        return wares

    def take_moved(self) -> set[str]:
        """The wares of which some holder is to be found somewhere else since the last call."""
        self.catch_up()
        moved, self._moved = self._moved, set()
        return moved

    def pools(self, ware: str) -> dict[int, Pool]:
        """By region."""
        self.catch_up()
        return self._pools[ware]

    def pool(self, region: int, ware: str) -> Pool:
        return self.pools(ware).get(region) or Pool()

    def free_in(self, region: int, ware: str) -> int:
        return pool.total if (pool := self.pools(ware).get(region)) else 0

    def regions_with(self, ware: str) -> set[int]:
        return {region for region, pool in self.pools(ware).items() if pool.total}

    def in_stock(self, ware: str) -> int:
        self.catch_up()
        return self._in_stock[ware]

    def each(self, ware: str) -> Iterator[Supply]:
        """The oldest holder first."""
        found = (
            Supply(holder, ware, free, (x, y), region)
            for region, pool in self.pools(ware).items()
            for holder, x, y, free in pool.holders.columns.T.tolist()
            if free
        )
        return iter(sorted(found))

    def catch_up(self) -> None:
        while self._noted:
            self._list(*self._noted.pop())

    def _list(self, holder: int, ware: str) -> None:
        """A building stays listed while it has none, as it soon has some again."""
        old, new, pools = self._listings[holder].pop(ware, None), self._look_at(holder, ware), self._pools[ware]
        stays = old is not None and new is not None and old[:2] == new[:2]
        if old:
            self._in_stock[ware] -= old.in_stock
        if old and not stays:
            pools[old.region].remove(holder)
            if not pools[old.region].holders:
                del pools[old.region]
            if new:
                self._moved.add(ware)
        if new and not stays:
            pools.setdefault(new.region, Pool()).add(holder, new.cell)
        if new:
            pools[new.region].set_free(holder, self._game.goods.free(holder, ware))
            self._in_stock[ware] += new.in_stock
            self._listings[holder][ware] = new
        elif not self._listings[holder]:
            del self._listings[holder]

    def _look_at(self, holder: int, ware: str) -> _Listing | None:
        game = self._game
        if pile := self._world.piles.get(holder):
            cell, held, coming = pile.cell, pile.count, 0
        elif (building := self._world.buildings.get(holder)) and game.goods.is_spare(building, ware):
            cell, held, coming = (
                game.layout.door(building),
                building.stock.get(ware, 0),
                game.transfers.in_hand(holder, ware),
            )
        else:
            return None
        region, peopled = game.routes.pawns.region(cell), game.layout.peopled_regions
        return _Listing(cell, region, coming + held * (not peopled or region in peopled))
