"""Where a building may go, and laying out its site."""

import numpy as np

from game.content.definitions import BuildingKind, Place
from game.content.dials import as_wear
from game.content.grid import SIDES, Area, Cell, Facing, Feature, Terrain
from game.model.places import Building, Growth
from game.model.tasks import ClearTask, ConstructionTask, HaulTask
from game.rules.colony.goals import is_locked, tallies
from game.rules.colony.numbering import name_in_run, numbered_name, spend_number
from game.rules.colony.sites import remove_building
from game.rules.game import Game

LONGEST_DOORWAY = 6
# How many cells from the footprint the thing that a building needs may be.
ORE_REACH, SHORE_REACH, ROCK_REACH = 1, 3, 3


def objection(game: Game, kind: BuildingKind, cell: Cell, facing: Facing) -> str | None:
    """Why the spot is refused, if it is. Pawns, piles, trees and boulders are never the reason."""
    area = kind.footprint(cell, facing)
    if not game.world.bounds.covers(area):
        return "It would run off the map."
    for part in area.cells():
        if thing := _in_the_way(game, part, kind):
            return f"{thing} is in the way."
        if kind.solid and (owners := game.layout.entrances.get(part)):
            return f"It would block the entrance of {owners[0].name}."
    if kind.entrance:
        entrance = area.entrance(facing)
        if not game.world.bounds.holds(entrance):
            return "Its entrance would be off the map."
        if thing := _in_the_way(game, entrance, None):
            return f"{thing} would block its entrance."
    return _wrong_place(game, kind.place, area)


def _wrong_place(game: Game, place: Place, area: Area) -> str | None:
    def near(cells: int) -> tuple[slice, slice]:
        return area.grown(cells).overlap(game.world.bounds).slices

    terrain, features = game.routes.terrain, game.routes.features
    if place is Place.ORE and not (features[near(ORE_REACH)] == Feature.ORE).any():
        return "It must stand on an ore seam."
    if place is Place.SHORE and not (terrain[near(SHORE_REACH)] == Terrain.WATER).any():
        return f"It must stand within {SHORE_REACH} cells of water."
    if (
        place is Place.ROCK
        and not ((terrain[near(ROCK_REACH)] == Terrain.ROCK) | (features[near(ROCK_REACH)] == Feature.BOULDER)).any()
    ):
        return f"It must stand within {ROCK_REACH} cells of a cliff or a boulder."
    if place is Place.WATER and not np.isin(terrain[area.slices], (Terrain.WATER, Terrain.FORD)).all():
        return "It must stand on water."
    return None


def prohibition(game: Game, kind_id: str) -> str | None:
    """Why the kind cannot be placed anywhere just now, if it cannot."""
    kind, world = game.content.buildings[kind_id], game.world
    if is_locked(game, kind_id):
        parts = tallies(game, world.scenario.unlocks[kind_id], world.tick)
        return f"Locked. It needs {' and '.join(part.what for part in parts)}."
    if kind.limit and len(game.layout.of_kind[kind_id]) >= kind.limit:
        return f"The colony can have only {'one' if kind.limit == 1 else kind.limit}."
    return None


def _in_the_way(game: Game, cell: Cell, kind: BuildingKind | None) -> str | None:
    """What would stop `kind` being built on the cell or, with no kind, a pawn ever standing there."""
    if building := game.layout.building_at.get(cell):
        gives_way = building.kind in kind.replaces if kind else not game.kind_of(building).solid
        return None if gives_way else building.name
    for barrow in game.world.barrows.values():
        if barrow.area.holds(cell):
            return barrow.name
    terrain = Terrain(game.routes.terrain.item(cell))
    if kind and kind.place is Place.WATER and terrain is not Terrain.ROCK:
        return None
    if terrain in (Terrain.WATER, Terrain.ROCK):
        return terrain.name.capitalize()
    return "The ford" if kind and terrain is Terrain.FORD else None


def lay_out(game: Game, kind_id: str, cells: list[Cell], facing: Facing, name: str | None) -> None:
    """One job for all the cells, which must have no objection."""
    kind = game.content.buildings[kind_id]
    sites: list[Building] = []
    for cell in cells:
        area = kind.footprint(cell, facing)
        for old in game.layout.buildings_in(area):
            _make_room(game, old)
        site = Building(
            id=game.world.new_id(),
            name=name_in_run(game, sites[0].name, len(sites) + 1) if sites else name or numbered_name(game, kind.label),
            kind=kind_id,
            area=area,
            facing=facing,
            entrance=area.entrance(facing) if kind.entrance else None,
            built=False,
            wear=as_wear(game.world.dials.new_wear),
        )
        site.doorway = _doorway(game, site)
        game.layout.add_building(site)
        game.map_changed(area)
        sites.append(site)
    for site in sites:
        for cell in filter(game.land.plot_at, site.area.cells()):
            game.land.set_growth(cell, Growth.NONE)
        if kind.solid:
            game.goods.shove_aside(site.area.cells())
        for mark in [task for cell in (*site.area.cells(), *site.doorway) for task in game.tasks.on(cell)]:
            if mark.parent is None:
                game.tasks.cancel(mark.id)
    # A stock target is watched from when there is a maker for it.
    game.economy.reconsider(kind.work.outputs if kind.work else ())
    game.tasks.add(ConstructionTask(target=sites[0].name, effort={site.id: 0 for site in sites}))


def _make_room(game: Game, old: Building) -> None:
    """What is built over is refunded in full, so that cancelling its replacement loses no goods."""
    for task in game.tasks.on(old.id):
        game.tasks.remove_piece(task, old.id, finished_by=None)
        for child in game.tasks.children(task):
            for_old = isinstance(child, HaulTask) and child.destination == old.id
            if not child.finished and (for_old or (isinstance(child, ClearTask) and old.area.holds(child.cell))):
                game.tasks.cancel(child.id)
        if not task.finished:
            game.tasks.job(task).spawn_children(game, task)
    spend_number(game, old)
    remove_building(game, old, refund=game.kind_of(old).cost if old.built else {})


def _doorway(game: Game, site: Building) -> tuple[Cell, ...]:
    """The shortest way from the entrance, through trees and boulders, to ground that people can reach."""
    paths: list[tuple[Cell, ...]] = [(site.entrance,)] if site.entrance else []
    seen = set(site.area.cells())
    for path in paths:
        x, y = end = path[-1]
        if end in seen or not game.world.bounds.holds(end) or _in_the_way(game, end, None):
            continue
        seen.add(end)
        if game.routes.pawns.region(end) in game.layout.peopled_regions:
            return tuple(cell for cell in path if game.land.obstacle_at(cell))
        if len(path) <= LONGEST_DOORWAY:
            paths.extend((*path, (x + dx, y + dy)) for dx, dy in SIDES)
    return (site.entrance,) if site.entrance else ()
