"""The lie of the land, as arrays over the whole map: what a player takes in by looking at it."""

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.content.definitions import BuildingKind, Outing, Place
from game.content.grid import Area, Cell, Feature, Terrain
from game.model.places import FIELD, Growth
from game.rules.colony import goals, outings, placement
from game.rules.game import Game

FAR = 1_000_000

Mask = NDArray[np.bool_]
Counts = NDArray[np.int64]


def steps_from(game: Game, start: Cell) -> Counts:
    """FAR where nobody can walk."""
    steps = np.full(game.routes.terrain.shape, FAR, np.int32)
    steps[start] = 0
    tcod.path.dijkstra2d(steps, (game.routes.pawns.cost > 0).astype(np.int8), 1, 0, out=steps)
    return steps.astype(np.int64)


def count_in(mask: Mask, size: tuple[int, int], margin: int = 0) -> Counts:
    """For a footprint with its top-left at each cell, how much of the mask is under it or within the margin."""
    width, height = size[0] + 2 * margin, size[1] + 2 * margin
    padded = np.pad(mask, ((margin + 1, size[0] + margin - 1), (margin + 1, size[1] + margin - 1)))
    sums = padded.cumsum(axis=0, dtype=np.int64).cumsum(axis=1)
    return np.asarray(sums[width:, height:] - sums[:-width, height:] - sums[width:, :-height] + sums[:-width, :-height])


def building_land(game: Game) -> Mask:
    """Dry, with a lane left round every building, and no field."""
    dry = game.routes.terrain < Terrain.FORD
    return np.asarray(dry & (game.layout.crowding == 0) & ~np.isin(game.land.growth, FIELD))


def fitting_place(game: Game, kind: BuildingKind) -> Mask:
    """Where it would be near enough to the ore, water or rock that it needs."""
    terrain, features = game.routes.terrain, game.routes.features
    needs = {
        Place.ORE: (features == Feature.ORE, placement.ORE_REACH),
        Place.SHORE: (terrain == Terrain.WATER, placement.SHORE_REACH),
        Place.ROCK: ((terrain == Terrain.ROCK) | (features == Feature.BOULDER), placement.ROCK_REACH),
    }
    mask, reach = needs.get(kind.place, (np.ones(terrain.shape, np.bool_), 0))
    return count_in(mask, kind.size, reach) > 0


def outing_of(kind: BuildingKind) -> Outing | None:
    """What it needs the land for. A farm reaps only what it has sown."""
    return kind.work.round[-1].outing if kind.work else None


def work_on_the_land(game: Game, outing: Outing, area: Area) -> Mask:
    """Whatever the season, so with bushes that are bare and fields that are sown."""
    found, growth = outings.suitable(game, outing, area), game.land.growth[area.slices]
    if outing is Outing.PICK:
        return np.asarray(found | (growth == Growth.BARE_BUSH))
    return found | np.isin(growth, FIELD) if outing is Outing.SOW else found


def area_named(game: Game, name: str) -> Area | None:
    return goals.area_named(game, name)
