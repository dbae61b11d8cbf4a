"""What the hauls that wait for a carrier ask for. Only those that were noted are looked at again."""

from __future__ import annotations

from collections import defaultdict
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from game.content.grid import Cell
from game.model.tasks import HaulTask, Purpose
from game.rules.economy.needs import fuel_lacking

if TYPE_CHECKING:
    from game.rules.game import Game


class Precedence(IntEnum):
    """Who is served first at the same priority. A workshop's appetite never ends, so it would starve any site."""

    BEACON = 0
    SITE = 1
    # The beacon's fuel for tomorrow. After sites, or it would keep the last logs from a new woodcutter.
    # Likewise a run of bridge that nobody can work on yet.
    RESERVE = 2
    UPKEEP = 3


class Request(NamedTuple):
    """They sort in the order that they are served."""

    # The priority, negated.
    rank: int
    precedence: Precedence
    job: int
    haul: int
    ware: str
    count_wanted: int
    least: int
    # Each region that it can be reached from, with the cell there to deliver to.
    places: tuple[tuple[int, Cell], ...]


class Requests:
    """A haul to somewhere that nobody can reach asks for nothing."""

    def __init__(self, game: Game) -> None:
        self._game, self._world = game, game.world
        # Each by its haul's id.
        self.of_ware: dict[str, dict[int, Request]] = {ware: {} for ware in game.content.wares}
        self.of_job: defaultdict[int, dict[int, Request]] = defaultdict(dict)
        self._noted: dict[int, HaulTask] = {}

    def note(self, haul: HaulTask) -> None:
        if haul.purpose is not Purpose.STORE:
            self._noted[haul.id] = haul

    def catch_up(self) -> list[HaulTask]:
        """Returns the hauls that were noted."""
        hauls, self._noted = list(self._noted.values()), {}
        for haul in hauls:
            if old := self.of_ware[haul.ware].pop(haul.id, None):
                del self.of_job[old.job][haul.id]
                if not self.of_job[old.job]:
                    del self.of_job[old.job]
            if not haul.finished and not haul.assignees and (request := self._request(haul)).places:
                self.of_ware[haul.ware][haul.id] = self.of_job[request.job][haul.id] = request
        return hauls

    def _request(self, haul: HaulTask) -> Request:
        game, layout, destination = self._game, self._game.layout, self._world.buildings[haul.destination]
        precedence = Precedence.SITE if haul.parent else Precedence.UPKEEP
        if destination.built and destination.id in layout.beacons:
            needed_tonight = haul.parent or fuel_lacking(game, destination) > 0
            precedence = Precedence.BEACON if needed_tonight else Precedence.RESERVE
        elif haul.parent and layout.is_further_out(self._world.tasks[haul.parent].effort):
            precedence = Precedence.RESERVE
        places = layout.approaches(destination) if haul.parent else layout.at_door(destination)
        job = haul.parent or haul.id
        return Request(-haul.priority, precedence, job, haul.id, haul.ware, haul.count, haul.least, (*places.items(),))
