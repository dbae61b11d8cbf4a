"""When and where each pawn could next turn to something else."""

from dataclasses import dataclass

from game.content.grid import Area, Cell, distance
from game.model.actors import PLAIN_SKILL, Pawn
from game.model.tasks import WHOLE, AnyTask, ClearTask, Cycle, HaulTask, WorkTask
from game.rules.colony.shelter import nearest_shelter
from game.rules.colony.skills import effort_at_post, effort_by_hand
from game.rules.colony.workplaces import Begin, Errand, next_step, workplace_of
from game.rules.forecast.cast import is_crowded
from game.rules.game import Game
from game.rules.labour.posts import is_between_cycles
from game.rules.routes.walking import ticks_to_walk

NEVER = 1 << 60
# With the way round a town's buildings allowed for.
TOWN_TICKS_PER_TEN_CELLS = 42


@dataclass
class Hand:
    pawn: Pawn
    cell: Cell
    # When the present task ends or, for the holder of a post, the present cycle.
    free_at: int
    post: WorkTask | None = None
    # Until then a post's holder is only walking to work, and can be called at once.
    settles_at: int = 0
    # Each later cycle: how long it takes, and how much of that is the walk out.
    # The first is 0 until someone asks, which for most workers nobody does.
    cycle_ticks: int = 0
    walk_ticks: int = 0
    # Called away at once, but only if nobody is idle.
    has_lesser_work: bool = False


def hand_for(game: Game, pawn: Pawn, priority: int) -> Hand:
    """As work of that priority sees the pawn. Those on building work that it does not outrank are the rehearsal's."""
    world = game.world
    now = max(world.tick, pawn.alarm_until, pawn.busy_until, pawn.out_until)
    task = world.tasks[pawn.task] if pawn.task else None
    hand = Hand(pawn, pawn.cell, now)
    if meal := world.pickups.get(pawn.id):
        go(game, hand, game.goods.cell_of(meal.source))
    outranked = task is not None and task.priority < priority and not pawn.pinned
    if task and not outranked and not (isinstance(task, WorkTask) and is_between_cycles(game, pawn)):
        hand.free_at = max(hand.free_at, pawn.step_ends)
    transfer = world.transfers.get(pawn.id)
    if transfer and transfer.destination and (transfer.picked_up or (isinstance(task, HaulTask) and not outranked)):
        deliver(game, hand, None if transfer.picked_up else transfer.source, transfer.destination)
    if isinstance(task, ClearTask) and not outranked:
        clear(game, hand, task, task.effort[WHOLE])
    elif isinstance(task, WorkTask):
        hand.post = task
        if pawn.pinned or task.priority > priority:
            hand.free_at = NEVER
    hand.has_lesser_work = outranked
    return hand


def go(game: Game, hand: Hand, goal: Cell) -> None:
    hand.free_at += _walk(game, hand.pawn, hand.cell, goal)
    hand.cell = goal


def _walk(game: Game, pawn: Pawn, start: Cell, goal: Cell) -> int:
    """A city's routes are long and many, and a guess from the distance has proved as good."""
    if is_crowded(game):
        return distance(start, goal) * TOWN_TICKS_PER_TEN_CELLS // 100
    return ticks_to_walk(game, pawn, start, goal)


def go_beside(game: Game, hand: Hand, cells: list[Cell]) -> None:
    reachable = (cell for cell in cells if game.routes.pawns.connects(hand.cell, cell))
    go(game, hand, min(reachable, key=lambda cell: distance(hand.cell, cell), default=hand.cell))


def deliver(game: Game, hand: Hand, source: int | None, destination: int) -> int:
    """Returns when the load is picked up."""
    if source:
        go(game, hand, game.goods.cell_of(source))
    picked_up, building = hand.free_at, game.world.buildings[destination]
    go_beside(game, hand, [game.layout.door(building)] if building.usable else game.layout.sides(building))
    # A tick each to lift it and to hand it over.
    hand.free_at += 2 if source else 1
    return picked_up


