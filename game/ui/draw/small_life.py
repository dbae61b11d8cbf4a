"""Cloud shadows, morning mist, birds, petals, butterflies, leaves and fireflies. All follow from the time alone."""

import math
import random
from functools import cache

import pygame
from pygame import Rect, Surface

from game.content.seasons import Season
from game.model.clock import TICKS_PER_DAY, TICKS_PER_HOUR
from game.ui import theme
from game.ui.camera import Point
from game.ui.draw.palette import TERRACOTTA
from game.ui.draw.particles import scatter, scrap
from game.ui.theme import Color

# Each is scattered over a square that repeats across the world.
CLOUD_SPAN, MIST_SPAN, BIRD_SPAN, SMALL_SPAN = 760, 330, 1100, 380
CLOUD_SHADOW = (30, 40, 70, 26)
# Mist is thickest at dawn, and lasts so long on either side of it.
MIST_TICKS = 1.5 * TICKS_PER_HOUR
MIST_STEPS, MIST_ALPHA = 10, 60
FLOCK = ((0, 0), (-11, -7), (-13, 8), (-24, -13), (-27, 15))
FALLING = {
    Season.SPRING: (theme.PINK, theme.WHITE, theme.PINK, theme.WHITE),
    Season.AUTUMN: (theme.EMBER, theme.GOLD, TERRACOTTA, theme.CRIMSON, theme.EMBER) * 2,
}
BUTTERFLIES = (theme.WHITE, theme.GOLD, theme.CYAN, theme.WHITE)
FIREFLIES = 14


def draw_day_life(canvas: Surface, view: Rect, season: Season, tick: float, seconds: float, *, sunny: bool) -> None:
    """`view` is the part of the world that `canvas` shows."""
    from_dawn = abs((tick + TICKS_PER_DAY / 2) % TICKS_PER_DAY - TICKS_PER_DAY / 2)
    # A new game opens on a clear morning.
    if tick > MIST_TICKS and (thickness := round(MIST_STEPS * (1 - from_dawn / MIST_TICKS))) > 0:
        mist = _blot((230, 44), (*theme.WHITE, MIST_ALPHA * thickness // MIST_STEPS))
        banks = [(round(seconds * (3 + 2 * number)) + 140 * number, 110 * number) for number in range(3)]
        scatter(canvas, view, mist, banks, MIST_SPAN)
    for number, color in enumerate(FALLING.get(season, ())):
        x, y = _start(number)
        x += round(seconds * (9 + number) + 7 * math.sin(seconds * 1.7 + number))
        edge, size = (theme.BARK, (3, 1)) if season is Season.AUTUMN else (color, (1, 1))
        leaf = scrap(color, edge, size, int(seconds * 3 + number) % 4)
        scatter(canvas, view, leaf, [(x, y + round(seconds * (12 + number % 4)))], SMALL_SPAN)
    scatter(canvas, view, _blot((250, 120), CLOUD_SHADOW), [(round(seconds * 5), round(seconds * 1.5))], CLOUD_SPAN)
    if sunny:
        _draw_birds(canvas, view, seconds)
    for number, color in enumerate(BUTTERFLIES if sunny and season is Season.SUMMER else ()):
        wings = _butterfly(color, int(seconds * 7 + number) % 2 == 0)
        scatter(canvas, view, wings, [_wandering(number, seconds)], SMALL_SPAN)


def draw_fireflies(canvas: Surface, view: Rect, season: Season, seconds: float) -> None:
    for number in range(FIREFLIES if season in (Season.SPRING, Season.SUMMER) else 0):
        if (glow := math.sin(seconds * 0.9 + number * 2.4)) > 0:
            scatter(canvas, view, _firefly(glow > 0.5), [_wandering(number, seconds / 3)], SMALL_SPAN)


def _draw_birds(canvas: Surface, view: Rect, seconds: float) -> None:
    x, y = round(seconds * 38), round(seconds * -9)
    for number, (behind, aside) in enumerate(FLOCK):
        scatter(canvas, view, _bird(int(seconds * 5 + number * 0.7) % 2 == 0), [(x + behind, y + aside)], BIRD_SPAN)


@cache
def _start(number: int) -> Point:
    dice = random.Random(number)
    return dice.randrange(SMALL_SPAN), dice.randrange(SMALL_SPAN)


def _wandering(number: int, seconds: float) -> Point:
    (x, y), turn = _start(number), seconds * 0.5 + number
    return x + round(26 * math.sin(turn) + 6 * math.sin(3.1 * turn)), y + round(14 * math.sin(1.7 * turn))


@cache
def _blot(size: Point, color: tuple[int, int, int, int]) -> Surface:
    """A bank of ovals, with a fainter fringe."""
    image, (width, height) = Surface(size, pygame.SRCALPHA), size
    ovals = ((0, 0.35, 0.5, 0.45), (0.2, 0, 0.45, 0.6), (0.3, 0.4, 0.45, 0.6), (0.55, 0.2, 0.45, 0.5))
    for inset, alpha in ((0, color[3] // 2), (height // 8, color[3])):
        for x, y, across, down in ovals:
            oval = Rect(x * width, y * height, across * width, down * height).inflate(-2 * inset, -inset)
            pygame.draw.ellipse(image, (*color[:3], alpha), oval)
    return image


@cache
def _bird(wings_up: bool) -> Surface:
    """With its shadow, far below."""
    image = Surface((15, 34), pygame.SRCALPHA)
    wings = [(0, 0), (2, 1), (3, 2), (4, 1), (6, 0)] if wings_up else [(0, 2), (2, 1), (3, 2), (4, 1), (6, 2)]
    for color, dx, dy in (((*theme.INK, 60), 8, 30), (theme.DEEP_SLATE, 0, 1), (theme.WHITE, 0, 0)):
        pygame.draw.lines(image, color, False, [(x + dx, y + dy) for x, y in wings])
    return image


@cache
def _butterfly(color: Color, spread: bool) -> Surface:
    image = Surface((5, 3), pygame.SRCALPHA)
    image.fill(color, (0, 0, 5, 2) if spread else (1, 0, 3, 1))
    image.fill(theme.PLUM, (2, 0, 1, 3))
    return image


@cache
def _firefly(bright: bool) -> Surface:
    image = Surface((3, 3), pygame.SRCALPHA)
    for bar in ((0, 1, 3, 1), (1, 0, 1, 3)) if bright else ():
        image.fill((*theme.LEAF, 120), bar)
    image.set_at((1, 1), theme.GOLD if bright else theme.LEAF)
    return image
