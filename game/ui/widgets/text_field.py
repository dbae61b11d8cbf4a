"""One line of typed text."""

from functools import partial

import pygame
from pygame import Rect

from game.ui import theme
from game.ui.lettering import width_of
from game.ui.theme import Type
from game.ui.widgets.hud import Hotspot, Hud

FIRST_REPEAT_SECONDS, REPEAT_SECONDS = 0.4, 0.04


class TextField:
    def __init__(self, suggestion: str, most_letters: int, wanted: str = "a name") -> None:
        self._most_letters, self._wanted = most_letters, wanted
        self._erasing_in: float | None = None
        # The key that opened its screen arrives as text too.
        self._listening = False
        self.suggest(suggestion)

    def suggest(self, text: str) -> None:
        """It is shown as selected, and typing replaces it."""
        self.text, self._suggested = text[: self._most_letters], True

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT and self._listening:
            self._change((self._kept + event.text)[: self._most_letters])
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self._change(self._kept[:-1])
            self._erasing_in = FIRST_REPEAT_SECONDS
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.WINDOWFOCUSLOST):
            self._erasing_in = None

    def update(self, seconds: float) -> None:
        self._listening = True
        if self._erasing_in is not None:
            self._erasing_in -= seconds
            if self._erasing_in <= 0:
                self._change(self.text[:-1])
                self._erasing_in = REPEAT_SECONDS

    def draw(self, hud: Hud, rect: Rect) -> None:
        hud.box(rect, theme.INK, theme.GOLD)
        room, width = rect.inflate(-20, -10), width_of(self.text, Type.FIGURE)
        end = min(room.x + width, room.right - 3)
        hud.clip(room)
        if self._suggested:
            hud.fill(theme.DEEP_WATER, (room.x, room.y, width, room.height))
        hud.text(self.text, (end, room.centery), Type.FIGURE, anchor="midright")
        hud.fill(theme.GOLD, (end + 1, room.y, 2, room.height))
        hud.clip(None)
        keep = partial(self._change, self.text)
        tooltip = f"Type {self._wanted}. Click to add to this one."
        hud.hotspots.append(Hotspot("name", rect, keep, tooltip, None, typed=True))

    @property
    def _kept(self) -> str:
        return "" if self._suggested else self.text

    def _change(self, text: str) -> None:
        self.text, self._suggested = text, False
