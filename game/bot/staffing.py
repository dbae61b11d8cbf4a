"""Shares too few hands among the sites and the workplaces, by slots and priorities."""

from collections.abc import Iterator

from game.bot.habits import Slots
from game.bot.outlook import Outlook
from game.bot.schooling import apprentice, school_of
from game.bot.targets import set_targets
from game.bot.urgency import DIRE, FOR_A_SITE, Urgency, urgency_of_wares
from game.commands.command import Command
from game.commands.labour import SetPriority, SetSlots
from game.content.definitions import Workplace
from game.model.tasks import AnyCrewTask, AnyTask, Priority, WorkTask
from game.queries import work

# What each further worker at one workplace is worth, against the one before.
FURTHER_WORKER = 0.72
SITE_URGENCY, FURTHER_BUILDER = 1.8, 0.7
# Someone who is at a post already is not moved for a small gain.
SETTLED = 1.15
WORTH_A_SLOT = 0.25
# A job with less than this left is over before a second worker has come.
LONG_JOB_DAYS = 0.2


def staff(outlook: Outlook) -> Iterator[Command]:
    school, urgency = school_of(outlook), urgency_of_wares(outlook)
    yield from set_targets(outlook, urgency, _workplace(outlook, school).outputs if school else ())
    yield from _share_out(outlook, urgency, school)
    yield from apprentice(outlook, school)


def _share_out(outlook: Outlook, urgency: Urgency, school: WorkTask | None) -> Iterator[Command]:
    """Every slot bids for a hand, and a third of the hands at most are kept back to haul."""
    tasks = [task for task in outlook.world.tasks.values() if isinstance(task, WorkTask | AnyCrewTask)]
    worth = {task.id: FOR_A_SITE if task is school else _worth(outlook, urgency, task) for task in tasks}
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


def _further(task: AnyTask) -> float:
    return FURTHER_WORKER if isinstance(task, WorkTask) else FURTHER_BUILDER


def _worth(outlook: Outlook, urgency: Urgency, task: AnyTask) -> float:
    if not isinstance(task, WorkTask):
        return SITE_URGENCY * (task.priority >= Priority.NORMAL)
    workplace = _workplace(outlook, task)
    # The end of a chain turns what is already paid for into goods, and an expert's post yields more.
    bonus = 1 + 0.1 * bool(workplace.recipes[0].inputs) + 0.1 * task.rank
    return bonus * max((urgency[ware] for ware in workplace.outputs), default=0.3)


def _can_be_worked(outlook: Outlook, task: AnyTask) -> bool:
    if isinstance(task, WorkTask) and not _qualified(outlook, task):
        return False
    return bool(task.assignees) or task.obstacle is None


def _most_slots(outlook: Outlook, task: AnyTask) -> int:
    if outlook.habits.slots is Slots.NEVER_A_SECOND:
        return 1
    if isinstance(task, WorkTask):
        return min(task.max_workers, _qualified(outlook, task))
    days = sum(outlook.sim.kind_of(each).build_days for each in work.pieces(outlook.sim, task))
    return (
        task.max_workers if days * (1 - work.progress(outlook.sim, task)) > LONG_JOB_DAYS else len(task.assignees) or 1
    )


def _qualified(outlook: Outlook, post: WorkTask) -> int:
    return sum(pawn.ranks.get(post.trade, 0) >= post.rank for pawn in outlook.hands)


def _workplace(outlook: Outlook, post: WorkTask) -> Workplace:
    workplace = outlook.sim.kind_of(outlook.world.buildings[post.building]).work
    assert workplace is not None
    return workplace
