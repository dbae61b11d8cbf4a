"""Calling a pinned worker to their job, and finding an expert for a post that needs one."""

from bisect import insort

from game.model import events
from game.model.actors import Pawn
from game.model.tasks import AnyCrewTask, AnyTask, WorkTask
from game.rules.colony.routine import is_on_duty
from game.rules.colony.skills import effort_at_post, effort_in_building
from game.rules.economy.staffing import best_worker, can_fill
from game.rules.game import Game


def post_of(game: Game, pawn: Pawn) -> WorkTask | None:
    task = game.world.tasks[pawn.task] if pawn.task else None
    return task if isinstance(task, WorkTask) else None


def can_be_moved(game: Game, pawn: Pawn) -> bool:
    """A load in hand is delivered first."""
    return not pawn.pinned and game.transfers.load_of(pawn) is None and is_on_duty(game, pawn)


def is_between_cycles(game: Game, pawn: Pawn) -> bool:
    """Walking to the next counts, as nothing would be lost."""
    post = post_of(game, pawn)
    cycle = post.cycle_of(pawn.id) if post else None
    return not (cycle and cycle.effort) and game.transfers.load_of(pawn) is None


def recall_pinned(game: Game) -> None:
    """To a workplace that has restarted, or a job whose materials have come."""
    for pawn in game.world.pawns.values():
        if pawn.pinned_to is None or pawn.pinned_to == pawn.task or not can_be_moved(game, pawn):
            continue
        task = game.world.tasks[pawn.pinned_to]
        in_reach = game.routes.pawns.region(pawn.cell) in game.tasks.index.places[task.id]
        if can_fill(game, task, pawn) if isinstance(task, WorkTask) else in_reach:
            stand_ins = (game.world.pawns[each] for each in reversed(task.assignees) if not task.has_free_slot)
            if stand_in := next(
                (each for each in stand_ins if not each.pinned and is_between_cycles(game, each)), None
            ):
                game.tasks.release_pawn(stand_in)
            if task.has_free_slot:
                game.tasks.claim(task.id, pawn)


def fill_ranked_posts(game: Game) -> None:
    """The most demanding first. Each takes a free expert, or else one whose present work needs less of them."""
    vacant = game.tasks.index.ranked_posts
    if not vacant:
        return
    trades = {post.trade for post in vacant.values()}
    ranked = (pawn for pawn in game.world.pawns.values() if pawn.ranks and not trades.isdisjoint(pawn.ranks))
    experts, waiting = [pawn for pawn in ranked if can_be_moved(game, pawn)], sorted(vacant.values(), key=_urgency)
    allowance = game.allowance
    while waiting and experts and allowance:
        post = waiting[-1]
        able = [pawn for pawn in experts if pawn.ranks.get(post.trade, 0) >= post.rank]
        pawn = _expert_for(game, post, able) if able and post.id in vacant else None
        if pawn is None:
            waiting.pop()
            continue
        allowance -= 1
        left = post_of(game, pawn)
        game.tasks.claim(post.id, pawn)
        experts.remove(pawn)
        if left:
            game.events.append(events.Exchanged(game.world.tick, pawn.name, left.target or "", post.target or ""))
            game.tasks.evaluate(left)
            if left.id in vacant:
                insort(waiting, left, key=_urgency)


def _urgency(post: WorkTask) -> tuple[int, int, int]:
    return post.rank, post.priority, -post.id


def _expert_for(game: Game, post: WorkTask, able: list[Pawn]) -> Pawn | None:
    (region,) = game.tasks.index.places[post.id]
    tasks, offers = game.world.tasks, game.tasks.index.offers.get(region)
    everyone = game.world.pawns.values()

    def can_be_spared(pawn: Pawn) -> bool:
        present = tasks[pawn.task] if pawn.task else None
        if not isinstance(present, WorkTask):
            return present is not None and present.priority < post.priority
        if present.priority < post.priority:
            return True
        return present.rank < post.rank and (present.priority == post.priority or has_relief(present))

    def has_relief(present: WorkTask) -> bool:
        """Without one, a more important post would call the expert straight back."""
        lesser = (pawn for pawn in everyone if pawn.task is None or tasks[pawn.task].priority <= post.priority)
        novices = (pawn for pawn in lesser if pawn.ranks.get(post.trade, 0) < post.rank and can_be_moved(game, pawn))
        return (
            not present.rank and present.trade == post.trade and any(can_fill(game, present, pawn) for pawn in novices)
        )

    free, spared = [pawn for pawn in able if pawn.task is None], list(filter(can_be_spared, able))
    if not (expert := best_worker(game, post, free) or best_worker(game, post, spared)):
        return None
    # More important work has first call on idle hands, experts or not.
    if not (wanted := len(offers.above(post.priority)) if offers else 0):
        return expert
    hands = (pawn for pawn in everyone if pawn.task is None and is_on_duty(game, pawn))
    idle = sum(game.routes.pawns.region(pawn.cell) == region for pawn in hands)
    return None if idle < wanted or (idle == wanted and free) else expert


def to_relieve(game: Game, task: AnyTask) -> Pawn | None:
    """Who gives way to someone sent to a full crew: the slowest who is not pinned, and of equals the greenest."""
    if not isinstance(task, WorkTask | AnyCrewTask) or len(task.assignees) < task.max_workers:
        return None
    unpinned = [pawn for each in reversed(task.assignees) if not (pawn := game.world.pawns[each]).pinned]
    if isinstance(task, WorkTask):
        return min(
            unpinned,
            key=lambda pawn: (effort_at_post(game, pawn, task), pawn.experience.get(task.trade, 0)),
            default=None,
        )
    return min(unpinned, key=lambda pawn: effort_in_building(game, pawn), default=None)
