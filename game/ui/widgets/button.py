"""Buttons."""

from dataclasses import dataclass
from enum import Enum

from pygame import Rect

from game.ui import theme
from game.ui.theme import Color, Type
from game.ui.widgets.hud import Action, Hud


class Look(Enum):
    """Face, lit edge and lettering."""

    PLAIN = (theme.BARK, theme.TIMBER, theme.PARCHMENT)
    GO = (theme.MOSS, theme.GRASS, theme.WHITE)
    DANGER = (theme.WINE, theme.CRIMSON, theme.WHITE)
    CHOSEN = (theme.GOLD, theme.WHITE, theme.INK)
    SLOT = (theme.DEEP_SLATE, theme.DEEP_SLATE, theme.PARCHMENT)
    SPENT = (theme.PLUM, theme.BARK, theme.STONE)


@dataclass(frozen=True)
class Button:
    """A spent button still takes its click, so that the command can say why it is refused."""

    name: str
    label: str
    action: Action
    tooltip: str
    key: int | None = None
    look: Look = Look.PLAIN
    icon: str | None = None
    detail: str = ""

    def draw(self, hud: Hud, rect: Rect, style: Type = Type.STRONG) -> None:
        face, edge, ink = self.look.value
        hovered = rect.collidepoint(hud.pointer) and self.look is not Look.SPENT
        hud.box(rect, _lighter(face) if hovered else face)
        hud.surface.fill(edge, (rect.x + 2, rect.y + 2, rect.width - 4, 2))
        if self.icon:
            hud.icon(self.icon, (rect.x + 21, rect.centery))
            hud.text(self.label, (rect.x + 40, rect.centery + 2), style, ink, anchor="bottomleft")
            hud.text(self.detail, (rect.x + 40, rect.centery), Type.SMALL, ink)
        else:
            hud.text(self.label, rect.center, style, ink, anchor="center", fit=rect.width - 8)
        hud.hotspot(self.name, rect, self.action, self.tooltip, self.key)


def _lighter(color: Color) -> Color:
    red, green, blue = (min(255, part + 22) for part in color)
    return red, green, blue
