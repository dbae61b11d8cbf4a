"""Goods on their way."""

import msgspec


class Transfer(msgspec.Struct, kw_only=True):
    """Reserves its goods at the source, and then is those goods, in the carrier's hands."""

    ware: str
    count: int
    source: int
    # None for a meal, which is eaten where it lies.
    destination: int | None
    # For the destination's site or order, and not for its own stock.
    materials: bool = False
    picked_up: bool = False

    @property
    def bound_for_stock(self) -> int | None:
        """The building whose own stock it will join, if any."""
        return None if self.materials else self.destination
