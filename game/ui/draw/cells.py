"""Tints that lie on the ground, under whoever stands there."""

from functools import cache

import pygame

from game.content.grid import Cell
from game.ui.camera import TILE
from game.ui.draw.figure import FLAT, Figure
from game.ui.draw.sprites import Sprite
from game.ui.theme import Color

# Over half, so that the edge alone counts as solid and escapes the night.
EDGE_ALPHA = 130


@cache
def _tile(color: Color, alpha: int) -> Sprite:
    image = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    inner = image.get_rect().inflate(-2, -2)
    image.fill((*color, alpha), inner)
    pygame.draw.rect(image, (*color, EDGE_ALPHA), inner, 1)
    return Sprite(image)


def tinted_cell(cell: Cell, color: Color, alpha: int, *, on_top: bool = False) -> Figure:
    return Figure(_tile(color, alpha), (cell[0] * TILE, cell[1] * TILE), -FLAT if on_top else FLAT + 2, bright=True)
