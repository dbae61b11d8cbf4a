"""Puts idle pawns on tasks, and calls busy ones away only for something that strictly outranks theirs."""

from collections import defaultdict

from game.model.actors import Pawn
from game.model.clock import is_night
from game.model.tasks import HaulTask, WorkTask
from game.rules.colony.routine import is_on_duty
from game.rules.crowd import Crowd
from game.rules.economy.needs import fuel_lacking
from game.rules.economy.staffing import best_post, best_worker, contenders
from game.rules.game import Game
from game.rules.labour.borrowing import borrow_workers, by_priority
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
    everyone, allowance = game.world.pawns.values(), game.allowance
    for region, pawns in _by_region(game, [pawn for pawn in everyone if pawn.task is None]).items():
        allowance -= _employ(game, region, [pawn for pawn in pawns if is_on_duty(game, pawn)], promises, allowance)
    call_promised_workers(game, promises)
    # In a rush, those who are still idle have their turn before anyone busy is disturbed.
    if not offers or allowance <= 0:
        return
    highest = max(board.highest_priority for board in offers.values())
    outranked = [pawn for pawn in everyone if pawn.task and tasks[pawn.task].priority < highest]
    for region, pawns in _by_region(game, outranked).items():
        allowance -= _call_away(game, region, [pawn for pawn in pawns if can_be_moved(game, pawn)], promises, allowance)
    if game.layout.workplaces and any(board.building_work for board in offers.values()):
        workers = [pawn for pawn in everyone if pawn.task and isinstance(tasks[pawn.task], WorkTask)]
        for region, pawns in _by_region(game, workers).items():
            if region in offers:
                borrow_workers(game, region, pawns, promises, allowance)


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
    """Only for the regions that have something on offer."""
    offers, peopled, groups = game.tasks.index.offers, game.layout.peopled_regions, defaultdict(list)
    if len(peopled) == 1:
        return {region: pawns for region in peopled if region in offers and pawns}
    for pawn in pawns:
        if (region := game.routes.pawns.region(pawn.cell)) in offers:
            groups[region].append(pawn)
    return groups


def _employ(game: Game, region: int, pawns: list[Pawn], promises: Promises, most: int) -> int:
    """Each pawn takes their own first choice, but a task goes to the nearest of those who would choose it.

    The chain from pawn to task to nearer pawn ends at the first pawn whom it reaches twice. A post ends it at once:
    it goes to whomever the economy prefers. Returns how many were employed.
    """
    offers, idle, employed = game.tasks.index.offers, Crowd(pawns), 0
    pawn, passed_over = None, set[int]()
    while region in offers and idle and employed < most:
        pawn = pawn or idle.first
        # With a post vacant, an idle pawn on a promised slot would save nothing.
        kept = promises.kept(game, from_the_idle=not offers[region].posts)
        if (task := game.tasks.next_for(pawn, besides=kept)) is None:
            if not game.tasks.index.barred_from.get(pawn.id):
                break
            idle.remove(pawn)
            pawn = None
            continue
        eligible = idle.all_but(task.barred)
        # Someone who is expected at a site is kept from long work while another can do it.
        if (
            promises.pawns
            and not isinstance(task, HaulTask)
            and (others := eligible & idle.all_but(promises.pawns)).any()
        ):
            eligible = others
        if isinstance(task, WorkTask):
            task = best_post(game, pawn, task, offers[region].posts)
            chosen = best_worker(game, task, contenders(game, task, idle, eligible)) or pawn
        else:
            chosen = idle.nearest(offers[region].cell_of(task.id), eligible) or pawn
            if chosen is not pawn and pawn.id not in passed_over:
                passed_over.add(pawn.id)
                pawn = chosen
                continue
            chosen = pawn
        game.tasks.claim(task.id, chosen)
        idle.remove(chosen)
        pawn, passed_over, employed = None if chosen is pawn else pawn, set(), employed + 1
    return employed


def _call_away(game: Game, region: int, pawns: list[Pawn], promises: Promises, most: int) -> int:
    """No idle pawn is left for these offers. The least important work loses its hands first. Returns how many."""
    offers, tasks, called = game.tasks.index.offers, game.world.tasks, 0
    crowds = by_priority(game, pawns)
    while region in offers and called < most and any(crowds.values()):
        kept = promises.kept(game, from_the_idle=False)
        above = offers[region].above(min(priority for priority, crowd in crowds.items() if crowd))
        choices = (
            (task, crowd, able)
            for task in (tasks[each] for each in above if each not in kept)
            for priority, crowd in crowds.items()
            if priority < task.priority and (able := crowd.all_but(task.barred)).any()
        )
        if (choice := next(choices, None)) is None:
            break
        task, crowd, able = choice
        pawn = best_worker(game, task, contenders(game, task, crowd, able)) if isinstance(task, WorkTask) else None
        pawn = pawn or crowd.nearest(offers[region].cell_of(task.id), able)
        assert pawn is not None
        game.tasks.claim((game.tasks.next_for(pawn, besides=kept) or task).id, pawn)
        crowd.remove(pawn)
        called += 1
    return called
