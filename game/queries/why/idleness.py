"""Why a pawn has nothing to do."""

from game.model.actors import Pawn
from game.model.reasons import NobodyFree
from game.model.tasks import AnyCrewTask, WorkTask
from game.queries import remedies
from game.queries.why.answers import Why, because
from game.queries.why.tracing import why_waiting
from game.queries.work import is_idle, name_of, place_of
from game.rules.colony.workplaces import Step, next_step
from game.rules.economy.staffing import requirement_of
from game.rules.game import Game


def why_idle(game: Game, pawn: Pawn) -> Why | None:
    """The most useful answer first: a slot to open, then a stall to mend, then a workplace to build."""
    if not is_idle(game, pawn):
        return None
    reason, idle = NobodyFree(), f"{pawn.name} is idle"
    if game.tasks.next_for(pawn):
        return because(reason, f"{pawn.name} sets out as soon as time moves", pawn.id)
    jobs = [task for task in game.world.tasks.values() if isinstance(task, AnyCrewTask | WorkTask)]
    jobs.sort(key=lambda task: (-task.priority, isinstance(task, WorkTask)))
    for task in jobs:
        useful = not isinstance(task, WorkTask) or (
            requirement_of(game, task).admits(pawn) and isinstance(next_step(game, task), Step)
        )
        if task.assignees and not task.has_free_slot and useful and (remedy := remedies.open_slot(task)):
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
