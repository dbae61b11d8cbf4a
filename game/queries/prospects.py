"""The most that a colony could ever reach, build and make on its map, however long it took."""

from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from game.content.definitions import Outing, Place, Recipe
from game.content.grid import Area, Cell, Feature, Terrain
from game.content.scenario import Condition
from game.content.warfare import FULLY_TRAINED
from game.model.places import Barrow
from game.queries.wording import counted
from game.rules.colony.goals import area_named, is_locked
from game.rules.combat.raids import mouth_of
from game.rules.game import Game
from game.rules.routes.regions import NO_REGION, label_regions

Mask = NDArray[np.bool_]


def spread(mask: Mask) -> Mask:
    """With the eight cells around each of its own."""
    wide = np.pad(mask, 1)
    wide = wide[:-2] | wide[1:-1] | wide[2:]
    return wide[:, :-2] | wide[:, 1:-1] | wide[:, 2:]


class Prospects:
    """It errs towards hope: trees, boulders and walls can be cleared, and water crossed once a bridge can be built."""

    def __init__(self, game: Game) -> None:
        self._game, self._content = game, game.content
        # Kinds that can be built anew, and wares of which more can be had.
        self.buildable: set[str] = set()
        self.makeable: set[str] = set()
        self._survey()
        known = None
        while known != (len(self.buildable), len(self.makeable)):
            known = (len(self.buildable), len(self.makeable))
            could_bridge = self._can_bridge
            self.makeable.update(self._products())
            self.buildable.update(filter(self._can_build, self._content.buildings))
            if self._can_bridge and not could_bridge:
                self._survey()

    def reaches(self, cells: Iterable[Cell]) -> bool:
        return any(self._game.world.bounds.holds(cell) and self.ground[cell] for cell in cells)

    def can_get_to(self, area: Area) -> bool:
        return self.reaches(area.cells()) or self.reaches(area.beside())

    def can_seal(self, barrow: Barrow) -> bool:
        return self.reaches([mouth_of(barrow)])

    def has_near(self, what: Feature | Terrain) -> bool:
        return what in (self._features_near if isinstance(what, Feature) else self._terrain_near)

    def can_have(self, ware: str, count: int = 1) -> bool:
        return ware in self.makeable or self.held[ware] >= count

    def obstacles(self, condition: Condition) -> Iterator[str]:
        """Why it can never hold."""
        world, content = self._game.world, self._content
        if (condition.people or 0) > len(world.pawns) and not world.scenario.arrivals:
            yield f"the map starts with {counted(len(world.pawns), 'person', 'people')}, and `arrivals` is false"
        if condition.sealed:
            yield from self._obstacles_to_sealing(condition.sealed)
        if condition.slain and not world.barrows and not world.monsters:
            yield "there is no barrow and no monster"
        if condition.levels and condition.levels > self._most_levels():
            yield "there is no way to arm and train so many soldiers"
        if condition.reach and (area := area_named(self._game, condition.reach)) and not self.can_get_to(area):
            yield f"nobody can reach {condition.reach}"
        for name, count in condition.built.items():
            kind = content.buildings[name]
            if kind.limit and count > max(kind.limit, len(self._game.layout.of_kind[name])):
                yield f"a colony can have only {counted(kind.limit, kind.label.lower())}"
            elif name not in self.buildable and count > len(self._game.layout.of_kind[name]):
                yield f"no {kind.label.lower()} can be built"
        for ware in condition.made:
            if ware not in self.makeable:
                yield f"there is no way to make or gather {content.wares[ware].many}"
        for ware, count in condition.stock.items():
            if not self.can_have(ware, count):
                yield self._shortage(ware)

    def _obstacles_to_sealing(self, count: int) -> Iterator[str]:
        world, seal = self._game.world, self._content.colony.seal
        if (barrows := sum(map(self.can_seal, world.barrows.values()))) < count:
            yield f"the map has {counted(barrows, 'barrow')} in reach"
        elif not any(pawn.warden for pawn in world.pawns.values()):
            yield "only a Warden can seal a barrow, and there is none"
        elif not self.can_have(seal, count):
            yield self._shortage(seal)

    def _shortage(self, ware: str) -> str:
        return f"the map has {self._content.wares[ware].counted(self.held[ware])} in reach, and no way to get more"

    def _most_levels(self) -> float:
        soldiers = [pawn for pawn in self._game.world.pawns.values() if pawn.weapon]
        kinds = (self._content.buildings[name] for name in (*self.buildable, *self.standing))
        if not any(kind.garrison and kind.garrison.trains for kind in kinds):
            return sum(pawn.level for pawn in soldiers)
        arms = self._content.colony.arms
        return np.inf if arms in self.makeable else FULLY_TRAINED * (len(soldiers) + self.held[arms])

    @property
    def _can_bridge(self) -> bool:
        return any(self._content.buildings[name].place is Place.WATER for name in self.buildable)

    def _survey(self) -> None:
        """The ground that people can come to stand on, and what is on it."""
        game, world = self._game, self._game.world
        barriers = (Terrain.ROCK,) if self._can_bridge else (Terrain.ROCK, Terrain.WATER)
        is_open = ~np.isin(game.routes.terrain, barriers)
        permanent = (each.area for each in world.buildings.values() if game.kind_of(each).permanent)
        for area in (*permanent, *(each.area for each in world.barrows.values())):
            is_open[area.slices] = False
        self.regions = label_regions(is_open | (game.routes.pawns.cost > 0))
        peopled = {self.regions.item(pawn.cell) for pawn in world.pawns.values()} - {NO_REGION}
        self.ground: Mask = np.isin(self.regions, list(peopled))
        self.near = spread(self.ground)
        self._features_near, self._terrain_near = (
            set(np.unique(grid[self.near]).tolist()) for grid in (game.routes.features, game.routes.terrain)
        )
        buildings = [each for each in world.buildings.values() if self.can_get_to(each.area)]
        self.standing = {each.kind for each in buildings}
        self.held: Counter[str] = Counter()
        for building in buildings:
            self.held.update(building.stock)
        for pile in world.piles.values():
            self.held[pile.ware] += pile.count * self.reaches([pile.cell])

    def _products(self) -> list[str]:
        wares = [kind.ware for feature, kind in self._content.gatherables.items() if self.has_near(feature)]
        works = (self._content.buildings[name].work for name in self.buildable | self.standing)
        recipes = [recipe for work in works if work for recipe in work.recipes]
        planted = any(recipe.outing is Outing.PLANT for recipe in recipes) and self.has_near(Terrain.GRASS)
        return wares + [ware for recipe in recipes if self._can_work(recipe, planted) for ware in recipe.outputs]

    def _can_work(self, recipe: Recipe, planted: bool) -> bool:
        match recipe.outing:
            case Outing.FELL:
                source = planted or self.has_near(Feature.TREE)
            case Outing.PICK:
                source = self.has_near(Feature.BERRIES)
            case Outing.FISH:
                source = self._has_place(Place.SHORE)
            case Outing.QUARRY:
                source = self._has_place(Place.ROCK)
            case outing:
                source = outing is None or self.has_near(Terrain.GRASS)
        return source and all(self.can_have(*each) for each in recipe.inputs.items())

    def _can_build(self, name: str) -> bool:
        kind, unlocks = self._content.buildings[name], self._game.world.scenario.unlocks
        locked = is_locked(self._game, name) and any(self.obstacles(unlocks[name]))
        return not locked and self._has_place(kind.place) and all(self.can_have(*each) for each in kind.cost.items())

    def _has_place(self, place: Place) -> bool:
        needs: dict[Place, tuple[Feature | Terrain, ...]] = {
            Place.WATER: (Terrain.WATER, Terrain.FORD),
            Place.SHORE: (Terrain.WATER,),
            Place.ROCK: (Terrain.ROCK, Feature.BOULDER),
            Place.ORE: (Feature.ORE,),
        }
        return place not in needs or any(map(self.has_near, needs[place]))
