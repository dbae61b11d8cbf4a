"""What a site would shut in if it were finished now, or a bridge if it were taken down."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.content.grid import Area, Cell
from game.model.places import Building
from game.model.world import World
from game.rules.colony.layout import Layout
from game.rules.routes.network import Network
from game.rules.routes.regions import NO_REGION, label_regions


@dataclass(frozen=True)
class Enclosure:
    footprint: Area
    # What would be parted from the largest region that remains, if anything would.
    pockets: NDArray[np.bool_] | None

    def holds(self, cell: Cell) -> bool:
        return self.footprint.holds(cell) or (self.pockets is not None and bool(self.pockets[cell]))


class Enclosures:
    """Answers are kept until the map changes."""

    def __init__(self, world: World, layout: Layout, network: Network) -> None:
        self._world, self._layout, self._network = world, layout, network
        self._known: dict[int, tuple[Enclosure, Building | None]] = {}

    def forget(self) -> None:
        self._known.clear()

    def of(self, site: Building) -> Enclosure:
        return self._look(site)[0]

    def trapped_by(self, site: Building) -> Building | None:
        """A building whose entrance, or another site all of whose sides, would be shut in."""
        return self._look(site)[1]

    def _look(self, site: Building) -> tuple[Enclosure, Building | None]:
        if site.id not in self._known:
            enclosure = Enclosure(site.area, self._pockets(site))
            self._known[site.id] = enclosure, self._find_trapped(site, enclosure)
        return self._known[site.id]

    def _pockets(self, site: Building) -> NDArray[np.bool_] | None:
        area = site.area
        if not self._network.could_split(area):
            return None
        is_open = self._network.cost > 0
        is_open[area.slices] = False
        labels = label_regions(is_open)
        beside = filter(self._network.is_open, area.beside())
        pieces = list(dict.fromkeys(labels.item(cell) for cell in beside))
        sizes = np.bincount(labels.ravel())
        # A bridge often leads to a wilderness larger than the colony, so there the side with more doors is kept.
        doors = [cell for cell, owners in self._layout.entrances.items() if owners] if site.built else []
        homely = Counter(labels.item(cell) for cell in filter(self._network.is_open, doors))
        pieces.remove(max(pieces, key=lambda piece: (homely[piece], sizes.item(piece))))
        return np.isin(labels, pieces) & (labels != NO_REGION) if pieces else None

    def _find_trapped(self, site: Building, enclosure: Enclosure) -> Building | None:
        def all_lost(cells: list[Cell]) -> bool:
            ways_in = list(filter(self._network.is_open, cells))
            return bool(ways_in) and all(map(enclosure.holds, ways_in))

        if enclosure.pockets is None:
            at_risk = [other for cell in site.area.beside() if (other := self._layout.building_at.get(cell))]
        else:
            at_risk = list(self._world.buildings.values())
        # A finished building is named first: waiting will not free it, so the player has to know.
        for other in sorted(at_risk, key=lambda other: (not other.built, other.id)):
            if other.entrance and all_lost([self._layout.door(other) if other.built else other.entrance]):
                return other
            if other is not site and not other.built and all_lost(other.area.beside()):
                return other
        return None
