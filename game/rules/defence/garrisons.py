"""Posting soldiers to towers and yards, by the same requirements and bias as any post."""

from game.model.actors import Pawn
from game.model.defence import Roster
from game.model.places import Building
from game.model.reasons import Condemned, NoSupply, Obstacle
from game.model.tasks import GarrisonTask, HaulTask
from game.rules.colony.workplaces import plain_halt
from game.rules.defence.soldiers import is_pinned_as_a_soldier
from game.rules.economy.staffing import best_worker, can_fill, requirement_of
from game.rules.game import Game
from game.rules.labour.task_index import Filed


def garrison_at(game: Game, building: int) -> GarrisonTask:
    """Every finished tower and yard has one."""
    (task,) = game.tasks.on((Filed.WORK, building))
    assert isinstance(task, GarrisonTask)
    return task


def all_garrisons(game: Game) -> list[GarrisonTask]:
    """In the order that they are filled: by priority, and then towers before yards."""
    found = (garrison_at(game, each.id) for each in game.layout.garrisons.values() if each.built)
    return sorted(found, key=lambda task: (-task.priority, task.trains, task.id))


def roster_of(game: Game, task: GarrisonTask) -> Roster:
    roster = game.world.buildings[task.building].roster
    assert roster is not None
    return roster


def posted_at(game: Game, pawn: Pawn) -> GarrisonTask | None:
    task = game.world.tasks[pawn.task] if pawn.task else None
    return task if isinstance(task, GarrisonTask) else None


def free_soldiers(game: Game) -> list[Pawn]:
    """With no post, and not on their way to relieve anyone."""
    rosters = (each.roster for each in game.layout.garrisons.values())
    walkers = {roster.exchange.walker for roster in rosters if roster and roster.exchange}
    return [
        pawn for pawn in game.layout.fighters.values() if pawn.weapon and pawn.task is None and pawn.id not in walkers
    ]


def food_held(game: Game, yard: Building) -> int:
    return sum(game.goods.free(yard.id, ware) for ware in game.content.foods)


def food_to_fetch(game: Game, yard: Building) -> HaulTask | None:
    return next((haul for haul in game.tasks.waiting_hauls((Filed.SUPPLY_TO, yard.id)) if haul.source), None)


def halt_of(game: Game, task: GarrisonTask) -> Obstacle | None:
    building = game.world.buildings[task.building]
    if halt := plain_halt(building):
        return halt
    if game.tasks.is_condemned(building.id):
        return Condemned()
    if task.trains and roster_of(game, task).effort is None and not food_to_fetch(game, building):
        coming = sum(game.transfers.incoming(building.id, ware) for ware in game.content.foods)
        if food_held(game, building) + coming < game.world.dials.lesson_food:
            return NoSupply(game.content.foods[-1])
    return None


def fill_garrisons(game: Game) -> None:
    """From the free, the pinned first. A tower also takes trainees, unless their yard is more important."""
    vacant = [task for task in all_garrisons(game) if task.has_free_slot and game.tasks.index.places[task.id]]
    free = free_soldiers(game) if vacant else []
    for task in vacant:
        while task.has_free_slot and (pawn := next_for(game, task, free)):
            game.tasks.claim(task.id, pawn)
            free = [each for each in free if each is not pawn]


def next_for(game: Game, task: GarrisonTask, free: list[Pawn]) -> Pawn | None:
    if pinned := next((pawn for pawn in free if pawn.pinned_to == task.id and can_fill(game, task, pawn)), None):
        return pinned
    lesser = (
        each
        for each in all_garrisons(game)
        if each.trains and (each.priority, False) < (task.priority, not task.trains)
    )
    trainees = [pawn for yard in lesser for each in yard.assignees if not (pawn := game.world.pawns[each]).pinned]
    unpinned = [pawn for pawn in free if not is_pinned_as_a_soldier(game, pawn)]
    if not task.trains and requirement_of(game, task).bias:
        # A choosy tower weighs them all together. Of equals, it leaves the trainees be.
        drawback = requirement_of(game, task).drawback
        bests = (best_worker(game, task, group) for group in (unpinned, trainees))
        return min(filter(None, bests), key=drawback, default=None)
    return best_worker(game, task, unpinned) or best_worker(game, task, trainees)
