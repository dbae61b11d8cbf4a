"""What a site would shut in if it were finished now, or a bridge if it were taken down."""

from collections import Counter
from dataclasses import dataclass

from game.content.definitions import LONGEST_SIDE
from game.content.grid import Area, Cell
from game.model.places import Building
from game.model.world import World
from game.rules.colony.layout import Layout
from game.rules.routes.network import Network
from game.rules.routes.regions import Look, looks_around
from game.rules.table import Boxes

# Whether a neighbour is shut in depends on the ground on its far side.
NEIGHBOUR_REACH = LONGEST_SIDE + 1


@dataclass(frozen=True)
class Enclosure:
    footprint: Area
    look: Look | None = None
    # The pieces of it that would be parted from the largest region that remains.
    pockets: frozenset[int] = frozenset()

    def holds(self, cell: Cell) -> bool:
        return self.footprint.holds(cell) or (self.look is not None and self.look.piece_at(cell) in self.pockets)


class Enclosures:
    """An answer is kept until the map changes where it was looked at."""

    def __init__(self, world: World, layout: Layout, network: Network) -> None:
        self._world, self._layout, self._network = world, layout, network
        self._known: dict[int, tuple[Enclosure, Building | None]] = {}
        self._looked_at = Boxes()

    def forget_near(self, area: Area) -> list[int]:
        """Returns the sites whose answers may have changed."""
        sites = self._looked_at.touching(area)
        for site in sites:
            del self._known[site]
            self._looked_at.drop(site)
        return sites

    def of(self, site: Building) -> Enclosure:
        return self._look(site)[0]

    def trapped_by(self, site: Building) -> Building | None:
        """A building whose entrance, or another site all of whose sides, would be shut in."""
        return self._look(site)[1]

    def cells_parted_by(self, footprint: Area) -> int:
        """How much ground a building there would part from the rest."""
        enclosure = self._enclosure(footprint, built=False)[0]
        return sum(map(enclosure.look.sizes.item, enclosure.pockets)) if enclosure.look else 0

    def _look(self, site: Building) -> tuple[Enclosure, Building | None]:
        if site.id not in self._known:
            enclosure, window = self._enclosure(site.area, built=site.built)
            self._known[site.id] = enclosure, self._find_trapped(site, enclosure)
            self._looked_at.place(site.id, window.grown(NEIGHBOUR_REACH))
        return self._known[site.id]

    def _enclosure(self, area: Area, *, built: bool) -> tuple[Enclosure, Area]:
        """With the part of the map that decides it."""
        network = self._network
        if not network.could_split(area):
            return Enclosure(area), area.grown(1)
        for look in looks_around(network.cost, area, closed=True):
            pieces = list(dict.fromkeys(map(look.piece_at, filter(network.is_open, area.beside()))))
            kept = max(pieces, key=look.sizes.item)
            if len(pieces) == 1:
                return Enclosure(area), look.window
            if not built and look.unbounded.intersection(pieces) <= {kept}:
                break
        if built:
            # A bridge often leads to a wilderness larger than the colony, so there the side with more doors is kept.
            homely = Counter(look.piece_at(cell) for cell, owners in self._layout.entrances.items() if owners)
            kept = max(pieces, key=lambda piece: (homely[piece], look.sizes.item(piece)))
        return Enclosure(area, look, frozenset(pieces) - {kept}), look.window

    def _find_trapped(self, site: Building, enclosure: Enclosure) -> Building | None:
        def all_lost(cells: list[Cell]) -> bool:
            ways_in = list(filter(self._network.is_open, cells))
            return bool(ways_in) and all(map(enclosure.holds, ways_in))

        if enclosure.look is None:
            at_risk = [other for cell in site.area.beside() if (other := self._layout.building_at.get(cell))]
        else:
            at_risk = self._layout.buildings_touching(enclosure.look.window.grown(1))
        # A finished building is named first: waiting will not free it, so the player has to know.
        for other in sorted(at_risk, key=lambda other: (not other.built, other.id)):
            if other.entrance and all_lost([self._layout.door(other) if other.built else other.entrance]):
                return other
            if other is not site and not other.built and all_lost(other.area.beside()):
                return other
        return None
