"""Type, set at the window's own resolution and measured in layout units."""

import math
from bisect import bisect_left
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.content.paths import ASSETS
from game.ui.scaling import Size, in_units
from game.ui.theme import INK, Color, Type

# Letters do not grow in exact proportion, so whatever measures them has to do it at the scale they are drawn at.
_scale = 1.0


class Picture(NamedTuple):
    """An image in the window's pixels, with its size in units."""

    image: pygame.Surface
    width: int
    height: int
    # What it says.
    text: str = ""


class _Font(pygame.Font):
    """Takes any text that a player's file can hold. The library refuses a null, and letters that have no width."""

    def size(self, text: str | bytes, /) -> Size:
        return super().size(_without_nulls(text))

    def lettered(self, text: str, color: Color, wrap: int) -> pygame.Surface:
        return self.render(_without_nulls(text) if self.size(text)[0] else " ", True, color, wraplength=wrap)


def _without_nulls(text: str | bytes) -> str:
    return str(text).replace("\0", "\N{REPLACEMENT CHARACTER}")


@cache
def _font(style: Type, scale: float) -> _Font:
    pygame.font.init()
    name, size = style.value
    return _Font(ASSETS / "fonts" / f"{name}.ttf", int(size * scale))


def type_scale() -> float:
    return _scale


def set_type_scale(scale: float) -> None:
    global _scale
    if scale != _scale:
        _scale = scale
        lettering.cache_clear()
        shortened.cache_clear()


def width_of(text: str, style: Type) -> int:
    return math.ceil(_font(style, _scale).size(text)[0] / _scale)


def height_of(style: Type) -> int:
    return math.ceil(_font(style, _scale).get_height() / _scale)


def inked_width(words: Picture) -> int:
    """Wrapped words seldom fill the width that they were given."""
    return math.ceil(words.image.get_bounding_rect().right / _scale)


@lru_cache(maxsize=2048)
def lettering(text: str, style: Type, color: Color, wrap: int = 0, outlined: bool = False) -> Picture:
    font, wrap = _font(style, _scale), int(wrap * _scale)
    image = plain = font.lettered(text, color, wrap)
    if outlined:
        ink, rim = font.lettered(text, INK, wrap), round(_scale)
        image = pygame.Surface((plain.width + 2 * rim, plain.height + 2 * rim), pygame.SRCALPHA)
        around = (0, rim, 2 * rim)
        image.fblits([(ink, (x, y)) for x in around for y in around] + [(plain, (rim, rim))])
    return Picture(image, *in_units(image.size, _scale), text)


def balanced(text: str, style: Type, color: Color, wrap: int) -> Picture:
    """As narrow as it can be in as few lines, so that no word is left by itself on the last."""
    lines = lettering(text, style, color, wrap).height
    widths = range(min(wrap, max(width_of(word, style) for word in ("m", *text.split()))), wrap, 8)
    narrowest = bisect_left(widths, True, key=lambda width: lettering(text, style, color, width).height <= lines)
    return lettering(text, style, color, widths[narrowest] if narrowest < len(widths) else wrap)


@lru_cache(maxsize=2048)
def shortened(text: str, style: Type, width: int) -> str:
    if width_of(text, style) <= width:
        return text
    text = text[:width]
    while text and width_of(text + "…", style) > width:
        text = text[:-1]
    return text + "…"
