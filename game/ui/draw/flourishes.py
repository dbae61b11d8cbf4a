"""The frames of dust, sparks, stars and rings. Each series is drawn when it is first needed, about its anchor."""

import math
import random
from collections.abc import Callable
from functools import cache

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import theme
from game.ui.camera import Point
from game.ui.draw.sprites import Sprite, faded, outline, silhouette
from game.ui.theme import Color

Frames = tuple[Sprite, ...]

# Across, down, and how white. Never less than whole, as the building itself stands behind it.
BOUNCE = ((1, 1.1, 190), (1, 1.2, 150), (1, 1.14, 110), (1.1, 1, 70), (1.14, 1, 40), (1.04, 1, 20), (1, 1.06, 0))
# A ring on the ground is this much flatter than it is wide.
FLATNESS = 0.6
SEAL_RADIUS = 76
# Of a seal's time, the part in which the barrow's light is drawn in.
INDRAWN = 0.45


def _drawn(count: int, size: Point, anchor: Point, draw: Callable[[Surface, Vector2, float], None]) -> Frames:
    """`draw` is given the anchor, and an age that runs up to 1."""
    frames = tuple(Sprite(Surface(size, pygame.SRCALPHA), anchor) for _ in range(count))
    for step, each in enumerate(frames, 1):
        draw(each.image, Vector2(anchor), step / count)
    return frames


def _eased(age: float) -> float:
    return 1 - (1 - age) ** 2


def on_ground(radius: float, degrees: float) -> Vector2:
    x, y = Vector2(radius, 0).rotate(degrees)
    return Vector2(x, y * FLATNESS)


def _glint(image: Surface, at: Vector2, reach: int, color: Color) -> None:
    x, y = round(at.x), round(at.y)
    image.fill(color, (x - reach, y, 2 * reach + 1, 1))
    image.fill(color, (x, y - reach, 1, 2 * reach + 1))
    if reach > 2:
        image.fill(color, (x - 1, y - 1, 3, 3))
    image.set_at((x, y), theme.WHITE)


def _ring(image: Surface, centre: Vector2, radius: float, color: Color, width: int) -> None:
    pygame.draw.ellipse(image, color, Rect(0, 0, 2 * radius, 2 * radius * FLATNESS).move_to(center=centre), width)


@cache
def bounce(building: Sprite) -> Frames:
    """It springs up from its foot, and settles."""
    frames = []
    for across, down, whiteness in BOUNCE:
        image = building.image.copy()
        image.blit(faded(silhouette(building, theme.WHITE), whiteness).image)
        image = pygame.transform.scale_by(image, (across, down))
        left, top = image.get_rect(midbottom=building.bounds.midbottom).topleft
        frames.append(Sprite(image, (-left, -top)))
    return tuple(frames)


@cache
def halo(building: Sprite) -> Sprite:
    return Sprite(outline(building, theme.GOLD), (building.anchor[0] + 1, building.anchor[1] + 1))


