"""The cost of a slot: with nobody idle, building work takes the nearest production worker."""

from collections import defaultdict

from game.content.grid import distance
from game.model.actors import Pawn
from game.rules.colony.routine import is_on_duty
from game.rules.game import Game
from game.rules.labour.posts import is_between_cycles, post_of
from game.rules.labour.promises import Promises


def borrow_workers(game: Game, region: int, promises: Promises) -> None:
    """Each unfilled slot has one worker in mind, and waits for that worker's cycle to end."""
    offers, tasks = game.tasks.index.offers[region], game.world.tasks
    wanting = [(tasks[each], offers.cell_of(each)) for each in sorted(offers.building_work)]
    awaited = {pawn_id for each in promises.workers for pawn_id in tasks[each].expected}
    lenders: defaultdict[int, list[Pawn]] = defaultdict(list)
    for pawn in game.world.pawns.values():
        post = None if pawn.pinned or pawn.id in awaited else post_of(game, pawn)
        if post and is_on_duty(game, pawn) and game.routes.pawns.region(pawn.cell) == region:
            lenders[post.priority].append(pawn)
    ready = {pawn.id for pawns in lenders.values() for pawn in pawns if is_between_cycles(game, pawn)}
    for task, cell in wanting:
        for _ in range(promises.room_for_the_busy(task) if ready else 0):
            able = (pawn for pawn in lenders[task.priority] if pawn.id not in task.barred)
            if nearest := min(able, key=lambda pawn: distance(pawn.cell, cell), default=None):
                lenders[task.priority].remove(nearest)
                if nearest.id in ready:
                    ready.remove(nearest.id)
                    game.tasks.claim(task.id, nearest)
