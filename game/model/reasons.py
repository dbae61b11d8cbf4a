"""Why a task waits. `game.queries.why` traces these to the root cause and words them."""

import msgspec

from game.content.definitions import Outing


class _Reason(msgspec.Struct, frozen=True, tag=True):
    pass


class AwaitsChildren(_Reason, frozen=True):
    pass


class AwaitsClearing(_Reason, frozen=True):
    pass


class NoSupply(_Reason, frozen=True):
    ware: str


class NoRoute(_Reason, frozen=True):
    pass


class WouldShutIn(_Reason, frozen=True):
    site: int
    trapped: int


class Damaged(_Reason, frozen=True):
    pass


class NoCarpenter(_Reason, frozen=True):
    """An overhaul has lost the carpenter that it was ordered with."""


class Paused(_Reason, frozen=True):
    pass


class Condemned(_Reason, frozen=True):
    """The workplace is marked for demolition."""


class TargetReached(_Reason, frozen=True):
    ware: str


class OutputFull(_Reason, frozen=True):
    ware: str


class NothingInRange(_Reason, frozen=True):
    outing: Outing


class OutOfSeason(_Reason, frozen=True):
    outing: Outing


class NobodyFree(_Reason, frozen=True):
    """The task could start, so it stays PENDING."""


class NobodyOfRank(_Reason, frozen=True):
    """The post could be worked, so it stays PENDING."""


Halt = Damaged | Paused | Condemned | TargetReached | OutputFull | NothingInRange | OutOfSeason
Obstacle = AwaitsChildren | AwaitsClearing | NoSupply | NoRoute | WouldShutIn | NoCarpenter | Halt
Reason = Obstacle | NobodyFree | NobodyOfRank
