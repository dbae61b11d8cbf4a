"""The tutorial's lessons that leave no trace in the world, kept for one colony so that a load does not repeat them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.storage.files import user_folder, write_whole


def _path() -> Path:
    return user_folder() / "tutorial.txt"


def learnt_in(colony: str) -> set[str]:
    """Losing the file costs only a repeated lesson, so the player is not troubled with it."""
    try:
        words = set(_path().read_text(encoding="utf-8-sig", errors="replace").split())
    except OSError:
        return set()
    return words - {colony} if colony in words else set()


def note_learnt(colony: str, lessons: Iterable[str]) -> None:
    with suppress(OSError):
        write_whole(_path(), "\n".join((colony, *sorted(lessons))).encode())
