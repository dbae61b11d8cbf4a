"""Turns needs and surpluses into hauls. It looks again only at what has changed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.model.places import Building
from game.model.tasks import LOAD_UNITS, HaulTask, Priority, Purpose
from game.rules.economy.needs import has_room_for_a_cycle, needs_of, restart_level, stock_target
from game.rules.economy.sharing import Sharing
from game.rules.economy.stores import Stores
from game.rules.labour.task_index import Filed

if TYPE_CHECKING:
    from game.rules.game import Game


class Economy:
    def __init__(self, game: Game) -> None:
        self._game, self._world = game, game.world
        self._sharing, self._stores = Sharing(game), Stores(game)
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
            self._sharing.requests.note(haul)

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
            changed = self._sharing.share_out(wares)
            holders, self._stale_holders = sorted(self._stale_holders.union(*changed.values())), set()
            for holder in holders:
                self._send_to_store(holder)
                self._game.tasks.reconsider((Filed.WORK, holder))
            if self._sharing.take_back(wares := wares | changed.keys()):
                self._stale_wares |= wares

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
        spare = {ware: game.goods.free(holder, ware) - self._sharing.promised(holder, ware) for ware in wares}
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
