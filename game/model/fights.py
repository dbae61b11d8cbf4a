"""An encounter, and the plain records that wait in its crawl."""

from enum import StrEnum

import msgspec

from game.content.grid import Cell


class _Record(msgspec.Struct, frozen=True, tag=True):
    pass


class Walk(_Record, frozen=True):
    actor: int
    path: tuple[Cell, ...]


class Swing(_Record, frozen=True):
    actor: int
    target: int


class ChangeHealth(_Record, frozen=True):
    actor: int
    change: int


class Split(_Record, frozen=True):
    actor: int
    cell: Cell


class Fall(_Record, frozen=True):
    actor: int


class TakeShelter(_Record, frozen=True):
    actor: int
    building: int


class EndEncounter(_Record, frozen=True):
    pass


Deed = Walk | Swing | ChangeHealth | Split | Fall | TakeShelter | EndEncounter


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


Record = Line | Walk | TurnComplete | ActorTurn | RoundComplete


class FighterTurn(msgspec.Struct):
    moved: bool = False
    acted: bool = False
    guarding: bool = False


class Encounter(msgspec.Struct):
    round: int = 0
    last_damage_round: int = 0
    fighters: dict[int, FighterTurn] = {}
    # Civilians and then monsters, in the order that they act.
    others: list[int] = []
    # Those of them whose turn is still to come in this round.
    to_act: list[int] = []
