"""An encounter, its monsters' intents, and the plain records that wait in its crawl."""

from enum import StrEnum

import msgspec

from game.content.grid import Cell


class Aim(StrEnum):
    STRIKE = "strike"
    BATTER = "batter"
    STEAL = "steal"
    DRINK = "drink"
    FLEE = "flee"
    ROAM = "roam"
    SUMMON = "summon"
    DOOM = "doom"
    DAZED = "dazed"


class Intent(msgspec.Struct, frozen=True):
    aim: Aim
    # A pawn for a strike, and a building to batter, rob or drink from.
    target: int | None = None
    # Where it flees or roams to, or the middle of its grave-fire.
    cell: Cell | None = None


class _Record(msgspec.Struct, frozen=True, tag=True):
    pass


class Walk(_Record, frozen=True):
    actor: int
    path: tuple[Cell, ...]
    thrown: bool = False


class Swing(_Record, frozen=True):
    actor: int
    target: int


class ChangeHealth(_Record, frozen=True):
    actor: int
    change: int


class Spawn(_Record, frozen=True):
    """A slime splits, or the king raises one of the dead."""

    actor: int
    kind: str


class Fall(_Record, frozen=True):
    actor: int
    # As an epitaph would name the killer.
    killer: str


class TakeShelter(_Record, frozen=True):
    actor: int
    building: int


class Intend(_Record, frozen=True):
    actor: int
    intent: Intent


class Mischief(_Record, frozen=True):
    """What a monster does to a building, or with its loot, just as it would in real time."""

    actor: int
    intent: Intent


class Blaze(_Record, frozen=True):
    """A thrown torch, or grave-fire."""

    actor: int
    cell: Cell


class Rouse(_Record, frozen=True):
    """The fighter may move and act again."""

    actor: int


class EndEncounter(_Record, frozen=True):
    pass


Deed = Walk | Swing | ChangeHealth | Spawn | Fall | TakeShelter | Intend | Mischief | Blaze | Rouse | EndEncounter


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    PROMPT = "prompt"


class Line(_Record, frozen=True):
    """Text, and the deed that it tells of. The deed happens as the line is shown, never ahead of it."""

    text: str
    tone: Tone = Tone.PLAIN
    deed: Deed | None = None


class TurnComplete(_Record, frozen=True):
    pass


class ActorTurn(_Record, frozen=True):
    actor: int


class RoundComplete(_Record, frozen=True):
    pass


Record = Line | Walk | Intend | TurnComplete | ActorTurn | RoundComplete


class FighterTurn(msgspec.Struct):
    # Where the fighter stood before moving, once they have.
    moved_from: Cell | None = None
    acted: bool = False
    guarding: bool = False
    # A spear stops one monster a turn.
    braced: bool = False

    @property
    def moved(self) -> bool:
        """Guarding holds the ground."""
        return self.moved_from is not None or self.guarding


class Flare(msgspec.Struct):
    cell: Cell
    last_round: int


class Encounter(msgspec.Struct):
    round: int = 0
    last_damage_round: int = 0
    # Those whom the player commands.
    fighters: dict[int, FighterTurn] = {}
    # Tower guards, civilians and then monsters, in the order that they act.
    others: list[int] = []
    # Those of them whose turn is still to come in this round.
    to_act: list[int] = []
    intents: dict[int, Intent] = {}
    flares: list[Flare] = []
    # By ability, the round from which it can be used again.
    ready_at: dict[str, int] = {}
    loot_lost: bool = False
