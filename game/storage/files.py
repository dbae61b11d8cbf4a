"""Where the player's files live, and the two ways in which one is ever replaced."""

import os
import secrets
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

DRAFT_SUFFIX = ".draft"
RETRY_SECONDS = (0.01, 0.03, 0.1, 0.3)


def user_folder() -> Path:
    return Path(os.environ.get("EMBERHOLD_HOME") or platformdirs.user_data_dir("emberhold", False))


def write_whole(path: Path, data: bytes) -> None:
    """The old file is replaced in one step, so a full disk or a kill leaves it as it was."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}{DRAFT_SUFFIX}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _move_over(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _move_over(draft: Path, path: Path) -> None:
    """Windows refuses while anything has either file open, as a virus scanner or another game may for a moment."""
    for seconds in RETRY_SECONDS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(seconds)
    draft.replace(path)


def set_aside(path: Path) -> Path:
    """For a file that cannot be read. Returns where it now is."""
    names = (path.with_suffix(f".unreadable-{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
