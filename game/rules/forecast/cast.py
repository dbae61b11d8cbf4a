"""Who and what takes part in a rehearsal. The rest is left out, so that its cost does not grow with the colony."""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from game.content.grid import Cell, coordinates, distance, distances
from game.model.actors import Pawn
from game.model.tasks import (
    AnyCrewTask,
    AnyTask,
    ConstructionTask,
    DeconstructionTask,
    GarrisonTask,
    OrderTask,
    WorkTask,
)
from game.rules.game import Game
from game.rules.labour.offers import Grade, grade_of

T = TypeVar("T")

MOST_RIVALS = 12
# In a colony of more people than this, a site is the concern of its own neighbourhood.
CROWD = 64
CROWD_RIVALS, CROWD_HANDS, CROWD_LENDERS, CROWD_POSTS = 4, 12, 4, 6
_CREW_TASKS = (ConstructionTask, DeconstructionTask, OrderTask)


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
    world, site = game.world, site_of(game, task)
    regions = {region for piece in task.effort for region in game.layout.approaches(world.buildings[piece])}
    rivals = [
        other
        for other in world.tasks.values()
        if isinstance(other, _CREW_TASKS) and other is not task and other.priority >= task.priority
        if other.children or not other.obstacle
    ]
    rivals.sort(key=lambda other: (-other.priority, distance(site_of(game, other), site), other.id))
    pawns = [pawn for pawn in world.pawns.values() if not pawn.weapon]
    if not is_crowded(game):
        wanted = (each for each in world.tasks.values() if each.priority >= task.priority or isinstance(each, WorkTask))
        return Cast(rivals[:MOST_RIVALS], _within(game, regions, pawns), _on_offer(game, regions, wanted))
    # A chore is soon done, so of other work only a post would keep a hand from the site.
    offers, rivals = game.tasks.index.offers, rivals[:CROWD_RIVALS]
    vacant = sorted({each for region in regions if region in offers for each in offers[region].posts})
    posts = _on_offer(game, regions, (world.tasks[each] for each in vacant))
    posts = _by_distance(posts, [cell for _, cell in posts], site)[:CROWD_POSTS]
    pawns = _by_distance(pawns, [pawn.cell for pawn in pawns], site)
    return Cast(rivals, _neighbours(game, [task, *rivals], pawns, regions), posts)


def _on_offer(game: Game, regions: Collection[int], tasks: Iterable[AnyTask]) -> list[tuple[AnyTask, Cell]]:
    return [
        (task, cell)
        for task in tasks
        if task.has_free_slot and grade_of(task) is not Grade.BUILDING and not isinstance(task, GarrisonTask)
        for region, cell in game.tasks.index.places[task.id].items()
        if region in regions
    ]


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
