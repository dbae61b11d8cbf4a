"""Why a pawn has nothing to do."""

from heapq import nsmallest

from game.content.grid import distance
from game.model.actors import Pawn
from game.model.reasons import NobodyFree
from game.model.tasks import AnyCrewTask, WorkTask
from game.queries import remedies, work
from game.queries.why.answers import Why, because
from game.queries.why.tracing import why_waiting
from game.queries.work import cell_of, is_idle, name_of, place_of
from game.rules.colony.workplaces import Step, next_step
from game.rules.economy.staffing import requirement_of
from game.rules.game import Game

# In a city, only the nearest are looked into.
MOST_JOBS = 64


def why_idle(game: Game, pawn: Pawn) -> Why | None:
    """The most useful answer first: a slot to open, then a stall to mend, then a workplace to build."""
    if not is_idle(game, pawn):
        return None
    reason, idle = NobodyFree(), f"{pawn.name} is idle"
    if game.tasks.next_for(pawn):
        return because(reason, f"{pawn.name} sets out as soon as time moves", pawn.id)
    jobs = work.jobs(game)
    if len(jobs) > MOST_JOBS:
        jobs = nsmallest(MOST_JOBS, jobs, key=lambda task: distance(pawn.cell, cell_of(game, task)))
    jobs.sort(key=lambda task: (-task.priority, isinstance(task, WorkTask)))
    for task in jobs:
        remedy = remedies.open_slot(game, task) if task.assignees and not task.has_free_slot else None
        if remedy and _has_work_for(game, task, pawn):
            return because(
                reason, f"every open slot at {name_of(task)} is filled", place_of(game, task), remedy
            ).behind(idle, pawn.id)
    whys = [why for task in jobs if (why := why_waiting(game, task))]
    if whys:
        return max(whys, key=lambda why: why.stuck).behind(idle, pawn.id)
    missing = (
        name
        for name, kind in game.content.buildings.items()
        if kind.work and kind.work.outputs and not game.layout.of_kind[name]
    )
    text = "every job has all the hands that it can take" if jobs else "nothing has been ordered"
    return because(reason, text, None, remedies.build(game, *missing), stuck=True).behind(idle, pawn.id)


def _has_work_for(game: Game, task: AnyCrewTask | WorkTask, pawn: Pawn) -> bool:
    if not isinstance(task, WorkTask):
        return True
    return requirement_of(game, task).admits(pawn) and isinstance(next_step(game, task), Step)
