"""The mixing desk: the player's volumes, and which sound has which channel."""

import math
import random
from collections.abc import Sequence
from enum import StrEnum
from itertools import count, islice

from game.storage.settings import Settings
from game.ui.audio.speakers import Levels, Speakers, takes_of

FULL: Levels = (1, 1)
# The ear takes a level that is halved for much more than half as loud.
VOLUME_CURVE = 1.5
FAINTEST = 0.01
# Two of the same any closer would be heard as one, twice as loud.
LEAST_GAP_SECONDS = 0.06


class Bus(StrEnum):
    """Each is the name of its setting."""

    MUSIC = "music_volume"
    EFFECTS = "effects_volume"
    AMBIENCE = "ambience_volume"
    INTERFACE = "interface_volume"


# By folder: its volume, and the most of its sounds that are heard at once.
FOLDERS = {
    "work": (Bus.EFFECTS, 4),
    "blows": (Bus.EFFECTS, 4),
    "signals": (Bus.INTERFACE, 5),
    "calls": (Bus.AMBIENCE, 3),
}


class Desk:
    def __init__(self, speakers: Speakers, dice: random.Random) -> None:
        self.speakers, self.dice = speakers, dice
        self.now = 0.0
        self.gains = dict.fromkeys(Bus, 0.0)
        self._unclaimed = count()
        self._pools = {folder: list(islice(self._unclaimed, most)) for folder, (_, most) in FOLDERS.items()}
        self._sounding: dict[int, tuple[Bus, Levels]] = {}
        self._played_at: dict[str, float] = {}
        self._unheard: dict[str, list[str]] = {}

    def claim_channel(self) -> int:
        return next(self._unclaimed)

    def update(self, seconds: float, settings: Settings) -> None:
        self.now += seconds
        gains = {bus: (settings.volume * getattr(settings, bus) / 10_000) ** VOLUME_CURVE for bus in Bus}
        if gains != self.gains:
            self.gains = gains
            for channel, (bus, levels) in self._sounding.items():
                self.speakers.set_levels(channel, self.through(bus, levels))

    def through(self, bus: Bus, levels: Levels) -> Levels:
        return levels[0] * self.gains[bus], levels[1] * self.gains[bus]

    def play(self, name: str, levels: Levels = FULL, gap: float = LEAST_GAP_SECONDS) -> None:
        """Unless it was played within `gap` seconds, or as many of its kind as may be are sounding."""
        folder = name.partition("/")[0]
        bus = FOLDERS[folder][0]
        if max(levels) < FAINTEST or not self.gains[bus] or self.now - self._played_at.get(name, -math.inf) < gap:
            return
        channel = next((each for each in self._pools[folder] if not self.speakers.is_busy(each)), None)
        if channel is not None:
            self._played_at[name], self._sounding[channel] = self.now, (bus, levels)
            self.speakers.play(channel, self.draw(name), self.through(bus, levels))

    def draw(self, name: str, among: Sequence[str] = ()) -> str:
        """One of its takes. All are heard before any is heard again, and none twice running."""
        choices, unheard = among or takes_of(name), self._unheard.setdefault(name, [])
        if not unheard:
            unheard += self.dice.sample(choices, len(choices))
        drawn = unheard.pop()
        if not unheard:
            unheard += self.dice.sample(choices, len(choices))
            if unheard[-1] == drawn:
                unheard.reverse()
        return drawn


def towards(level: float, target: float, step: float) -> float:
    return min(max(target, level - step), level + step)
