"""One thing to draw in the scene."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect

from game.content.grid import Cell
from game.ui.camera import Point
from game.ui.draw.sprites import Sprite

# The depth of whatever lies on the ground.
FLAT = -1e9
SHADOW = (30, 40, 70, 78)
_UNOWNED = 1 << 40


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
    # That of a tree or boulder, which a click selects.
    cell: Cell | None = None

    @property
    def rect(self) -> Rect:
        return self.sprite.bounds.move(self.position)

    def corner_in(self, view: Rect, shrink: int) -> Point:
        """On a picture of `view` that is `shrink` times smaller."""
        x, y, _, _ = self.rect
        return (x - view.x) // shrink, (y - view.y) // shrink


def precedence(figure: Figure) -> tuple[float, int]:
    """Back to front. At one depth, the older comes first, and then what has no owner, from the left."""
    return figure.depth, figure.owner or _UNOWNED + figure.position[0]


class Figures:
    """Many, that can be searched by where they show."""

    def __init__(self, figures: Iterable[Figure] = ()) -> None:
        self.all = list(figures)
        self.rects = [sprite.bounds.move(position) for sprite, position, *_ in self.all]

    def touching(self, rect: Rect) -> list[Figure]:
        return [self.all[index] for index in rect.collidelistall(self.rects)]


@cache
def shadow(width: int, height: int, rounding: int | None = None) -> Sprite:
    """An ellipse about its centre or, with `rounding`, a block from its top-left."""
    image = pygame.Surface((width, height), pygame.SRCALPHA)
    if rounding is None:
        pygame.draw.ellipse(image, SHADOW, image.get_rect())
        return Sprite(image, (width // 2, height // 2))
    pygame.draw.rect(image, SHADOW, image.get_rect(), border_radius=rounding)
    return Sprite(image)
