"""The words for a building's condition and its care, and the storm that is coming or blowing."""

from enum import StrEnum

import msgspec

from game.content.definitions import Pool


class Tier(StrEnum):
    DAMAGED = "damaged"
    WORN = "worn"
    NOMINAL = "nominal"
    TUNED = "tuned"


class OrderKind(StrEnum):
    REPAIR = "repair"
    OVERHAUL = "overhaul"
    MAINTAIN = "maintain"


class StandingOrder(StrEnum):
    """Repair what breaks, and tune what is worn."""

    REPAIR = "repair"
    MAINTAIN = "maintain"


class Storm(msgspec.Struct, kw_only=True):
    begins: int
    ends: int
    raging: bool = False
    # Still to come, each with its tick, the last first.
    gusts: list[tuple[int, Pool]] = []
    # Its tick and its building.
    lightning: tuple[int, int] | None = None
