"""The player's folder of saves: what they are called, which are rotated, and the thread that writes them."""

import hashlib
import re
import time
import unicodedata
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.errors import BadInputError
from game.storage import saves
from game.storage.files import DRAFT_SUFFIX, set_aside
from game.storage.playthrough import Playthrough, new_token
from game.storage.records import Kind, Summary
from game.storage.saves import SAVE, Encoding, Glimpse

AUTOSAVES = 3
NAME_LETTERS = 60
SLOWEST_WRITE_SECONDS = 60
# A draft this old was left by a game that was killed.
STALE_DRAFT_SECONDS = 3600


class Entry(NamedTuple):
    path: Path
    saved_at: float
    summary: Summary | None
    # Why it has no summary.
    trouble: str = ""


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="saves")

    def named(self, name: str) -> Path:
        """Only plain letters are kept. The hash tells apart what that leaves alike, and avoids reserved names."""
        typed = unicodedata.normalize("NFC", name).encode(errors="replace")
        letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
        plain = "-".join(re.findall("[a-z0-9]+", letters))[:40].strip("-")
        return self.folder / f"{plain or 'colony'}-{hashlib.sha256(typed).hexdigest()[:8]}{SAVE}"

    def quicksave_of(self, game: Playthrough) -> Path:
        return self.folder / f"quick-{game.colony}{SAVE}"

    def before_quickload_of(self, game: Playthrough) -> Path:
        return self.folder / f"before-quickload-{game.colony}{SAVE}"

    def new_kept(self) -> Path:
        return self.folder / f"kept-{new_token()}{SAVE}"

    def store(self, path: Path, encoding: Encoding) -> Future[Path | None]:
        """Its result is where an unreadable file that was in the way now is."""
        return self._writer.submit(_replace, path, encoding)

    def autosave(self, game: Playthrough, glimpse: Glimpse) -> Future[Path | None]:
        """Always a new file. It holds the history of those that it retires, so no other game can lose by it."""
        game.autosaves.append(token := new_token())
        encoding = saves.capture(game, game.sim.world.scenario.title, Kind.AUTO, glimpse)
        return self._writer.submit(self._rotate, game.autosaves, token, encoding)

    def entries(self) -> list[Entry]:
        """The newest first."""
        self.wait()
        found = []
        with suppress(OSError):
            for path in self.folder.iterdir():
                with suppress(OSError):
                    if path.suffix.lower() == SAVE:
                        found.append(_entry(path))
                    elif path.suffix == DRAFT_SUFFIX and path.stat().st_mtime < time.time() - STALE_DRAFT_SECONDS:
                        path.unlink()
        return sorted(found, key=lambda entry: entry.saved_at, reverse=True)

    def delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise BadInputError(f"{path}: cannot delete it: {error.strerror}") from error

    def wait(self) -> None:
        """Until all that was handed over is written."""
        self._writer.submit(lambda: None).result()

    def _autosave_path(self, token: str) -> Path:
        return self.folder / f"auto-{token}{SAVE}"

    def _rotate(self, autosaves: list[str], token: str, encoding: Encoding) -> None:
        try:
            saves.write(self._autosave_path(token), encoding)
        except BadInputError:
            autosaves.remove(token)
            raise
        for old in autosaves[: autosaves.index(token) + 1][:-AUTOSAVES]:
            autosaves.remove(old)
            with suppress(OSError):
                self._autosave_path(old).unlink()


def _entry(path: Path) -> Entry:
    changed = path.stat().st_mtime
    try:
        summary = saves.read_summary(path)
    except BadInputError as error:
        return Entry(path, changed, None, str(error.__cause__))
    # Copying a file makes it look newer, and another machine's clock may be ahead.
    return Entry(path, min(changed, summary.saved_at + SLOWEST_WRITE_SECONDS), summary)


def _replace(path: Path, encoding: Encoding) -> Path | None:
    try:
        aside = set_aside(path) if path.exists() and _entry(path).summary is None else None
    except OSError as error:
        raise BadInputError(f"{path}: it cannot be read, nor set aside: {error.strerror}") from error
    saves.write(path, encoding)
    return aside
