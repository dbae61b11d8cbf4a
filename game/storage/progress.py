"""The campaign's wins. Each has a file that is never rewritten, so two running games cannot lose each other's."""

from pathlib import Path
from typing import NamedTuple

import msgspec

from game.content.fields import Positive
from game.storage.files import set_aside, user_folder, write_whole
from game.storage.playthrough import new_token

VERSION = 1


class _Versioned(msgspec.Struct, frozen=True):
    version: Positive


class _Win(_Versioned, frozen=True):
    scenario: str
    days: Positive
    harder_goal: bool


class Best(NamedTuple):
    """Of all the wins of one scenario. The quickest need not be the one with the harder goal."""

    days: int
    harder_goal: bool

    def merged(self, other: "Best | None") -> "Best":
        return Best(min(self.days, other.days), self.harder_goal or other.harder_goal) if other else self


def progress_folder() -> Path:
    return user_folder() / "progress"


class Progress:
    def __init__(self) -> None:
        """As the files are now."""
        self.best: dict[str, Best] = {}
        # What last went wrong, for the player to be told.
        self.trouble = ""
        self._folder = progress_folder()
        for path in sorted(self._folder.glob("*.json")):
            if ".unreadable-" not in path.name and (win := self._read(path)):
                self.best[win.scenario] = Best(win.days, win.harder_goal).merged(self.best.get(win.scenario))

    def add(self, scenario: str, result: Best) -> bool:
        """Returns whether it is safe: stored, or no better than what is."""
        best = result.merged(self.best.get(scenario))
        if best != self.best.get(scenario):
            text = msgspec.json.format(msgspec.json.encode(_Win(VERSION, scenario, *result)))
            try:
                write_whole(self._folder / f"{scenario}-{new_token()}.json", text)
            except OSError as error:
                self.trouble = f"This win could not be stored in {self._folder}: {error.strerror}."
                return False
            self.best[scenario] = best
        return True

    def _read(self, path: Path) -> _Win | None:
        try:
            text = path.read_text(encoding="utf-8-sig")
            if msgspec.json.decode(text, type=_Versioned).version <= VERSION:
                return msgspec.json.decode(text, type=_Win)
            self.trouble = f"{path} is from a newer Emberhold, so its win is not shown. It is left as it is."
        except (OSError, ValueError, RecursionError, msgspec.MsgspecError) as error:
            self.trouble = f"{path} cannot be read ({error}), so its win is not shown."
            try:
                self.trouble += f" It is kept as {set_aside(path).name}."
            except OSError:
                self.trouble += " It is left as it is."
        return None
