"""What a workplace's next worker would do, or why there is nothing."""

from typing import NamedTuple

from game.content.definitions import Recipe, Workplace
from game.content.grid import Cell
from game.model.actors import PLAIN_SKILL, Pawn
from game.model.places import Building
from game.model.reasons import (
    Condemned,
    Damaged,
    NoSupply,
    NothingInRange,
    Obstacle,
    OutOfSeason,
    OutputFull,
    Paused,
    TargetReached,
)
from game.model.tasks import Cycle, HaulTask, WorkTask
from game.rules.colony import outings
from game.rules.colony.skills import effort_at_post
from game.rules.economy.needs import is_wanted, output_room, stock_target
from game.rules.game import Game
from game.rules.labour.task_index import Filed

# An outing's walk there and back, for each cell of the workplace's range.
WALK_TICKS_PER_RANGE = 4


class Begin(NamedTuple):
    recipe: int
    cell: Cell | None


class Errand(NamedTuple):
    """No hauler has taken this load, so the worker carries it."""

    haul: HaulTask


class AwaitInputs:
    """They are on their way."""


Step = Cycle | Begin | Errand | AwaitInputs


def workplace_of(game: Game, task: WorkTask) -> Workplace:
    work = game.kind_of(game.world.buildings[task.building]).work
    assert work is not None
    return work


def plain_halt(building: Building) -> Damaged | Paused | None:
    """These are told before any other reason."""
    return Damaged() if building.damaged else Paused() if building.paused else None


def round_ticks(game: Game, pawn: Pawn | None, post: WorkTask, scale: float | None = None) -> int:
    """Roughly how long the worker takes for one cycle's goods, with an outing's walk but no errands."""
    work, effort = workplace_of(game, post), effort_at_post(game, pawn, post, scale)
    return sum(-(-recipe.ticks * PLAIN_SKILL // effort) + WALK_TICKS_PER_RANGE * work.range for recipe in work.round)


def next_step(game: Game, task: WorkTask) -> Step | Obstacle:
    """Pure. The manager asks it whether to offer a post, and the worker what to do, so the two always agree."""
    building, work = game.world.buildings[task.building], workplace_of(game, task)
    if halt := plain_halt(building):
        return halt
    if game.tasks.is_condemned(building.id):
        return Condemned()
    if unfinished := task.cycle_of(None):
        return unfinished
    wanted = [index for index, recipe in enumerate(work.recipes) if is_wanted(game, work, recipe)]
    if len(work.outputs) > 1:
        wanted.sort(key=lambda index: _fullness(game, work.recipes[index]))
    obstacles = []
    for index in wanted:
        step = _step_for(game, task, building, work, index)
        if isinstance(step, Step):
            return step
        obstacles.append(step)
    # Want of room or of an input is told before there being nothing ripe, and otherwise the last recipe speaks.
    pressing = (each for each in obstacles if isinstance(each, OutputFull | NoSupply))
    return next(pressing, obstacles[-1]) if obstacles else TargetReached(work.outputs[0])


def set_paused(game: Game, building: Building, paused: bool) -> None:
    building.paused = paused
    game.economy.reconsider_places([building.id])
    for task in game.tasks.on((Filed.WORK, building.id)) if paused else ():
        for pawn in [game.world.pawns[each] for each in task.assignees]:
            if not (isinstance(task, WorkTask) and task.cycle_of(pawn.id)) and not game.transfers.load_of(pawn):
                game.tasks.stand_down(pawn)


def halt_at_once(game: Game, building: Building) -> None:
    """Cycles are put down as they are. Only a load in hand is delivered first."""
    for task in game.tasks.on((Filed.WORK, building.id)):
        for pawn in [game.world.pawns[each] for each in task.assignees]:
            if not game.transfers.load_of(pawn):
                game.tasks.stand_down(pawn)


def _fullness(game: Game, recipe: Recipe) -> int:
    """In hundredths of the stock target."""
    return min(
        (100 * game.goods.in_stock(ware) // max(1, stock_target(game, ware)) for ware in recipe.outputs), default=0
    )


def _step_for(game: Game, task: WorkTask, building: Building, work: Workplace, index: int) -> Step | Obstacle:
    recipe, goods = work.recipes[index], game.goods
    for ware, count in recipe.outputs.items():
        under_way = sum(work.recipes[cycle.recipe].outputs.get(ware, 0) for cycle in task.cycles)
        under_way += game.transfers.incoming(building.id, ware)
        if goods.free(building.id, ware) + under_way + count > output_room(work, ware):
            hauls = game.tasks.waiting_hauls((Filed.STORE_FROM, building.id))
            return next((Errand(haul) for haul in hauls if haul.ware == ware), OutputFull(ware))
    if lacking := [ware for ware, count in recipe.inputs.items() if goods.free(building.id, ware) < count]:
        return _fetch(game, building, recipe, lacking)
    if recipe.outing is None:
        return Begin(index, None)
    if outings.is_out_of_season(game, recipe.outing):
        return OutOfSeason(recipe.outing)
    cell = outings.next_cell(game, building, recipe.outing, task.open_slots)
    return Begin(index, cell) if cell else NothingInRange(recipe.outing)


def _fetch(game: Game, building: Building, recipe: Recipe, lacking: list[str]) -> Step | Obstacle:
    matched = {haul.ware: haul for haul in game.tasks.waiting_hauls((Filed.SUPPLY_TO, building.id)) if haul.source}
    step: Step = AwaitInputs()
    for ware in lacking:
        if game.goods.free(building.id, ware) + game.transfers.incoming(building.id, ware) < recipe.inputs[ware]:
            if ware not in matched:
                return NoSupply(ware)
            step = Errand(matched[ware])
    return step
