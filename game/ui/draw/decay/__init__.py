"""Derives worn and broken looks from any building's picture, so that a new building needs no more sprites."""

from game.ui.draw.decay.ruined import breached, broken, potholed
from game.ui.draw.decay.shabby import worn

__all__ = ["breached", "broken", "potholed", "worn"]
