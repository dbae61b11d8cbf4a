"""Tints that lie on the ground, under whoever stands there."""

from functools import cache

import pygame

from game.content.grid import Cell
from game.ui import theme
from game.ui.camera import TILE
from game.ui.draw.figure import FLAT, Figure
from game.ui.draw.sprites import Sprite
from game.ui.theme import Color

# The depth of a tint on the ground. At night the scene lays these after the light, which would swallow them.
WASH = FLAT + 2
# How much stronger than the rest a wash's edge is.
WASH_EDGE = 44
GUTTER_ALPHA = 44
# Over half, so that the edge of a tint on top counts as solid and escapes the night.
TOP_EDGE_ALPHA = 130


@cache
def _tile(color: Color, alpha: int, edge_alpha: int) -> Sprite:
    image = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    # The dark gutter parts the tiles on ground as pale as they are.
    image.fill((*theme.INK, GUTTER_ALPHA))
    inner = image.get_rect().inflate(-2, -2)
    image.fill((*color, alpha), inner)
    pygame.draw.rect(image, (*color, edge_alpha), inner, 1)
    return Sprite(image)


def tinted_cell(cell: Cell, color: Color, alpha: int, *, on_top: bool = False) -> Figure:
    edge_alpha, depth = (TOP_EDGE_ALPHA, -FLAT) if on_top else (alpha + WASH_EDGE, WASH)
    return Figure(_tile(color, alpha, edge_alpha), (cell[0] * TILE, cell[1] * TILE), depth, bright=True)
