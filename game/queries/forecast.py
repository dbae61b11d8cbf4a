"""What one more worker would buy, and what it would cost."""

from collections.abc import Sequence
from heapq import nsmallest
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from game.content.grid import distance
from game.model.actors import PLAIN_SKILL, Pawn
from game.model.clock import WORK_TICKS_PER_DAY
from game.model.reasons import NothingInRange
from game.model.tasks import AnyCrewTask, ClearTask, HaulTask, Priority, WorkTask
from game.queries.wording import moment, span
from game.queries.work import is_idle, name_of
from game.queries.yields import land_yields
from game.rules.colony.outings import FIELDS_PER_POST
from game.rules.colony.sites import effort_needed
from game.rules.colony.skills import effort_in_building
from game.rules.colony.workplaces import Step, next_step, round_ticks, workplace_of
from game.rules.economy.staffing import best_worker, can_fill
from game.rules.forecast import hands
from game.rules.forecast.cast import CROWD_HANDS, is_crowded
from game.rules.forecast.rehearsal import rehearse
from game.rules.game import Game
from game.rules.labour.posts import post_of

FEW_A_DAY = 3


class Forecast(NamedTuple):
    buys: str
    costs: str = ""
    # Who would take the new slot.
    pawn: Pawn | None = None
    # For a site that can be supplied: when it would be finished as it is, and with the slot opened.
    done_at: int | None = None
    done_with_one_more: int | None = None

    @property
    def is_no_gain(self) -> bool:
        no_sooner = self.done_at is not None and (self.done_with_one_more or 0) >= self.done_at
        return self.pawn is None or no_sooner


def forecast(game: Game, task: AnyCrewTask | WorkTask) -> Forecast | None:
    if isinstance(task, WorkTask):
        return _for_post(game, task) if task.open_slots < task.max_workers else None
    if task.priority < Priority.NORMAL and (busy := _when_hands_are_idle(game, task)):
        return busy
    now = game.world.tick
    as_it_is, more = rehearse(game, task)
    done_at = as_it_is.done_at if as_it_is.supplied else None
    if more is None:
        return Forecast(f"Done {_at(done_at, now)}.", done_at=done_at) if done_at else None
    pawn = more.newcomers[-1] if len(more.newcomers) > len(as_it_is.newcomers) else None
    if more.done_at is None:
        return Forecast("Nobody can come to it as things stand.")
    if pawn is None:
        done = f"Done {_at(done_at, now)}." if done_at else ""
        return Forecast(done, "Nobody would be free for another slot in time.", None, done_at, done_at)
    if not more.supplied or done_at is None:
        crew = [*(game.world.pawns[each] for each in task.assignees), *as_it_is.newcomers]
        buys = f"{_work(game, task, [*crew, pawn])} of work instead of {_work(game, task, crew)}."
        return Forecast(buys, _cost(game, pawn), pawn)
    instead = f" instead of {moment(done_at, now)}" if more.done_at < done_at else ", which is no sooner"
    buys = f"Done {_at(more.done_at, now)}{instead}."
    return Forecast(buys, _cost(game, pawn), pawn, done_at, more.done_at)


def _when_hands_are_idle(game: Game, task: AnyCrewTask) -> Forecast | None:
    """Any haul can call someone away from work this low, so no time is promised unless there are people to spare."""
    idle = sum(is_idle(game, pawn) for pawn in game.world.pawns.values())
    if idle > task.open_slots - len(task.assignees):
        return None
    crew = [game.world.pawns[each] for each in task.assignees]
    return Forecast(f"{_work(game, task, crew)} of work to go.", "Below Normal it gets only hands that are idle.")


def output_a_day(
    game: Game, post: WorkTask, workers: Sequence[Pawn | None], scale: float | None = None
) -> tuple[float, str]:
    """So many of what, at most. None stands for a plain worker."""
    work = workplace_of(game, post)
    rounds = sum(WORK_TICKS_PER_DAY / round_ticks(game, pawn, post, scale) for pawn in workers)
    what = " or ".join(game.content.wares[ware].many for ware in work.outputs) or "plantings"
    return rounds * (sum(work.recipes[0].outputs.values()) or 1), what


