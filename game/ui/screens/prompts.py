"""Typing one thing in: a new name, or a stock target."""

from abc import abstractmethod

import pygame
from pygame import Rect

from game.commands.colony import SetStockTarget
from game.commands.command import Command
from game.commands.naming import MOST_LETTERS, Rename
from game.queries import goods
from game.ui import theme
from game.ui.keys import Key
from game.ui.screens.screen import Screen, Screens
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Hud
from game.ui.widgets.text_field import TextField


class _PromptScreen(Screen):
    overlay = True

    def __init__(self, screens: Screens, session: Session, title: str, verb: str, field: TextField) -> None:
        self._screens, self._session, self._title, self._verb, self._field = screens, session, title, verb, field

    @abstractmethod
    def _command(self, text: str) -> Command | str:
        """Or why the text makes none."""

    def handle(self, event: pygame.Event, hud: Hud) -> None:
        self._field.handle(event)

    def update(self, seconds: float, hud: Hud) -> None:
        self._field.update(seconds)

    def draw(self, hud: Hud) -> None:
        inner, objection = hud.dialog("prompt", (460, 214)).inflate(-60, -48), self._objection
        hud.text(self._title, inner.topleft, Type.TITLE, fit=inner.width)
        self._field.draw(hud, Rect(inner.x, inner.y + 46, inner.width, 36))
        hud.text(objection, (inner.x, inner.y + 92), Type.SMALL, theme.PINK, fit=inner.width)
        buttons = [
            Button("take", self._verb, self._take, "Take this.", Key.CONFIRM, Look.SPENT if objection else Look.GO),
            Button("keep", "Cancel", self._screens.close_top, "Leave it as it is.", Key.BACK),
        ]
        draw_in_a_row(hud, buttons, Rect(inner.x, inner.bottom - 36, inner.width, 36), Type.STRONG, gap=8, even=True)

    @property
    def _objection(self) -> str:
        if isinstance(command := self._command(self._field.text), str):
            return command
        return refusal.reason if (refusal := self._session.sim.check(command)) else ""

    def _take(self) -> None:
        if not self._objection and isinstance(command := self._command(self._field.text), Command):
            self._session.send(command)
            self._screens.close_top()


class RenameScreen(_PromptScreen):
    def __init__(self, screens: Screens, session: Session, name: str) -> None:
        super().__init__(screens, session, f"Rename {name}", "Rename", TextField(name, MOST_LETTERS))
        self._name = name

    def _command(self, text: str) -> Command:
        return Rename(self._name, text)


class TargetScreen(_PromptScreen):
    def __init__(self, screens: Screens, session: Session, ware: str) -> None:
        title = f"Stock target for {session.sim.content.wares[ware].many}"
        field = TextField(str(goods.target_for(session.sim, ware).count_wanted), MOST_LETTERS, "a number")
        super().__init__(screens, session, title, "Set", field)
        self._ware = ware

    def _command(self, text: str) -> Command | str:
        digits = text.strip()
        return (
            SetStockTarget(self._ware, int(digits)) if digits.isdecimal() else "Type a whole number, in digits alone."
        )
