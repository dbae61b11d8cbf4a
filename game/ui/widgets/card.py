"""The side panel: rows are collected first, so that the frame can be drawn to fit them."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import Rect

from game.content.definitions import WareKind
from game.ui import theme
from game.ui.draw.sprites import Sprite, enlarged, sprite
from game.ui.keys import Key
from game.ui.lettering import lettering, width_of
from game.ui.theme import Color, Type
from game.ui.widgets.button import Button, draw_in_a_row
from game.ui.widgets.hud import Action, Hud

WIDTH = 284
PADDING = 18
INNER = WIDTH - 2 * PADDING
GAP, LEAST_GAP = 6, 3
TOP = 52
CROWN_HEIGHT, CROWN_PITCH = 22, 68
HEART_PITCH, LEAST_HEART_PITCH = 20, 10

Row = tuple[int, Callable[[Rect], object]]


class Card:
    def __init__(self, hud: Hud) -> None:
        self.hud = hud
        self._rows: list[Row] = []
        self._crown: Sequence[Button] = ()

    def row(self, height: int, draw: Callable[[Rect], object]) -> None:
        self._rows.append((height, draw))

    def header(self, picture: Sprite, title: str, subtitle: str, close: Action) -> None:
        def draw(rect: Rect) -> None:
            frame = Rect(rect.topleft, (62, 60))
            self.hud.box(frame, theme.MOSS, theme.OAK)
            self.hud.icon(picture, frame.center, max(1, 56 // max(picture.image.size)))
            room = rect.width - 98
            style = Type.TITLE if width_of(title, Type.TITLE) <= room else Type.HEADING
            if width_of(title, style) > room and " " in title:
                for y, line in zip((7, 25), title.split(" ", 1), strict=True):
                    self.hud.text(line, (rect.x + 72, rect.y + y), Type.STRONG, anchor="midleft", fit=room)
            else:
                self.hud.text(title, (rect.x + 72, rect.y + 19), style, anchor="midleft", fit=room)
            self.hud.text(subtitle, (rect.x + 72, rect.y + 36), Type.SMALL, theme.STRAW, fit=rect.width - 72)
            cross = Button("close", "\N{MULTIPLICATION SIGN}", close, f"Close  [{self.hud.key_name(Key.BACK)}]")
            cross.draw(self.hud, Rect(rect.right - 24, rect.y, 24, 24))

        self.row(62, draw)

    def label(self, left: str, right: str = "", style: Type = Type.BODY, color: Color = theme.PARCHMENT) -> None:
        def draw(rect: Rect) -> None:
            end = self.hud.text(right, rect.midright, Type.STRONG, theme.GOLD, anchor="midright")
            self.hud.text(left, rect.midleft, style, color, anchor="midleft", fit=max(1, end.left - rect.x))

        self.row(16, draw)

    def paragraph(self, text: str, color: Color = theme.PARCHMENT, *, small: bool = False, tooltip: str = "") -> None:
        image = lettering(text, Type.SMALL if small else Type.BODY, color, INNER)

        def draw(rect: Rect) -> None:
            self.hud.blit(image, rect)
            if tooltip:
                self.hud.hotspot("paragraph", rect, tooltip=tooltip)

        self.row(image.height, draw)

    def bar(self, part: float, left: str, right: str = "", color: Color = theme.OAK, tooltip: str = "") -> None:
        def draw(rect: Rect) -> None:
            self.hud.bar(rect, part, color)
            if tooltip:
                self.hud.hotspot(f"bar:{left}", rect, tooltip=tooltip)
            end = self.hud.text(right, (rect.right - 6, rect.centery), Type.SMALL, anchor="midright", outlined=True)
            at, room = (rect.x + 6, rect.centery), end.left - rect.x - 8
            self.hud.text(left, at, Type.SMALL, anchor="midleft", fit=room, outlined=True)

        self.row(22, draw)

    def crown(self, buttons: Sequence[Button]) -> None:
        """Small ones, set into the top of the frame, where rows that come and go cannot move them."""
        self._crown = buttons

    def rule(self) -> None:
        self.row(2, lambda rect: self.hud.fill(self.hud.theme.colors.button, rect))

    def wares(self, counts: Mapping[str, int], kinds: Mapping[str, WareKind]) -> None:
        """Two to a row."""

        def draw(pair: list[str], rect: Rect) -> None:
            for x, ware in zip((rect.x, rect.centerx), pair, strict=False):
                self.hud.icon(f"ware.{ware}", (x + 14, rect.centery))
                text = kinds[ware].counted(counts[ware])
                self.hud.text(text, (x + 32, rect.centery), Type.SMALL, anchor="midleft", fit=INNER // 2 - 32)

        for first in range(0, len(counts), 2):
            self.row(22, partial(draw, list(counts)[first : first + 2]))

    def hearts(self, health: int, most: int, tooltip: str = "") -> None:
        def draw(rect: Rect) -> None:
            figure = self.hud.text(f"{health}/{most}", rect.midright, Type.STRONG, theme.STRAW, anchor="midright")
            draw_hearts(self.hud, rect.move_to(width=figure.left - rect.x), health, most)
            self.hud.hotspot("health", rect, tooltip=tooltip)

        self.row(18, draw)

    def buttons(
        self, buttons: Sequence[Button], style: Type = Type.STRONG, *, height: int = 30, even: bool = False
    ) -> None:
        if buttons:
            self.row(height, lambda rect: draw_in_a_row(self.hud, buttons, rect, style, even=even))

    def show(self) -> None:
        """In a window too low for all of it, the rows under the header scroll."""
        hud, (header, *body) = self.hud, self._rows
        above = CROWN_HEIGHT + GAP if self._crown else PADDING
        room = hud.rect.height - TOP - 4 - above - PADDING
        gap = max(LEAST_GAP, min(GAP, (room - sum(height for height, _ in self._rows)) // len(self._rows)))

        def height_of(rows: Sequence[Row]) -> int:
            return sum(height + gap for height, _ in rows) - gap

        hidden = next(
            count for count in range(len(body) + 1) if height_of([header, *body[count:]]) <= room or not body[count:]
        )
        rect = Rect(hud.rect.right - WIDTH - 8, TOP, WIDTH, min(room, height_of(self._rows)) + above + PADDING)
        hud.panel("card", rect)
        first, y = hud.scrolled("card", rect, hidden), rect.y + above
        if self._crown:
            width = min(INNER, CROWN_PITCH * len(self._crown))
            draw_in_a_row(hud, self._crown, Rect(rect.right - PADDING - width, rect.y, width, CROWN_HEIGHT), Type.SMALL)
        for height, draw in (header, *body[first:]):
            if y + height > rect.bottom - PADDING:
                break
            draw(Rect(rect.x + PADDING, y, INNER, height))
            y += height + gap
        if hidden:
            label, change = ("More below", hidden) if first < hidden else ("Back to the top", -hidden)
            more = Button("more", label, partial(hud.scroll, "card", change), "Or use the wheel.")
            more.draw(hud, Rect(rect.centerx - 60, rect.bottom - 20, 120, 20), Type.SMALL)


def draw_hearts(hud: Hud, rect: Rect, health: int, most: int) -> None:
    """A heart stands for two points. When there is no room they close up, and only then stand for more."""
    empty, full = (enlarged(sprite(name), 2).image for name in ("icon.heart_empty", "icon.heart"))
    room = (rect.width // HEART_PITCH - 1) * HEART_PITCH
    count = min(math.ceil(most / 2), room // LEAST_HEART_PITCH + 1)
    worth, pitch = max(2, most / max(1, count)), min(HEART_PITCH, room / max(1, count - 1))
    for heart in reversed(range(count)):
        at, below = (rect.x + round(heart * pitch), rect.y), heart * worth
        part = min(1, max(0, (health - below) / min(worth, most - below)))
        hud.art(empty, at)
        hud.art(full, at, (round(full.width * part), full.height))
