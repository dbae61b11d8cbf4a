"""Whatever walks: pawns and monsters."""

import msgspec

from game.content.grid import Cell

PLAIN_SKILL = 100


class Actor(msgspec.Struct, kw_only=True):
    id: int
    name: str
    health: int
    # Where it waits when there is nothing to do.
    haunt: Cell
    # A step takes its cell at once, and the view glides there from `came_from` until `step_ends`.
    cell: Cell
    came_from: Cell
    step_began: int = 0
    step_ends: int = 0
    goal: Cell | None = None
    # Indexes into DIRECTIONS, last step first: one object to a route keeps garbage collection short.
    route: bytearray = msgspec.field(default_factory=bytearray)


class Pawn(Actor, kw_only=True):
    warden: bool = False
    look: int = 0
    # Effort added in each tick of work.
    skill: int = PLAIN_SKILL
    idle_since: int = 0
    task: int | None = None
    pinned: bool = False
    # The part of the task in hand, and the cell to work on it from.
    piece: int | None = None
    spot: Cell | None = None
    making_way_for: int | None = None
    inside: int | None = None
    hiding_until: int = 0
    out_until: int = 0

    @property
    def exposed(self) -> bool:
        """Out of doors and on their feet, where monsters can get at them."""
        return self.inside is None and self.health > 0


class Monster(Actor, kw_only=True):
    kind: str
    # A barrow sent it, so it leaves at dawn.
    raider: bool = False
    has_split: bool = False
