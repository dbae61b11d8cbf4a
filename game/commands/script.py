"""Scripts: JSON Lines of commands, each with the tick before which it is applied."""

import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from game.commands import debug, defence, labour, upkeep
from game.commands.catalogue import SCRIPTED
from game.commands.command import Command
from game.content.definitions import Content
from game.content.dials import dial_ranges
from game.content.errors import BadInputError, as_id, blaming, known_id
from game.content.grid import Facing
from game.content.toml_files import by_id, read_text
from game.model.defence import Policy
from game.model.tasks import Priority
from game.model.upkeep import OrderKind, StandingOrder

MAX_SCRIPT_MB = 64
# What the screen calls an id may be written too.
SCREEN_WORDS = {"tune": "maintain"}


class Cue(NamedTuple):
    tick: int
    command: Command


def read_script(path: Path, content: Content) -> list[Cue]:
    """In order of tick, and within a tick in the order written."""
    with blaming(path):
        lines = unicodedata.normalize("NFC", read_text(path, MAX_SCRIPT_MB)).split("\n")
    cues = []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                cues.append(_cue(by_id(msgspec.json.decode(line.strip(), type=dict[str, object])), content))
        except (BadInputError, msgspec.MsgspecError, RecursionError) as error:
            raise BadInputError(f"{path}: line {number}: {error}") from error
    return sorted(cues, key=lambda cue: cue.tick)


class _Heading(msgspec.Struct):
    tick: Annotated[int, msgspec.Meta(ge=0)]
    do: str


def _cue(fields: dict[str, object], content: Content) -> Cue:
    heading = msgspec.convert(fields, _Heading, strict=False)
    del fields["tick"], fields["do"]
    kind = SCRIPTED[known_id("command", heading.do, SCRIPTED)]
    for key, (what, known) in _ids_of(kind, content).items():
        if isinstance(text := fields.get(key), str):
            fields[key] = known_id(what, SCREEN_WORDS.get(as_id(text), text), known)
    key = "value" if kind is labour.SetPriority else "priority"
    if isinstance(text := fields.get(key), str) and text.strip().isalpha():
        fields[key] = Priority[known_id("priority", text, (rung.name.lower() for rung in Priority)).upper()].value
    return Cue(heading.tick, msgspec.convert(fields, kind, strict=False))


def _ids_of(command: type[Command], content: Content) -> dict[str, tuple[str, Iterable[str]]]:
    """The keys that hold an id, each with what it is called and what it may be."""
    if command is debug.SetDial:
        return {"name": ("dial", dial_ranges())}
    if command is defence.SetPolicy:
        return {"value": ("policy", Policy)}
    kinds: dict[type[Command], Iterable[str]] = {
        debug.SpawnMonster: content.monsters,
        upkeep.FileOrder: OrderKind,
        upkeep.OrderArea: OrderKind,
        upkeep.SetStandingOrder: StandingOrder,
    }
    known = {
        "kind": kinds.get(command, content.buildings),
        "facing": Facing,
        "ware": content.wares,
        "trade": content.trades,
        "weapon": content.weapons,
        "ability": content.abilities,
    }
    return {key: (key, ids) for key, ids in known.items()}
