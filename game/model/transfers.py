"""Goods on their way."""

import msgspec


class Transfer(msgspec.Struct, kw_only=True):
    """Reserves its goods at the source, and then is those goods, in the carrier's hands."""

    ware: str
    count: int
    source: int
    picked_up: bool = False
