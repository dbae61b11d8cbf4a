"""The interface's colours and type. The colours are from the sprites' palette, but for barrow light and snow."""

from enum import Enum
from functools import cache, lru_cache

import pygame

from game.content.paths import ASSETS

Color = tuple[int, int, int]

INK: Color = (42, 27, 46)
PLUM: Color = (71, 43, 63)
BARK: Color = (107, 63, 58)
TIMBER: Color = (150, 89, 58)
OAK: Color = (191, 132, 78)
DUST: Color = (211, 165, 108)
STRAW: Color = (235, 192, 108)
PARCHMENT: Color = (245, 224, 176)
WHITE: Color = (255, 248, 230)
MOSS: Color = (67, 122, 70)
GRASS: Color = (104, 154, 72)
LEAF: Color = (189, 208, 104)
DEEP_SLATE: Color = (62, 59, 86)
STONE: Color = (143, 136, 147)
PALE_STONE: Color = (191, 180, 171)
DEEP_WATER: Color = (42, 70, 119)
SHALLOWS: Color = (85, 168, 189)
CYAN: Color = (148, 240, 230)
WINE: Color = (125, 39, 57)
CRIMSON: Color = (196, 54, 63)
EMBER: Color = (245, 154, 60)
GOLD: Color = (255, 212, 71)
PINK: Color = (245, 138, 180)
VIOLET: Color = (170, 96, 210)
SNOW: Color = (206, 216, 230)


class Type(Enum):
    SMALL = ("SourceSansPro-Semibold", 14)
    BODY = ("SourceSansPro-Semibold", 16)
    STRONG = ("SourceSansPro-Bold", 16)
    FIGURE = ("SourceSansPro-Bold", 19)
    CRAWL = ("SourceSansPro-Semibold", 18)
    HEADING = ("SourceSerifPro-Bold", 20)
    TITLE = ("SourceSerifPro-Bold", 25)
    LOGO = ("SourceSerifPro-Bold", 92)


class _Font(pygame.Font):
    """Takes any text that a player's file can hold. The library refuses a null, and letters that have no width."""

    def size(self, text: str | bytes, /) -> tuple[int, int]:
        return super().size(_without_nulls(text))

    def lettered(self, text: str, color: Color, wrap: int) -> pygame.Surface:
        return self.render(_without_nulls(text) if self.size(text)[0] else " ", True, color, wraplength=wrap)


def _without_nulls(text: str | bytes) -> str:
    return str(text).replace("\0", "\N{REPLACEMENT CHARACTER}")


@cache
def font(style: Type) -> _Font:
    pygame.font.init()
    name, size = style.value
    return _Font(ASSETS / "fonts" / f"{name}.ttf", size)


@lru_cache(maxsize=2048)
def lettering(text: str, style: Type, color: Color, wrap: int = 0, outlined: bool = False) -> pygame.Surface:
    plain = font(style).lettered(text, color, wrap)
    if not outlined:
        return plain
    ink = font(style).lettered(text, INK, wrap)
    image = pygame.Surface((plain.width + 2, plain.height + 2), pygame.SRCALPHA)
    image.fblits([(ink, (x, y)) for x in range(3) for y in range(3)] + [(plain, (1, 1))])
    return image


@lru_cache(maxsize=2048)
def shortened(text: str, style: Type, width: int) -> str:
    if font(style).size(text)[0] <= width:
        return text
    text = text[:width]
    while text and font(style).size(text + "…")[0] > width:
        text = text[:-1]
    return text + "…"