@cache
def dust(width: int, rise: int = 5) -> Frames:
    """Rolls out from under something so wide. Its anchor is the middle of the foot."""

    def draw(image: Surface, foot: Vector2, age: float) -> None:
        dice, puffs = random.Random(width), []
        for x in range(-width // 2, width // 2 + 1, 4):
            drift = Vector2(18 * x / width + dice.uniform(-2, 2), 2 - dice.uniform(0, rise)) * _eased(age)
            radius = dice.uniform(3, 5 + rise / 10) * math.sin(math.pi * (0.25 + 0.68 * age))
            puffs.append((foot + Vector2(x, dice.uniform(-2, 1)) + drift, radius))
        for color, inset in ((theme.OAK, 0), (theme.DUST, 0.7), (theme.PARCHMENT, 1.4)):
            for centre, radius in puffs:
                pygame.draw.circle(image, color, centre - (inset / 2, inset), radius - inset)

    return _drawn(10, (width + 40, rise + 24), (width // 2 + 20, rise + 12), draw)


@cache
def sparks(width: int) -> Frames:
    """A fountain, from the anchor."""

    def draw(image: Surface, source: Vector2, age: float) -> None:
        dice = random.Random(width)
        for number in range(10):
            across, up = (number / 9 - 0.5) * (width + 28), dice.uniform(50, 95)
            at = source + Vector2(across * _eased(age), 60 * age**2 - up * age)
            if age < dice.uniform(0.7, 1.05):
                _glint(image, at, 1 + (number + int(age * 9)) % 3, (theme.GOLD, theme.WHITE)[number % 3 == 0])

    return _drawn(16, (width + 40, 64), (width // 2 + 20, 46), draw)


@cache
def debris(width: int) -> Frames:
    """Planks and stones, thrown up from the anchor."""

    def draw(image: Surface, source: Vector2, age: float) -> None:
        dice = random.Random(width)
        for number in range(width // 4):
            start, up = dice.uniform(-0.4, 0.4) * width, dice.uniform(40, 90)
            at = source + Vector2(start * (1 + age), up * age * (age - 1) - 12 * (1 - age))
            half = Vector2(1 + number % 3, 0).rotate(number * 50 + age * 400)
            pygame.draw.line(image, theme.PLUM, at - 1.3 * half, at + 1.3 * half, 4)
            pygame.draw.line(image, (theme.STONE, theme.TIMBER, theme.STRAW)[number % 3], at - half, at + half, 2)

    return _drawn(12, (2 * width + 12, 46), (width + 6, 38), draw)


@cache
def rising_star() -> Frames:
    """From over someone's head. The anchor is at their feet."""

    def draw(image: Surface, feet: Vector2, age: float) -> None:
        centre = feet - (0, round(22 + 12 * _eased(min(1, 2 * age))))
        if age < 0.4:
            _ring(image, feet, 6 + 26 * age, theme.GOLD, 2 if age < 0.2 else 1)
        size = 7.5 * min(1, 0.3 + 5 * age, 8 * (1.05 - age))
        tips = [Vector2(0, -size * (1, 0.48)[corner % 2]).rotate(36 * corner) for corner in range(10)]
        for shift in ((-1, 0), (1, 0), (0, -1), (0, 2)):
            pygame.draw.polygon(image, theme.INK, [centre + tip + shift for tip in tips])
        pygame.draw.polygon(image, theme.EMBER, [centre + tip + (0, 1) for tip in tips])
        pygame.draw.polygon(image, theme.GOLD, [centre + tip for tip in tips])
        for number, offset in enumerate(((-2, -2), (10, 4), (-10, 8), (8, -7))):
            if (reach := round(4 - 22 * abs(age - 0.4 - 0.12 * number))) > 0:
                _glint(image, centre + offset, reach, theme.WHITE)

    return _drawn(24, (40, 60), (20, 48), draw)


@cache
def seal() -> Frames:
    """Violet light is drawn in to the anchor, and a golden ring goes out from it."""

    def draw(image: Surface, door: Vector2, age: float) -> None:
        if age <= INDRAWN:
            _draw_indrawn(image, door, age / INDRAWN)
        else:
            _draw_golden_ring(image, door, (age - INDRAWN) / (1 - INDRAWN))

    side = 2 * SEAL_RADIUS + 12
    return _drawn(36, (side, side * 3 // 4), (side // 2, side * 3 // 7), draw)


def _draw_indrawn(image: Surface, door: Vector2, age: float) -> None:
    dice = random.Random(0)
    for number in range(22):
        start = SEAL_RADIUS * dice.uniform(0.55, 1)
        trail = [max(0, age - lag) for lag in (0, 0.07, 0.14)]
        points = [door + on_ground(start * (1 - each**2), number * 49 + 100 * each**2) for each in trail]
        pygame.draw.lines(image, theme.VIOLET, False, points, 2)
        _glint(image, points[0], 1 + number % 2, theme.PINK)
    for color, radius in ((theme.VIOLET, 9), (theme.PINK, 6), (theme.WHITE, 3)):
        pygame.draw.circle(image, color, door, radius * age)


def _draw_golden_ring(image: Surface, door: Vector2, age: float) -> None:
    radius, width = 8 + (SEAL_RADIUS - 8) * _eased(age), round(4.4 * (1 - age))
    if width:
        _ring(image, door + Vector2(0, 1), radius, theme.EMBER, width)
        _ring(image, door, radius, theme.GOLD, width)
    for number in range(14):
        at = door + on_ground(radius * (0.55, 0.9, 0.75)[number % 3], number * 360 / 14) - (0, 14 * age)
        _glint(image, at, (number + int(age * 8)) % 3 + (age < 0.8), theme.GOLD)
    if age < 0.4:
        _glint(image, door, round(18 - 40 * age), theme.WHITE)


@cache
def brackets(size: Point) -> Frames:
    """They close on a rectangle whose top-left corner is the anchor."""

    def draw(image: Surface, corner: Vector2, age: float) -> None:
        frame = Rect(corner, size).inflate([2 * round(6 * (1 - _eased(min(1, 1.6 * age))))] * 2)
        for x, dx in ((frame.left, 1), (frame.right - 1, -1)):
            for y, dy in ((frame.top, 1), (frame.bottom - 1, -1)):
                for color, width in ((theme.INK, 3), (theme.WHITE, 1)):
                    pygame.draw.lines(image, color, False, [(x + 4 * dx, y), (x, y), (x, y + 4 * dy)], width)

    return _drawn(8, (size[0] + 16, size[1] + 16), (8, 8), draw)


@cache
def shaken(original: Sprite) -> Frames:
    x, y = original.anchor
    return tuple(Sprite(original.image, (x + shift, y)) for shift in (0, 3, -3, 2, -2, 1, 0, 0, 0, 0))
