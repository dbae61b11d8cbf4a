"""Brings saves of an earlier format up to date, one numbered step at a time."""

from typing import Any

import msgspec

from game.content.errors import BadInputError
from game.storage.packing import compress
from game.storage.snapshots import json_in

Plain = dict[str, Any]


class Migration:
    """Each method changes plain data in place, from the version before."""

    def summary(self, summary: Plain) -> None:
        pass

    def body(self, body: Plain) -> None:
        pass

    def world(self, world: Plain) -> None:
        """Called for the present, and for each chapter's snapshot."""


# By the version that each leads to, from 2. One that has been released is never changed.
MIGRATIONS: dict[int, Migration] = {
    # Scenarios gained a name, seasons, an epilogue and new kinds of goal, and saves their mods. All have defaults.
    2: Migration(),
    # A history may hold the command `rename`.
    3: Migration(),
    # New, and each with a default: timesheets, a fire's fuel, thieves who escape, and the top bar's wares.
    4: Migration(),
    # A pawn may be in the militia, and a history may hold the commands `militia`, `hunt` and `let_be`.
    5: Migration(),
}


def format_version() -> int:
    return max(MIGRATIONS, default=1)


def steps_from(version: int) -> list[Migration]:
    if not 1 <= version <= format_version():
        reads = f"its format is version {version}, and this one reads up to {format_version()}"
        raise BadInputError(f"it is from a newer Emberhold: {reads}" if version else "it has no format version")
    return [MIGRATIONS[each] for each in range(version + 1, format_version() + 1)]


def upgraded_summary(section: bytes, steps: list[Migration]) -> bytes:
    for step in steps:
        step.summary(summary := msgspec.msgpack.decode(section))
        section = msgspec.msgpack.encode(summary)
    return section


def upgraded_body(section: bytes, steps: list[Migration]) -> bytes:
    for step in steps:
        step.body(body := msgspec.msgpack.decode(section))
        for holder, key in ((body, "world"), *((chapter, "snapshot") for chapter in body["chapters"])):
            if holder[key]:
                step.world(world := msgspec.json.decode(json_in(holder[key])))
                holder[key] = compress(msgspec.json.encode(world))
        section = msgspec.msgpack.encode(body)
    return section
