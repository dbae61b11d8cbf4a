"""The player's folder of saves: what they are called, which are rotated, and the thread that writes them."""

import hashlib
import re
import time
import unicodedata
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.definitions import Content
from game.content.errors import BadInputError
from game.content.loading import load_content
from game.storage import saves
from game.storage.files import DRAFT_SUFFIX
from game.storage.playthrough import Playthrough, new_token
from game.storage.records import Kind, Summary
from game.storage.saves import SAVE, Encoding, Glimpse, Recording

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
        self._known: dict[object, Entry] = {}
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
        """There are two, so that pressing the key again cannot replace the game that had come furthest."""
        furthest, latest = (self.folder / f"before-quickload-{game.colony}-{each}{SAVE}" for each in (1, 2))
        with suppress(BadInputError):
            if saves.read_summary(furthest).tick > game.sim.world.tick:
                return latest
        return furthest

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
                        found.append(self._entry(path))
                    elif path.suffix == DRAFT_SUFFIX and path.stat().st_mtime < time.time() - STALE_DRAFT_SECONDS:
                        path.unlink()
        return sorted(found, key=lambda entry: entry.saved_at, reverse=True)

    def read(self, path: Path, at_hand: Content | None = None) -> Recording:
        """One that is refused is listed with its cause from then on, unless mending a mod may bring it back."""
        try:
            return saves.read(path, at_hand or load_content())
        except BadInputError as error:
            with suppress(OSError):
                if not ((summary := self._entry(path).summary) and summary.mods):
                    self._entry(path, error)
            raise

    def delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise BadInputError(f"{path}: cannot delete it: {error.strerror}") from error

    def wait(self) -> None:
        """Until all that was handed over is written."""
        self._writer.submit(lambda: None).result()

    def _entry(self, path: Path, refused: BadInputError | None = None) -> Entry:
        """A file is read again only if it has changed."""
        status = path.stat()
        key, changed = (path, status.st_ino, status.st_size, status.st_mtime_ns), status.st_mtime
        try:
            if key not in self._known:
                summary = saves.read_summary(path)
                # Copying a file makes it look newer, and another machine's clock may be ahead.
                self._known[key] = Entry(path, min(changed, summary.saved_at + SLOWEST_WRITE_SECONDS), summary)
        except BadInputError as error:
            refused = error
        if refused:
            self._known[key] = Entry(path, changed, None, str(refused).removeprefix(f"{path}: "))
        return self._known[key]

    def _autosave_path(self, token: str) -> Path:
        return self.folder / f"auto-{token}{SAVE}"

    def _rotate(self, autosaves: list[str], token: str, encoding: Encoding) -> None:
        try:
            saves.write(self._autosave_path(token), encoding)
        except BadInputError:
            autosaves.remove(token)
            raise
        for old in autosaves[: autosaves.index(token) + 1][:-AUTOSAVES]:
            # Windows deletes no file that is open. It then stays in the list, for the next time.
            with suppress(OSError):
                self._autosave_path(old).unlink(missing_ok=True)
                autosaves.remove(old)


def _replace(path: Path, encoding: Encoding) -> Path | None:
    aside = saves.make_way(path)
    saves.write(path, encoding)
    return aside
