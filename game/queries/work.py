"""What is being done, how far along it is, and by whom."""

from collections import Counter
from typing import NamedTuple

from game.content.grid import Cell
from game.model.actors import PLAIN_SKILL, Pawn
from game.model.clock import TICKS_PER_HOUR, is_night, since_dawn
from game.model.places import Building, Stock
from game.model.tasks import (
    WHOLE,
    AnyCrewTask,
    AnyTask,
    ClearTask,
    ConstructionTask,
    DeconstructionTask,
    GarrisonTask,
    HaulTask,
    OrderTask,
    Post,
    Purpose,
    WorkTask,
)
from game.model.upkeep import OrderKind
from game.queries.wording import wares_in_words
from game.rules.colony import routine, sites
from game.rules.colony.workplaces import workplace_of
from game.rules.game import Game
from game.rules.labour.materials import SuppliedTask, cost_and_delivered
from game.rules.labour.stretches import is_all_asked_for
from game.rules.labour.task_index import Filed

ORDER_VERBS = {OrderKind.REPAIR: "Repair", OrderKind.OVERHAUL: "Overhaul", OrderKind.MAINTAIN: "Tune"}
ORDER_NOUNS = {OrderKind.REPAIR: "repair", OrderKind.OVERHAUL: "overhaul", OrderKind.MAINTAIN: "tuning"}
_JOBS = (WorkTask, ConstructionTask, DeconstructionTask, OrderTask)


class Material(NamedTuple):
    ware: str
    delivered: int
    coming: int
    needed: int


def job_at(game: Game, subject: int | Cell) -> AnyTask | None:
    """The task on a cell or pile. On a building: its site, demolition or order, else its workplace."""
    for filed in (subject, (Filed.WORK, subject), (Filed.STORE_FROM, subject)):
        for task in game.tasks.on(filed):
            return task
    return None


def jobs(game: Game) -> list[AnyCrewTask | WorkTask]:
    """The tasks that have slots for settlers."""
    return [task for task in game.world.tasks.values() if isinstance(task, _JOBS)]


def newest_mark(game: Game) -> Cell | None:
    return next((task.cell for task in reversed(game.world.tasks.values()) if isinstance(task, ClearTask)), None)


def post_at(game: Game, building: int) -> WorkTask | None:
    return next((task for task in game.tasks.on((Filed.WORK, building)) if isinstance(task, WorkTask)), None)


def posts_making(game: Game, ware: str) -> list[WorkTask]:
    makers = (each for kind in game.content.makers[ware] for each in game.layout.of_kind[kind].values())
    return [game.tasks.work_at(each.id) for each in makers if each.built]


def salvage(game: Game, building: Building) -> Stock:
    return sites.salvage(game, building)


def pieces(game: Game, task: AnyTask) -> list[Building]:
    return [game.world.buildings[piece] for piece in task.effort if piece != WHOLE]


def piece_progress(game: Game, task: AnyTask, building: Building) -> float:
    return min(1, task.effort[building.id] / sites.effort_needed(game, task, building))


def progress(game: Game, task: AnyTask) -> float:
    if isinstance(task, ClearTask):
        return task.effort[WHOLE] / (game.content.gatherables[task.feature].work_ticks * PLAIN_SKILL)
    if isinstance(task, WorkTask):
        recipes = workplace_of(game, task).recipes
        return max((cycle.effort / (recipes[cycle.recipe].ticks * PLAIN_SKILL) for cycle in task.cycles), default=0)
    under_way = sum(piece_progress(game, task, building) for building in pieces(game, task))
    return (task.pieces_done + under_way) / max(1, task.pieces_done + len(task.effort))


def materials(game: Game, task: AnyTask) -> list[Material]:
    if not isinstance(task, SuppliedTask):
        return []
    accounts = [cost_and_delivered(game, task, piece) for piece in pieces(game, task)]
    hauls = [child for child in game.tasks.children(task) if isinstance(child, HaulTask) and child.assignees]
    return [
        Material(
            ware,
            delivered=each * task.pieces_done + sum(delivered.get(ware, 0) for _, delivered in accounts),
            coming=sum(haul.count for haul in hauls if haul.ware == ware),
            needed=each * (task.pieces_done + len(accounts)),
        )
        for ware, each in accounts[0][0].items()
    ]


def awaited_at(game: Game, task: AnyTask) -> list[Pawn]:
    """Those to whom a slot is promised, and last those who are pinned to it but elsewhere."""
    pinned = [each.id for each in game.world.pawns.values() if each.pinned_to == task.id and each.task != task.id]
    return [game.world.pawns[each] for each in (*(each for each in task.expected if each not in pinned), *pinned)]


