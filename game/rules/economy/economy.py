"""Turns needs into hauls, and matches each haul to a supply. It looks again only at what has changed."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.content.grid import Cell, distance
from game.model.places import Building
from game.model.tasks import LOAD_UNITS, HaulTask, Priority, Purpose
from game.rules.economy.matcher import Precedence, Request, match
from game.rules.economy.needs import fuel_lacking, has_room_for_a_cycle, needs_of, restart_level, stock_target
from game.rules.labour.task_index import Filed

if TYPE_CHECKING:
    from game.rules.game import Game


class Economy:
    def __init__(self, game: Game) -> None:
        self._game, self._world = game, game.world
        # By ware and holder: matched to a request that has no carrier yet. Each match starts afresh.
        self._promised: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._stale_wares: set[str] = set()
        self._stale_holders: set[int] = set()
        self.reconsider_everything()

    def nearest_store(self, holder: int) -> Building | None:
        """Of those that can be reached from a pile or workplace, and are neither broken nor to be demolished."""
        game, cell = self._game, self._game.goods.cell_of(holder)
        centre = building.area.centre if (building := self._world.buildings.get(holder)) else cell
        stores = sorted(game.layout.stores.values(), key=lambda store: distance(centre, store.area.centre))
        usable = (store for store in stores if store.usable and not game.tasks.is_condemned(store.id))
        return next((store for store in usable if game.routes.pawns.connects(cell, game.layout.door(store))), None)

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

    def reconsider(self, wares: Iterable[str] = (), holders: Iterable[int] = ()) -> None:
        self._stale_wares.update(wares)
        self._stale_holders.update(holders)

    def reconsider_everything(self) -> None:
        layout = self._game.layout
        self.reconsider(
            self._game.content.wares, (*self._world.piles, *layout.workplaces, *layout.lights, *layout.garrisons)
        )

    def match(self) -> None:
        layout, content = self._game.layout, self._game.content
        while self._stale_wares or self._stale_holders:
            for ware in sorted(self._stale_wares):
                self._watch_target(ware)
            # Which fuel a light asks for, and which food a yard, depends on what there is.
            for choices, askers in ((content.fuels, layout.lights), (content.foods, layout.garrisons)):
                if not self._stale_wares.isdisjoint(choices):
                    self._stale_holders.update(each for each in askers if self._game.tasks.has((Filed.SUPPLY_TO, each)))
            for holder in sorted(self._stale_holders):
                asks = holder in layout.workplaces or holder in layout.lights or holder in layout.garrisons
                if asks or holder not in self._world.buildings:
                    self._ask_for_needs(holder)
            wares, self._stale_wares = self._stale_wares, set()
            unmet = self._match_requests(wares)
            holders, self._stale_holders = sorted(self._stale_holders), set()
            for holder in holders:
                self._send_to_store(holder)
                self._game.tasks.reconsider((Filed.WORK, holder))
            self._take_back_for(unmet)

    def _watch_target(self, ware: str) -> None:
        game, plentiful = self._game, self._world.plentiful
        makers = [maker for kind in game.content.makers[ware] for maker in game.layout.of_kind[kind]]
        if makers:
            target, count = stock_target(game, ware), game.goods.in_stock(ware)
            if (ware in plentiful) != (count > restart_level(target) if ware in plentiful else count >= target):
                plentiful[:] = sorted({*plentiful} ^ {ware})
                self._stale_holders.update(makers)

    def _ask_for_needs(self, holder: int) -> None:
        """Exactly one haul waits for each ware that the building lacks. The next is made as that one sets out."""
        tasks, building = self._game.tasks, self._world.buildings.get(holder)
        needs = needs_of(self._game, building) if building and building.built else {}
        for haul in tasks.waiting_hauls((Filed.SUPPLY_TO, holder)):
            if not (need := needs.pop(haul.ware, None)):
                tasks.cancel(haul.id)
                continue
            if (haul.count, haul.least) != (need.count_wanted, need.least):
                tasks.amend_haul(haul, need.count_wanted, holder, need.least)
                self._stale_wares.add(haul.ware)
            self._follow_priority(haul, need.priority)
        for ware, need in needs.items():
            haul = self._new_haul(Purpose.SUPPLY, ware, self._world.buildings[holder], need.priority)
            tasks.amend_haul(haul, need.count_wanted, holder, need.least)
            self._stale_wares.add(ware)

    def _match_requests(self, wares: set[str]) -> list[Request]:
        """Returns those that could not be met in full."""
        tasks = self._game.tasks
        # A site is served whole or after the others, which ties its wares together.
        for_sites = {ware for ware in self._game.content.wares if tasks.has((Filed.SITE_WANTS, ware))}
        ordered = sorted(wares if wares.isdisjoint(for_sites) else wares | for_sites)
        hauls = [haul for ware in ordered for haul in tasks.waiting_hauls((Filed.REQUESTED, ware))]
        requests = [request for haul in hauls if (request := self._request(haul)).places]
        supplies = (each for ware in {request.ware for request in requests} for each in self._game.goods.supplies(ware))
        shares = match(requests, supplies) if requests else {}
        promised: defaultdict[str, Counter[int]] = defaultdict(Counter)
        for haul in hauls:
            # A load comes from one place. What else it was promised is kept for the haul that fetches the rest.
            source, matched = shares[haul.id][0] if shares.get(haul.id) else (None, 0)
            if tasks.match_haul(haul, source, min(matched, LOAD_UNITS)):
                tasks.reconsider((Filed.WORK, haul.destination))
            for holder, count in shares.get(haul.id, ()):
                promised[haul.ware][holder] += count
        for ware in ordered:
            self._stale_holders.update(holder for holder, _ in promised[ware].items() ^ self._promised[ware].items())
            self._promised[ware] = promised[ware]
        return [ask for ask in requests if sum(count for _, count in shares[ask.haul]) < ask.count_wanted]

    def _request(self, haul: HaulTask) -> Request:
        destination = self._world.buildings[haul.destination]
        precedence = Precedence.SITE if haul.parent else Precedence.UPKEEP
        if destination.built and destination.id in self._game.layout.beacons:
            needed_tonight = haul.parent or fuel_lacking(self._game, destination) > 0
            precedence = Precedence.BEACON if needed_tonight else Precedence.RESERVE
        places = self._game.layout.approaches(destination) if haul.parent else self._at_door(destination)
        job = haul.parent or haul.id
        return Request(haul.id, job, haul.priority, precedence, haul.ware, haul.count, haul.least, places)

    def _at_door(self, building: Building) -> dict[int, Cell]:
        layout = self._game.layout
        return layout.within_reach(self._game.routes.pawns.by_region([layout.door(building)]))

    def _take_back_for(self, unmet: list[Request]) -> None:
        """Free one reservation that a more important request lacks, if its goods are not yet in hand."""
        wanted: dict[tuple[int, str], int] = {}
        # One that holds out for a full load might leave what was freed, and so free it again for ever.
        for request in sorted((each for each in unmet if each.least == 1), key=lambda request: request.priority):
            wanted.update({(region, request.ware): request.priority for region in request.places})
        lesser = []
        for pawn_id, transfer in self._world.transfers.items() if wanted else ():
            pawn = self._world.pawns[pawn_id]
            if pawn.task and not transfer.picked_up and not pawn.pinned:
                region = self._game.routes.pawns.region(self._game.goods.cell_of(transfer.source))
                if (priority := self._world.tasks[pawn.task].priority) < wanted.get((region, transfer.ware), priority):
                    lesser.append((priority, -pawn.task, pawn_id))
        if lesser:
            self._game.transfers.call_off(self._world.pawns[min(lesser)[-1]])

    def _send_to_store(self, holder: int) -> None:
        """While a pile or workplace has goods that nobody needs, exactly one haul to a store waits for a carrier."""
        tasks, (loads, priority) = self._game.tasks, self._surplus(holder)
        store = self.nearest_store(holder) if loads else None
        waiting = tasks.waiting_hauls((Filed.STORE_FROM, holder))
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
        spare = {ware: game.goods.free(holder, ware) - self._promised[ware][holder] for ware in wares}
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
