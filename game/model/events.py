"""What has happened. Events flow outward, to the screen and the event log; no rule listens to them."""

import re

import msgspec

from game.content.grid import Area, Cell
from game.model.fights import Tone


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(msgspec.Struct, frozen=True, tag=_snake_case):
    tick: int


class TaskEvent(Event, frozen=True):
    task: int
    kind: str
    target: str | None


class TaskClaimed(TaskEvent, frozen=True):
    pawn: str


class TaskReleased(TaskEvent, frozen=True):
    pawn: str


class TaskStarted(TaskEvent, frozen=True):
    pass


class TaskCompleted(TaskEvent, frozen=True):
    pass


class TaskCancelled(TaskEvent, frozen=True):
    pass


class TaskBlocked(TaskEvent, frozen=True):
    pass


class TaskUnblocked(TaskEvent, frozen=True):
    pass


class Refused(Event, frozen=True):
    do: str
    reason: str


class Built(Event, frozen=True):
    target: str
    kind: str
    area: Area


class Demolished(Event, frozen=True):
    target: str
    kind: str
    area: Area


class Gathered(Event, frozen=True):
    cell: Cell
    ware: str
    count: int


class RaidBegan(Event, frozen=True):
    barrow: str
    cell: Cell
    monsters: int


class EncounterBegan(Event, frozen=True):
    pass


class EncounterEnded(Event, frozen=True):
    pass


class CrawlLine(Event, frozen=True):
    text: str
    tone: Tone


class TurnCompleted(Event, frozen=True, tag="turn_complete"):
    pass


class MonsterTurn(Event, frozen=True):
    actor: str


class Walked(Event, frozen=True):
    actor: str
    path: tuple[Cell, ...]


class Attacked(Event, frozen=True, tag="attack"):
    actor: str
    target: str
    cell: Cell
    target_cell: Cell


class HealthChanged(Event, frozen=True):
    actor: str
    change: int
    cell: Cell


class Died(Event, frozen=True):
    actor: str
    cell: Cell
    # The monster's kind, or None for a pawn.
    kind: str | None


class Fell(Event, frozen=True):
    actor: str
