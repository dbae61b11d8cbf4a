"""What the tutorial shows at one moment."""

from enum import StrEnum
from typing import NamedTuple

from game.content.grid import Area


class Deed(StrEnum):
    """Those that leave no lasting trace in the world."""

    SLOT = "slot"
    FUEL = "fuel"
    SPEED = "speed"
    INTENT = "intent"
    END_TURN = "end_turn"
    GOALS = "goals"
    SKIP = "skip"


class Step(NamedTuple):
    title: str
    why: str
    # What to do now.
    task: str = ""
    # A control's name, or a place on the map.
    target: str | Area | None = None
    # A control to read first.
    reading: str = ""