def most_a_day(game: Game, post: WorkTask, workers: list[Pawn]) -> float:
    return min(output_a_day(game, post, workers)[0], _land_limit(game, post))


def daily_output(game: Game, post: WorkTask, workers: list[Pawn]) -> str:
    return _so_much(game, post, most_a_day(game, post, workers))


def _so_much(game: Game, post: WorkTask, a_day: float) -> str:
    """Rounding a slow trade to whole units would hide a third of it."""
    count = round(a_day, 1) if a_day < FEW_A_DAY else round(a_day)
    wares = [game.content.wares[ware] for ware in workplace_of(game, post).outputs]
    names = " or ".join(ware.one if count == 1 else ware.many for ware in wares)
    return f"{count:g} {names or ('planting' if count == 1 else 'plantings')}"


def has_room_to_grow(game: Game, post: WorkTask) -> bool:
    return _room_on_the_land(game, post) >= 1


def is_worth_a_worker(game: Game, post: WorkTask, slots: int | None = None) -> bool:
    """Whether the land would keep one more busy for a third of the day."""
    return _room_on_the_land(game, post, slots) >= max(1, output_a_day(game, post, [None])[0] / 3)


def would_be_filled(game: Game, post: WorkTask, priority: int) -> bool:
    """Whether anyone would come to one more post of that priority, at once or after the job in hand."""

    def would_come(pawn: Pawn) -> bool:
        held = post_of(game, pawn)
        return not pawn.pinned and (held is None or held.priority < priority + (held.rank < post.rank))

    return any(would_come(pawn) and can_fill(game, post, pawn) for pawn in game.world.pawns.values())


def _land_limit(game: Game, post: WorkTask) -> float:
    building = game.world.buildings[post.building]
    most = land_yields(game, game.kind_of(building), building.area, building)
    return inf if most is None else most


def _room_on_the_land(game: Game, post: WorkTask, slots: int | None = None) -> float:
    """A day, beyond what so many slots can take: by default, those that are open."""
    crew = [game.world.pawns[each] for each in post.assignees]
    return (
        _land_limit(game, post)
        - output_a_day(game, post, [*crew, *[None] * ((slots or post.open_slots) - len(crew))])[0]
    )


def _at(tick: int, now: int) -> str:
    text = moment(tick, now)
    return f"at {text}" if text[0].isdigit() else text


