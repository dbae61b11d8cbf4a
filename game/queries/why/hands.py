"""Why work that could start has nobody on it."""

from collections.abc import Iterable

from game.model.actors import Pawn
from game.model.clock import is_night, time_of_day
from game.model.reasons import NobodyFree
from game.model.tasks import AnyTask, ClearTask, GarrisonTask, HaulTask, WorkTask
from game.queries import remedies
from game.queries.remedies import Halt, Recruit, Send, Unpin
from game.queries.why.answers import Why, because
from game.queries.why.experts import no_expert
from game.queries.work import is_idle, name_of, place_of
from game.rules.defence import militia
from game.rules.defence.garrisons import posted_at
from game.rules.economy.staffing import can_fill, requirement_of
from game.rules.game import Game
from game.rules.labour.offers import Grade, grade_of
from game.rules.labour.posts import post_of


def short_of_hands(game: Game, task: AnyTask) -> Why:
    pawns, reason, place = game.world.pawns.values(), NobodyFree(), place_of(game, task)
    has_workers = any(not pawn.weapon for pawn in pawns)
    if isinstance(task, WorkTask) and task.rank and not any(map(requirement_of(game, task).admits, pawns)):
        return no_expert(game, task)
    if is_night(game.world.tick) and has_workers:
        return because(reason, f"it is night, so {_waits(game, task)} until 06:00", place)
    places, region = game.tasks.index.places[task.id], game.routes.pawns.region
    requirement = requirement_of(game, task) if isinstance(task, WorkTask) else None

    def could_be_sent(pawn: Pawn) -> bool:
        qualified = requirement.admits(pawn) if requirement else not pawn.weapon
        return qualified and region(pawn.cell) in places and pawn.task != task.id

    def is_able(pawn: Pawn) -> bool:
        return could_be_sent(pawn) and pawn.id not in task.barred

    # Work is handed out as a tick begins, so an order given while paused has to wait for one.
    if idle := [pawn for pawn in pawns if pawn.task is None and is_idle(game, pawn) and is_able(pawn)]:
        if len(idle) == 1 and game.tasks.next_for(idle[0]) is not task:
            return because(reason, f"{idle[0].name} is free, but other work comes before {_what(game, task)}", place)
        return because(reason, f"someone is about to set out for {_what(game, task)}", place)
    for pawn in map(game.world.pawns.__getitem__, task.barred):
        if is_idle(game, pawn) and could_be_sent(pawn):
            return taken_off(game, task, pawn)
    if any(_is_outranked(game, pawn, task) and is_able(pawn) for pawn in pawns):
        return because(reason, f"someone leaves lower work for {_what(game, task)} as soon as they can", place)
    if isinstance(task, WorkTask) and task.rank and (lent := _lent_expert(game, task, filter(is_able, pawns))):
        return lent
    if any(_will_come(game, task, pawn) and is_able(pawn) for pawn in pawns):
        text = f"every hand is busy, so {_waits(game, task)} for one to come free"
        return because(reason, text, place, remedies.hurry(game, task))
    text = f"nobody is free for {_what(game, task)}"
    if (first := next(filter(is_able, pawns), None)) is None:
        return because(reason, text + ": everyone who could go was taken off it" * bool(task.barred), place, stuck=True)
    spare = [pawn for pawn in pawns if is_able(pawn) and not _is_needed_more(game, pawn, task)]
    if spare and all(pawn.pinned for pawn in spare):
        name, unpin = spare[0].name, Unpin(f"Unpin {spare[0].name}", spare[0].name)
        return because(reason, f"{name} is pinned elsewhere", spare[0].id, unpin, stuck=True).behind(text, place)
    if isinstance(task, WorkTask) and task.rank:
        return no_expert(game, task, first)
    # A worker fetches and delivers for their own post, so such a load needs nobody else.
    chore = isinstance(task, HaulTask) and task.parent is None
    return because(reason, f"{text}: every hand holds a post", place, remedies.hurry(game, task), stuck=not chore)


