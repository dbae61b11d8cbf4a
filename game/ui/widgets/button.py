"""Buttons."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from pygame import Rect

from game.ui import theme
from game.ui.keys import Key
from game.ui.lettering import width_of
from game.ui.theme import Color, Type
from game.ui.themes import Theme
from game.ui.widgets.hud import Action, Hud


class Look(Enum):
    PLAIN = auto()
    GO = auto()
    DANGER = auto()
    CHOSEN = auto()
    SLOT = auto()
    SPENT = auto()

    def colors(self, chosen: Theme) -> tuple[Color, Color, Color]:
        """Face, lit edge and lettering. Those that carry a meaning are the same in every theme."""
        if self is Look.PLAIN:
            return chosen.colors.button, chosen.colors.frame, theme.PARCHMENT
        return _MEANINGFUL.get(self) or (chosen.colors.panel, chosen.colors.button, theme.STONE)


_MEANINGFUL = {
    Look.GO: (theme.MOSS, theme.GRASS, theme.WHITE),
    Look.DANGER: (theme.WINE, theme.CRIMSON, theme.WHITE),
    Look.CHOSEN: (theme.GOLD, theme.WHITE, theme.INK),
    Look.SLOT: (theme.DEEP_SLATE, theme.DEEP_SLATE, theme.PARCHMENT),
}


@dataclass(frozen=True)
class Button:
    """A spent button still takes its click, so that the command can say why it is refused."""

    name: str
    label: str
    action: Action
    tooltip: str
    key: Key | None = None
    look: Look = Look.PLAIN
    icon: str | None = None
    detail: str = ""

    def draw(self, hud: Hud, rect: Rect, style: Type = Type.STRONG) -> None:
        face, edge, ink = self.look.colors(hud.theme)
        hovered = rect.collidepoint(hud.pointer) and self.look is not Look.SPENT
        hud.box(rect, _lighter(face) if hovered else face)
        hud.fill(edge, (rect.x + 2, rect.y + 2, rect.width - 4, 2))
        if self.icon:
            hud.icon(self.icon, (rect.x + 21, rect.centery))
            hud.text(self.label, (rect.x + 40, rect.centery + 2), style, ink, anchor="bottomleft")
            hud.text(self.detail, (rect.x + 40, rect.centery), Type.SMALL, ink)
        else:
            hud.text(self.label, rect.center, style, ink, anchor="center", fit=rect.width - 4)
        hud.hotspot(self.name, rect, self.action, self.tooltip, self.key)


def draw_in_a_row(
    hud: Hud, buttons: Sequence[Button], rect: Rect, style: Type, *, gap: int = 3, even: bool = False
) -> None:
    """Side by side, each as wide as its label earns unless they are `even`."""
    widths = [0 if even else width_of(button.label, style) for button in buttons]
    spare = (rect.width - sum(widths) - gap * (len(buttons) - 1)) / len(buttons)
    x = float(rect.x)
    for button, width in zip(buttons, widths, strict=True):
        button.draw(hud, Rect(round(x), rect.y, round(width + spare), rect.height), style)
        x += width + spare + gap


def _lighter(color: Color) -> Color:
    red, green, blue = (min(255, part + 22) for part in color)
    return red, green, blue
