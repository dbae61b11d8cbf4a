"""All work in the colony is a task. Only the `TaskManager` writes to these records."""

from enum import IntEnum, StrEnum
from typing import ClassVar

import msgspec

from game.content.grid import Cell, Feature
from game.model.reasons import Obstacle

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
    kind: ClassVar[str]
    max_workers: ClassVar[int] = 1

    # The name of the building that it serves. A run keeps the name of its first cell.
    target: str | None
    id: int = 0
    created_tick: int = 0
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
    # Effort so far on each unfinished piece. A piece is a building's id, or WHOLE.
    effort: dict[int, int] = {}
    pieces_done: int = 0
    finished_by: str | None = None

    @property
    def finished(self) -> bool:
        return self.status in (Status.COMPLETE, Status.CANCELLED)

    @property
    def has_free_slot(self) -> bool:
        return len(self.assignees) < self.open_slots


WHOLE = 0


class ConstructionTask(Task, kw_only=True):
    """Raises one building, or a whole dragged run."""

    kind = "construction"
    max_workers = 3


class DeconstructionTask(Task, kw_only=True):
    kind = "deconstruction"
    max_workers = 3


class HaulTask(Task, kw_only=True):
    """One load: for a site when it has a parent, else from a loose pile into a store."""

    kind = "haul"

    ware: str
    count: int
    destination: int
    # The store or pile that the economy has matched to it, and how much that can give.
    source: int | None = None
    matched: int = 0


class ClearTask(Task, kw_only=True):
    """Fells a tree or breaks a boulder: for a site when it has a parent, else by the player's mark."""

    kind = "clear"

    cell: Cell
    feature: Feature


SiteTask = ConstructionTask | DeconstructionTask
AnyTask = SiteTask | HaulTask | ClearTask
