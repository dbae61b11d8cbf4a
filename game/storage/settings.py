"""The player's settings, as JSON in the user's own folder."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.storage.files import set_aside, user_folder, write_whole

Volume = Annotated[int, Meta(ge=0, le=100)]
Scale = Literal[0, 75, 100, 125, 150, 175, 200]


class CrawlSpeed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class Reaction(StrEnum):
    SLOW_DOWN = "slow down"
    PAUSE = "pause"
    CARRY_ON = "carry on"


class Settings(msgspec.Struct, forbid_unknown_fields=True):
    """A key that is missing takes its default. One that is unknown would be lost by the next save, so it is refused."""

    hurry_quiet_nights: bool = True
    on_danger: Reaction = Reaction.SLOW_DOWN
    on_dawn: Reaction = Reaction.CARRY_ON
    crawl_speed: CrawlSpeed = CrawlSpeed.NORMAL
    show_minimap: bool = True
    show_snowfall: bool = True
    theme: str = "hearth"
    reduce_motion: bool = False
    edge_scrolling: bool = False
    pause_unfocused: bool = False
    full_screen: bool = False
    # Of the interface. 0 suits it to the window.
    scale_percent: Scale = 0
    volume: Volume = 80
    music_volume: Volume = 60
    effects_volume: Volume = 80
    ambience_volume: Volume = 70
    interface_volume: Volume = 70
    # By what they do, the keys that differ from the defaults. An empty one is unbound.
    keys: dict[str, str] = {}
    # Those that new games use, in the order in which they were switched on.
    mods: list[str] = []


def settings_path() -> Path:
    return user_folder() / "settings.json"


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
        if self._path is None:
            return
        try:
            write_whole(self._path, msgspec.json.format(msgspec.json.encode(self.values)))
        except OSError as error:
            self.trouble = f"The settings hold for now, but could not be stored in {self._path}: {error.strerror}."

    def _load(self, path: Path) -> None:
        try:
            self.values = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=Settings)
        except (FileNotFoundError, NotADirectoryError):
            return
        except (OSError, ValueError, RecursionError, msgspec.MsgspecError) as error:
            self.trouble = f"{path} cannot be read ({error}), so the default settings are in use."
            try:
                self.trouble += f" It is kept as {set_aside(path).name}."
            except OSError:
                self._path = None
