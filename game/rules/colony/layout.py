"""Finds things by cell and by name. Derived from the world, and kept in step by those who add and remove."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import compress, takewhile

import numpy as np

from game.content.definitions import Content, Place
from game.content.grid import SIDES, Area, Cell, distance
from game.model.actors import Monster, Pawn
from game.model.places import Building, Pile
from game.model.world import World
from game.rules.colony.doors import Doors
from game.rules.routes.network import Network
from game.rules.table import Boxes

BENCHES = 4


class Layout:
    def __init__(self, world: World, content: Content, network: Network) -> None:
        self._world, self._content, self._network = world, content, network
        self.building_at: dict[Cell, Building] = {}
        self.building_named: dict[str, Building] = {}
        self.actor_named: dict[str, Pawn | Monster] = {}
        # The Warden and the soldiers, by id and in order of it.
        self.fighters: dict[int, Pawn] = {}
        self.entrances: dict[Cell, list[Building]] = {}
        # Finished or not, by id.
        self.stores: dict[int, Building] = {}
        self.shelters: dict[int, Building] = {}
        self.beacons: dict[int, Building] = {}
        self.workplaces: dict[int, Building] = {}
        self.lights: dict[int, Building] = {}
        self.garrisons: dict[int, Building] = {}
        self.towers: dict[int, Building] = {}
        self.systems: dict[int, Building] = {}
        self.of_kind: dict[str, dict[int, Building]] = {kind: {} for kind in content.buildings}
        # How many buildings stand on or beside each cell. Nothing is sown or grows up there.
        self.crowding = np.zeros(network.cost.shape, np.uint8)
        # The ground that each workplace can send people out to.
        self.ranges = Boxes()
        self._footprints = Boxes()
        self._doors: dict[bool, Doors] = {}
        # By its centre and the place in it, the cells of a formation. Kept until the map changes.
        self.formations: dict[tuple[Cell, int], Cell] = {}
        self._approaches: dict[int, dict[int, Cell]] = {}
        self._benches: dict[int, list[Cell]] = {}
        self._piles_at: dict[Cell, list[Pile]] = {}
        self.peopled_regions: set[int] = set()
        for building in world.buildings.values():
            self.add_building(building)
        for pile in world.piles.values():
            self.add_pile(pile)
        for actor_id in (*world.pawns, *world.monsters):
            self.add_actor(world.actor(actor_id))
        self.find_people()

    def add_actor(self, actor: Pawn | Monster) -> None:
        self.actor_named[actor.name] = actor
        if isinstance(actor, Pawn):
            self._world.pawns[actor.id] = actor
            self.note_arms(actor)
        else:
            self._world.monsters[actor.id] = actor

    def note_arms(self, pawn: Pawn) -> None:
        self.fighters.pop(pawn.id, None)
        if pawn.fights:
            self.fighters = dict(sorted({**self.fighters, pawn.id: pawn}.items()))

    def remove_actor(self, actor: Pawn | Monster) -> None:
        del self.actor_named[actor.name]
        self.fighters.pop(actor.id, None)
        del (self._world.pawns if isinstance(actor, Pawn) else self._world.monsters)[actor.id]

    def add_building(self, building: Building) -> None:
        self._world.buildings[building.id] = self.building_named[building.name] = building
        self.building_at.update(dict.fromkeys(building.area.cells(), building))
        if building.entrance:
            self.entrances.setdefault(building.entrance, []).append(building)
        self.crowding[building.area.grown(1).overlap(self._world.bounds).slices] += 1
        self._footprints.place(building.id, building.area)
        if (work := self._content.buildings[building.kind].work) and work.range:
            self.ranges.place(building.id, building.area.grown(work.range))
        for index in self._indexes_of(building):
            index[building.id] = building

    def remove_building(self, building: Building) -> None:
        del self._world.buildings[building.id], self.building_named[building.name]
        for cell in building.area.cells():
            del self.building_at[cell]
        if building.entrance:
            self.entrances[building.entrance].remove(building)
        self.crowding[building.area.grown(1).overlap(self._world.bounds).slices] -= 1
        self._footprints.drop(building.id)
        self.ranges.drop(building.id)
        self.forget_ways_to(building)
        for index in self._indexes_of(building):
            del index[building.id]

    def _indexes_of(self, building: Building) -> list[dict[int, Building]]:
        kind = self._content.buildings[building.kind]
        roles = (kind.store, kind.beds, kind.beacon, kind.work, kind.fuel, kind.pool)
        indexes = (self.stores, self.shelters, self.beacons, self.workplaces, self.lights, self.systems)
        garrisons = (self.garrisons, self.towers)[: 1 if kind.garrison.trains else 2] if kind.garrison else ()
        return [self.of_kind[building.kind], *compress(indexes, roles), *garrisons]

    def add_pile(self, pile: Pile) -> None:
        self._world.piles[pile.id] = pile
        self._piles_at.setdefault(pile.cell, []).append(pile)

    def remove_pile(self, pile: Pile) -> None:
        del self._world.piles[pile.id]
        self._piles_at[pile.cell].remove(pile)
        if not self._piles_at[pile.cell]:
            del self._piles_at[pile.cell]

    def find_people(self) -> bool:
        """Returns whether they are in other regions than they were."""
        before = self.peopled_regions
        self.peopled_regions = {self._network.region(pawn.cell) for pawn in self._world.pawns.values()}
        if changed := self.peopled_regions != before:
            self._approaches.clear()
        return changed

    def forget_ways_to(self, building: Building) -> None:
        """It has changed, or the ground beside it has."""
        self._approaches.pop(building.id, None)
        self._benches.pop(building.id, None)
        if building.built and any(building.id in each for each in (self.shelters, self.stores, self.workplaces)):
            self._doors.clear()

    def piles_at(self, cell: Cell) -> list[Pile]:
        return self._piles_at.get(cell, [])

    def buildings_in(self, area: Area) -> list[Building]:
        found = (self.building_at.get(cell) for cell in area.cells())
        return list({building.id: building for building in found if building}.values())

    def buildings_touching(self, area: Area) -> list[Building]:
        """By id. Unlike `buildings_in`, it is as quick for a large area as for a small one."""
        return [self._world.buildings[each] for each in self._footprints.touching(area)]

    def with_their_spans(self, buildings: list[Building]) -> list[Building]:
        """An unfinished bridge is all one, as its goods come from either end."""
        kinds = dict.fromkeys(each.kind for each in buildings if self._is_span(each))
        return buildings + [each for kind in kinds for each in self.of_kind[kind].values() if not each.built]

    def _is_span(self, building: Building) -> bool:
        return not building.built and self._content.buildings[building.kind].place is Place.WATER

    def is_claimed(self, cell: Cell) -> bool:
        """Whether something solid stands, or is planned, on the cell."""
        building = self.building_at.get(cell)
        return building is not None and self._content.buildings[building.kind].solid

    def door(self, building: Building) -> Cell:
        """Where people go in. A map may block an entrance; then any open side will do."""
        if building.entrance and self._network.is_open(building.entrance):
            return building.entrance
        return next(filter(self._network.is_open, building.area.beside()), building.area.centre)

    def roofs(self, *, homes_only: bool) -> Doors:
        """Those that are finished and unbroken."""
        if homes_only not in self._doors:
            groups = (self.shelters,) if homes_only else (self.shelters, self.stores, self.workplaces)
            doors = [(self.door(each), each) for group in groups for each in group.values() if each.usable]
            self._doors[homes_only] = Doors(doors, self._network)
        return self._doors[homes_only]

    def at_door(self, building: Building) -> dict[int, Cell]:
        """Its door, by region, if people can come to it."""
        door = self.door(building)
        return self.within_reach({region: door}) if (region := self._network.region(door)) else {}

    def within_reach(self, places: dict[int, Cell]) -> dict[int, Cell]:
        """Those of the places that are in a region with people. With no people at all, routes are not the trouble."""
        peopled = self.peopled_regions
        return {region: cell for region, cell in places.items() if region in peopled} if peopled else places

    def approaches(self, building: Building) -> dict[int, Cell]:
        """A cell beside the building for each region from which people can come to it."""
        if building.id not in self._approaches:
            self._approaches[building.id] = self.within_reach(self._network.by_region(self.sides(building)))
        return self._approaches[building.id]

    def is_further_out(self, pieces: Iterable[int]) -> bool:
        """Whether they are a run of bridge that nobody can work on until another is finished."""
        spans = list(takewhile(self._is_span, map(self._world.buildings.__getitem__, pieces)))
        sides = (cell for span in spans for cell in span.area.beside())
        return bool(spans) and not self.within_reach(self._network.by_region(sides))

    def benches(self, building: Building) -> list[Cell]:
        """Where its people work: beside the door rather than in it, while there is room."""
        if building.id not in self._benches:
            door = self.door(building)
            cells = (cell for cell in building.area.beside() if cell != door and self._network.connects(door, cell))
            self._benches[building.id] = sorted(cells, key=lambda cell: distance(cell, door))[:BENCHES] or [door]
        return self._benches[building.id]

    def sides(self, building: Building) -> list[Cell]:
        """Where goods can be left for it. An unfinished bridge takes them from either end, however far out it is."""
        if not self._is_span(building):
            return building.area.beside()
        span, seen = [building], {building.id}
        for piece in span:
            for other in map(self.building_at.get, piece.area.beside()):
                if other and other.kind == building.kind and not other.built and other.id not in seen:
                    seen.add(other.id)
                    span.append(other)
        return [cell for piece in span for cell in piece.area.beside()]

    def spread_from(self, origin: Cell) -> Iterator[Cell]:
        """Open cells that no building claims, nearest to `origin` by foot first."""
        start = self._network.nearest_open(origin) or origin
        seen, queue = {start}, deque([start])
        while queue:
            x, y = cell = queue.popleft()
            if not self.is_claimed(cell):
                yield cell
            # South first: what lands there is in front of things, and seen.
            for dx, dy in (SIDES[2], SIDES[1], SIDES[3], SIDES[0]):
                near = (x + dx, y + dy)
                if near not in seen and self._network.is_open(near):
                    seen.add(near)
                    queue.append(near)

    def rename(self, subject: Pawn | Building, name: str) -> None:
        if isinstance(subject, Building):
            self.building_named[name] = self.building_named.pop(subject.name)
        else:
            self.actor_named[name] = self.actor_named.pop(subject.name)
        subject.name = name

    def name_is_taken(self, name: str) -> bool:
        barrows = self._world.barrows.values()
        return name in self.building_named or name in self.actor_named or any(each.name == name for each in barrows)
