"""The cost of a slot: with nobody idle, building work takes the nearest production worker."""

from collections import defaultdict
from itertools import islice

from game.model.actors import Pawn
from game.rules.colony.routine import is_on_duty
from game.rules.crowd import Crowd
from game.rules.game import Game
from game.rules.labour.posts import is_between_cycles
from game.rules.labour.promises import Promises


def by_priority(game: Game, pawns: list[Pawn]) -> dict[int, Crowd]:
    """That of their present tasks, the lowest first."""
    groups = defaultdict(list)
    for pawn in pawns:
        assert pawn.task is not None
        groups[game.world.tasks[pawn.task].priority].append(pawn)
    return {priority: Crowd(groups[priority]) for priority in sorted(groups)}


def borrow_workers(game: Game, region: int, workers: list[Pawn], promises: Promises, most: int) -> None:
    """Each unfilled slot has one worker in mind, and waits for that worker's cycle to end. The oldest `most` do."""
    offers, tasks = game.tasks.index.offers[region], game.world.tasks
    if not offers.building_work:
        return
    awaited = {pawn_id for each in promises.workers for pawn_id in tasks[each].expected}
    free = [
        pawn for pawn in workers if pawn.pinned_to != pawn.task and pawn.id not in awaited and is_on_duty(game, pawn)
    ]
    lenders = by_priority(game, free)
    wanting = (task for each in sorted(offers.building_work) if (task := tasks[each]).priority in lenders)
    for task, cell in [(task, offers.cell_of(task.id)) for task in islice(wanting, most)]:
        crowd = lenders[task.priority]
        for _ in range(promises.room_for_the_busy(task) if crowd else 0):
            if nearest := crowd.nearest(cell, crowd.all_but(task.barred)):
                crowd.remove(nearest)
                if is_between_cycles(game, nearest):
                    game.tasks.claim(task.id, nearest)
