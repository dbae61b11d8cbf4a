"""What the player could do about a trouble. The interface turns each into one click."""

from dataclasses import dataclass

from game.content.grid import Cell, distance
from game.model.places import Barrow, Building
from game.model.tasks import LOAD_UNITS, AnyTask, HaulTask, OrderTask, Priority, WorkTask, bump
from game.queries.dead_ends import dead_end
from game.queries.forecast import has_room_to_grow, is_worth_a_worker, would_be_filled
from game.queries.goods import first_fuel
from game.queries.wording import with_article
from game.rules.colony.outings import nearest_gatherable
from game.rules.colony.placement import prohibition
from game.rules.defence.militia import arms_for_one_more
from game.rules.game import Game
from game.rules.labour.task_index import Filed
from game.rules.upkeep.orders import kind_wanted

MOST_BY_HAND = 24
LONGEST_NAME = 16


@dataclass(frozen=True)
class _Remedy:
    label: str


@dataclass(frozen=True)
class Build(_Remedy):
    kind: str


@dataclass(frozen=True)
class Span(_Remedy):
    """A bridge of that kind, over whatever water lies between two cells."""

    kind: str
    start: Cell
    end: Cell


@dataclass(frozen=True)
class GatherByHand(_Remedy):
    ware: str
    near: Cell
    count: int


@dataclass(frozen=True)
class ClearAWay(_Remedy):
    cell: Cell


@dataclass(frozen=True)
class Resume(_Remedy):
    building: str


@dataclass(frozen=True)
class Halt(_Remedy):
    building: str


@dataclass(frozen=True)
class Hurry(_Remedy):
    task: int
    priority: int


@dataclass(frozen=True)
class OpenSlot(_Remedy):
    task: int
    # What it must be raised to, for anyone to come.
    priority: int | None = None


@dataclass(frozen=True)
class BurnInstead(_Remedy):
    light: str
    ware: str


@dataclass(frozen=True)
class RaiseTarget(_Remedy):
    ware: str
    count: int
    # Something goes short for want of it.
    needed: bool = True


@dataclass(frozen=True)
class Unpin(_Remedy):
    pawn: str


@dataclass(frozen=True)
class StandDown(_Remedy):
    pawn: str


@dataclass(frozen=True)
class Send(_Remedy):
    pawn: str
    task: int


@dataclass(frozen=True)
class CallOff(_Remedy):
    task: int


@dataclass(frozen=True)
class Mend(_Remedy):
    """The order that each wants. Even tuning is at Normal, as the trouble is costing something now."""

    buildings: tuple[str, ...]
    priority: int = Priority.NORMAL.value


@dataclass(frozen=True)
class Ignore(_Remedy):
    buildings: tuple[str, ...]


@dataclass(frozen=True)
class StandBy(_Remedy):
    """Both of the colony's standing orders."""


@dataclass(frozen=True)
class Recruit(_Remedy):
    """The player chooses who."""


@dataclass(frozen=True)
class Muster(_Remedy):
    building: str


@dataclass(frozen=True)
class SaveGoal(_Remedy):
    """The orders that were found to do so, by playing ahead."""

    # Its place in the scenario.
    goal: int


Remedy = (
    SaveGoal
    | Muster
    | Recruit
    | Mend
    | Ignore
    | StandBy
    | Build
    | Span
    | GatherByHand
    | ClearAWay
    | Resume
    | Halt
    | Hurry
    | OpenSlot
    | BurnInstead
    | RaiseTarget
    | Unpin
    | StandDown
    | Send
    | CallOff
)


def going_up(game: Game, kind: str) -> Building | None:
    return next((site for site in game.layout.of_kind.get(kind, {}).values() if not site.built), None)


def build(game: Game, *kinds: str) -> Build | None:
    """The first of the kinds that may be placed and could work, unless one of them is already going up."""
    known = (kind for kind in kinds if kind in game.content.buildings)
    allowed = [kind for kind in known if not prohibition(game, kind) and not dead_end(game, kind)]
    if any(game.content.buildings[kind].entrance and going_up(game, kind) for kind in allowed):
        return None
    return next((Build(f"Build {with_article(game.content.buildings[kind].label)}", kind) for kind in allowed), None)


