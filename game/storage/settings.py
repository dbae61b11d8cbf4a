"""The player's settings, as JSON in the user's own folder."""

import os
from enum import StrEnum
from itertools import count
from pathlib import Path

import msgspec
import platformdirs


class CrawlSpeed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class OnDanger(StrEnum):
    SLOW_DOWN = "slow down"
    PAUSE = "pause"
    CARRY_ON = "carry on"


class Settings(msgspec.Struct):
    """A key that is missing takes its default."""

    hurry_quiet_nights: bool = True
    on_danger: OnDanger = OnDanger.SLOW_DOWN
    crawl_speed: CrawlSpeed = CrawlSpeed.NORMAL
    show_minimap: bool = True
    show_snowfall: bool = True
    theme: str = "hearth"


def settings_path() -> Path:
    return Path(os.environ.get("EMBERHOLD_HOME") or platformdirs.user_data_dir("emberhold", False)) / "settings.json"


class SettingsFile:
    def __init__(self, path: Path | None) -> None:
        """With no path, the defaults, which are never stored."""
        self.values = Settings()
        # What last went wrong, for the player to be told.
        self.trouble = ""
        self._path = path
        if path:
            self._load(path)

    def save(self) -> None:
        """The old file is replaced in one step, so a full disk leaves it as it was."""
        if self._path is None:
            return
        draft = self._path.with_suffix(".tmp")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(msgspec.json.format(msgspec.json.encode(self.values)))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path)
        except OSError as error:
            self.trouble = f"The settings hold for now, but could not be stored in {self._path}: {error.strerror}."

    def _load(self, path: Path) -> None:
        try:
            self.values = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=Settings)
        except FileNotFoundError:
            return
        except (OSError, ValueError, msgspec.MsgspecError) as error:
            self.trouble = f"{path} cannot be read ({error}), so the default settings are in use."
            aside = next(each for n in count(1) if not (each := path.with_suffix(f".unreadable-{n}.json")).exists())
            try:
                self.trouble += f" It is kept as {path.rename(aside).name}."
            except OSError:
                self._path = None
