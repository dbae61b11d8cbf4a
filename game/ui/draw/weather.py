"""A storm's gloom and rain, and a winter's snow. The wind blows from the west."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from game.model.upkeep import Storm
from game.ui import theme
from game.ui.camera import Point
from game.ui.draw.particles import scatter, scrap, starts
from game.ui.draw.seasons import SNOW
from game.ui.theme import Color

# What white becomes in the deepest gloom.
GLOOM: Color = (150, 168, 214)
GLOOM_STEPS = 32
# How long the sky takes to darken before a storm, and to clear as it ends.
GATHERING_TICKS, CLEARING_TICKS = 90, 30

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


# Flakes are scattered over a square that repeats across the world.
FLAKE_SPAN = 256
# From far to near: flakes in a square, their size, and their speed across and down in pixels a second.
FLURRIES = ((26, 1, 5, 13), (18, 1, -3, 19), (9, 2, 9, 26))


def gloom_at(storm: Storm | None, tick: float) -> float:
    """From 0 to 1."""
    if storm is None:
        return 0
    return max(0, min(1, 1 - (storm.begins - tick) / GATHERING_TICKS, (storm.ends - tick) / CLEARING_TICKS))


def draw_gloom(canvas: Surface, strength: float, spared: Iterable[tuple[Surface, Point]] = ()) -> None:
    """`strength` runs from 0 to 1. What shows through the white stencils of `spared` stays as it is."""
    if step := round(min(max(strength, 0), 1) * GLOOM_STEPS):
        veil = _veil(canvas.size, step)
        if stencils := list(spared):
            veil = veil.copy()
            veil.fblits(stencils)
        canvas.blit(veil, special_flags=pygame.BLEND_RGB_MULT)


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
        scatter(canvas, view, streak, [(x + shift_x, y + shift_y) for x, y in starts(count, SPAN)], SPAN)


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
    for turn, (x, y) in enumerate(starts(SPLASHES, SPAN)):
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


def draw_snowfall(canvas: Surface, view: Rect, seconds: float) -> None:
    """`view` is the part of the world that `canvas` shows."""
    for count, size, drift, fall in FLURRIES:
        flakes = [
            (x + round(seconds * drift + 4 * math.sin(seconds * 1.1 + y)), y + round(seconds * fall + x / FLAKE_SPAN))
            for x, y in starts(count, FLAKE_SPAN)
        ]
        scatter(canvas, view, _flake(size), flakes, FLAKE_SPAN)


@cache
def _flake(size: int) -> Surface:
    """With a shaded underside, so that it shows against snow."""
    flake = Surface((size, size + 1))
    flake.fill(SNOW[1])
    flake.fill(theme.WHITE, (0, 0, size, size))
    return flake
