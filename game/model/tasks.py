"""All work in the colony is a task. Only the `TaskManager` writes to these records."""

from enum import IntEnum, StrEnum

import msgspec

from game.content.grid import Cell, Feature
from game.model.places import Stock
from game.model.reasons import Obstacle
from game.model.upkeep import OrderKind

LOAD_UNITS = 4


class Status(StrEnum):
    PENDING = "pending"
    CLAIMED = "claimed"
    IN_PROGRESS = "in_progress"
    BLOCKED = "blocked"
    COMPLETE = "complete"
    CANCELLED = "cancelled"


class Priority(IntEnum):
    """The named rungs. Any number between them is a priority too."""

    LOW = 10
    NORMAL = 50
    HIGH = 80
    CRITICAL = 100


def bump(priority: int, steps: int) -> int:
    """Step from the nearest rung, stopping at both ends."""
    rungs = list(Priority)
    nearest = rungs.index(min(rungs, key=lambda rung: abs(rung - priority)))
    return rungs[max(0, min(nearest + steps, len(rungs) - 1))].value


class Task(msgspec.Struct, kw_only=True, tag=True):
    # The name of the building that it serves. A run keeps the name of its first cell.
    target: str | None
    id: int = 0
    # Since it was made or, for a workplace, since a post last fell vacant.
    waiting_since: int = 0
    status: Status = Status.PENDING
    obstacle: Obstacle | None = None
    priority: int = Priority.NORMAL.value
    inherits_priority: bool = False
    parent: int | None = None
    # The unfinished ones only.
    children: list[int] = []
    open_slots: int = 1
    assignees: list[int] = []
    # Pawns whom the player took off it.
    barred: list[int] = []
    # Those whom the forecast named for its unfilled slots. With each, the task that they were on then.
    expected: dict[int, int | None] = {}
    # Effort so far on each unfinished piece. A piece is a building's id, or WHOLE.
    effort: dict[int, int] = {}
    pieces_done: int = 0
    finished_by: str | None = None

    @property
    def kind(self) -> str:
        raise NotImplementedError

    @property
    def max_workers(self) -> int:
        return 1

    @property
    def finished(self) -> bool:
        return self.status in (Status.COMPLETE, Status.CANCELLED)

    @property
    def has_free_slot(self) -> bool:
        return len(self.assignees) < self.open_slots


WHOLE = 0


class CrewTask(Task, kw_only=True):
    @property
    def max_workers(self) -> int:
        return 3


class ConstructionTask(CrewTask, kw_only=True):
    """Raises one building, or a whole dragged run."""

    kind = "construction"


class DeconstructionTask(CrewTask, kw_only=True):
    kind = "deconstruction"


class OrderTask(CrewTask, kw_only=True):
    """A work order. It belongs to its building, and keeps its id when its kind changes."""

    building: int
    work: OrderKind
    delivered: Stock = {}

    @property
    def kind(self) -> str:
        return self.work.value


class Purpose(StrEnum):
    """What a load is for."""

    # The materials of a site or an order.
    SITE = "site"
    # A workplace's input, or a light's fuel.
    SUPPLY = "supply"
    STORE = "store"


class HaulTask(Task, kw_only=True):
    """One load. Only a site's or an order's hauls are children: a workplace works on while its next load comes."""

    kind = "haul"

    purpose: Purpose
    ware: str
    count: int
    destination: int
    # Less than this is not worth the walk.
    least: int = 1
    # The holder that the economy has matched to it, and how much that can give.
    source: int | None = None
    matched: int = 0


class ClearTask(Task, kw_only=True):
    """Gathers a tree, boulder or bush by hand: for a site when it has a parent, else by the player's mark."""

    kind = "clear"

    cell: Cell
    feature: Feature


class Cycle(msgspec.Struct, kw_only=True):
    """One run of a recipe. It outlives its worker, so that no progress is lost."""

    recipe: int
    # Where an outing goes.
    cell: Cell | None
    # The inputs, taken from the building's stock.
    held: Stock
    worker: int | None
    effort: int = 0


class WorkTask(Task, kw_only=True):
    """A workplace. It never ends, and its slots are its posts."""

    kind = "work"

    building: int
    posts: int
    trade: str
    rank: int
    cycles: list[Cycle] = []

    @property
    def max_workers(self) -> int:
        return self.posts

    def cycle_of(self, worker: int | None) -> Cycle | None:
        """With None, one that somebody left unfinished."""
        for cycle in self.cycles:
            if cycle.worker == worker:
                return cycle
        return None


class GarrisonTask(Task, kw_only=True):
    """A tower or a training yard. Its slots are its posts, and only soldiers can hold them."""

    kind = "work"

    building: int
    posts: int
    trains: bool

    @property
    def max_workers(self) -> int:
        return self.posts


Post = WorkTask | GarrisonTask
AnyCrewTask = ConstructionTask | DeconstructionTask | OrderTask
AnyTask = AnyCrewTask | HaulTask | ClearTask | Post
