"""Asks before something is lost."""

from pygame import Rect

from game.ui import theme
from game.ui.keys import Key
from game.ui.lettering import lettering
from game.ui.screens.screen import Screen, Screens
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Action, Hud

WIDTH = 560


class QuestionScreen(Screen):
    overlay = True

    def __init__(self, screens: Screens, title: str, text: str, answer: str, action: Action) -> None:
        self._screens, self._title, self.text, self._answer, self.action = screens, title, text, answer, action
        self.seen = False

    def update(self, seconds: float, hud: Hud) -> None:
        self.seen = True

    def draw(self, hud: Hud) -> None:
        words = lettering(self.text, Type.BODY, theme.PARCHMENT, WIDTH - 60)
        rect = hud.dialog("question", (WIDTH, words.height + 150))
        hud.text(self._title, (rect.x + 30, rect.y + 22), Type.TITLE, fit=WIDTH - 60)
        hud.blit(words, (rect.x + 30, rect.y + 66))
        yes = Button("yes", self._answer, self._agree, "This cannot be undone.", Key.YES, Look.DANGER)
        no = Button("no", "Cancel", self._screens.close_top, "Nothing changes.", Key.BACK)
        for place, button in enumerate((yes, no)):
            button.draw(hud, Rect(rect.centerx - 204 + 208 * place, rect.bottom - 62, 200, 38))

    def _agree(self) -> None:
        self._screens.close_top()
        self.action()
