"""Typing a new name for a person or a building."""

import pygame
from pygame import Rect

from game.commands.naming import MOST_LETTERS, Rename
from game.ui import theme
from game.ui.keys import Key
from game.ui.screens.screen import Screen, Screens
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Hud
from game.ui.widgets.text_field import TextField


class RenameScreen(Screen):
    overlay = True

    def __init__(self, screens: Screens, session: Session, name: str) -> None:
        self._screens, self._session, self._name = screens, session, name
        self._field = TextField(name, MOST_LETTERS)

    def handle(self, event: pygame.Event, hud: Hud) -> None:
        self._field.handle(event)

    def update(self, seconds: float, hud: Hud) -> None:
        self._field.update(seconds)

    def draw(self, hud: Hud) -> None:
        rect, refusal = hud.dialog("rename", (460, 214)), self._session.sim.check(self._command)
        inner = rect.inflate(-60, -48)
        hud.text(f"Rename {self._name}", inner.topleft, Type.TITLE, fit=inner.width)
        self._field.draw(hud, Rect(inner.x, inner.y + 46, inner.width, 36))
        hud.text(refusal.reason if refusal else "", (inner.x, inner.y + 92), Type.SMALL, theme.PINK, fit=inner.width)
        buttons = [
            Button(
                "take_name", "Rename", self._rename, "Take this name.", Key.CONFIRM, Look.SPENT if refusal else Look.GO
            ),
            Button("keep_name", "Cancel", self._screens.close_top, "Keep the name.", Key.BACK),
        ]
        draw_in_a_row(hud, buttons, Rect(inner.x, inner.bottom - 36, inner.width, 36), Type.STRONG, gap=8, even=True)

    @property
    def _command(self) -> Rename:
        return Rename(self._name, self._field.text)

    def _rename(self) -> None:
        if not self._session.sim.check(self._command):
            self._session.send(self._command)
            self._screens.close_top()
