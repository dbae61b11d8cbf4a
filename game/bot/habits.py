"""The decisions that the built-in player can be made to get wrong, to show that they matter."""

from enum import Enum, auto
from typing import NamedTuple


class Slots(Enum):
    AS_NEEDED = auto()
    NEVER_A_SECOND = auto()
    ALWAYS_ALL = auto()


class Habits(NamedTuple):
    slots: Slots = Slots.AS_NEEDED
    tunes: bool = True
    trains: bool = True
