"""Shapes for what colour alone would otherwise have to say: refused, foe, and can be hit."""

from functools import cache

import pygame
from pygame import Surface, Vector2

from game.content.grid import Area, Cell
from game.ui import theme
from game.ui.camera import TILE, Point, area_rect
from game.ui.draw.figure import FLAT, Figure
from game.ui.draw.flourishes import brackets, on_ground
from game.ui.draw.sprites import Sprite

OVER_GHOST = 3 - FLAT


def refused(area: Area) -> Figure:
    return Figure(_cross(min(area.width, area.height) > 1), area_rect(area).center, OVER_GHOST, bright=True)


def target(cell: Cell) -> Figure:
    """On the cell alone, and behind everyone, since it would cross the faces of the tall."""
    corner = (cell[0] * TILE, cell[1] * TILE)
    return Figure(brackets((TILE, TILE))[-1], corner, FLAT + 4, bright=True)


def foe(feet: Point) -> Figure:
    return Figure(_spiked_ring(), feet, FLAT + 3, bright=True)


@cache
def _cross(large: bool) -> Sprite:
    """Pale within and dark without, so that it shows on anything and to anyone."""
    reach = TILE // 2 if large else TILE // 4
    middle = Vector2(reach + 4)
    image = Surface(2 * middle + (1, 1), pygame.SRCALPHA)
    for color, radius in ((theme.INK, 3), (theme.CRIMSON, 2), (theme.WHITE, 1)):
        for step in range(-reach, reach + 1):
            for at in (middle + Vector2(step, step), middle + Vector2(step, -step)):
                pygame.draw.circle(image, color, at, radius)
    return Sprite(image, (reach + 4, reach + 4))


@cache
def ringed_cross() -> Sprite:
    """The answer to a click, which must stand out from the ghost's own cross."""
    image, middle = Surface((37, 37), pygame.SRCALPHA), (18, 18)
    for color, radius in ((theme.INK, 17), (theme.WHITE, 16), (theme.CRIMSON, 14)):
        pygame.draw.circle(image, color, middle, radius)
    image.blit(_cross(large=True).image, _cross(large=True).bounds.move(middle))
    return Sprite(image, middle)


@cache
def _spiked_ring() -> Sprite:
    image, middle = Surface((29, 19), pygame.SRCALPHA), Vector2(14, 9)
    spikes = [middle + on_ground((13, 9)[corner % 2], 22.5 * corner) for corner in range(16)]
    pygame.draw.polygon(image, (*theme.INK, 120), spikes)
    pygame.draw.polygon(image, theme.INK, [each + Vector2(0, 1) for each in spikes], 1)
    pygame.draw.polygon(image, theme.PINK, spikes, 1)
    return Sprite(image, (14, 10))
