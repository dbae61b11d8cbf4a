"""What each tick of a worker's present cycle adds, worked out once."""

from typing import NamedTuple


class Pace(NamedTuple):
    effort: int
    effort_needed: int
    learning: int
    # The experience that the next rank takes, if there is one.
    promotion_at: int | None
    # The tick at which hunger or a night without a bed might change it.
    until: int
