"""The interface's colours and type. The colours are from the sprites' palette, but for barrow light and snow."""

from enum import Enum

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
