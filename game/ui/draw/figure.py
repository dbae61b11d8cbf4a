"""One thing to draw in the scene."""

from functools import cache
from typing import NamedTuple

import pygame

from game.ui.camera import Point
from game.ui.draw.ground import SHADOW
from game.ui.draw.sprites import Sprite

# The depth of whatever lies on the ground.
FLAT = -1e9


class Figure(NamedTuple):
    sprite: Sprite
    position: Point
    # Greater is nearer: the world y at which it touches the ground.
    depth: float
    # The id that a click on it selects.
    owner: int | None = None
    # Night does not darken it.
    bright: bool = False
    # It shows faintly through whatever hides it.
    traced: bool = False


@cache
def shadow(width: int, height: int, rounding: int | None = None) -> Sprite:
    """An ellipse about its centre or, with `rounding`, a block from its top-left."""
    image = pygame.Surface((width, height), pygame.SRCALPHA)
    if rounding is None:
        pygame.draw.ellipse(image, SHADOW, image.get_rect())
        return Sprite(image, (width // 2, height // 2))
    pygame.draw.rect(image, SHADOW, image.get_rect(), border_radius=rounding)
    return Sprite(image)