def _work(game: Game, task: AnyCrewTask, crew: list[Pawn]) -> str:
    left = sum(effort_needed(game, task, game.world.buildings[piece]) - done for piece, done in task.effort.items())
    return span(-(-left // (sum(effort_in_building(game, pawn) for pawn in crew) or PLAIN_SKILL)))


def _cost(game: Game, pawn: Pawn, *, for_a_site: bool = True) -> str:
    task = game.world.tasks[pawn.task] if pawn.task else None
    if task is None and (first := next((each for each in game.world.tasks.values() if pawn.id in each.expected), None)):
        return f"{pawn.name} would come, but is promised to {name_of(first)} too."
    if task is None:
        return f"{pawn.name} is free, and would come."
    if isinstance(task, WorkTask):
        idle = for_a_site and any(is_idle(game, each) for each in game.world.pawns.values())
        others = (each for each in game.world.pawns.values() if can_fill(game, task, each))
        alone = ", where nobody else can work" * bool(task.rank and not next(others, None))
        return f"{pawn.name} leaves {task.target}{alone}{'. Those idle now will be busy' * idle}."
    if isinstance(task, HaulTask):
        return f"{pawn.name} comes from hauling."
    if isinstance(task, ClearTask):
        return f"{pawn.name} comes from {'clearing' if task.parent else 'gathering'}."
    return f"{pawn.name} comes from {name_of(task)}."


def _for_post(game: Game, post: WorkTask) -> Forecast:
    # A farm that has sown all its fields gets more with each slot.
    step = next_step(game, replace(post, open_slots=post.open_slots + 1))
    if not isinstance(step, Step) or not isinstance(post.obstacle, NothingInRange | None):
        return Forecast("Another worker would have nothing to do just now.")
    if post.obstacle:
        return Forecast(f"Another slot would add {FIELDS_PER_POST} fields to sow.")
    if not has_room_to_grow(game, post):
        gives = _so_much(game, post, _land_limit(game, post))
        return Forecast("Another worker would add nothing.", f"The land in range gives only {gives} a day.")
    pawns = [
        pawn
        for pawn in game.world.pawns.values()
        if pawn.task != post.id and not pawn.pinned and pawn.health and not pawn.weapon
    ]
    pawn = None
    for _ in range(post.open_slots - len(post.assignees) + 1):
        pawn = _next_for_post(game, post, pawns)
        pawns = [other for other in pawns if other is not pawn]
    if pawn is None:
        return Forecast("It would stand empty.", _why_nobody_would_come(game, post))
    gain = min(output_a_day(game, post, [pawn])[0], _room_on_the_land(game, post))
    limit = _proviso(game, post) if is_worth_a_worker(game, post) else ": the land gives no more"
    return Forecast(f"Up to {_so_much(game, post, gain)} more a day{limit}.", _cost(game, pawn, for_a_site=False), pawn)


def _why_nobody_would_come(game: Game, post: WorkTask) -> str:
    rank = game.content.rank(post.trade, post.rank).label.lower()
    able = [pawn for pawn in game.world.pawns.values() if pawn.health and can_fill(game, post, pawn)]
    if len(able) <= post.open_slots - len(post.assignees):
        return f"There is no {rank} for it." if post.rank else "There is nobody left for it."
    if all(pawn.pinned for pawn in able):
        return f"{able[0].name} could come, but is pinned elsewhere."
    loose = [post_of(game, pawn) for pawn in able if not pawn.pinned]
    if post.priority >= Priority.CRITICAL and not any(held and held.priority < post.priority for held in loose):
        return "Everyone who could come is at work as urgent."
    return f"{f'No {rank}' if post.rank else 'Nobody'} is free. A higher priority would take someone from other work."


def _proviso(game: Game, post: WorkTask) -> str:
    inputs = dict.fromkeys(ware for recipe in workplace_of(game, post).recipes for ware in recipe.inputs)
    return f", given enough {' and '.join(game.content.wares[ware].many for ware in inputs)}" if inputs else ""


def _next_for_post(game: Game, post: WorkTask, pawns: list[Pawn]) -> Pawn | None:
    """In the dispatcher's order: the idle, those on lesser work, an expert to exchange, and whoever is done first."""
    tasks = game.world.tasks
    held = {pawn.id: tasks[pawn.task].priority for pawn in pawns if pawn.task}
    lesser = sorted({priority for priority in held.values() if priority < post.priority})
    groups = [[pawn for pawn in pawns if held.get(pawn.id) == priority] for priority in (None, *lesser)]
    groups.append(
        [
            each
            for each in pawns
            if (now := post_of(game, each)) and now.rank < post.rank and now.priority == post.priority
        ]
    )
    if found := next(filter(None, (best_worker(game, post, group) for group in groups)), None):
        return found
    passing = [each for each in pawns if each.task and not post_of(game, each) and can_fill(game, post, each)]

    def done_at(pawn: Pawn) -> int:
        return (
            hands.NEVER
            if pawn.task and isinstance(tasks[pawn.task], AnyCrewTask)
            else hands.hand_for(game, pawn, post.priority).free_at
        )

    if len(passing) > CROWD_HANDS and is_crowded(game):
        door = game.layout.door(game.world.buildings[post.building])
        passing = nsmallest(CROWD_HANDS, passing, key=lambda pawn: distance(pawn.cell, door))
    return min(passing, key=done_at, default=None)
