"""Notes what each workplace's open posts spend their hours on, so that a poor day's output has a cause."""

from collections.abc import Iterator

from game.model import reasons
from game.model.actors import Pawn
from game.model.chronicle import PostTime
from game.model.clock import day_of, is_night
from game.model.tasks import WorkTask
from game.rules.colony.routine import is_on_duty
from game.rules.game import Game

# Prime, so that it keeps step with no recipe.
EVERY_TICKS = 17
KEPT_DAYS = 2

_WHILE_EMPTY: dict[type, PostTime] = {
    type(None): PostTime.NO_WORKER,
    reasons.NoSupply: PostTime.NO_GOODS,
    reasons.TargetReached: PostTime.AT_TARGET,
    reasons.OutputFull: PostTime.FULL,
    reasons.NothingInRange: PostTime.NOTHING_IN_RANGE,
    reasons.OutOfSeason: PostTime.NOTHING_IN_RANGE,
    reasons.Damaged: PostTime.BROKEN,
    reasons.NoRoute: PostTime.CUT_OFF,
}


def keep_timesheets(game: Game) -> None:
    tick, sheets = game.world.tick, game.world.chronicle.timesheets
    if tick % EVERY_TICKS or is_night(tick):
        return
    today = sheets.setdefault(day_of(tick), {})
    for building in (each for each in game.layout.workplaces.values() if each.built):
        sheet = today.setdefault(building.id, {})
        for use in _posts_now(game, game.tasks.work_at(building.id)):
            sheet[use] = sheet.get(use, 0) + EVERY_TICKS
    if len(sheets) > KEPT_DAYS:
        del sheets[min(sheets)]


def _posts_now(game: Game, task: WorkTask) -> Iterator[PostTime]:
    for worker in task.assignees:
        yield _while_held(game, task, game.world.pawns[worker])
    for _ in range(task.open_slots - len(task.assignees)):
        yield _WHILE_EMPTY.get(type(task.obstacle), PostTime.PAUSED)


def _while_held(game: Game, task: WorkTask, worker: Pawn) -> PostTime:
    if not is_on_duty(game, worker):
        return PostTime.AWAY
    if load := game.world.transfers.get(worker.id):
        # Bringing a harvest in is the second half of an outing.
        return PostTime.WALKING if load.source == load.destination else PostTime.CARRYING
    if worker.step_ends > game.world.tick:
        return PostTime.WALKING
    return PostTime.NO_GOODS if worker.spot and not task.cycle_of(worker.id) else PostTime.WORKING
