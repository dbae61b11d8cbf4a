"""What a storm does to one building: a bolt of lightning, and shingles torn off by a gust from the west."""

import random
from functools import cache, lru_cache
from itertools import pairwise

import pygame
from pygame import Surface

from game.ui import theme
from game.ui.camera import Point
from game.ui.draw.palette import TERRACOTTA
from game.ui.draw.particles import scrap
from game.ui.draw.sprites import Sprite
from game.ui.theme import Color

BOLT_SIZE = (80, 260)
GUST_FRAMES = 8
PALE_BLUE: Color = (150, 198, 250)


@lru_cache(maxsize=8)
def bolt(seed: int) -> Sprite:
    """Its anchor is the point struck."""
    dice, image = random.Random(seed), Surface(BOLT_SIZE, pygame.SRCALPHA)
    x, y = struck = (image.width // 2, image.height - 5)
    trunk = _zigzag(dice, struck, (x + dice.randint(-16, 16), 0), 26)
    # It thins towards the cloud, so as not to end bluntly in mid-air.
    strokes = [(trunk[:22], 2), (trunk[21:26], 1), (trunk[25:], 0)]
    side = dice.choice((-1, 1))
    for joint in (5, 9, 14, 19):
        side, (fork_x, fork_y) = -side, trunk[joint]
        tip = (fork_x + side * dice.randint(15, 20), fork_y + dice.randint(20, 32))
        fork = _zigzag(dice, trunk[joint], tip, 4)
        strokes += [(fork[:3], 1), (fork[2:], 0)]
    strokes += [([struck, (x + dx, y + dy)], 1) for dx, dy in ((-7, -4), (7, -5), (-5, 2), (6, 2))]
    for color, halo in ((PALE_BLUE, 2), (theme.WHITE, 0)):
        for points, width in strokes:
            for start, end in pairwise(points):
                pygame.draw.line(image, color, start, end, width + halo if width else halo // 2)
        pygame.draw.circle(image, color, struck, 3 + halo // 2)
    return Sprite(image, struck)


def _zigzag(dice: random.Random, start: Point, end: Point, legs: int) -> list[Point]:
    points = [start]
    for leg in range(1, legs + 1):
        x, y = pygame.Vector2(start).lerp(end, leg / legs)
        swerve = (-1) ** leg * dice.randint(0, min(6, 2 + legs // 3))
        points.append((round(x) + swerve, round(y) + dice.randint(-2, 2)))
    return points


@cache
def gust_frames() -> tuple[Sprite, ...]:
    """Shingles and splinters torn off a roof, from the anchor."""
    return tuple(_gust(step) for step in range(GUST_FRAMES))


def _gust(step: int) -> Sprite:
    image, (roof_x, roof_y) = Surface((84, 64), pygame.SRCALPHA), (10, 38)
    pieces = ((TERRACOTTA, (5, 3)), (theme.STRAW, (7, 1)), (theme.OAK, (5, 3)), (theme.PARCHMENT, (3, 1)))
    for number, (color, size) in enumerate(pieces * 2):
        # They leave, and are lost to sight, one after another.
        dice, age = random.Random(number), (step + 1 - number % 3) / (GUST_FRAMES - 2)
        if 0 < age <= 1:
            x = roof_x + dice.randint(-5, 3) + dice.randint(26, 60) * age**1.3
            y = roof_y + dice.randint(-3, 3) - (14 + 7 * number) * age + 34 * age**2
            piece = scrap(color, theme.PLUM, size, (step + number) % 4)
            image.blit(piece, piece.get_rect(center=(round(x), round(y))))
    return Sprite(image, (roof_x, roof_y))
