"""Where a building may go, and laying out its site."""

from game.content.definitions import BuildingKind
from game.content.grid import SIDES, Cell, Facing, Terrain
from game.model.places import Building
from game.model.tasks import ClearTask, ConstructionTask, HaulTask
from game.rules.colony.sites import remove_building
from game.rules.game import Game
from game.rules.labour.jobs.clear import gatherable_at

LONGEST_DOORWAY = 6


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
            name=name if name and not sites else game.layout.numbered_name(kind.label),
            kind=kind_id,
            area=area,
            facing=facing,
            entrance=area.entrance(facing) if kind.entrance else None,
            built=False,
        )
        site.doorway = _doorway(game, site)
        game.layout.add_building(site)
        game.map_changed(area)
        sites.append(site)
    for site in sites:
        if kind.solid:
            game.economy.shove_aside(site.area.cells())
        for mark in [task for cell in (*site.area.cells(), *site.doorway) for task in game.tasks.on(cell)]:
            if mark.parent is None:
                game.tasks.cancel(mark.id)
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
            return tuple(cell for cell in path if gatherable_at(game, cell))
        if len(path) <= LONGEST_DOORWAY:
            paths.extend((*path, (x + dx, y + dy)) for dx, dy in SIDES)
    return (site.entrance,) if site.entrance else ()