def clear(game: Game, hand: Hand, task: ClearTask, effort_done: int) -> int:
    """Returns when the work begins."""
    go_beside(game, hand, Area(*task.cell).beside())
    began, needed = hand.free_at, game.content.gatherables[task.feature].work_ticks * PLAIN_SKILL
    hand.free_at += -(-(needed - effort_done) // effort_by_hand(game, hand.pawn))
    return began


def take_up(game: Game, hand: Hand, task: AnyTask) -> None:
    """A post or a chore, for want of building work."""
    if isinstance(task, WorkTask):
        go(game, hand, game.layout.door(game.world.buildings[task.building]))
        _learn_rhythm(game, hand, task)
        hand.settles_at = hand.free_at + hand.walk_ticks + 1
        hand.free_at += hand.cycle_ticks
    elif isinstance(task, HaulTask):
        deliver(game, hand, task.source, task.destination)
    elif isinstance(task, ClearTask):
        clear(game, hand, task, task.effort[WHOLE])


def next_break(game: Game, hand: Hand, now: int) -> int:
    """When the holder of a post is next between two cycles."""
    if not hand.cycle_ticks and hand.post:
        _at_post(game, hand, hand.post)
    if now < hand.settles_at:
        return now
    if now <= hand.free_at:
        return hand.free_at
    into_cycle = (now - hand.free_at) % hand.cycle_ticks
    return now if into_cycle <= hand.walk_ticks else now + hand.cycle_ticks - into_cycle


def _learn_rhythm(game: Game, hand: Hand, post: WorkTask) -> None:
    """Later cycles are taken to be like the next. A workplace that would stop keeps nobody."""
    pawn, door = hand.pawn, game.layout.door(game.world.buildings[post.building])
    step = next_step(game, post)
    recipe = workplace_of(game, post).recipes[step.recipe if isinstance(step, Cycle | Begin) else 0]
    goal = step.cell if isinstance(step, Cycle | Begin) else None
    if isinstance(step, Errand) and step.haul.source:
        goal = game.goods.cell_of(step.haul.source)
    scout = Hand(pawn, door, 0)
    go_beside(game, scout, Area(*goal).beside() if goal else [])
    work_ticks = recipe.ticks * PLAIN_SKILL // effort_at_post(game, pawn, post)
    hand.post, hand.walk_ticks, hand.cycle_ticks = post, scout.free_at, work_ticks + 2 * scout.free_at + 1
    if not isinstance(step, Cycle | Begin | Errand):
        hand.walk_ticks = hand.cycle_ticks


def wake(game: Game, hand: Hand, dawn: int) -> None:
    """At the door of last night's bed, the best guess at tonight's."""
    pawn, world = hand.pawn, game.world
    beacon = next((each for each in game.layout.beacons.values() if each.built), None) if pawn.warden else None
    home = beacon or (world.buildings[pawn.bed] if pawn.bed else nearest_shelter(game, pawn))
    if home and game.routes.pawns.connects(pawn.cell, game.layout.door(home)):
        hand.cell = game.layout.door(home)
    hand.has_lesser_work = False
    if hand.free_at != NEVER:
        hand.free_at = max(dawn, pawn.out_until)
        hand.settles_at, hand.cycle_ticks = dawn + 1, 0


def _at_post(game: Game, hand: Hand, post: WorkTask) -> None:
    pawn, cycle = hand.pawn, post.cycle_of(hand.pawn.id)
    if hand.settles_at:
        # A night has passed, so the day begins with the walk to work.
        take_up(game, hand, post)
        return
    _learn_rhythm(game, hand, post)
    if is_between_cycles(game, pawn):
        hand.settles_at = hand.free_at + 1 + (_walk(game, pawn, pawn.cell, pawn.spot) if pawn.spot else 0)
        hand.free_at = hand.settles_at + hand.cycle_ticks - hand.walk_ticks
    elif cycle:
        recipe = workplace_of(game, post).recipes[cycle.recipe]
        go(game, hand, pawn.spot or pawn.cell)
        hand.free_at += -(-(recipe.ticks * PLAIN_SKILL - cycle.effort) // effort_at_post(game, pawn, post))
        if cycle.cell and recipe.outputs:
            deliver(game, hand, None, post.building)
