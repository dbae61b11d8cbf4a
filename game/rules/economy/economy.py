"""Turns needs into hauls, and matches each haul to a supply. It looks again only at what has changed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.model.places import Building, change_stock
from game.model.tasks import LOAD_UNITS, HaulTask, Priority, Purpose
from game.rules.economy.matcher import match
from game.rules.economy.needs import has_room_for_a_cycle, needs_of, restart_level, stock_target
from game.rules.economy.pool import Shares
from game.rules.economy.requests import Requests
from game.rules.economy.stores import Stores
from game.rules.labour.task_index import Filed

if TYPE_CHECKING:
    from game.rules.game import Game


class Economy:
    def __init__(self, game: Game) -> None:
        self._game, self._world = game, game.world
        self._requests, self._stores = Requests(game), Stores(game)
        # By ware: what the requests that have no carrier yet were matched to, by haul and then summed by holder.
        self._shares: dict[str, dict[int, Shares]] = {ware: {} for ware in game.content.wares}
        self._promised: dict[str, dict[int, int]] = {ware: {} for ware in game.content.wares}
        # The regions that have some of each fuel.
        self._fuelled: dict[str, set[int]] = {}
        self._stale_wares: set[str] = set()
        self._stale_holders: set[int] = set()
        self.reconsider_everything()

    def nearest_store(self, holder: int) -> Building | None:
        return self._stores.nearest(holder)

    def set_target(self, ware: str, count: int | None) -> None:
        """A target that is raised at all restarts the work."""
        self._world.stock_targets.pop(ware, None)
        if count is not None:
            self._world.stock_targets[ware] = count
        self._world.plentiful[:] = [each for each in self._world.plentiful if each != ware]
        self.reconsider([ware], self._game.layout.workplaces)

    def changed(self, holder: int, ware: str) -> None:
        self._stale_wares.add(ware)
        self._stale_holders.add(holder)
        self._game.supplies.note(holder, ware)

    def haul_changed(self, haul: HaulTask) -> None:
        if haul.purpose is not Purpose.STORE:
            self._stale_wares.add(haul.ware)
            self._requests.note(haul)

    def reconsider(self, wares: Iterable[str] = (), holders: Iterable[int] = ()) -> None:
        self._stale_wares.update(wares)
        self._stale_holders.update(holders)

    def reconsider_places(self, holders: Iterable[int]) -> None:
        """They were finished, paused, broken or condemned, or the ground beside them has changed."""
        tasks, has_store = self._game.tasks, False
        for holder in holders:
            self._stale_holders.add(holder)
            self._stale_wares.update(self._game.supplies.note_all_of(holder))
            self._stores.forget(holder)
            tasks.reconsider((Filed.STORE_FROM, holder))
            for haul in tasks.waiting_hauls((Filed.CARRY_TO, holder)):
                self.haul_changed(haul)
                tasks.reconsider_tree(haul)
            has_store |= holder in self._game.layout.stores
        if has_store:
            self.reconsider_stores()

    def reconsider_stores(self) -> None:
        if self._stores.survey():
            self.reconsider(holders=(*self._world.piles, *self._game.layout.workplaces))

    def reconsider_everything(self) -> None:
        self.reconsider(self._game.content.wares)
        self.reconsider_places((*self._world.piles, *self._world.buildings))

    def match(self) -> None:
        layout = self._game.layout
        while self._stale_wares or self._stale_holders:
            for ware in sorted(self._stale_wares):
                self._watch_target(ware)
            self._watch_choices()
            for holder in sorted(self._stale_holders):
                asks = holder in layout.workplaces or holder in layout.lights or holder in layout.garrisons
                if asks or holder not in self._world.buildings:
                    self._ask_for_needs(holder)
            wares, self._stale_wares = self._stale_wares, set()
            wares |= self._match_requests(wares)
            holders, self._stale_holders = sorted(self._stale_holders), set()
            for holder in holders:
                self._send_to_store(holder)
                self._game.tasks.reconsider((Filed.WORK, holder))
            self._take_back_for(wares)

    def _watch_target(self, ware: str) -> None:
        game, plentiful = self._game, self._world.plentiful
        makers = [game.layout.of_kind[kind] for kind in game.content.makers[ware]]
        if any(makers):
            target, count = stock_target(game, ware), game.goods.in_stock(ware)
            if (ware in plentiful) != (count > restart_level(target) if ware in plentiful else count >= target):
                plentiful[:] = sorted({*plentiful} ^ {ware})
                self._stale_holders.update(*makers)

    def _watch_choices(self) -> None:
        """A light asks for the best fuel that there is, and a yard for the food that there is most of."""
        game, askers = self._game, list[int]()
        for fuel in self._stale_wares.intersection(game.content.fuels):
            before, self._fuelled[fuel] = self._fuelled.get(fuel), game.supplies.regions_with(fuel)
            askers += game.layout.lights if self._fuelled[fuel] != before else ()
        askers += () if self._stale_wares.isdisjoint(game.content.foods) else game.layout.garrisons
        self._stale_holders.update(each for each in askers if game.tasks.has((Filed.SUPPLY_TO, each)))

    def _ask_for_needs(self, holder: int) -> None:
        """Exactly one haul waits for each ware that the building lacks. The next is made as that one sets out."""
        tasks, building = self._game.tasks, self._world.buildings.get(holder)
        needs = needs_of(self._game, building) if building and building.built else {}
        for haul in tasks.waiting_hauls((Filed.SUPPLY_TO, holder)):
            if not (need := needs.pop(haul.ware, None)):
                tasks.cancel(haul.id)
                continue
            # The beacon's precedence turns on what it lacks.
            if (haul.count, haul.least) != (need.count_wanted, need.least) or holder in self._game.layout.beacons:
                tasks.amend_haul(haul, need.count_wanted, holder, need.least)
                self.haul_changed(haul)
            self._follow_priority(haul, need.priority)
        for ware, need in needs.items():
            haul = self._new_haul(Purpose.SUPPLY, ware, self._world.buildings[holder], need.priority)
            tasks.amend_haul(haul, need.count_wanted, holder, need.least)

    def _match_requests(self, stale: set[str]) -> set[str]:
        """Returns the wares that are now shared out otherwise."""
        tasks, supplies, requests = self._game.tasks, self._game.supplies, self._requests
        hauls = {haul.id: haul for haul in requests.catch_up()}
        # A site is served whole or after the others, which ties its wares together.
        for_sites = {ware for ware in self._game.content.wares if tasks.has((Filed.SITE_WANTS, ware))}
        tied = not stale.isdisjoint(for_sites) or any(haul.parent for haul in hauls.values())
        shares: dict[str, dict[int, Shares]] = {ware: {} for ware in (stale | for_sites if tied else stale)}
        asked = [
            ask
            for ware in shares
            if requests.of_ware[ware] and supplies.regions_with(ware)
            for ask in requests.of_ware[ware].values()
        ]
        for request, given in match(asked, requests.of_job, supplies.pool) if asked else ():
            shares[request.ware][request.haul] = given
        changed = {ware for ware in shares if shares[ware] != self._shares[ware]}
        for ware in changed:
            for haul_id in self._promise(ware, shares[ware]):
                if isinstance(haul := self._world.tasks.get(haul_id), HaulTask):
                    hauls[haul_id] = haul
        for haul in hauls.values():
            # A load comes from one place. What else it was promised is kept for the haul that fetches the rest.
            source, matched = self._shares[haul.ware].get(haul.id, ((None, 0),))[0]
            if not (haul.finished or haul.assignees) and tasks.match_haul(haul, source, min(matched, LOAD_UNITS)):
                tasks.reconsider((Filed.WORK, haul.destination))
        for ware in supplies.take_moved():
            tasks.reconsider((Filed.REQUESTED, ware))
        return changed

    def _promise(self, ware: str, shares: dict[int, Shares]) -> set[int]:
        """Returns the hauls whose shares have changed."""
        before, promised, changes = self._shares[ware], self._promised[ware], Counter[int]()
        hauls = {haul for haul in before if haul not in shares}
        hauls.update(haul for haul, given in shares.items() if before.get(haul) != given)
        for haul in hauls:
            changes.subtract(dict(before.get(haul, ())))
            changes.update(dict(shares.get(haul, ())))
        for holder, change in changes.items():
            if change:
                self._stale_holders.add(holder)
                change_stock(promised, holder, change)
        self._shares[ware] = shares
        return hauls

    def _take_back_for(self, wares: set[str]) -> None:
        """Free one reservation that a more important request lacks, if its goods are not yet in hand."""
        lesser = []
        lacked = {ware: found for ware in wares if (found := self._lacking(ware))}
        for pawn_id, transfer in self._world.transfers.items() if lacked else ():
            if not transfer.picked_up and transfer.ware in lacked:
                pawn = self._world.pawns[pawn_id]
                region = self._game.routes.pawns.region(self._game.goods.cell_of(transfer.source))
                if pawn.task and not pawn.pinned and region in lacked[transfer.ware]:
                    priority = self._world.tasks[pawn.task].priority
                    lesser += [(priority, -pawn.task, pawn_id)] if priority < lacked[transfer.ware][region] else []
        if lesser:
            self._game.transfers.call_off(self._world.pawns[min(lesser)[-1]])
            self._stale_wares.update(lacked)

    def _lacking(self, ware: str) -> dict[int, int]:
        """By region, the highest priority that goes short."""
        found: dict[int, int] = {}
        shares = self._shares[ware]
        for request in self._requests.of_ware[ware].values():
            given = shares.get(request.haul)
            # One that holds out for a full load might leave what was freed, and so free it again for ever.
            if request.least == 1 and (
                not given
                or (given[0][1] < request.count_wanted and sum(count for _, count in given) < request.count_wanted)
            ):
                for region, _ in request.places:
                    found[region] = max(found.get(region, -request.rank), -request.rank)
        return found

    def _send_to_store(self, holder: int) -> None:
        """While a pile or workplace has goods that nobody needs, exactly one haul to a store waits for a carrier."""
        tasks, (loads, priority) = self._game.tasks, self._surplus(holder)
        store = self.nearest_store(holder) if loads else None
        waiting = tasks.waiting_hauls((Filed.STORE_FROM, holder))
        if not loads and holder not in self._world.buildings:
            self._stores.forget(holder)
        for ware, count in loads.items() if store else ():
            assert store is not None
            if haul := next((each for each in waiting if each.ware == ware), None):
                waiting.remove(haul)
                self._follow_priority(haul, priority)
            haul = haul or self._new_haul(Purpose.STORE, ware, store, priority, holder)
            tasks.amend_haul(haul, count, store.id)
            tasks.match_haul(haul, holder, count)
        for haul in waiting:
            tasks.cancel(haul.id)

    def _surplus(self, holder: int) -> tuple[dict[str, int], int]:
        """The next load of each ware, and its priority. A workplace that is being worked sends only full loads,
        until it has no room: then any load makes some, and the post would else be taken and left for ever."""
        game, building = self._game, self._game.layout.workplaces.get(holder)
        wares: tuple[str, ...] = (pile.ware,) if (pile := self._world.piles.get(holder)) else ()
        least, priority = 1, Priority.LOW.value
        if building and building.built and (work := game.kind_of(building).work):
            task = game.tasks.work_at(holder)
            # An infirmary keeps its salve for its patients.
            wares = tuple(ware for ware in work.outputs if ware not in game.kind_of(building).heals)
            has_room = all(has_room_for_a_cycle(work, ware, game.goods.free(holder, ware)) for ware in wares)
            least = LOAD_UNITS if task.assignees and has_room else 1
            priority = min(task.priority, Priority.NORMAL.value)
        spare = {ware: game.goods.free(holder, ware) - self._promised[ware].get(holder, 0) for ware in wares}
        return {ware: min(count, LOAD_UNITS) for ware, count in spare.items() if count >= least}, priority

    def _new_haul(
        self, purpose: Purpose, ware: str, to: Building, priority: int, source: int | None = None
    ) -> HaulTask:
        haul = HaulTask(target=to.name, purpose=purpose, ware=ware, count=1, destination=to.id, source=source)
        haul.priority, haul.inherits_priority = priority, True
        return self._game.tasks.add(haul)

    def _follow_priority(self, haul: HaulTask, priority: int) -> None:
        if haul.inherits_priority and haul.priority != priority:
            self._game.tasks.set_priority(haul.id, priority, inherited=True)
