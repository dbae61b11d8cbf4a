"""Keeps the colony's goods: matches them to requests, reserves them, and moves them between holders."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from game.content.grid import Cell, distance
from game.model.actors import Pawn
from game.model.places import Building, Pile, change_stock
from game.model.tasks import LOAD_UNITS, HaulTask, Priority
from game.model.transfers import Transfer
from game.rules.economy.matcher import Request, Supply, match

if TYPE_CHECKING:
    from game.rules.game import Game

# The subject under which the task manager files every haul that a site has asked for.
REQUESTED = "requested"
# How many cells to look through for room to put something down.
DROP_SEARCH_CELLS = 12


class Economy:
    def __init__(self, game: Game) -> None:
        self._game, self._world = game, game.world
        # Held for a carrier who is on the way to it, by holder and ware.
        self._reserved: Counter[tuple[int, str]] = Counter()
        # Matched to a request that has no carrier yet, by holder and ware. Each match starts afresh.
        self._promised: Counter[tuple[int, str]] = Counter()
        self._stale = True
        self._stale_piles = set(self._world.piles)
        for transfer in self._world.transfers.values():
            if not transfer.picked_up:
                self._reserved[transfer.source, transfer.ware] += transfer.count

    # Reads

    def supplies(self, wares: Collection[str]) -> Iterator[Supply]:
        """Stock and piles that no transfer has reserved."""
        stocks = [
            (store.id, ware, count, self._game.layout.door(store))
            for store in self._game.layout.stores.values()
            if store.built
            for ware, count in store.stock.items()
        ]
        stocks += [(pile.id, pile.ware, pile.count, pile.cell) for pile in self._world.piles.values()]
        for holder, ware, count, cell in stocks:
            if ware in wares and (free := count - self._reserved[holder, ware]):
                yield Supply(holder, ware, free, cell, self._game.routes.pawns.region(cell))

    def cell_of(self, holder: int) -> Cell:
        pile = self._world.piles.get(holder)
        return pile.cell if pile else self._game.layout.door(self._world.buildings[holder])

    def load_of(self, pawn: Pawn) -> Transfer | None:
        transfer = self._world.transfers.get(pawn.task) if pawn.task else None
        return transfer if transfer and transfer.picked_up else None

    def nearest_store(self, cell: Cell) -> Building | None:
        """Of those that can be reached and are not to be demolished."""
        layout, network = self._game.layout, self._game.routes.pawns
        stores = sorted(layout.stores.values(), key=lambda store: distance(cell, store.area.centre))
        usable = (store for store in stores if store.built and not self._game.tasks.on(store.id))
        return next((store for store in usable if network.connects(cell, layout.door(store))), None)

    # Matching

    def reconsider(self, piles: Iterable[Pile] = ()) -> None:
        self._stale = True
        self._stale_piles.update(pile.id for pile in piles)

    def match(self) -> None:
        while self._stale:
            self._stale = False
            self._match_requests()
        stale, self._stale_piles = sorted(self._stale_piles), set()
        for pile_id in stale:
            self._tidy(pile_id)

    def _match_requests(self) -> None:
        hauls = [task for task in self._game.tasks.on(REQUESTED) if isinstance(task, HaulTask) and not task.assignees]
        requests = [request for haul in hauls if (request := self._request(haul)).places]
        shares = match(requests, self.supplies({request.ware for request in requests})) if requests else {}
        promised: Counter[tuple[int, str]] = Counter()
        for haul in hauls:
            # A load comes from one place. What else it was promised is kept for the haul that fetches the rest.
            source, matched = shares[haul.id][0] if shares.get(haul.id) else (None, 0)
            self._game.tasks.match_haul(haul, source, matched)
            for holder, count in shares.get(haul.id, ()):
                promised[holder, haul.ware] += count
        changed = {holder for (holder, _), _ in promised.items() ^ self._promised.items()}
        self._stale_piles.update(changed & self._world.piles.keys())
        self._promised = promised
        unmet = [ask for ask in requests if sum(count for _, count in shares[ask.haul]) < ask.count_wanted]
        self._take_back_for(unmet)

    def _request(self, haul: HaulTask) -> Request:
        places = self._game.layout.approaches(self._world.buildings[haul.destination])
        return Request(haul.id, haul.parent or haul.id, haul.priority, haul.ware, haul.count, places)

    def _take_back_for(self, unmet: list[Request]) -> None:
        """Free one reservation that a more important request lacks, if its goods are not yet in hand."""
        wanted: dict[tuple[int, str], int] = {}
        for request in sorted(unmet, key=lambda request: request.priority):
            wanted.update({(region, request.ware): request.priority for region in request.places})
        lesser = []
        for haul_id, transfer in self._world.transfers.items() if wanted else ():
            haul = self._world.tasks[haul_id]
            if not transfer.picked_up and not self._world.pawns[haul.assignees[0]].pinned:
                region = self._game.routes.pawns.region(self.cell_of(transfer.source))
                if haul.priority < wanted.get((region, transfer.ware), haul.priority):
                    lesser.append(haul)
        if lesser:
            haul = min(lesser, key=lambda haul: (haul.priority, -haul.id))
            self._game.tasks.release_pawn(self._world.pawns[haul.assignees[0]])

    def _tidy(self, pile_id: int) -> None:
        """While a pile has goods that nobody needs, exactly one haul to the nearest store waits for a carrier."""
        tasks, pile = self._game.tasks, self._world.piles.get(pile_id)
        waiting = [task for task in tasks.on(pile_id) if isinstance(task, HaulTask) and not task.assignees]
        spare = pile.count - self._reserved[pile.id, pile.ware] - self._promised[pile.id, pile.ware] if pile else 0
        if pile and spare and (store := self.nearest_store(pile.cell)):
            count = min(spare, LOAD_UNITS)
            haul = waiting.pop(0) if waiting else tasks.add(_tidying(pile, count, store))
            tasks.amend_haul(haul, count, store.id)
            tasks.match_haul(haul, pile.id, count)
        for haul in waiting:
            tasks.cancel(haul.id)

    # Transfers

    def begin_transfer(self, haul: HaulTask) -> None:
        assert haul.source is not None
        self._world.transfers[haul.id] = Transfer(ware=haul.ware, count=haul.count, source=haul.source)
        self._reserve(haul.source, haul.ware, haul.count)

    def pick_up(self, transfer: Transfer) -> None:
        self._reserve(transfer.source, transfer.ware, -transfer.count)
        transfer.picked_up = True
        if pile := self._world.piles.get(transfer.source):
            pile.count -= transfer.count
            if not pile.count:
                self._game.layout.remove_pile(pile)
        else:
            change_stock(self._world.buildings[transfer.source].stock, transfer.ware, -transfer.count)

    def end_transfer(self, haul: HaulTask) -> int:
        """Returns how many goods were in hand, which the caller must put somewhere."""
        transfer = self._world.transfers.pop(haul.id)
        self._reserve(transfer.source, transfer.ware, 0 if transfer.picked_up else -transfer.count)
        return transfer.count if transfer.picked_up else 0

    def _reserve(self, holder: int, ware: str, change: int) -> None:
        self._reserved[holder, ware] += change
        if not self._reserved[holder, ware]:
            del self._reserved[holder, ware]
        self._stale = True
        if holder not in self._world.buildings:
            self._stale_piles.add(holder)

    def abandon(self, holder: int) -> None:
        """A store or pile is going: end the transfers that rely on it."""
        for haul_id, transfer in list(self._world.transfers.items()):
            haul = self._world.tasks[haul_id]
            assert isinstance(haul, HaulTask)
            if holder == haul.destination or (holder == transfer.source and not transfer.picked_up):
                self._game.tasks.release_pawn(self._world.pawns[haul.assignees[0]])

    # Goods

    def store(self, building: Building, ware: str, count: int) -> None:
        change_stock(building.stock, ware, count)
        self._stale = True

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
        self.reconsider([pile])

    def shove_aside(self, cells: Iterable[Cell]) -> None:
        for pile in [pile for cell in cells for pile in self._game.layout.piles_at(cell)]:
            self.abandon(pile.id)
            self._game.layout.remove_pile(pile)
            self.reconsider([pile])
            self.drop(pile.cell, pile.ware, pile.count)


def _tidying(pile: Pile, count: int, store: Building) -> HaulTask:
    return HaulTask(
        target=store.name,
        priority=Priority.LOW.value,
        ware=pile.ware,
        count=count,
        destination=store.id,
        source=pile.id,
    )
