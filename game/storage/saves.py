"""Writes a playthrough to a file, and reads one back."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.content.definitions import Content
from game.content.errors import BadInputError, blaming
from game.content.loading import load_content
from game.model.world import Outcome
from game.storage import migrations
from game.storage.files import set_aside, write_whole
from game.storage.history import History
from game.storage.mod_shelf import content_with
from game.storage.packing import MAX_MB, SectionReader, compress, join_sections, unpack
from game.storage.playthrough import Playthrough, reopen
from game.storage.records import Body, Failure, Kind, Summary, View, encodable
from game.storage.rules_stamp import rules_stamp
from game.storage.snapshots import MAX_WORLD_MB, looking_inside, restore
from game.storage.stored_art import StoredArt

SAVE, REPLAY, REPORT = SUFFIXES = ".save", ".replay", ".report"

Encoding = Callable[[], bytes]


class Glimpse(NamedTuple):
    """What only the interface can give."""

    view: View = View()
    # RGB, of PICTURE_SIZE.
    pixels: bytes = b""


class Recording(NamedTuple):
    summary: Summary
    body: Body
    # At its end; for a report, at the start of its last chapter.
    game: Playthrough


def capture(game: Playthrough, name: str, kind: Kind, glimpse: Glimpse, failure: Failure | None = None) -> Encoding:
    """Takes the moment, quickly. The slow part that it returns can run on another thread while the game goes on."""
    world = game.sim.world
    present = None if failure else msgspec.json.encode(world)
    chapters, autosaves = game.history.so_far(with_failed_move=failure is not None), game.autosaves[:]
    summary = Summary(
        failure=failure,
        name=encodable(name),
        kind=kind,
        title=world.scenario.title,
        tick=world.tick,
        people=len(world.pawns),
        outcome=Outcome.PLAYING if world.encounter else world.outcome,
        fighting=world.encounter is not None,
        saved_at=int(time.time()),
        picture=b"",
        mods=tuple(mod.name for mod in game.sim.content.mods),
    )

    def encode() -> bytes:
        body = Body(
            colony=game.colony,
            world=present and compress(present),
            art=StoredArt.of(game.art),
            chapters=chapters,
            autosaves=autosaves,
            view=glimpse.view,
        )
        whole = msgspec.msgpack.encode(body)
        if len(present or b"") > MAX_WORLD_MB << 20 or len(whole) > (MAX_MB - 1) << 20:
            raise BadInputError(f"the game is too large to save: the limit is {MAX_MB} MB")
        pictured = msgspec.structs.replace(summary, picture=glimpse.pixels and compress(glimpse.pixels))
        return join_sections(migrations.format_version(), [msgspec.msgpack.encode(pictured), compress(whole)])

    return encode


def write(path: Path, encoding: Encoding) -> None:
    with blaming(path):
        try:
            write_whole(path, encoding())
        except OSError as error:
            raise BadInputError(f"cannot write it: {error.strerror}") from error


def make_way(path: Path) -> Path | None:
    """Before a save is written there. What cannot be read may yet be rescued, so it is set aside. Returns where."""
    try:
        if not path.exists() or not path.stat().st_size:
            return None
        with suppress(BadInputError):
            # Its mods may be elsewhere, and then the checksums must do.
            if not read_summary(path).mods:
                read(path, load_content())
            return None
        return set_aside(path)
    except OSError as error:
        raise BadInputError(f"{path}: cannot write it: {error.strerror}") from error


def is_save(path: Path) -> bool:
    """Whether it is meant as one, by its name or its first bytes."""
    if path.suffix.lower() in SUFFIXES:
        return True
    with suppress(BadInputError), _opened(path):
        return True
    return False


def read_summary(path: Path) -> Summary:
    """The rest is checked against its checksum, but not unpacked."""
    with _opened(path) as reader:
        summary = _summary(reader)
        reader.last()
        return summary


def read(path: Path, at_hand: Content) -> Recording:
    """With exactly the mods that it names, which are looked for first among those of `at_hand`."""
    with _opened(path) as reader:
        summary, section = _summary(reader), unpack(reader.last(), MAX_MB << 20)
    # The file is closed for the slow part, as Windows cannot replace one that is open.
    with blaming(path):
        content = content_with(summary.mods, at_hand)
        with looking_inside():
            section = migrations.upgraded_body(section, migrations.steps_from(reader.version))
            body = msgspec.msgpack.decode(section, type=Body)
            _check_chapters(body)
        changed = summary.mods and body.chapters[-1].rules != rules_stamp(content)
        with blaming(f"its mods ({', '.join(summary.mods)}) may have changed") if changed else nullcontext():
            if body.world is None:
                sim, history = reopen(body.chapters, len(body.chapters) - 1, content)
            else:
                sim = restore(body.world, content, body.chapters[-1].rules)
                history = History(sim, [*body.chapters[:-1], body.chapters[-1].copy()])
        with looking_inside():
            art = body.art.restored(sim.world.bounds[2:])
        view = View() if summary.failure else body.view
        return Recording(summary, body, Playthrough(sim, art, history, body.colony, body.autosaves[:], view))


@contextmanager
def _opened(path: Path) -> Iterator[SectionReader]:
    with blaming(path):
        try:
            if path.exists() and not path.is_file():
                raise BadInputError("it is not a file")
            with path.open("rb") as file:
                yield SectionReader(file)
        except OSError as error:
            raise BadInputError(f"cannot read it: {error.strerror}") from error


def _summary(reader: SectionReader) -> Summary:
    # The checksum comes first, so that a damaged version is not taken for a newer one.
    section, steps = reader.next(), migrations.steps_from(reader.version)
    with looking_inside():
        return msgspec.msgpack.decode(migrations.upgraded_summary(section, steps), type=Summary)


def _check_chapters(body: Body) -> None:
    """Their snapshots are checked when they are opened."""
    ticks = [chapter.tick for chapter in body.chapters]
    if ticks != sorted(ticks):
        raise BadInputError("its days are out of order")
    for chapter in body.chapters:
        if any(move >= chapter.moves for move, _ in chapter.commands):
            raise BadInputError(f"the chapter from tick {chapter.tick} has a command after its end")
