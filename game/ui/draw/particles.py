"""Small things that are scattered over the whole world, in a pattern that repeats."""

import random
from functools import cache
from itertools import product, repeat

import pygame
from pygame import Rect, Surface

from game.ui.camera import Point
from game.ui.theme import Color


def scatter(canvas: Surface, view: Rect, image: Surface, points: list[Point], span: int) -> None:
    """Draws `image` at each of the world's points, and again every `span` pixels."""
    # Starting off the canvas lets it slide in over the edge.
    margin, (left, top, width, height) = max(image.size), view
    places: list[Point] = []
    for x, y in points:
        columns = range((x - left + margin) % span - margin, width, span)
        places += product(columns, range((y - top + margin) % span - margin, height, span))
    canvas.fblits(zip(repeat(image), places))


@cache
def starts(count: int, span: int) -> list[Point]:
    """Points in a square, which are always the same."""
    dice = random.Random(count)
    return [(dice.randrange(span), dice.randrange(span)) for _ in range(count)]


@cache
def scrap(color: Color, edge: Color, size: Point, turn: int) -> Surface:
    """Something flat and outlined, after `turn` eighths of a tumble."""
    face = Surface(size, pygame.SRCALPHA)
    face.fill(pygame.Color(color).lerp(edge, 0.35))
    face.fill(color, (0, 0, size[0], max(1, size[1] - 1)))
    face = pygame.transform.rotate(face, -45 * turn)
    image = Surface((face.width + 2, face.height + 2), pygame.SRCALPHA)
    shade = pygame.mask.from_surface(face).to_surface(setcolor=edge, unsetcolor=(0, 0, 0, 0))
    image.fblits([*zip(repeat(shade), ((0, 1), (2, 1), (1, 0), (1, 2))), (face, (1, 1))])
    return image
