"""Which supplies the waiting hauls have been promised, and taking back for those that matter more."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.model.places import change_stock
from game.model.tasks import LOAD_UNITS, HaulTask
from game.rules.economy.matcher import match
from game.rules.economy.pool import Shares
from game.rules.economy.requests import Requests
from game.rules.labour.task_index import Filed

if TYPE_CHECKING:
    from game.rules.game import Game


class Sharing:
    """A ware is shared out afresh whenever it changes, and only what came out otherwise is passed on."""

    def __init__(self, game: Game) -> None:
        self._game, self._world = game, game.world
        self.requests = Requests(game)
        # By ware: what each haul has been promised, and the same summed by holder.
        self._shares: dict[str, dict[int, Shares]] = {ware: {} for ware in game.content.wares}
        self._promised: dict[str, dict[int, int]] = {ware: {} for ware in game.content.wares}

    def promised(self, holder: int, ware: str) -> int:
        return self._promised[ware].get(holder, 0)

    def share_out(self, stale: set[str]) -> dict[str, list[int]]:
        """Returns the wares that went otherwise, each with the holders who now have more to spare, or less."""
        tasks, noted = self._game.tasks, self.requests.catch_up()
        # A site is served whole or after the others, which ties its wares together.
        for_sites = {ware for ware in self._shares if tasks.has((Filed.SITE_WANTS, ware))}
        tied = not stale.isdisjoint(for_sites) or any(haul.parent for haul in noted)
        hauls, changed = {haul.id for haul in noted}, {}
        for ware, shares in self._match(stale | for_sites if tied else stale).items():
            if (before := self._shares[ware]) != shares:
                others = {haul for haul in before.keys() | shares.keys() if before.get(haul) != shares.get(haul)}
                changed[ware], self._shares[ware] = self._tally(ware, others, before, shares), shares
                hauls |= others
        for haul in map(self._world.tasks.get, hauls):
            if isinstance(haul, HaulTask) and not haul.assignees:
                # A load comes from one place. What else it was promised is kept for the haul that fetches the rest.
                source, matched = self._shares[haul.ware].get(haul.id, ((None, 0),))[0]
                if tasks.match_haul(haul, source, min(matched, LOAD_UNITS)):
                    tasks.reconsider((Filed.WORK, haul.destination))
        for ware in self._game.supplies.take_moved():
            tasks.reconsider((Filed.REQUESTED, ware))
        return changed

    def take_back(self, wares: Iterable[str]) -> bool:
        """Free one reservation that a more important request lacks, unless it is in hand or is the beacon's."""
        game, lesser = self._game, []
        lacked = {ware: found for ware in wares if (found := self._lacking(ware))}
        for pawn_id, transfer in self._world.transfers.items() if lacked else ():
            for_the_beacon = transfer.bound_for_stock in game.layout.beacons
            if not transfer.picked_up and transfer.ware in lacked and not for_the_beacon:
                pawn, region = self._world.pawns[pawn_id], game.routes.pawns.region(game.goods.cell_of(transfer.source))
                if pawn.task and not pawn.pinned:
                    priority = self._world.tasks[pawn.task].priority
                    if priority < lacked[transfer.ware].get(region, priority):
                        lesser.append((priority, -pawn.task, pawn_id))
        if lesser:
            game.transfers.call_off(self._world.pawns[min(lesser)[-1]])
        return bool(lesser)

    def _match(self, wares: set[str]) -> dict[str, dict[int, Shares]]:
        """Requests for a ware of which there is none cost nothing, however many they are."""
        supplies, requests = self._game.supplies, self.requests
        on_hand = (ware for ware in wares if requests.of_ware[ware] and supplies.regions_with(ware))
        asked = [request for ware in on_hand for request in requests.of_ware[ware].values()]
        shares: dict[str, dict[int, Shares]] = {ware: {} for ware in wares}
        for request, given in match(asked, requests.of_job, supplies.pool) if asked else ():
            shares[request.ware][request.haul] = given
        return shares

    def _tally(self, ware: str, hauls: set[int], before: dict[int, Shares], after: dict[int, Shares]) -> list[int]:
        changes = Counter[int]()
        for haul in hauls:
            changes.subtract(dict(before.get(haul, ())))
            changes.update(dict(after.get(haul, ())))
        for holder, change in changes.items():
            change_stock(self._promised[ware], holder, change)
        return [holder for holder, change in changes.items() if change]

    def _lacking(self, ware: str) -> dict[int, int]:
        """By region, the highest priority that goes short."""
        found: dict[int, int] = {}
        for request in self.requests.of_ware[ware].values():
            short = request.count_wanted
            for _, count in self._shares[ware].get(request.haul, ()):
                short -= count
            # One that holds out for a full load might leave what was freed, and so free it again for ever.
            for region, _ in request.places if short and request.least == 1 else ():
                found[region] = max(found.get(region, -request.rank), -request.rank)
        return found
