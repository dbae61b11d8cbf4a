"""Brings someone up to a rank that a goal needs and nobody has."""

from collections.abc import Iterable, Iterator

from game.bot.outlook import Outlook
from game.commands.command import Command
from game.commands.labour import Pin, SendPawn
from game.model.actors import Pawn
from game.model.tasks import WorkTask


def best_rank(pawns: Iterable[Pawn], trade: str) -> int:
    return max((pawn.ranks.get(trade, 0) for pawn in pawns), default=0)


def school_of(outlook: Outlook) -> WorkTask | None:
    """The post at which that rank is earned."""
    world = outlook.world
    for ware in outlook.for_goals:
        rungs = [outlook.content.rungs[work.worker] for work in outlook.makers(ware).values()]
        trade, rank = min(rungs, key=lambda rung: rung.rank, default=("", 0))
        if rank > (best := best_rank(outlook.hands, trade)):
            posts = (task for task in world.tasks.values() if isinstance(task, WorkTask))
            fitting = (task for task in posts if task.trade == trade and task.rank <= best)
            return max(fitting, key=lambda task: (world.buildings[task.building].usable, task.rank), default=None)
    return None


def apprentice(outlook: Outlook, school: WorkTask | None) -> Iterator[Command]:
    """Experience is one person's, so one is kept at it."""
    settlers = outlook.settlers
    pupil = max(settlers, key=lambda pawn: pawn.experience.get(school.trade, 0), default=None) if school else None
    for pawn in settlers:
        if pawn.pinned_to and pawn is not pupil:
            yield Pin(pawn.name, False)
    if school and pupil and pupil.pinned_to != school.id and not school.obstacle:
        yield SendPawn(pupil.name, school.id)
