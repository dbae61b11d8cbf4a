"""Puts idle pawns on tasks, and calls busy ones away only for something that strictly outranks theirs."""

from collections import defaultdict

import numpy as np

from game.content.grid import distance, distances
from game.model.actors import Pawn
from game.rules.colony.routine import is_on_duty
from game.rules.game import Game


def dispatch(game: Game) -> None:
    offers, tasks = game.tasks.index.offers, game.world.tasks
    if not offers:
        return
    idle = [pawn for pawn in game.world.pawns.values() if pawn.task is None and is_on_duty(game, pawn)]
    for region, pawns in _by_region(game, idle).items():
        _employ(game, region, pawns)
    highest = max((board.highest_priority for board in offers.values()), default=0)
    outranked = [
        pawn
        for pawn in game.world.pawns.values()
        if pawn.task and tasks[pawn.task].priority < highest and _can_be_called_away(game, pawn)
    ]
    for region, pawns in _by_region(game, outranked).items():
        _call_away(game, region, pawns)


def _by_region(game: Game, pawns: list[Pawn]) -> dict[int, list[Pawn]]:
    groups = defaultdict(list)
    for pawn in pawns:
        groups[game.routes.pawns.region(pawn.cell)].append(pawn)
    return groups


def _employ(game: Game, region: int, pawns: list[Pawn]) -> None:
    """Each pawn takes their own first choice, but a task goes to the nearest of those who would choose it.

    Following pawn to task to nearer pawn only ever improves the pair, so the chain ends.
    """
    offers = game.tasks.index.offers
    xs, ys = np.array([pawn.cell for pawn in pawns], np.int64).T
    waiting = np.ones(len(pawns), np.bool_)
    place_of = {pawn.id: place for place, pawn in enumerate(pawns)}
    place = 0
    while region in offers and waiting.any():
        if not waiting[place]:
            place = int(waiting.argmax())
        task = game.tasks.next_for(pawns[place])
        if task is None:
            waiting[place] = False
            continue
        eligible = waiting.copy()
        eligible[[place_of[pawn_id] for pawn_id in task.barred if pawn_id in place_of]] = False
        rivals = np.flatnonzero(eligible)
        nearest = int(rivals[distances(xs[rivals], ys[rivals], offers[region].cell_of(task.id)).argmin()])
        if nearest == place:
            game.tasks.claim(task.id, pawns[place])
            waiting[place] = False
        place = nearest


def _can_be_called_away(game: Game, pawn: Pawn) -> bool:
    return not pawn.pinned and game.economy.load_of(pawn) is None and is_on_duty(game, pawn)


def _call_away(game: Game, region: int, pawns: list[Pawn]) -> None:
    """No idle pawn is left for these offers. The least important work loses its hands first."""
    offers, tasks = game.tasks.index.offers, game.world.tasks
    held = {pawn.id: tasks[pawn.task].priority for pawn in pawns if pawn.task}
    while pawns and region in offers:
        for task_id in offers[region].above(min(held[pawn.id] for pawn in pawns)):
            task, cell = tasks[task_id], offers[region].cell_of(task_id)
            if able := [pawn for pawn in pawns if held[pawn.id] < task.priority and pawn.id not in task.barred]:
                pawn = min(able, key=lambda pawn: (held[pawn.id], distance(pawn.cell, cell), pawn.id))
                game.tasks.claim((game.tasks.next_for(pawn) or task).id, pawn)
                pawns.remove(pawn)
                break
        else:
            return
