"""Why a task waits. `game.queries.why` traces these to the root cause and words them."""

import msgspec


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


class NobodyFree(_Reason, frozen=True):
    """The task could start, so it stays PENDING."""


Obstacle = AwaitsChildren | AwaitsClearing | NoSupply | NoRoute | WouldShutIn
Reason = Obstacle | NobodyFree