def next_step_of_run(game: Game, task: AnyTask) -> str:
    """What the builders of a dragged run are waiting for, if it is its goods."""
    lacking = Counter[str]()
    for haul in (each for each in game.tasks.children(task) if isinstance(each, HaulTask)):
        lacking[haul.ware] += haul.count
    if (
        not isinstance(task, ConstructionTask)
        or len(task.effort) < 2
        or not lacking
        or game.layout.is_further_out(task.effort)
    ):
        return ""
    wanted = wares_in_words(game.content, lacking)
    if is_all_asked_for(game, task):
        return f"There are goods for all that is left, and it is quickest to bring them first: {wanted} more."
    return f"Goods are short, so it is built a stretch at a time. The next stretch waits for {wanted}."


def describe_task(game: Game, task: AnyTask) -> str:
    if isinstance(task, HaulTask):
        return f"Haul {game.content.wares[task.ware].counted(task.count)} to {task.target}"
    if isinstance(task, ClearTask):
        kind = game.content.gatherables[task.feature]
        return f"{kind.verb} a {kind.label.lower()}" + (f" for {task.target}" if task.target else "")
    if isinstance(task, WorkTask):
        return f"Work at {task.target}"
    if isinstance(task, GarrisonTask):
        return f"{'Train at' if task.trains else 'Guard'} {task.target}"
    if isinstance(task, OrderTask):
        return f"{ORDER_VERBS[task.work]} {task.target}"
    return f"{'Build' if isinstance(task, ConstructionTask) else 'Demolish'} {task.target}"


def name_of(task: AnyTask) -> str:
    """In a sentence. An order is not called by its building's name alone, which stands for the workplace."""
    return f"the {ORDER_NOUNS[task.work]} of {task.target}" if isinstance(task, OrderTask) else task.target or ""


def place_of(game: Game, task: AnyTask) -> int | Cell:
    """The building or pile that it concerns, or the cell of a mark."""
    if isinstance(task, ClearTask):
        return task.cell
    if isinstance(task, Post):
        return task.building
    if isinstance(task, HaulTask):
        return (
            task.source
            if task.source and task.source in game.world.piles and task.purpose is Purpose.STORE
            else task.destination
        )
    return next(iter(task.effort))


def cell_of(game: Game, task: AnyTask) -> Cell:
    cell = whereabouts(game, place_of(game, task))
    assert cell is not None
    return cell


def whereabouts(game: Game, place: int | Cell) -> Cell | None:
    """Of anything with an id, if it is still there."""
    world = game.world
    if not isinstance(place, int):
        return place
    if large := world.buildings.get(place) or world.barrows.get(place):
        return large.area.centre
    small = world.pawns.get(place) or world.monsters.get(place) or world.piles.get(place)
    return small.cell if small else None


def is_idle(game: Game, pawn: Pawn) -> bool:
    return pawn.task is None and routine.is_on_duty(game, pawn)


def idle_pawns(game: Game) -> list[Pawn]:
    return [pawn for pawn in game.world.pawns.values() if pawn.task is None and routine.is_on_duty(game, pawn)]


def has_long_been_idle(game: Game, pawn: Pawn) -> bool:
    tick = game.world.tick
    return is_idle(game, pawn) and min(tick - pawn.idle_since, since_dawn(tick)) >= TICKS_PER_HOUR


def works_late(game: Game, pawn: Pawn) -> bool:
    return routine.works_late(game, pawn)


def is_resting(game: Game, pawn: Pawn) -> bool:
    world = game.world
    supping = pawn.id in world.pickups or world.tick < pawn.busy_until
    on_watch = pawn.warden or (pawn.weapon and (world.tick < pawn.alarm_until or pawn.inside in game.layout.towers))
    return is_night(world.tick) and not on_watch and not supping and not works_late(game, pawn)


def working_on(game: Game, pawn: Pawn) -> tuple[str, Cell] | None:
    """The motion and the cell of the work, while the pawn is really at it."""
    arrived = pawn.spot == pawn.cell and pawn.step_ends <= game.world.tick
    if not pawn.task or not arrived or not routine.is_on_duty(game, pawn) or game.world.encounter:
        return None
    task = game.world.tasks[pawn.task]
    if isinstance(task, ClearTask):
        return game.content.gatherables[task.feature].motion, task.cell
    if isinstance(task, WorkTask) and (cycle := task.cycle_of(pawn.id)):
        motion = workplace_of(game, task).recipes[cycle.recipe].motion
        return motion, cycle.cell or game.world.buildings[task.building].area.nearest_to(pawn.cell)
    return ("hammer", game.world.buildings[pawn.piece].area.nearest_to(pawn.cell)) if pawn.piece else None


def is_running(game: Game, building: Building) -> bool:
    """Whether a workplace's wheels turn and its chimney smokes."""
    task = post_at(game, building.id)
    return task is not None and any(cycle.worker and cycle.effort for cycle in task.cycles)
