"""What a yard or a tower keeps besides its posts, and the march on a barrow."""

from enum import StrEnum

import msgspec


class Policy(StrEnum):
    EVEN = "even"
    HEROES = "heroes"
    ANY = "any"
    VETERANS = "veterans"
    ROOKIES = "rookies"


YARD_POLICIES = (Policy.EVEN, Policy.HEROES)
TOWER_POLICIES = (Policy.ANY, Policy.VETERANS, Policy.ROOKIES)


class Exchange(msgspec.Struct):
    """Nobody changes post until the walker arrives."""

    walker: int
    # A building's id.
    to: int


class Roster(msgspec.Struct):
    policy: Policy
    exchange: Exchange | None = None
    # The rest is a yard's.
    counter: int = 0
    max_counter: int = 1
    pupil: int | None = None
    # None until a lesson has been paid for.
    effort: int | None = None


class Sortie(msgspec.Struct):
    barrow: int
    has_stone: bool = False
    # When the Warden came before the barrow, to wait for the rest.
    arrived_at: int | None = None
    woke_guardians: bool = False
