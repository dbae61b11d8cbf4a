"""Whatever walks: pawns and monsters."""

import msgspec

from game.content.grid import Cell

PLAIN_SKILL = 100
# The name of a Warden who has been given none.
WARDEN = "Warden"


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
    traits: tuple[str, ...] = ()
    # Effort added in each tick of work, before traits, rank and condition.
    skill: int = PLAIN_SKILL
    # By trade. Experience is in hundredths of a tick worked, and ranks of 0 are left out.
    experience: dict[str, int] = {}
    ranks: dict[str, int] = {}
    fed_until: int = 0
    # Health lost to hunger since the last meal.
    starved: int = 0
    # Eating, or being treated.
    busy_until: int = 0
    bed: int | None = None
    rough_nights: int = 0
    idle_since: int = 0
    task: int | None = None
    # A pin outlasts a workplace's standstill and can await a job's materials, so this is not always the task in hand.
    pinned_to: int | None = None
    # The part of the task in hand, and the cell to work on it from.
    piece: int | None = None
    spot: Cell | None = None
    making_way_for: int | None = None
    inside: int | None = None
    # Until then a civilian hides, and a fighter stands to arms.
    alarm_until: int = 0
    out_until: int = 0
    # A soldier's. Training outlasts a discharge, and levels of 0 are left out.
    weapon: str | None = None
    levels: dict[str, int] = {}
    # The weapon that a recruit is to fetch, and the salve that a patient carries to the infirmary.
    enlisting: str | None = None
    # The weapon that they take up for a raid's night, and lay down at dawn.
    militia: str | None = None
    dressing: str | None = None
    # The Warden's.
    renown: int = 0
    abilities: list[str] = []

    @property
    def fights(self) -> bool:
        return self.warden or self.weapon is not None

    @property
    def goes_by_title(self) -> bool:
        return self.warden and self.name == WARDEN

    @property
    def level(self) -> int:
        return sum(self.levels.values())

    @property
    def pinned(self) -> bool:
        return self.task is not None and self.pinned_to == self.task

    def leave(self, building: int) -> None:
        """It is no longer a shelter or a bed."""
        self.inside = None if self.inside == building else self.inside
        self.bed = None if self.bed == building else self.bed

    @property
    def trade(self) -> str | None:
        """The one with the highest rank, and then the most experience."""
        return max(self.experience, key=lambda each: (self.ranks.get(each, 0), self.experience[each]), default=None)

    @property
    def rank(self) -> int:
        return max(self.ranks.values(), default=0)

    @property
    def exposed(self) -> bool:
        """Out of doors and on their feet, where monsters can get at them."""
        return self.inside is None and self.health > 0


class Applicant(msgspec.Struct, frozen=True, kw_only=True):
    """A traveller who asks to join."""

    name: str
    look: int
    traits: tuple[str, ...]
    trade: str | None
    rank: int


class Monster(Actor, kw_only=True):
    kind: str
    rank: int = 0
    # A barrow sent it, so it leaves at dawn.
    raider: bool = False
    has_split: bool = False
    # The barrow that it guards.
    guards: int | None = None
    loot: dict[str, int] = {}
    # It has begun its mischief, or the player has marked it, so the fighters go after it.
    at_large: bool = False
