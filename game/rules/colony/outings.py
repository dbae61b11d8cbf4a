"""Work out on the land: where a workplace can send someone, and what that does to the cell.

Grids are compared with an enum's `value`, as numpy takes several times as long over the member itself.
"""

from typing import assert_never

import numpy as np

from game.content.definitions import Outing
from game.content.grid import Area, Cell, Feature, Mask, Terrain, distances
from game.content.seasons import Season
from game.model.places import Building, Growth
from game.rules.game import Game

# As many as one farmer can reap and sow again while a crop ripens.
FIELDS_PER_POST = 12


def range_of(game: Game, building: Building) -> Area:
    work = game.kind_of(building).work
    return building.area.grown(work.range if work else 0).overlap(game.world.bounds)


def is_out_of_season(game: Game, outing: Outing) -> bool:
    if outing is Outing.SOW:
        return game.world.too_late_to_sow
    return game.world.season is Season.WINTER and outing in (Outing.PICK, Outing.REAP)


def suitable(game: Game, outing: Outing, area: Area) -> Mask:
    """Where in `area` there is such work to do, whether or not anyone can get there."""
    features, terrain = game.routes.features[area.slices], game.routes.terrain[area.slices]
    growth = game.land.growth[area.slices]
    match outing:
        case Outing.FELL:
            found = features == Feature.TREE.value
        case Outing.PICK:
            found = features == Feature.BERRIES.value
        case Outing.QUARRY:
            found = (features == Feature.BOULDER.value) | (terrain == Terrain.ROCK.value)
        case Outing.FISH:
            unbridged = (terrain == Terrain.WATER.value) & (game.routes.pawns.cost[area.slices] == 0)
            found = unbridged & (growth == Growth.NONE.value)
        case Outing.REAP:
            found = growth == Growth.RIPE_CROP.value
        case Outing.SOW:
            found = (growth == Growth.STUBBLE.value) | (_open_grass(game, area) & (growth <= Growth.STUMP.value))
        case Outing.PLANT:
            # Every other cell of every other row, which leaves lanes between the trees.
            xs, ys = np.ogrid[area.slices]
            found = _open_grass(game, area) & (growth <= Growth.STUMP.value) & (xs % 2 == 0) & (ys % 2 == 0)
        case _:
            assert_never(outing)
    return np.asarray(found)


def next_cell(game: Game, building: Building, outing: Outing, open_posts: int) -> Cell | None:
    """The nearest to the door that can be reached and that nobody is already bound for."""
    area, door = range_of(game, building), game.layout.door(building)
    found = suitable(game, outing, area)
    if not found.any():
        return None
    found &= beside(game, area, game.routes.pawns.region(door))
    taken = [cell for cell in _cells_in_hand(game, outing, area) if area.holds(cell)]
    for x, y in taken:
        found[x - area.x, y - area.y] = False
    if outing is Outing.SOW:
        found, door = _fields_first(game, area, found, door, _most_fields(game, building, open_posts) - len(taken))
    xs, ys = found.nonzero()
    if not len(xs):
        return None
    nearest = distances(xs, ys, (door[0] - area.x, door[1] - area.y)).argmin()
    return area.x + xs.item(nearest), area.y + ys.item(nearest)


def nearest_gatherable(game: Game, ware: str, near: Cell, count: int) -> list[tuple[Cell, Feature]]:
    """Unmarked features that people can get to, enough to give so much of the ware by hand."""
    bounds, chosen = game.world.bounds, []
    reachable = np.zeros(game.routes.features.shape, np.bool_)
    for region in game.layout.peopled_regions:
        reachable |= beside(game, bounds, region)
    features = [feature for feature, kind in game.content.gatherables.items() if kind.ware == ware]
    xs, ys = (np.isin(game.routes.features, features) & reachable).nonzero()
    for row in distances(xs, ys, near).argsort(kind="stable"):
        if count <= 0:
            break
        cell = (xs.item(row), ys.item(row))
        if (feature := game.land.gatherable_at(cell)) and not game.tasks.has(cell):
            chosen.append((cell, feature))
            count -= game.content.gatherables[feature].count
    return chosen


def finish_outing(game: Game, outing: Outing, cell: Cell) -> None:
    left = {
        Outing.PLANT: Growth.SAPLING,
        Outing.SOW: Growth.CROP,
        Outing.REAP: Growth.STUBBLE,
        Outing.FISH: Growth.FISHED,
    }
    if outing in left:
        game.land.set_growth(cell, left[outing])
    elif game.land.gatherable_at(cell):
        game.land.harvest(cell)
        game.land.drop_marks(cell)


def _open_grass(game: Game, area: Area) -> Mask:
    routes, part = game.routes, area.slices
    clear = (routes.features[part] == Feature.NONE.value) & (game.layout.crowding[part] == 0)
    return np.asarray(clear & (routes.terrain[part] == Terrain.GRASS.value) & (routes.pawns.cost[part] > 0))


def beside(game: Game, area: Area, region: int) -> Mask:
    """The cells of `area` that share an edge with the region."""
    wider = area.grown(1)
    known = wider.overlap(game.world.bounds)
    inside = np.zeros((wider.width, wider.height), np.bool_)
    inside[known.within(wider).slices] = game.routes.pawns.labels[known.slices] == region
    return inside[:-2, 1:-1] | inside[2:, 1:-1] | inside[1:-1, :-2] | inside[1:-1, 2:]


def _cells_in_hand(game: Game, outing: Outing, area: Area) -> list[Cell]:
    """Of the workplaces whose range overlaps `area`."""
    others = (game.world.buildings[each] for each in game.layout.ranges.touching(area))
    return [
        cycle.cell
        for other in others
        if other.built and (work := game.kind_of(other).work)
        for cycle in game.tasks.work_at(other.id).cycles
        if cycle.cell and work.recipes[cycle.recipe].outing is outing
    ]


def _most_fields(game: Game, farm: Building, open_posts: int) -> int:
    """In its range, where the fields of its neighbours may lie too."""
    others = (game.world.buildings[each] for each in game.layout.ranges.touching(range_of(game, farm)))
    neighbours = (each for each in others if each is not farm and each.kind == farm.kind and each.usable)
    return FIELDS_PER_POST * (open_posts + sum(game.tasks.work_at(each.id).open_slots for each in neighbours))


def _fields_first(game: Game, area: Area, found: Mask, door: Cell, most: int) -> tuple[Mask, Cell]:
    """Where to sow, and around which cell. Old fields come first, and new ones gather about their middle."""
    growth = game.land.growth[area.slices]
    if (stubble := found & (growth == Growth.STUBBLE.value)).any():
        return stubble, door
    xs, ys = ((growth >= Growth.STUBBLE.value) & (growth <= Growth.RIPE_CROP.value)).nonzero()
    if len(xs) >= most:
        return stubble, door
    if len(xs):
        return found, (area.x + int(xs.sum()) // len(xs), area.y + int(ys.sum()) // len(ys))
    # The first needs room on every side for those that will follow.
    roomy = np.zeros_like(found)
    roomy[1:-1, 1:-1] = (
        np.lib.stride_tricks.sliding_window_view(found, (3, 3)).all(axis=(2, 3)) if min(found.shape) > 2 else False
    )
    return (roomy if roomy.any() else found), door
