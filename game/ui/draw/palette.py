"""The colours of the art's palette that the interface's theme has no use for."""

from game.ui.theme import Color

DEEP_PINE: Color = (28, 56, 63)
PINE: Color = (39, 86, 74)
MEADOW: Color = (134, 174, 78)
SLATE: Color = (98, 95, 121)
TERRACOTTA: Color = (217, 105, 61)
RIVER: Color = (54, 114, 160)
BARROW_VIOLET: Color = (105, 61, 143)
MAGENTA: Color = (184, 73, 143)
SKIN: Color = (245, 185, 144)
