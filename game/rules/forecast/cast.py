"""Who and what takes part in a rehearsal. The rest is left out, so that its cost does not grow with the colony."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from game.content.grid import Cell, coordinates, distance, distances
from game.model.actors import Pawn
from game.model.tasks import AnyCrewTask, AnyTask, GarrisonTask, WorkTask
from game.rules.game import Game
from game.rules.labour.offers import grade_of

T = TypeVar("T")

MOST_RIVALS = 12
# In a colony of more people than this, a site is the concern of its own neighbourhood.
CROWD = 64
CROWD_RIVALS, CROWD_HANDS, CROWD_LENDERS, CROWD_OTHER_WORK = 4, 12, 6, 12


class Cast(NamedTuple):
    rivals: list[AnyCrewTask]
    pawns: list[Pawn]
    # What a pawn could turn to for want of building work, and where.
    other_work: list[tuple[AnyTask, Cell]]


def is_crowded(game: Game) -> bool:
    return len(game.world.pawns) > CROWD


def site_of(game: Game, task: AnyCrewTask) -> Cell:
    return game.world.buildings[next(iter(task.effort))].area.centre


def cast_for(game: Game, task: AnyCrewTask) -> Cast:
    world, site, places = game.world, site_of(game, task), game.tasks.index.places
    regions = {region for piece in task.effort for region in game.layout.approaches(world.buildings[piece])}
    rivals: list[AnyCrewTask] = []
    other_work: list[tuple[AnyTask, Cell]] = []
    for other in world.tasks.values():
        if other.parent or (other.priority < task.priority and type(other) is not WorkTask):
            continue
        if isinstance(other, AnyCrewTask):
            if other is not task and (other.children or not other.obstacle):
                rivals.append(other)
        elif not other.obstacle and other.has_free_slot and type(other) is not GarrisonTask:
            other_work += [(other, cell) for region, cell in places[other.id].items() if region in regions]
    rivals.sort(key=lambda other: (-other.priority, distance(site_of(game, other), site), other.id))
    pawns = [pawn for pawn in world.pawns.values() if not pawn.weapon]
    if not is_crowded(game):
        return Cast(rivals[:MOST_RIVALS], _within(game, regions, pawns), other_work)
    other_work = _by_distance(other_work, [cell for _, cell in other_work], site)[: 8 * CROWD_OTHER_WORK]
    other_work.sort(key=lambda pair: (-pair[0].priority, -grade_of(pair[0])))
    rivals = rivals[:CROWD_RIVALS]
    neighbours = _neighbours(game, [task, *rivals], _by_distance(pawns, [pawn.cell for pawn in pawns], site), regions)
    return Cast(rivals, neighbours, other_work[:CROWD_OTHER_WORK])


def _neighbours(game: Game, jobs: list[AnyCrewTask], pawns: list[Pawn], regions: Collection[int]) -> list[Pawn]:
    """Those on the jobs or promised to them, and the first of the rest: the idle, haulers, and the holders of posts."""
    world, tasks = game.world, game.world.tasks
    found = {each for job in jobs for task in (job, *game.tasks.children(job)) for each in task.assignees}
    found.update(each for job in jobs for each in job.expected)
    idle = [pawn for pawn in pawns if not pawn.task][:CROWD_HANDS]
    passing = (pawn for pawn in pawns if pawn.task and type(tasks[pawn.task]) is not WorkTask)
    lenders = (pawn for pawn in pawns if pawn.task and type(tasks[pawn.task]) is WorkTask and not pawn.pinned)
    others = (*idle, *islice(passing, CROWD_HANDS - len(idle) // 2), *islice(lenders, CROWD_LENDERS))
    return _within(game, regions, [world.pawns[each] for each in sorted(found | {pawn.id for pawn in others})])


def _within(game: Game, regions: Collection[int], pawns: list[Pawn]) -> list[Pawn]:
    return [pawn for pawn in pawns if game.routes.pawns.region(pawn.cell) in regions]


def _by_distance(things: Sequence[T], cells: list[Cell], site: Cell) -> list[T]:
    xs, ys = coordinates(cells)
    return [things[place] for place in distances(xs, ys, site).argsort(kind="stable").tolist()]
