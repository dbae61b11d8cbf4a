"""One thing to draw in the scene."""

import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.content.grid import Cell
from game.ui.camera import Point
from game.ui.draw.sprites import Sprite, shrunk, silhouette
from game.ui.theme import Color

# The depth of shadows. Whatever else lies on the ground is a little under or over them.
FLAT = -1e9
SHADOW = (30, 40, 70, 78)
SHADOW_REACH = (5, 3)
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

    def stencil_in(self, view: Rect, shrink: int, color: Color = (255, 255, 255)) -> tuple[Surface, Point]:
        """Its shape in one colour, and its corner."""
        return silhouette(shrunk(self.sprite, shrink), color).image, self.corner_in(view, shrink)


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


@lru_cache(maxsize=8192)
def luck_of(cell: Cell) -> int:
    """For choosing among variants. Any regular order would show along a terrace or on a wide road."""
    return zlib.crc32(b"%d %d" % cell) * 2654435761 >> 20


@cache
def shadow(width: int, height: int) -> Sprite:
    """An ellipse about its centre."""
    image = pygame.Surface((width, height), pygame.SRCALPHA)
    pygame.draw.ellipse(image, SHADOW, image.get_rect())
    return Sprite(image, (width // 2, height // 2))


@cache
def shadow_of(building: Sprite, footprint_height: int) -> Sprite:
    """The shape of its lower part, swept away from the light, so that a round building casts a round shadow."""
    (x, y), (across, down) = building.anchor, SHADOW_REACH
    top = min(max(0, y + footprint_height // 4), building.image.height - 1)
    swept = pygame.Mask((building.image.width + across, building.image.height - top + down))
    lower = pygame.Mask((building.image.width, building.image.height - top))
    lower.draw(building.mask, (0, -top))
    for step in range(1, across + 1):
        swept.draw(lower, (step, step * down // across))
    return Sprite(swept.to_surface(setcolor=SHADOW, unsetcolor=(0, 0, 0, 0)), (x, y - top))
