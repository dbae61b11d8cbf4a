"""Why a pawn has nothing to do."""

from heapq import nsmallest

from game.content.grid import distance
from game.model.actors import Pawn
from game.model.reasons import NobodyFree
from game.model.tasks import AnyCrewTask, WorkTask
from game.queries import remedies, work
from game.queries.remedies import Send
from game.queries.why.answers import Why, because
from game.queries.why.hands import taken_off
from game.queries.why.tracing import why_waiting
from game.queries.work import cell_of, is_idle, name_of, place_of
from game.rules.colony.skills import effort_at_post
from game.rules.colony.workplaces import Step, next_step
from game.rules.economy.staffing import can_fill, requirement_of
from game.rules.game import Game
from game.rules.labour.posts import to_relieve

# In a city, only the nearest are looked into.
MOST_JOBS = 64
WORTH_A_SWAP = 1.25


def why_idle(game: Game, pawn: Pawn) -> Why | None:
    """The most useful answer first: a job to be sent to, a slot to open, a stall to mend, a workplace to build."""
    if not is_idle(game, pawn):
        return None
    reason, idle = NobodyFree(), f"{pawn.name} is idle"
    if game.tasks.next_for(pawn):
        return because(reason, f"{pawn.name} is about to set out", pawn.id)
    jobs = work.jobs(game)
    if len(jobs) > MOST_JOBS:
        jobs = nsmallest(MOST_JOBS, jobs, key=lambda task: distance(pawn.cell, cell_of(game, task)))
    jobs.sort(key=lambda task: (-task.priority, isinstance(task, WorkTask)))
    for task in jobs:
        if pawn.id in task.barred and task.has_free_slot and not task.obstacle and _has_work_for(game, task, pawn):
            return taken_off(game, task, pawn).behind(idle, pawn.id)
        if isinstance(task, WorkTask) and (slower := _slower_than(game, task, pawn)):
            text = f"{slower.name} is slower at {task.target}, but was free when the post was, and keeps it"
            swap = Send("Put them in that place", pawn.name, task.id)
            return because(reason, text, task.building, swap).behind(idle, pawn.id)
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
    text = "no job has work for another pair of hands" if jobs else "nothing has been ordered"
    return because(reason, text, None, remedies.build(game, *missing), stuck=True).behind(idle, pawn.id)


def _slower_than(game: Game, post: WorkTask, pawn: Pawn) -> Pawn | None:
    """One of a full crew, whom the pawn would outdo by enough to be worth a click."""
    held = to_relieve(game, post)
    if held is None or post.obstacle or pawn.id in post.barred or not can_fill(game, post, pawn):
        return None
    return held if effort_at_post(game, pawn, post) >= WORTH_A_SWAP * effort_at_post(game, held, post) else None


def _has_work_for(game: Game, task: AnyCrewTask | WorkTask, pawn: Pawn) -> bool:
    if not isinstance(task, WorkTask):
        return True
    return requirement_of(game, task).admits(pawn) and isinstance(next_step(game, task), Step)
