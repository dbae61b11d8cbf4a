"""What is being done, how far along it is, and by whom."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.grid import Cell, Feature
from game.model.actors import PLAIN_SKILL, Pawn
from game.model.clock import is_night, time_of_day
from game.model.places import Building, Stock
from game.model.tasks import WHOLE, AnyTask, ClearTask, ConstructionTask, HaulTask
from game.rules.colony import sites
from game.rules.colony.routine import is_on_duty
from game.rules.game import Game
from game.rules.labour.jobs import clear


class Material(NamedTuple):
    ware: str
    delivered: int
    coming: int
    needed: int


def job_at(game: Game, subject: int | Cell) -> AnyTask | None:
    """The task on a building's id or on a cell."""
    return next(iter(game.tasks.on(subject)), None)


def gatherable_at(game: Game, cell: Cell) -> Feature | None:
    return clear.gatherable_at(game, cell)


def salvage(game: Game, building: Building) -> Stock:
    return sites.salvage(game, building)


def pieces(game: Game, task: AnyTask) -> list[Building]:
    return [game.world.buildings[piece] for piece in task.effort if piece != WHOLE]


def piece_progress(game: Game, task: AnyTask, building: Building) -> float:
    return task.effort[building.id] / sites.effort_needed(game, building)


def progress(game: Game, task: AnyTask) -> float:
    if isinstance(task, ClearTask):
        return task.effort[WHOLE] / (game.content.gatherables[task.feature].work_ticks * PLAIN_SKILL)
    under_way = sum(piece_progress(game, task, building) for building in pieces(game, task))
    return (task.pieces_done + under_way) / max(1, task.pieces_done + len(task.effort))


def work_ticks_left(game: Game, task: AnyTask, workers: int) -> int:
    """For so many plain workers, with no walking, hauling or rest."""
    effort = sum(sites.effort_needed(game, each) - task.effort[each.id] for each in pieces(game, task))
    return -(-effort // (workers * PLAIN_SKILL))


def materials(game: Game, task: AnyTask) -> list[Material]:
    if not isinstance(task, ConstructionTask):
        return []
    unbuilt = pieces(game, task)
    hauls = [child for child in game.tasks.children(task) if isinstance(child, HaulTask) and child.assignees]
    return [
        Material(
            ware,
            delivered=each * task.pieces_done + sum(site.stock.get(ware, 0) for site in unbuilt),
            coming=sum(haul.count for haul in hauls if haul.ware == ware),
            needed=each * (task.pieces_done + len(unbuilt)),
        )
        for ware, each in game.kind_of(unbuilt[0]).cost.items()
    ]


def task_tree(game: Game) -> Iterator[tuple[int, AnyTask]]:
    """Every unfinished task with its depth, each parent before its children, the most important first."""

    def branch(task: AnyTask, depth: int) -> Iterator[tuple[int, AnyTask]]:
        yield depth, task
        for child in game.tasks.children(task):
            yield from branch(child, depth + 1)

    roots = (task for task in game.world.tasks.values() if task.parent is None)
    for root in sorted(roots, key=lambda task: -task.priority):
        yield from branch(root, 0)


def describe_task(game: Game, task: AnyTask) -> str:
    if isinstance(task, HaulTask):
        return f"Haul {game.content.wares[task.ware].counted(task.count)} to {task.target}"
    if isinstance(task, ClearTask):
        kind = game.content.gatherables[task.feature]
        return f"{kind.verb} a {kind.label.lower()}" + (f" for {task.target}" if task.target else "")
    return f"{'Build' if isinstance(task, ConstructionTask) else 'Demolish'} {task.target}"


def is_idle(game: Game, pawn: Pawn) -> bool:
    return pawn.task is None and is_on_duty(game, pawn)


def is_resting(game: Game, pawn: Pawn) -> bool:
    return is_night(game.world.tick) and not pawn.warden and not game.economy.load_of(pawn)


def working_on(game: Game, pawn: Pawn) -> tuple[str, Cell] | None:
    """The motion and the cell of the work, while the pawn is really at it."""
    arrived = pawn.spot == pawn.cell and pawn.step_ends <= game.world.tick
    if not pawn.task or not arrived or not is_on_duty(game, pawn) or game.world.encounter:
        return None
    task = game.world.tasks[pawn.task]
    if isinstance(task, ClearTask):
        return game.content.gatherables[task.feature].motion, task.cell
    if pawn.piece is None:
        return None
    x, y, width, height = game.world.buildings[pawn.piece].area
    return "hammer", (max(x, min(pawn.cell[0], x + width - 1)), max(y, min(pawn.cell[1], y + height - 1)))


def activity(game: Game, pawn: Pawn) -> str:
    world = game.world
    home = f" in {world.buildings[pawn.inside].name}" if pawn.inside else ""
    if not pawn.health:
        return f"Fallen; recovering{home} until {time_of_day(pawn.out_until)}"
    if world.encounter and (pawn.id in world.encounter.fighters or pawn.id in world.encounter.others):
        return "Fighting" if pawn.warden else "Fleeing"
    if pawn.making_way_for:
        return "Stepping clear of a site"
    if world.tick < pawn.hiding_until:
        return f"Hiding{home} from a monster"
    if is_resting(game, pawn):
        return f"Asleep{home}" if home or pawn.step_ends < world.tick else "Going to bed"
    if is_night(world.tick) and not game.economy.load_of(pawn):
        return "Keeping watch"
    if pawn.task:
        return describe_task(game, world.tasks[pawn.task])
    if game.tasks.next_for(pawn):
        return "Ready for work, as soon as time moves"
    if any(task.open_slots < task.max_workers and task.assignees for task in world.tasks.values()):
        return "Idle: every open slot is filled. Open another."
    return "Idle: no work can start" if world.tasks else "Idle: nothing has been ordered"
