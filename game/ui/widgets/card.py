"""The side panel: rows are collected first, so that the frame can be drawn to fit them."""

import math
from collections.abc import Callable, Sequence

from pygame import Rect

from game.ui import theme
from game.ui.draw.sprites import Sprite, enlarged, sprite
from game.ui.theme import Color, Type, font, lettering
from game.ui.widgets.button import Button
from game.ui.widgets.hud import Action, Hud

WIDTH = 284
PADDING = 18
INNER = WIDTH - 2 * PADDING
GAP = 6
TOP = 52
HEART_PITCH = 20


class Card:
    def __init__(self, hud: Hud) -> None:
        self.hud = hud
        self._rows: list[tuple[int, Callable[[Rect], object]]] = []

    def row(self, height: int, draw: Callable[[Rect], object]) -> None:
        self._rows.append((height, draw))

    def header(self, picture: Sprite, title: str, subtitle: str, close: Action) -> None:
        def draw(rect: Rect) -> None:
            frame = Rect(rect.topleft, (62, 60))
            self.hud.box(frame, theme.MOSS, theme.OAK)
            self.hud.icon(picture, frame.center, max(1, 56 // max(picture.image.size)))
            room = rect.width - 98
            style = Type.TITLE if font(Type.TITLE).size(title)[0] <= room else Type.HEADING
            self.hud.text(title, (rect.x + 72, rect.y + 19), style, anchor="midleft", fit=room)
            self.hud.text(subtitle, (rect.x + 72, rect.y + 36), Type.SMALL, theme.STRAW, fit=rect.width - 72)
            cross = Button("close", "\N{MULTIPLICATION SIGN}", close, "Close  [Esc]")
            cross.draw(self.hud, Rect(rect.right - 24, rect.y, 24, 24))

        self.row(62, draw)

    def label(self, left: str, right: str = "", style: Type = Type.BODY, color: Color = theme.PARCHMENT) -> None:
        def draw(rect: Rect) -> None:
            self.hud.text(left, rect.midleft, style, color, anchor="midleft")
            self.hud.text(right, rect.midright, Type.STRONG, theme.GOLD, anchor="midright")

        self.row(16, draw)

    def paragraph(self, text: str, color: Color = theme.PARCHMENT) -> None:
        image = lettering(text, Type.BODY, color, INNER)
        self.row(image.height, lambda rect: self.hud.surface.blit(image, rect))

    def bar(self, part: float) -> None:
        self.row(16, lambda rect: self.hud.bar(rect, part))

    def rule(self) -> None:
        self.row(2, lambda rect: self.hud.surface.fill(theme.BARK, rect))

    def goods(self, ware: str, text: str) -> None:
        def draw(rect: Rect) -> None:
            self.hud.icon(f"ware.{ware}", (rect.x + 14, rect.centery))
            self.hud.text(text, (rect.x + 36, rect.centery), Type.STRONG, anchor="midleft")

        self.row(22, draw)

    def hearts(self, health: int, most: int) -> None:
        def draw(rect: Rect) -> None:
            draw_hearts(self.hud, rect, health, most)
            self.hud.text(f"{health}/{most}", rect.midright, Type.STRONG, theme.STRAW, anchor="midright")

        self.row(18, draw)

    def parchment(self, icon: str, text: str, color: Color = theme.INK) -> None:
        image = lettering(text, Type.SMALL, color, INNER - 48)

        def draw(rect: Rect) -> None:
            self.hud.box(rect, theme.PARCHMENT)
            self.hud.icon(icon, (rect.x + 21, rect.y + 24))
            self.hud.surface.blit(image, image.get_rect(midleft=(rect.x + 42, rect.centery)))

        self.row(max(image.height + 12, 48), draw)

    def buttons(self, buttons: Sequence[Button], style: Type = Type.STRONG) -> None:
        """Side by side, each as wide as its label earns."""

        def draw(rect: Rect) -> None:
            widths = [font(style).size(button.label)[0] for button in buttons]
            spare = (rect.width - sum(widths) - 3 * (len(buttons) - 1)) / len(buttons)
            x = float(rect.x)
            for button, width in zip(buttons, widths, strict=True):
                button.draw(self.hud, Rect(round(x), rect.y, round(width + spare), rect.height), style)
                x += width + spare + 3

        self.row(32, draw)

    def show(self) -> None:
        content, room = sum(height for height, _ in self._rows), self.hud.rect.height - TOP - 4 - 2 * PADDING
        gap = max(0, min(GAP, (room - content) // len(self._rows)))
        rect = Rect(self.hud.rect.right - WIDTH - 8, TOP, WIDTH, content + gap * (len(self._rows) - 1) + 2 * PADDING)
        self.hud.panel("card", rect)
        y = rect.y + PADDING
        for height, draw in self._rows:
            draw(Rect(rect.x + PADDING, y, INNER, height))
            y += height + gap


def draw_hearts(hud: Hud, rect: Rect, health: int, most: int) -> None:
    """A heart stands for two points, or more when there is no room."""
    empty, full = (enlarged(sprite(name), 2).image for name in ("icon.heart_empty", "icon.heart"))
    worth = max(2, math.ceil(most / (rect.width // HEART_PITCH)))
    for heart in range(math.ceil(most / worth)):
        at, part = (rect.x + heart * HEART_PITCH, rect.y), min(1, max(0, health / worth - heart))
        hud.surface.blit(empty, at)
        hud.surface.blit(full, at, (0, 0, round(full.width * part), full.height))
