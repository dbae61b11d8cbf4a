"""What has happened. Events flow outward, to the screen and the event log; no rule listens to them."""

import re

import msgspec

from game.content.grid import Area, Cell
from game.content.seasons import Season
from game.model.fights import Tone
from game.model.upkeep import OrderKind, Tier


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


class TierChanged(Event, frozen=True):
    target: str
    tier: Tier
    was: Tier


class Mended(Event, frozen=True):
    """A work order was finished."""

    target: str
    kind: OrderKind
    used: dict[str, int]
    area: Area


class Struck(Event, frozen=True):
    """A monster's blow at a building."""

    actor: str
    target: str
    cell: Cell
    target_cell: Cell


class StormAnnounced(Event, frozen=True):
    begins: int


class StormBegan(Event, frozen=True):
    pass


class StormEnded(Event, frozen=True):
    pass


class Buffeted(Event, frozen=True):
    """A gust landed its wear."""

    target: str
    area: Area


class LightningStruck(Event, frozen=True):
    target: str
    area: Area


class Gathered(Event, frozen=True):
    cell: Cell
    ware: str
    count: int


class Produced(Event, frozen=True):
    """A workplace finished a cycle."""

    target: str
    kind: str
    used: dict[str, int]
    made: dict[str, int]


class Ate(Event, frozen=True):
    pawn: str
    ware: str
    count: int


class Burnt(Event, frozen=True):
    target: str
    ware: str


class Promoted(Event, frozen=True):
    pawn: str
    trade: str
    rank: int


class Exchanged(Event, frozen=True):
    """An expert left a lesser post for one that needs the rank."""

    pawn: str
    left: str
    target: str


class Arrived(Event, frozen=True):
    pawn: str


class Starved(Event, frozen=True):
    pawn: str


class SeasonBegan(Event, frozen=True):
    season: Season


class EmbersChanged(Event, frozen=True):
    embers: int
    change: int


class Unlocked(Event, frozen=True):
    kind: str


class GoalMet(Event, frozen=True):
    text: str


class Enlisted(Event, frozen=True):
    pawn: str


class Disarmed(Event, frozen=True):
    """A soldier was discharged or died, and left a set of arms."""

    pawn: str


class Trained(Event, frozen=True):
    pawn: str
    target: str
    axis: str
    level: int


class Relieved(Event, frozen=True):
    """A soldier arrived at `target`, and another left it."""

    pawn: str
    relieved: str
    target: str


class Treated(Event, frozen=True):
    pawn: str
    ware: str
    healed: int
    cell: Cell


class LevelledUp(Event, frozen=True):
    pawn: str
    level: int


class Stole(Event, frozen=True):
    actor: str
    target: str
    loot: dict[str, int]


class GotAway(Event, frozen=True):
    actor: str
    loot: dict[str, int]


class Drank(Event, frozen=True):
    actor: str
    target: str
    cell: Cell
    target_cell: Cell


class Blazed(Event, frozen=True):
    actor: str
    cell: Cell
    grave_fire: bool


class SortieFailed(Event, frozen=True):
    barrow: str


class Sealed(Event, frozen=True):
    barrow: str
    area: Area
    relic: str | None


class RaidAnnounced(Event, frozen=True):
    barrow: str
    kinds: list[str]
    great: bool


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
    thrown: bool


class Attacked(Event, frozen=True, tag="attack"):
    actor: str
    target: str
    cell: Cell
    target_cell: Cell
    shot: bool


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
