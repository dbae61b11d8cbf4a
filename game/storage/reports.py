"""What is left behind by an unexpected error."""

import tempfile
import time
from contextlib import suppress
from pathlib import Path

from game.storage import saves
from game.storage.files import user_folder, write_whole
from game.storage.playthrough import Playthrough, new_token
from game.storage.records import Failure, Kind


def write_report(failure: Failure, game: Playthrough | None, glimpse: saves.Glimpse) -> Path | None:
    """A new file, outside the folder of saves. With no game to replay, it is the traceback alone."""
    data, suffix = failure.traceback.encode(), ".txt"
    # Nothing that goes wrong now may hide the first error.
    with suppress(Exception):
        if game:
            data, suffix = saves.capture(game, failure.error, Kind.KEPT, glimpse, failure)(), saves.REPORT
    name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{new_token()[:4]}{suffix}"
    for folder in (user_folder() / "reports", Path(tempfile.gettempdir())):
        with suppress(OSError):
            write_whole(folder / name, data)
            return folder / name
    return None


def whereabouts(report: Path | None) -> str:
    if report is None:
        return "No report could be written."
    replay = f' To see it happen again: emberhold replay "{report}"' if report.suffix == saves.REPORT else ""
    return f"A report is in {report}.{replay}"