def gather(game: Game, ware: str, near: Cell, least: int = 2 * LOAD_UNITS) -> GatherByHand | None:
    """Enough for all that is waiting, so that one click feeds the beacon and builds the woodcutter too."""
    asked = sum(haul.count - haul.matched for haul in game.tasks.waiting_hauls((Filed.REQUESTED, ware)))
    count = min(max(asked, least), MOST_BY_HAND)
    for kind in game.content.gatherables.values():
        if kind.ware == ware and nearest_gatherable(game, ware, near, 1):
            return GatherByHand(f"{kind.verb} {kind.plural} by hand", ware, near, count)
    return None


def hurry(game: Game, task: AnyTask) -> Hurry | None:
    job = game.world.tasks[task.parent] if task.parent else task
    higher, what = bump(job.priority, 1), "it" if isinstance(job, HaulTask | OrderTask) else _briefly(job) or "it"
    return Hurry(f"Raise {what} to {Priority(higher).name.title()}", job.id, higher) if higher > job.priority else None


def open_slot(game: Game, task: AnyTask) -> OpenSlot | None:
    """Never one that would stand empty, or whose worker would find the land nearly picked clean."""
    if task.open_slots >= task.max_workers or (isinstance(task, WorkTask) and not is_worth_a_worker(game, task)):
        return None
    label = f"Open a slot {f'at {name}' if (name := _briefly(task)) else 'there'}"
    if not isinstance(task, WorkTask) or would_be_filled(game, task, task.priority):
        return OpenSlot(label, task.id)
    if (higher := bump(task.priority, 1)) > task.priority and would_be_filled(game, task, higher):
        return OpenSlot(f"{label}, at {Priority(higher).name.title()}", task.id, higher)
    return None


def speed_up(game: Game, task: AnyTask) -> Remedy | None:
    """Another worker, or where a slot is left that nobody could fill, tuning."""
    if (slot := open_slot(game, task)) or not isinstance(task, WorkTask) or task.open_slots == task.max_workers:
        return slot
    building = game.world.buildings[task.building]
    worthwhile = has_room_to_grow(game, task) and kind_wanted(game, building) and not game.tasks.has(building.id)
    return mend([building]) if worthwhile else None


def burn_instead(game: Game, light: Building, ware: str) -> BurnInstead | None:
    """Another fuel of which there is some, so that a workshop can have this one."""
    others = (each for each in game.kind_of(light).fuel if each != ware and game.goods.in_stock(each))
    other = next(others, None) if light.built and light.fire and first_fuel(game, light) == ware else None
    return BurnInstead(f"Burn {game.content.wares[other].many} there instead", light.name, other) if other else None


def _briefly(task: AnyTask) -> str | None:
    """Its name, if a button has room for it. The trace above the button has just given it."""
    return task.target if len(task.target or "") <= LONGEST_NAME else None


def mend(buildings: list[Building]) -> Mend:
    what = buildings[0].name if len(buildings) == 1 else f"all {len(buildings)}"
    return Mend(f"{'Repair' if buildings[0].damaged else 'Tune'} {what}", tuple(each.name for each in buildings))


def ignore(buildings: list[Building]) -> Ignore:
    return Ignore("Let be", tuple(each.name for each in buildings))


def patch_instead(overhaul: AnyTask) -> Mend:
    return Mend("Repair it instead", (overhaul.target or "",), overhaul.priority)


def muster_against(game: Game, barrow: Barrow) -> Muster | None:
    """At the store that its raid would come to first, unless the fighters gather there already."""
    stores = (each for each in game.layout.stores.values() if each.usable)
    store = min(stores, key=lambda each: distance(each.area.centre, barrow.cell), default=None)
    return Muster(f"Muster at {store.name}", store.name) if store and store.id != game.world.muster else None


def enlist(game: Game) -> Recruit | None:
    civilians = (pawn for pawn in game.world.pawns.values() if not (pawn.fights or pawn.enlisting or pawn.militia))
    return Recruit("Arm someone") if (pawn := next(civilians, None)) and arms_for_one_more(game, pawn) else None
