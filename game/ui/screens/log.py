"""The crawl's lines, to reread."""

from functools import partial

import pygame
from pygame import Rect

from game.model.fights import Line
from game.ui import theme
from game.ui.floater import TONES
from game.ui.keys import Key
from game.ui.screens.screen import Screen, Screens
from game.ui.theme import Type
from game.ui.widgets.button import Button
from game.ui.widgets.hud import Hud

PAGE_LINES = 20
LINE_HEIGHT = 22


class LogScreen(Screen):
    overlay = True

    def __init__(self, screens: Screens, lines: list[Line]) -> None:
        self._screens, self._lines = screens, lines
        self._first = max(0, len(lines) - PAGE_LINES)

    def handle(self, event: pygame.Event, hud: Hud) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(-3 * event.y)
        elif Key.LOG in hud.pressed(event):
            self._screens.close_top()

    def draw(self, hud: Hud) -> None:
        rect = hud.dialog("fight_log", (560, PAGE_LINES * LINE_HEIGHT + 100))
        hud.text("Fight log", (rect.x + 26, rect.y + 20), Type.TITLE)
        buttons = (
            Button("older", "Older", partial(self._scroll, -PAGE_LINES), "Or use the wheel.", Key.PAGE_UP),
            Button("newer", "Newer", partial(self._scroll, PAGE_LINES), "Or use the wheel.", Key.PAGE_DOWN),
            Button("close", "Close", self._screens.close_top, "Go back.", Key.BACK),
        )
        for place, button in enumerate(buttons):
            button.draw(hud, Rect(rect.right - 260 + 80 * place, rect.y + 22, 76, 30))
        if not self._lines:
            hud.text("Nothing has come out of the dark yet.", (rect.x + 26, rect.y + 72), color=theme.PALE_STONE)
        for place, line in enumerate(self._lines[self._first : self._first + PAGE_LINES]):
            at = (rect.x + 26, rect.y + 72 + place * LINE_HEIGHT)
            hud.text(line.text, at, color=TONES[line.tone], fit=rect.width - 52)

    def _scroll(self, lines: int) -> None:
        self._first = max(0, min(self._first + lines, len(self._lines) - PAGE_LINES))
