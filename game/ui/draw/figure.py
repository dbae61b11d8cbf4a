"""One thing to draw in the scene."""

from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.content.grid import Cell
from game.ui.camera import Point
from game.ui.draw.sprites import Sprite

# The depth of whatever lies on the ground.
FLAT = -1e9
SHADOW = (30, 40, 70, 78)


class Figure(NamedTuple):
    sprite: Sprite
    position: Point
    # Greater is nearer: the world y at which it touches the ground.
    depth: float
    # The id that a click on it selects.
    owner: int | None = None
    # Night does not darken it.
    bright: bool = False
    # Someone who walks: they cast a shadow, and show faintly through whatever hides them.
    actor: bool = False
    # That of a planted tree, which a click selects.
    cell: Cell | None = None

    @property
    def rect(self) -> Rect:
        return self.sprite.bounds.move(self.position)


class Cover(NamedTuple):
    """Something already in the picture that hides whatever is behind it."""

    depth: float
    image: Surface
    rect: Rect
    # That of a tree or boulder.
    cell: Cell | None = None


@cache
def shadow(width: int, height: int, rounding: int | None = None) -> Sprite:
    """An ellipse about its centre or, with `rounding`, a block from its top-left."""
    image = pygame.Surface((width, height), pygame.SRCALPHA)
    if rounding is None:
        pygame.draw.ellipse(image, SHADOW, image.get_rect())
        return Sprite(image, (width // 2, height // 2))
    pygame.draw.rect(image, SHADOW, image.get_rect(), border_radius=rounding)
    return Sprite(image)
