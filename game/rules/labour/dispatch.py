"""Puts idle pawns on tasks, and calls busy ones away only for something that strictly outranks theirs."""

from collections import defaultdict
from itertools import compress

import numpy as np

from game.content.grid import distance, distances
from game.model.actors import Pawn
from game.model.clock import is_night
from game.model.tasks import HaulTask, WorkTask
from game.rules.colony.routine import is_on_duty
from game.rules.economy.needs import fuel_lacking
from game.rules.economy.staffing import best_post, best_worker
from game.rules.game import Game
from game.rules.labour.borrowing import borrow_workers
from game.rules.labour.posts import can_be_moved, fill_ranked_posts, recall_pinned
from game.rules.labour.promises import Promises, call_promised_workers, keep_promises
from game.rules.labour.task_index import Filed


def dispatch(game: Game) -> None:
    if is_night(game.world.tick):
        _send_warden_for_fuel(game)
        return
    recall_pinned(game)
    promises = keep_promises(game)
    fill_ranked_posts(game)
    offers, tasks = game.tasks.index.offers, game.world.tasks
    if not offers:
        return
    idle = [pawn for pawn in game.world.pawns.values() if pawn.task is None and is_on_duty(game, pawn)]
    for region, pawns in _by_region(game, idle).items():
        _employ(game, region, pawns, promises)
    call_promised_workers(game, promises)
    highest = max((board.highest_priority for board in offers.values()), default=0)
    outranked = [
        pawn
        for pawn in game.world.pawns.values()
        if pawn.task and tasks[pawn.task].priority < highest and can_be_moved(game, pawn)
    ]
    for region, pawns in _by_region(game, outranked).items():
        _call_away(game, region, pawns, promises)
    for region in sorted(region for region, board in offers.items() if board.building_work and game.layout.workplaces):
        if region in offers:
            borrow_workers(game, region, promises)


def _send_warden_for_fuel(game: Game) -> None:
    """Nobody else is up, and one dark night can lose the game."""
    for beacon in (each for each in game.layout.beacons.values() if each.built and fuel_lacking(game, each) > 0):
        for haul in game.tasks.waiting_hauls((Filed.SUPPLY_TO, beacon.id)):
            for pawn in game.world.pawns.values() if haul.source and not game.world.monsters else ():
                free = pawn.health and pawn.id not in game.world.transfers and pawn.id not in haul.barred
                in_reach = game.routes.pawns.region(pawn.cell) in game.tasks.index.places[haul.id]
                if pawn.warden and free and in_reach and not pawn.pinned and haul.has_free_slot:
                    game.tasks.claim(haul.id, pawn)


def _by_region(game: Game, pawns: list[Pawn]) -> dict[int, list[Pawn]]:
    groups = defaultdict(list)
    for pawn in pawns:
        groups[game.routes.pawns.region(pawn.cell)].append(pawn)
    return groups


def _employ(game: Game, region: int, pawns: list[Pawn], promises: Promises) -> None:
    """Each pawn takes their own first choice, but a task goes to the nearest of those who would choose it.

    The chain from pawn to task to nearer pawn ends at the first pawn whom it reaches twice. A post ends it at once:
    it goes to whomever the economy prefers.
    """
    offers = game.tasks.index.offers
    xs, ys = np.array([pawn.cell for pawn in pawns], np.int64).reshape(-1, 2).T
    waiting = np.ones(len(pawns), np.bool_)
    place_of = {pawn.id: place for place, pawn in enumerate(pawns)}
    unspoken_for = np.array([pawn.id not in promises.pawns for pawn in pawns], np.bool_)
    place, passed_over = 0, set[int]()
    while region in offers and waiting.any():
        if not waiting[place]:
            place = int(waiting.argmax())
        # With a post vacant, an idle pawn on a promised slot would save nothing.
        kept = promises.kept(game, from_the_idle=not offers[region].posts)
        task = game.tasks.next_for(pawns[place], besides=kept)
        if task is None:
            waiting[place] = False
            continue
        eligible = waiting.copy()
        eligible[[place_of[pawn_id] for pawn_id in task.barred if pawn_id in place_of]] = False
        # Someone who is expected at a site is kept from long work while another can do it.
        if promises.pawns and not isinstance(task, HaulTask) and (eligible & unspoken_for).any():
            eligible &= unspoken_for
        if isinstance(task, WorkTask):
            task = best_post(game, pawns[place], task, offers[region].posts)
            worker = best_worker(game, task, compress(pawns, eligible)) or pawns[place]
            game.tasks.claim(task.id, worker)
            waiting[place_of[worker.id]], passed_over = False, set()
            continue
        rivals = np.flatnonzero(eligible)
        nearest = int(rivals[distances(xs[rivals], ys[rivals], offers[region].cell_of(task.id)).argmin()])
        if nearest == place or place in passed_over:
            game.tasks.claim(task.id, pawns[place])
            waiting[place], passed_over = False, set()
        else:
            passed_over.add(place)
            place = nearest


def _call_away(game: Game, region: int, pawns: list[Pawn], promises: Promises) -> None:
    """No idle pawn is left for these offers. The least important work loses its hands first."""
    offers, tasks = game.tasks.index.offers, game.world.tasks
    held = {pawn.id: tasks[pawn.task].priority for pawn in pawns if pawn.task}
    while pawns and region in offers:
        kept = promises.kept(game, from_the_idle=False)
        for task_id in offers[region].above(min(held[pawn.id] for pawn in pawns)):
            task, cell = tasks[task_id], offers[region].cell_of(task_id)
            if task_id in kept:
                continue
            if able := [pawn for pawn in pawns if held[pawn.id] < task.priority and pawn.id not in task.barred]:
                least = min(held[pawn.id] for pawn in able)
                able = [pawn for pawn in able if held[pawn.id] == least]
                chosen = best_worker(game, task, able) if isinstance(task, WorkTask) else None
                pawn = chosen or min(able, key=lambda pawn: distance(pawn.cell, cell))
                game.tasks.claim((game.tasks.next_for(pawn, besides=kept) or task).id, pawn)
                pawns.remove(pawn)
                break
        else:
            return
