"""A storm's gloom, rain, lightning and flying shingles. The wind blows from the west."""

import math
import random
from functools import cache, lru_cache
from itertools import pairwise, product, repeat

import pygame
from pygame import Rect, Surface

from game.ui import theme
from game.ui.camera import Point
from game.ui.draw.seasons import SNOW, TERRACOTTA
from game.ui.draw.sprites import Sprite
from game.ui.theme import Color

# What white becomes in the deepest gloom.
GLOOM: Color = (150, 168, 214)
GLOOM_STEPS = 32
PALE_BLUE: Color = (150, 198, 250)

# Drops are scattered over a square that repeats across the world.
SPAN = 192
# From far to near: streaks in a square, their length, their colour, and their speed across and down.
RAIN = ((56, 6, (126, 156, 196), 85, 170), (24, 9, (184, 208, 234), 135, 270))
BLIZZARD = ((60, 2, SNOW[4], 95, 40), (34, 4, theme.WHITE, 160, 70), (12, 8, theme.WHITE, 250, 85))
SPLASHES, SPLASH_FPS = 12, 12
# A splash waits this many frames between showings, and then lands somewhere else.
SPLASH_CYCLE = 6
SPLASH_DOTS = (((3, 2), (3, 3)), ((1, 1), (2, 2), (4, 2), (5, 1), (3, 3)), ((0, 2), (6, 2), (2, 3), (4, 3)))
LEAF_SPAN = 320
LEAF_COLORS = (theme.LEAF, theme.EMBER, theme.STRAW)

BOLT_SIZE = (80, 260)
GUST_FRAMES = 8


def draw_gloom(canvas: Surface, strength: float) -> None:
    """`strength` runs from 0 to 1."""
    if step := round(min(max(strength, 0), 1) * GLOOM_STEPS):
        canvas.blit(_veil(canvas.size, step), special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=1)
def _veil(size: Point, step: int) -> Surface:
    veil = Surface(size)
    veil.fill(pygame.Color("white").lerp(GLOOM, step / GLOOM_STEPS))
    return veil


def draw_rain(canvas: Surface, view: Rect, seconds: float, *, snow: bool) -> None:
    """`view` is the part of the world that `canvas` shows."""
    if not snow:
        _draw_splashes(canvas, view, seconds)
        _draw_leaves(canvas, view, seconds)
    # The wind comes in gusts.
    blown = seconds + 0.18 * math.sin(seconds * 1.3)
    for count, length, color, across, down in BLIZZARD if snow else RAIN:
        streak = _streak(length, color, across, down, snow)
        shift_x, shift_y = round(blown * across), round(seconds * down)
        scatter(canvas, view, streak, [(x + shift_x, y + shift_y) for x, y in _starts(count)], SPAN)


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
def _starts(count: int) -> list[Point]:
    dice = random.Random(count)
    return [(dice.randrange(SPAN), dice.randrange(SPAN)) for _ in range(count)]


@cache
def _streak(length: int, color: Color, across: int, down: int, shaded: bool) -> Surface:
    """Slants the way it travels. Snow has a shaded underside, to show against snow."""
    x, y = (round((length - 1) * speed / max(across, down)) for speed in (across, down))
    image = Surface((x + 1, y + 2), pygame.SRCALPHA)
    if shaded:
        pygame.draw.line(image, SNOW[1], (0, 1), (x, y + 1))
    pygame.draw.line(image, color, (0, 0), (x, y))
    return image


def _draw_splashes(canvas: Surface, view: Rect, seconds: float) -> None:
    for turn, (x, y) in enumerate(_starts(SPLASHES)):
        landing, age = divmod(int(seconds * SPLASH_FPS) + turn, SPLASH_CYCLE)
        if age < len(SPLASH_DOTS):
            scatter(canvas, view, _splash(age), [(x + landing * 71, y + landing * (37 + 6 * turn))], SPAN)


@cache
def _splash(age: int) -> Surface:
    image = Surface((7, 4), pygame.SRCALPHA)
    for dot in SPLASH_DOTS[age]:
        image.set_at(dot, SNOW[3 - age // 2])
    return image


def _draw_leaves(canvas: Surface, view: Rect, seconds: float) -> None:
    for number, color in enumerate(LEAF_COLORS):
        x = seconds * (105 + 22 * number) + 97 * number
        y = seconds * (17 + 6 * number) + 113 * number + 7 * math.sin(seconds * 3.5 + number)
        leaf = scrap(color, theme.BARK, (3, 1), int(seconds * 9 + number) % 4)
        scatter(canvas, view, leaf, [(round(x), round(y))], LEAF_SPAN)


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
