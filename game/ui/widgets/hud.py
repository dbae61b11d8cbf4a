"""The HUD is drawn afresh each frame, and whatever is drawn as a control can be clicked, or keyed, until the next."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import attrgetter

import pygame
from pygame import Rect, Surface

from game.storage.settings import Settings
from game.ui import theme
from game.ui.camera import Point
from game.ui.keymap import key_name, meanings, stroke_of
from game.ui.keys import Key
from game.ui.lettering import Picture, balanced, inked_width
from game.ui.scaling import scale_for
from game.ui.theme import Color, Type
from game.ui.themes import DEFAULT, Theme, theme_named
from game.ui.widgets.canvas import Canvas

TOOLTIP_WIDTH = 300
# A hand that clicks moves the mouse about so far without meaning to.
TREMOR = 4

Action = Callable[[], object]


@lru_cache(maxsize=1)
def _dimmer(size: Point) -> Surface:
    image = Surface(size)
    image.fill((120, 108, 136))
    return image


@dataclass(frozen=True, slots=True)
class Hotspot:
    name: str
    rect: Rect
    action: Action | None
    tooltip: str
    key: Key | None
    # Its action is repeated as the pointer moves with the button held.
    dragged: bool = False
    # Given the wheel's clicks, downwards being positive.
    on_wheel: Callable[[int], object] | None = None
    # A text field.
    typed: bool = False


@dataclass(frozen=True)
class _Kept:
    key: object
    pointer: Point
    hotspots: list[Hotspot]
    lettered: list[Rect]
    cut_short: list[tuple[Rect, str]]
    rect: Rect
    picture: Picture

    def hover_differs(self, pointer: Point) -> bool:
        return pointer != self.pointer and (self.rect.collidepoint(pointer) or self.rect.collidepoint(self.pointer))


class Hud(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.theme: Theme = theme_named(DEFAULT)
        self.settings = Settings()
        self.pointer: Point = (-1, -1)
        # Whether the keyboard moved it last.
        self.keyed = False
        self.hotspots: list[Hotspot] = []
        # Counts clicks and keys.
        self.inputs = 0
        # A tooltip would hide what a click has just shown. So there is none until the pointer has moved, nor then for
        # the control that the click left under it.
        self._clicked_at: Point | None = None
        self._hushed = ""
        # Where words, and pips, have been drawn in this frame.
        self.lettered: list[Rect] = []
        self._kept: dict[str, _Kept] = {}
        self._scrolls: dict[str, int] = {}

    @property
    def pointer_or_middle(self) -> Point:
        return self.pointer if self.rect.collidepoint(self.pointer) else self.rect.center

    def begin_frame(self) -> None:
        self.fit_to(self.surface)
        self.hotspots, self.lettered, self.cut_short = [], [], []

    def fit_to(self, surface: Surface) -> None:
        """The window may have been resized, or the player have chosen another scale."""
        before, pixel = self.scale, self.to_pixel(self.pointer)
        self.draw_on(surface, scale_for(surface.size, self.settings.scale_percent))
        if self.scale != before:
            self.pointer, self.inputs = self.to_units(pixel), self.inputs + 1

    def blit(self, picture: Picture, at: Point | Rect, most: Point | None = None) -> Rect:
        rect = super().blit(picture, at, most)
        if picture.text:
            self.lettered.append(rect)
        return rect

    def hotspot(
        self,
        name: str,
        rect: Rect,
        action: Action | None = None,
        tooltip: str = "",
        key: Key | None = None,
        *,
        dragged: bool = False,
    ) -> None:
        """With no action it only keeps clicks from what lies beneath."""
        self.hotspots.append(Hotspot(name, rect, action, tooltip, key, dragged))

    def scrolled(self, name: str, rect: Rect, most: int, step: int = 1) -> int:
        """How far the wheel has moved whatever is in `rect`, from 0 to `most`."""
        self._scrolls[name] = max(0, min(self._scrolls.get(name, 0), most))
        self.hotspots.append(
            Hotspot(f"wheel:{name}", rect, None, "", None, on_wheel=lambda n: self.scroll(name, n * step))
        )
        return self._scrolls[name]

    def scroll(self, name: str, change: int) -> None:
        self._scrolls[name] = self._scrolls.get(name, 0) + change

    def scroll_to_top(self, name: str) -> None:
        self._scrolls.pop(name, None)

    def scroll_to_show(self, name: str, row: int, shown: int) -> None:
        self._scrolls[name] = max(row - shown + 1, min(self._scrolls.get(name, 0), row))

    def put_pointer_away(self) -> None:
        """The keyboard has moved a choice of its own, so Enter means that and not a click."""
        self.pointer = (-1, -1)

    def turn_wheel(self, clicks: int) -> bool:
        """Returns whether the pointer is over something that scrolls."""
        for spot in reversed(self.hotspots):
            if spot.on_wheel and spot.rect.collidepoint(self.pointer):
                spot.on_wheel(clicks)
                return True
        return False

    def keep(self, name: str, shows: object, draw: Callable[[], None]) -> None:
        """Draw one opaque panel, or show it as it was if what it `shows` is the same and there was no input."""
        key, kept = (shows, self.inputs, self.surface.size), self._kept.get(name)
        if kept and kept.key == key and not kept.hover_differs(self.pointer):
            self.blit(kept.picture, kept.rect)
            self.hotspots += kept.hotspots
            self.lettered += kept.lettered
            self._cover(kept.rect)
            self.cut_short += kept.cut_short
            return
        first, first_words, beneath = len(self.hotspots), len(self.lettered), self.cut_short
        self.cut_short = []
        draw()
        cut_short, self.cut_short = self.cut_short, beneath
        added = self.hotspots[first:]
        rect = max((spot.rect for spot in added), key=lambda each: each.width, default=Rect()).clip(self.rect)
        image = self.surface.subsurface(self.surface.get_rect().clip(self.to_pixels(rect))).copy()
        self._kept[name] = _Kept(
            key, self.pointer, added, self.lettered[first_words:], cut_short, rect, Picture(image, *rect.size)
        )
        self._cover(rect)
        self.cut_short += cut_short

    def _cover(self, rect: Rect) -> None:
        self.cut_short = [each for each in self.cut_short if not rect.colliderect(each[0])]

    def forget_panels(self) -> None:
        """They show a game that has gone."""
        self._kept.clear()

    def hotspot_at(self, point: Point) -> Hotspot | None:
        return Rect(point, (1, 1)).collideobjects(self.hotspots[::-1], key=attrgetter("rect"))

    def rect_of(self, name: str) -> Rect | None:
        """Of a control that has been drawn in this frame."""
        return next((spot.rect for spot in reversed(self.hotspots) if spot.name == name), None)

    def hotspot_for(self, keys: Collection[Key]) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.key in keys), None)

    def key_name(self, key: Key) -> str:
        return key_name(self.settings, key)

    def pressed(self, event: pygame.Event) -> tuple[Key, ...]:
        """All that it could mean. In a text field a letter is text, whatever the player has bound it to."""
        if event.type != pygame.KEYDOWN:
            return ()
        stroke = stroke_of(event)
        if not any(spot.typed for spot in self.hotspots):
            return meanings(self.settings, stroke)
        usual = meanings(Settings(), stroke)
        return usual if len(stroke) == 1 or stroke == "Space" else (*meanings(self.settings, stroke), *usual)

    def panel(self, name: str, rect: Rect) -> None:
        """By default plum in a timber frame, with brass corners."""
        colors = self.theme.colors
        self._cover(rect)
        for inset, color in ((0, theme.INK), (2, colors.frame), (6, theme.INK)):
            self.rectangle(color, rect.inflate(-2 * inset, -2 * inset), 4)
        self.rectangle(colors.frame_light, (rect.x + 2, rect.y + 2, rect.width - 4, 2))
        self.rectangle(colors.panel, rect.inflate(-16, -16))
        for x in (rect.left, rect.right - 10):
            for y in (rect.top, rect.bottom - 10):
                self.box(Rect(x, y, 10, 10), colors.stud)
                self.rectangle(theme.GOLD, (x + 2, y + 2, 4, 4))
        self.hotspot(name, rect)

    def dialog(self, name: str, size: Point) -> Rect:
        """A panel in the middle of the window, over a dimmed and deadened rest."""
        self.surface.blit(_dimmer(self.surface.size), special_flags=pygame.BLEND_RGB_MULT)
        self.hotspots, self.cut_short = [], []
        rect = Rect((0, 0), size)
        rect.center = self.rect.center
        self.panel(name, rect)
        return rect

    def bar(self, rect: Rect, part: float, color: Color = theme.GOLD) -> None:
        self.box(rect, theme.DEEP_SLATE)
        filled = rect.inflate(-4, -4)
        filled.width = round(filled.width * part)
        if filled.width:
            self.fill(color, filled)
            self.fill(theme.WHITE, (*filled.topleft, filled.width, 2))

    def note(self, text: str, at: Point, anchor: str, border: Color = theme.OAK) -> Rect:
        """A few words in a small box that is kept inside the window."""
        note = _note(text, border, self.scale)
        return self.blit(note, Rect(0, 0, note.width, note.height).move_to(**{anchor: at}).clamp(self.rect))

    def hush_tooltips(self) -> None:
        self._clicked_at = self.pointer

    def draw_tooltip(self) -> None:
        spot = self.hotspot_at(self.pointer)
        if self._clicked_at and math.dist(self._clicked_at, self.pointer) <= TREMOR:
            self._hushed = spot.name if spot else ""
            return
        self._clicked_at = None
        if spot is None or spot.name != self._hushed:
            self._hushed = ""
        if spot and not self._hushed and (tooltip := self._with_what_was_cut(spot)):
            spot, text = tooltip, tooltip.tooltip + (f"  [{self.key_name(spot.key)}]" if spot.key else "")
            card = next((each.rect for each in self.hotspots if each.name == "card"), None)
            if card and card.contains(spot.rect):
                # Beside the panel, where it hides none of what the click changes.
                self.note(text, (card.left - 4, spot.rect.centery), "midright")
            elif spot.rect.width > TOOLTIP_WIDTH:
                self.note(text, (self.pointer[0] + 16, spot.rect.bottom + 4), "topleft")
            elif spot.rect.top < self.rect.centery // 2:
                self.note(text, (spot.rect.centerx, spot.rect.bottom + 8), "midtop")
            else:
                self.note(text, (spot.rect.centerx, spot.rect.top - 8), "midbottom")

    def _with_what_was_cut(self, spot: Hotspot) -> Hotspot | None:
        """Words that end in an ellipsis are given whole, above the tooltip. None if there is nothing to say."""
        for rect, whole in self.cut_short:
            if rect.collidepoint(self.pointer) and whole.lower() not in spot.tooltip.lower():
                return replace(spot, rect=rect, tooltip=f"{whole}\n{spot.tooltip}".strip())
        return spot if spot.tooltip else None


@lru_cache(maxsize=16)
def _note(text: str, border: Color, scale: float) -> Picture:
    words = balanced(text, Type.SMALL, theme.WHITE, TOOLTIP_WIDTH)
    canvas = Canvas.off_screen((inked_width(words) + 20, words.height + 12))
    canvas.box(canvas.rect, theme.INK, border)
    canvas.blit(words, (10, 6))
    return canvas.as_picture(text)


def note_size(text: str, scale: float) -> Point:
    note = _note(text, theme.OAK, scale)
    return note.width, note.height
