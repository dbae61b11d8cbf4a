"""What every definition is made of."""

from typing import Annotated

import msgspec
from msgspec import Meta

Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]
Days = Annotated[float, Meta(gt=0, le=1000)]
Percent = Annotated[int, Meta(ge=1, le=1000)]
Share = Annotated[int, Meta(ge=0, le=100)]
# So many of each ware. `loading` looks at the counts, because msgspec's errors would not name the ware.
Amounts = dict[str, int]


class Definition(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass
