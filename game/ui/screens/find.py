"""Takes the keyboard while the player types words to look for in a list. The clock waits."""

import pygame
from pygame import Rect

from game.ui.keys import Key
from game.ui.list_view import ListView
from game.ui.panels.finder import FIND_WIDTH
from game.ui.screens.screen import Screen, Screens
from game.ui.widgets.hud import Hud
from game.ui.widgets.text_field import TextField

MOST_LETTERS = 30


class FindScreen(Screen):
    overlay = True

    def __init__(self, screens: Screens, table: str, view: ListView) -> None:
        self._screens, self._table, self._view = screens, table, view
        self._field = TextField(view.sieve.words, MOST_LETTERS)

    def handle(self, event: pygame.Event, hud: Hud) -> None:
        self._field.handle(event)
        self._look_for(self._field.text, hud)

    def update(self, seconds: float, hud: Hud) -> None:
        self._field.update(seconds)
        self._look_for(self._field.text, hud)

    def draw(self, hud: Hud) -> None:
        field = (hud.rect_of(f"{self._table}:find") or Rect(hud.rect.center, (FIND_WIDTH, 26))).inflate(4, 6)
        hud.hotspots = []
        hud.hotspot("found", hud.rect, self._screens.close_top, key=Key.CONFIRM)
        hud.hotspot("give_up", Rect(), lambda: self._give_up(hud), key=Key.BACK)
        self._field.draw(hud, field)
        ways_out = f"{hud.key_name(Key.CONFIRM)} keeps it, and {hud.key_name(Key.BACK)} clears it."
        hud.note(ways_out, (field.right, field.top - 2), "bottomright")

    def _look_for(self, words: str, hud: Hud) -> None:
        if (words := words.strip()) != self._view.sieve.words:
            self._view.change(words=words)
            hud.scroll_to_top(self._table)
            # A key that is held sends no event, and the board must still be drawn afresh.
            hud.inputs += 1

    def _give_up(self, hud: Hud) -> None:
        self._look_for("", hud)
        self._screens.close_top()