def _lent_expert(game: Game, post: WorkTask, able: Iterable[Pawn]) -> Why | None:
    for pawn in able:
        if pawn.task and not pawn.pinned and grade_of(held := game.world.tasks[pawn.task]) is Grade.BUILDING:
            job = name_of(game.world.tasks[held.parent] if held.parent else held)
            text = f"{post.target} waits for {pawn.name}, who was nearest to {job} and was borrowed for it"
            return because(NobodyFree(), text, pawn.id, Send("Pin them here", pawn.name, post.id))
    return None


def taken_off(game: Game, task: AnyTask, pawn: Pawn) -> Why:
    text = f"you took {pawn.name} off {_what(game, task)}, and they go back only if sent"
    return because(NobodyFree(), text, place_of(game, task), Send("Send them back", pawn.name, task.id))


def short_of_soldiers(game: Game, task: GarrisonTask) -> Why:
    reason, text = NobodyFree(), f"{task.target} has no soldier"
    able = [pawn for pawn in game.layout.fighters.values() if can_fill(game, task, pawn)]
    if any(pawn.task is None for pawn in able):
        return because(reason, f"someone is about to set out for {task.target}", task.building)
    if not task.trains and any((post := posted_at(game, pawn)) and post.trains for pawn in able):
        return because(reason, "every soldier is at another post", None, remedies.hurry(game, task)).behind(
            text, task.building
        )
    guards = ((pawn, post) for pawn in able if (post := posted_at(game, pawn)) and not post.trains and not pawn.pinned)
    if task.trains and (found := next(guards, None)):
        guard, tower = found[0], game.world.buildings[found[1].building]
        halt = Halt(f"Pause {tower.name}", tower.name)
        cause = f"{guard.name} guards {tower.name}, and a tower keeps its guards until it is paused"
        return because(reason, cause, tower.id, halt).behind(text, task.building)
    if any(pawn.weapon for pawn in game.layout.fighters.values()):
        cause = "every soldier is fully trained" if task.trains and not able else "every soldier is at another post"
        return because(reason, cause, None, remedies.enlist(game)).behind(text, task.building)
    if recruit := next((pawn for pawn in game.world.pawns.values() if pawn.enlisting), None):
        return because(reason, f"{recruit.name} is fetching arms", recruit.id).behind(text, task.building)
    if militia.at_work(game):
        hour = time_of_day(militia.CALL_UP)
        cause = "the militia get no training" if task.trains else f"the militia man it from {hour} before a raid"
        return because(reason, cause, None, Recruit("Make one a soldier") if task.trains else None).behind(
            text, task.building
        )
    remedy = remedies.enlist(game)
    cause = "nobody has been enlisted" if remedy else "there is no set of arms to enlist anyone with"
    return because(
        reason, cause, None, remedy or remedies.build(game, *game.content.makers[game.content.colony.arms])
    ).behind(text, task.building)


def _what(game: Game, task: AnyTask) -> str:
    if isinstance(task, ClearTask) and task.parent is None:
        return f"the marked {game.content.gatherables[task.feature].plural}"
    return (
        "this load"
        if isinstance(task, HaulTask) and task.parent is None
        else name_of(game.world.tasks[task.parent] if task.parent else task)
    )


def _waits(game: Game, task: AnyTask) -> str:
    return f"{_what(game, task)} {'wait' if isinstance(task, ClearTask) and task.parent is None else 'waits'}"


def _is_outranked(game: Game, pawn: Pawn, task: AnyTask) -> bool:
    return pawn.task is not None and not pawn.pinned and game.world.tasks[pawn.task].priority < task.priority


def _will_come(game: Game, task: AnyTask, pawn: Pawn) -> bool:
    """Whether the pawn's present work ends, or gives way, by itself."""
    post = post_of(game, pawn)
    if post is None:
        return True
    gives_way = grade_of(task) is Grade.BUILDING or (isinstance(task, WorkTask) and task.rank > post.rank)
    return not pawn.pinned and post.priority < task.priority + gives_way


def _is_needed_more(game: Game, pawn: Pawn, task: AnyTask) -> bool:
    """They would stay where they are even without their pin."""
    held = post_of(game, pawn)
    return isinstance(task, WorkTask) and held is not None and held.rank >= task.rank > 0
