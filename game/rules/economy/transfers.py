"""Goods on their way: reserved at the source, then in someone's hands, then handed over."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from game.model.actors import Pawn
from game.model.places import Stock, change_stock
from game.model.tasks import HaulTask, Purpose
from game.model.transfers import Transfer, Use

if TYPE_CHECKING:
    from game.rules.game import Game


class Transfers:
    def __init__(self, game: Game) -> None:
        self._game, self._world = game, game.world
        # By the building whose stock they will join. This is how room is reserved before pickup.
        self._incoming: defaultdict[int | None, Stock] = defaultdict(dict)
        # The part of that which has been picked up.
        self._in_hand: defaultdict[int | None, Stock] = defaultdict(dict)
        for transfer in self._world.transfers.values():
            self._count(transfer, transfer.count)

    def bound_for(self, building: int) -> Stock:
        return self._incoming.get(building, {})

    def incoming(self, building: int, ware: str) -> int:
        return self.bound_for(building).get(ware, 0)

    def in_hand(self, building: int, ware: str) -> int:
        return self._in_hand.get(building, {}).get(ware, 0)

    def load_of(self, pawn: Pawn) -> Transfer | None:
        transfer = self._world.transfers.get(pawn.id)
        return transfer if transfer and transfer.picked_up else None

    def begin(self, pawn: Pawn, haul: HaulTask) -> None:
        assert haul.source is not None
        transfer = Transfer(ware=haul.ware, count=haul.matched, source=haul.source, destination=haul.destination)
        transfer.materials = haul.purpose is Purpose.SITE
        self.add(pawn, transfer)

    def begin_errand(self, pawn: Pawn, haul: HaulTask) -> None:
        """The holder of a post takes a waiting haul over, and keeps the post."""
        self.begin(pawn, haul)
        self._game.tasks.cancel(haul.id)

    def add(self, pawn: Pawn, transfer: Transfer) -> None:
        self._world.transfers[pawn.id] = transfer
        self._book(transfer, transfer.count)
        pawn.spot = None

    def pick_up(self, transfer: Transfer) -> None:
        self._game.goods.reserve(transfer.source, transfer.ware, -transfer.count)
        self._game.goods.take(transfer.source, transfer.ware, transfer.count)
        transfer.picked_up = True
        change_stock(self._in_hand[transfer.bound_for_stock], transfer.ware, transfer.count)
        if transfer.bound_for_stock:
            self._game.supplies.note(transfer.bound_for_stock, transfer.ware)

    def end(self, pawn: Pawn) -> Transfer:
        """If its goods were picked up, the caller must put them somewhere."""
        transfer = self._world.transfers.pop(pawn.id)
        self._book(transfer, -transfer.count)
        pawn.spot = None
        return transfer

    def put_down(self, pawn: Pawn) -> None:
        if pawn.id in self._world.transfers and (transfer := self.end(pawn)).picked_up:
            self._game.goods.drop(pawn.cell, transfer.ware, transfer.count)

    def end_unless_in_hand(self, pawn: Pawn) -> None:
        if (transfer := self._world.transfers.get(pawn.id)) and not transfer.picked_up:
            self.end(pawn)

    def call_off(self, pawn: Pawn) -> None:
        """A hauler gives up the haul. A worker on an errand keeps the post."""
        if pawn.task and isinstance(self._world.tasks[pawn.task], HaulTask):
            self._game.tasks.release_pawn(pawn)
        else:
            self.put_down(pawn)

    def reserve_pickup(self, pawn: Pawn, holder: int, ware: str, count: int, use: Use) -> None:
        self._world.pickups[pawn.id] = Transfer(ware=ware, count=count, source=holder, destination=None, use=use)
        self._game.goods.reserve(holder, ware, count)

    def end_pickup(self, pawn: Pawn) -> None:
        if pickup := self._world.pickups.pop(pawn.id, None):
            self._game.goods.reserve(pickup.source, pickup.ware, -pickup.count)

    def abandon(self, holder: int) -> None:
        """A building or pile is going: end the transfers that rely on it."""
        for pawn_id, transfer in list(self._world.transfers.items()):
            if holder == transfer.destination or (holder == transfer.source and not transfer.picked_up):
                self.call_off(self._world.pawns[pawn_id])
        for pawn_id, pickup in list(self._world.pickups.items()):
            if pickup.source == holder:
                self.end_pickup(self._world.pawns[pawn_id])

    def _book(self, transfer: Transfer, change: int) -> None:
        assert transfer.destination is not None
        self._count(transfer, change)
        self._game.economy.changed(transfer.destination, transfer.ware)
        if not transfer.picked_up:
            self._game.goods.reserve(transfer.source, transfer.ware, change)

    def _count(self, transfer: Transfer, change: int) -> None:
        for counts in (self._incoming, self._in_hand)[: 1 + transfer.picked_up]:
            change_stock(counts[transfer.bound_for_stock], transfer.ware, change)
