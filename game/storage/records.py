"""What a save file's two sections hold. A replay and an error report are the same file, put to other uses."""

import traceback
from enum import StrEnum
from typing import Annotated, Self

import msgspec
from msgspec import Meta

from game.content.fields import Count
from game.content.grid import Cell
from game.model.world import Outcome
from game.storage.history import Chapter
from game.storage.stored_art import StoredArt

# These become parts of file names.
Token = Annotated[str, Meta(pattern="^[0-9a-f]{12}$", max_length=12)]
Pixel = Annotated[int, Meta(ge=-100_000, le=100_000)]
PICTURE_SIZE = (192, 108)


class Kind(StrEnum):
    NAMED = "named"
    QUICK = "quick"
    AUTO = "auto"
    # A present that the player left for an earlier moment.
    KEPT = "kept"


class Failure(msgspec.Struct, frozen=True):
    error: str
    traceback: str

    @classmethod
    def of(cls, error: BaseException) -> Self:
        texts = traceback.format_exception_only(error), traceback.format_exception(error)
        return cls(*(encodable("".join(lines)).strip() for lines in texts))


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    """Not compressed, so that listing saves unpacks nothing, and a report's traceback can be read in any editor."""

    failure: Failure | None = None
    name: str
    kind: Kind
    title: str
    tick: Count
    people: Count
    outcome: Outcome
    fighting: bool
    # In seconds since 1970.
    saved_at: Count
    # Compressed RGB, of PICTURE_SIZE; or empty.
    picture: bytes
    # By name, in their order.
    mods: tuple[str, ...] = ()


class View(msgspec.Struct, frozen=True, kw_only=True):
    """What the player was looking at. The interface passes over whatever it does not know."""

    centre: tuple[Pixel, Pixel] | None = None
    zoom: int = 0
    speed: int = 1
    selected: int | Cell | None = None
    board: str | None = None
    lenses: tuple[str, ...] = ()
    auto_fight: bool = False
    watched_wares: tuple[str, ...] = ()


class Body(msgspec.Struct, frozen=True, kw_only=True):
    colony: Token
    # A snapshot. A report has none, as an error may have left the world half changed.
    world: bytes | None
    art: StoredArt
    chapters: Annotated[list[Chapter], Meta(min_length=1)]
    autosaves: list[Token]
    view: View


def encodable(text: str) -> str:
    """A file's name can hold bytes that are no text."""
    return text.encode(errors="replace").decode()
