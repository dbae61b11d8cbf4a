"""What a run sent, where it got to, and what went wrong."""

import importlib
import inspect
import pkgutil
from collections import Counter
from dataclasses import dataclass, field

import game.ui
from game.ui.screens.error import ErrorScreen
from game.ui.screens.screen import Screen


@dataclass
class Tally:
    # By kind of event, by the screen that was on top, and by what was done or checked.
    events: Counter = field(default_factory=Counter)
    screens: Counter = field(default_factory=Counter)
    deeds: Counter = field(default_factory=Counter)
    left: set = field(default_factory=set)
    faults: list = field(default_factory=list)

    def add(self, other):
        for name in ("events", "screens", "deeds", "left"):
            getattr(self, name).update(getattr(other, name))
        self.faults += other.faults

    @property
    def missed(self):
        """Those that were never both reached and left."""
        return sorted(screen_names() - self.left)

    def __str__(self):
        counts = (("Events", self.events), ("Frames on each screen", self.screens), ("Done", self.deeds))
        lines = [f"{title}: {', '.join(f'{name} {n:,}' for name, n in each.most_common())}" for title, each in counts]
        summary = (
            f"{self.events.total():,} events, {len(self.faults)} faults. Missed: {', '.join(self.missed) or 'none'}"
        )
        return "\n\n".join((*self.faults, *lines, summary))


def screen_names():
    """Every screen but the one that tells of an error."""
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    kinds = [Screen]
    for kind in kinds:
        kinds += kind.__subclasses__()
    real = (kind for kind in kinds if kind.__module__.startswith("game.") and not inspect.isabstract(kind))
    return {kind.__name__ for kind in real if kind is not ErrorScreen and not kind.__name__.startswith("_")}
