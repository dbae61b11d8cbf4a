"""A player's mistake is a typed refusal. Anything else that is raised is a bug."""

from enum import Enum, auto


class Cause(Enum):
    UNKNOWN = auto()
    NOT_ALLOWED = auto()
    BAD_SPOT = auto()
    NO_FREE_SLOT = auto()
    ALREADY_ASSIGNED = auto()
    NOT_ASSIGNED = auto()
    BLOCKED = auto()
    FINISHED = auto()
    OUT_OF_REACH = auto()
    OUT_OF_TURN = auto()
    TELLING = auto()


class Refusal(Exception):
    def __init__(self, cause: Cause, reason: str) -> None:
        super().__init__(reason)
        self.cause = cause
        self.reason = reason
