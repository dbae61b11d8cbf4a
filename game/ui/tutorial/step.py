"""What the tutorial shows at one moment."""

from enum import StrEnum
from typing import NamedTuple

from game.content.grid import Area

BRISK = "speed:2"


class Deed(StrEnum):
    """Those that need leave no lasting trace in the world."""

    SLOT = "slot"
    FUEL = "fuel"
    SPEED = "speed"
    INTENT = "intent"
    END_TURN = "end_turn"
    POST = "post"
    SEND = "send"
    PRIORITY = "priority"
    TUNE = "tune"
    DRAG = "drag"
    GOALS = "goals"
    SKIP = "skip"


class Step(NamedTuple):
    title: str
    why: str
    # What to do now.
    task: str = ""
    # A control's name, a place on the map, or a pawn's id.
    target: str | Area | int | None = None
    # A control to read first.
    reading: str = ""
    # Until it has been done.
    stops_clock: bool = False

    def asking(self, task: str, target: str | Area | int | None = None) -> "Step":
        return Step(self.title, self.why, task, target)

    def while_the_clock_runs(self, paused: bool) -> "Step":
        return self.asking("Click 2x to go on.", BRISK) if paused else self
