"""Says that something went wrong, and where the report is."""

from pygame import Rect

from game.ui import theme
from game.ui.keeper import Keeper
from game.ui.keys import Key
from game.ui.lettering import lettering
from game.ui.screens.screen import Screen
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Action, Hud

WIDTH = 720


class ErrorScreen(Screen):
    def __init__(self, keeper: Keeper, error: str, whereabouts: str, go_on: Action | None) -> None:
        self._keeper, self._error, self._go_on = keeper, error.splitlines()[0], go_on
        self.text = f"The fault is the game's, and your saves are as they were.\n\n{whereabouts}"

    def draw(self, hud: Hud) -> None:
        hud.fill(theme.DEEP_SLATE, hud.rect)
        words = lettering(self.text, Type.BODY, theme.PARCHMENT, WIDTH - 60)
        rect = hud.dialog("error", (WIDTH, words.height + 186))
        hud.text("Something has gone wrong", (rect.x + 30, rect.y + 22), Type.TITLE)
        hud.text(self._error, (rect.x + 30, rect.y + 62), Type.SMALL, theme.PINK, fit=WIDTH - 60)
        hud.blit(words, (rect.x + 30, rect.y + 96))
        buttons = [
            Button("title", "Title screen", self._keeper.screens.back_to_first, "Load a save.", Key.BACK),
            Button("quit", "Quit", self._keeper.quit, "Close the window."),
        ]
        if self._go_on:
            about = "From the last move that worked, paused. The error may come again."
            buttons.insert(0, Button("go_on", "Go on from just before", self._go_on, about, Key.CONFIRM, Look.GO))
        draw_in_a_row(hud, buttons, Rect(rect.x + 30, rect.bottom - 64, WIDTH - 60, 40), Type.STRONG, gap=8, even=True)
