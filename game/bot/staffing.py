"""Shares too few hands among the sites and the workplaces, by slots, priorities and stock targets."""

from collections.abc import Iterator

from game.bot.habits import Slots
from game.bot.outlook import DIRE, FOR_A_GOAL, FOR_A_SITE, Outlook
from game.commands.colony import SetStockTarget
from game.commands.command import Command
from game.commands.labour import Pin, SendPawn, SetPriority, SetSlots
from game.model.tasks import AnyCrewTask, AnyTask, Priority, WorkTask
from game.queries import goods, work

# What each further worker at one workplace is worth, against the one before.
FURTHER_WORKER = 0.72
SITE_URGENCY, FURTHER_BUILDER = 1.8, 0.7
# Someone who is at a post already is not moved for a small gain.
SETTLED = 1.15
WORTH_A_SLOT = 0.25
# A job with less than this left is over before a second worker has come.
LONG_JOB_DAYS = 0.2


def staff(outlook: Outlook) -> Iterator[Command]:
    school = outlook.school
    yield from _set_targets(outlook, _outputs(outlook, school) if school else ())
    tasks = [task for task in outlook.world.tasks.values() if isinstance(task, WorkTask | AnyCrewTask)]
    worth = {task.id: FOR_A_SITE if task is school else _worth(outlook, task) for task in tasks}
    claims = sorted(
        (-worth[task.id] * _further(task) ** slot * (SETTLED if slot < len(task.assignees) else 1), task.id)
        for task in tasks
        if _can_be_worked(outlook, task)
        for slot in range(_most_slots(outlook, task))
    )
    haulers = sum(bool(task.parent and not task.obstacle) for task in outlook.world.tasks.values())
    hands = len(outlook.hands) - min(haulers, len(outlook.hands) // 3)
    granted = [task_id for value, task_id in claims[:hands] if -value >= WORTH_A_SLOT]
    cut = -claims[hands - 1][0] if 0 < hands <= len(claims) else 0
    for task in tasks:
        slots = task.max_workers if outlook.habits.slots is Slots.ALWAYS_ALL else max(1, granted.count(task.id))
        if slots != task.open_slots:
            yield SetSlots(task.id, slots)
        if isinstance(task, WorkTask):
            wanted = task.id in granted or (task.obstacle and worth[task.id] > max(cut, WORTH_A_SLOT))
            priority = (
                Priority.LOW if not wanted else Priority.HIGH if worth[task.id] >= 0.9 * DIRE else Priority.NORMAL
            )
            if priority != task.priority:
                yield SetPriority(task.id, priority.value)
    yield from _apprentice(outlook, school)


def _further(task: AnyTask) -> float:
    return FURTHER_WORKER if isinstance(task, WorkTask) else FURTHER_BUILDER


def _worth(outlook: Outlook, task: AnyTask) -> float:
    if not isinstance(task, WorkTask):
        return SITE_URGENCY * (task.priority >= Priority.NORMAL)
    kind = outlook.sim.kind_of(outlook.world.buildings[task.building])
    assert kind.work is not None
    # The end of a chain turns what is already paid for into goods, and an expert's post yields more.
    bonus = 1 + 0.1 * bool(kind.work.recipes[0].inputs) + 0.1 * task.rank
    return bonus * max((outlook.urgency[ware] for ware in kind.work.outputs), default=0.3)


def _can_be_worked(outlook: Outlook, task: AnyTask) -> bool:
    if isinstance(task, WorkTask) and not any(pawn.ranks.get(task.trade, 0) >= task.rank for pawn in outlook.hands):
        return False
    return bool(task.assignees) or task.obstacle is None


def _most_slots(outlook: Outlook, task: AnyTask) -> int:
    if outlook.habits.slots is Slots.NEVER_A_SECOND:
        return 1
    if isinstance(task, WorkTask):
        return min(task.max_workers, sum(pawn.ranks.get(task.trade, 0) >= task.rank for pawn in outlook.hands))
    days = sum(outlook.sim.kind_of(each).build_days for each in work.pieces(outlook.sim, task))
    return (
        task.max_workers if days * (1 - work.progress(outlook.sim, task)) > LONG_JOB_DAYS else len(task.assignees) or 1
    )


def _outputs(outlook: Outlook, post: WorkTask) -> tuple[str, ...]:
    workplace = outlook.sim.kind_of(outlook.world.buildings[post.building]).work
    return workplace.outputs if workplace else ()


def _set_targets(outlook: Outlook, for_practice: tuple[str, ...]) -> Iterator[Command]:
    """Raised for what is wanted in bulk, and lowered for what is dear, so that no iron is forged for nothing."""
    sim, content = outlook.sim, outlook.content
    for ware, kind in content.wares.items():
        usual = kind.target + kind.target_per_head * len(outlook.world.pawns)
        recipes = (each for name in content.makers[ware] if (it := content.buildings[name].work) for each in it.recipes)
        forged = any(len(each.inputs) > 1 for each in recipes) and not kind.food
        wanted = None
        if (ware in for_practice or outlook.urgency[ware] >= FOR_A_GOAL / 2) and outlook.stock[ware] >= usual - 4:
            wanted = 10 * (outlook.stock[ware] // 10 + 3)
        elif forged and outlook.urgency[ware] == 0:
            wanted = 0
        target = goods.target_for(sim, ware)
        if wanted != (None if target.is_default else target.count_wanted):
            yield SetStockTarget(ware, wanted)


def _apprentice(outlook: Outlook, school: WorkTask | None) -> Iterator[Command]:
    """Experience is one person's, so one is kept at it."""
    settlers = [pawn for pawn in outlook.hands if not pawn.warden]
    pupil = max(settlers, key=lambda pawn: pawn.experience.get(school.trade, 0), default=None) if school else None
    for pawn in settlers:
        if pawn.pinned_to and pawn is not pupil:
            yield Pin(pawn.name, False)
    if school and pupil and pupil.pinned_to != school.id and not school.obstacle:
        yield SendPawn(pupil.name, school.id)
