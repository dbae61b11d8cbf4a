"""The shape of an alert."""

from enum import IntEnum
from typing import NamedTuple

from game.content.grid import Cell
from game.queries.remedies import Remedy
from game.queries.wording import listed

MOST_NAMES = 3


class Urgency(IntEnum):
    NOTE = 0
    WARNING = 1
    DANGER = 2


class Alert(NamedTuple):
    # The same for as long as it is the same trouble.
    name: str
    urgency: Urgency
    icon: str
    title: str
    advice: str
    place: int | Cell | None = None
    remedy: Remedy | None = None


def names_in_brief(names: list[str]) -> str:
    return listed(names) if len(names) < MOST_NAMES else f"{names[0]} and {len(names) - 1} more"
