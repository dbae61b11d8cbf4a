"""Goods on their way."""

from enum import StrEnum

import msgspec


class Use(StrEnum):
    """What a pawn fetches goods for, when it is for no building."""

    MEAL = "meal"
    ARMS = "arms"
    SALVE = "salve"
    SEAL = "seal"


class Transfer(msgspec.Struct, kw_only=True):
    """Reserves its goods at the source, and then is those goods, in the carrier's hands."""

    ware: str
    count: int
    source: int
    # One of these two.
    destination: int | None
    use: Use | None = None
    # For the destination's site or order, and not for its own stock.
    materials: bool = False
    picked_up: bool = False

    @property
    def bound_for_stock(self) -> int | None:
        """The building whose own stock it will join, if any."""
        return None if self.materials else self.destination
