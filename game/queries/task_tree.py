"""Every unfinished task, in the order of the work board."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from game.model.tasks import (
    AnyTask,
    ConstructionTask,
    DeconstructionTask,
    GarrisonTask,
    HaulTask,
    OrderTask,
    Purpose,
    WorkTask,
)
from game.rules.game import Game
from game.rules.labour.task_index import Filed

_STANDING: dict[type, int] = {ConstructionTask: 0, DeconstructionTask: 0, OrderTask: 0, WorkTask: 1}


def with_depths(game: Game) -> Iterator[tuple[int, AnyTask]]:
    """Every unfinished task with its depth, the most important first. A workplace's loads stand under it."""
    return ((depth_of(game, task), task) for task in in_tree_order(game))


def in_tree_order(game: Game) -> list[AnyTask]:
    """One pass with no sort, as there may be thousands."""
    # By priority, and within that in the order in which hands go to them: building work, posts, the rest.
    roots: defaultdict[int, tuple[list[AnyTask], ...]] = defaultdict(lambda: ([], [], []))
    loads: defaultdict[int, list[AnyTask]] = defaultdict(list)
    for task in game.world.tasks.values():
        if task.parent:
            continue
        if type(task) is HaulTask and (post := _post_served(game, task)):
            loads[post].append(task)
        else:
            roots[task.priority][_STANDING.get(type(task), 2)].append(task)
    found: list[AnyTask] = []
    for priority in sorted(roots, reverse=True):
        for task in chain(*roots[priority]):
            found.append(task)
            if task.children:
                found += _descendants(game, task)
            elif type(task) is WorkTask or type(task) is GarrisonTask:
                found += loads.get(task.building, ())
    return found


def depth_of(game: Game, task: AnyTask) -> int:
    if task.parent:
        return 1 + depth_of(game, game.world.tasks[task.parent])
    return int(isinstance(task, HaulTask) and bool(_post_served(game, task)))


def _descendants(game: Game, task: AnyTask) -> list[AnyTask]:
    children = game.tasks.children(task)
    if not any(child.children for child in children):
        return children
    return [each for child in children for each in (child, *_descendants(game, child))]


def _post_served(game: Game, haul: HaulTask) -> int | None:
    """The workplace or garrison that the load is for, or from."""
    building = haul.source if haul.purpose is Purpose.STORE else haul.destination
    return building if game.tasks.has((Filed.WORK, building)) else None
