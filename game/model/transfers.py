"""Goods on their way."""

import msgspec


class Transfer(msgspec.Struct, kw_only=True):
    """Reserves its goods at the source, and then is those goods, in the carrier's hands."""

    ware: str
    count: int
    source: int
    # None for a meal, which is eaten where it lies.
    destination: int | None
    picked_up: bool = False
