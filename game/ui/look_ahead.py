"""Keeps one look ahead going for as long as it holds, and takes it only as far as the screen needs."""

from functools import partial

from game.bot.foresight import Foresight
from game.model.clock import day_of
from game.model.tasks import AnyTask
from game.simulation import Simulation
from game.ui.latest import Latest


class LookAhead:
    def __init__(self, sim: Simulation) -> None:
        self._sim, self._orders = sim, 0
        self._foresight: Latest[Foresight] = Latest()
        # When the selected site would be finished, in words, if its own forecast cannot tell.
        self.end_of_site = ""

    @property
    def foresight(self) -> Foresight:
        """The same orders bring the same days, so it holds until another is given."""
        return self._foresight.get((self._orders, day_of(self._sim.world.tick)), partial(Foresight, self._sim))

    def notice_order(self) -> None:
        self._orders += 1

    def update(self, *, goals: bool, site: AnyTask | None) -> None:
        if goals:
            self.foresight.look_further()
        self.end_of_site = self.foresight.look_for_the_end_of(site) if site else ""
