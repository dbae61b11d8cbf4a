"""Keeps the records that trends and graphs are drawn from."""

from game.model.actors import Pawn
from game.model.chronicle import Output, Pursuit, Sample
from game.model.clock import TICKS_PER_DAY, day_of, is_night
from game.model.places import change_stock
from game.model.tasks import ClearTask, WorkTask
from game.rules.colony.routine import is_on_duty
from game.rules.colony.timesheets import keep_timesheets
from game.rules.colony.workplaces import round_ticks
from game.rules.game import Game

WARES_EVERY_TICKS = 120
HOURS_EVERY_TICKS = 10
KEPT_DAYS = 64


def keep_chronicle(game: Game) -> None:
    world, chronicle = game.world, game.world.chronicle
    if world.tick % WARES_EVERY_TICKS == 0:
        wares = {ware: count for ware in game.content.wares if (count := game.goods.in_stock(ware))}
        chronicle.samples.append(Sample(world.tick, len(world.pawns), wares))
        del chronicle.samples[: -KEPT_DAYS * TICKS_PER_DAY // WARES_EVERY_TICKS]
    if world.tick % HOURS_EVERY_TICKS == 0 and not is_night(world.tick):
        today = chronicle.hours.setdefault(day_of(world.tick), {})
        for pawn in world.pawns.values():
            pursuit = pursuit_of(game, pawn)
            today[pursuit] = today.get(pursuit, 0) + HOURS_EVERY_TICKS
        if len(chronicle.hours) > KEPT_DAYS:
            del chronicle.hours[min(chronicle.hours)]
    keep_timesheets(game)


def record_output(game: Game, post: WorkTask, worker: Pawn, ware: str, count: int) -> None:
    """With what a nominal workplace would have made in the same time."""
    chronicle, day = game.world.chronicle, day_of(game.world.tick)
    change_stock(chronicle.made, ware, count)
    game.economy.reconsider([ware])
    output = chronicle.output.setdefault(day, {}).setdefault(ware, Output())
    extra = 100 * count - round(100 * count * round_ticks(game, worker, post) / round_ticks(game, worker, post, 1))
    output.made, output.gained, output.lost = (
        output.made + count,
        output.gained + max(extra, 0),
        output.lost - min(extra, 0),
    )
    today = chronicle.recent_output.setdefault(day, {})
    today[post.building] = today.get(post.building, 0) + count
    for record, kept_days in ((chronicle.output, KEPT_DAYS), (chronicle.recent_output, 2)):
        if len(record) > kept_days:
            del record[min(record)]


def pursuit_of(game: Game, pawn: Pawn) -> Pursuit:
    world = game.world
    if not is_on_duty(game, pawn):
        return Pursuit.SOLDIERING if pawn.weapon else Pursuit.AWAY
    if pawn.task is None:
        return Pursuit.IDLE
    if pawn.id in world.transfers:
        return Pursuit.HAULING
    if pawn.step_ends > world.tick:
        return Pursuit.WALKING
    task = world.tasks[pawn.task]
    if isinstance(task, WorkTask):
        return Pursuit.PRODUCING if task.cycle_of(pawn.id) else Pursuit.IDLE
    return Pursuit.GATHERING if isinstance(task, ClearTask) and task.parent is None else Pursuit.BUILDING
