"""The dark mist that lies round the world."""

from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.ui import theme
from game.ui.camera import TILE
from game.ui.draw.chunks import CHUNK
from game.ui.draw.lamps import BAYER

# How far past the map's edge the land can show through it.
REACH = 5 * TILE
SHADES = ((33, 22, 40), theme.INK, (48, 33, 55), (54, 40, 64))
STEPS = 7
# Waves that each fit a chunk a whole number of times, so that it repeats with no seam: across, down, phase, height.
_WAVES = (
    (1, 1, 0.1, 1.0),
    (-1, 2, 0.6, 1.0),
    (2, 1, 0.35, 0.6),
    (1, -3, 0.8, 0.7),
    (3, 2, 0.2, 0.5),
    (-2, 5, 0.5, 0.45),
    (5, -3, 0.9, 0.35),
    (4, 7, 0.3, 0.3),
    (-9, 5, 0.7, 0.2),
    (8, 11, 0.45, 0.15),
)


@cache
def thick_mist(shrink: int) -> Surface:
    """A chunk of it."""
    if shrink > 1:
        return pygame.transform.smoothscale(thick_mist(1), (CHUNK // shrink, CHUNK // shrink))
    shades = np.minimum(_billows() * (len(SHADES) - 1) + _dither(), len(SHADES) - 1).astype(np.uint8)
    image = pygame.image.frombytes(shades.tobytes(), (CHUNK, CHUNK), "P")
    image.set_palette(SHADES)
    return image.convert()


def veil(chunk: Rect, land: Rect) -> Surface:
    """The mist over one chunk, which thins out towards the land."""
    # The chunks along one side of the map are all alike.
    return _veil(*land.move(-chunk.x, -chunk.y).clip(Rect(0, 0, CHUNK, CHUNK).inflate(4 * REACH, 4 * REACH)))


@lru_cache(maxsize=32)
def _veil(left: int, top: int, width: int, height: int) -> Surface:
    along = np.arange(CHUNK, dtype=np.float32)
    across, down = (
        np.maximum(np.maximum(start - along, along + 1 - start - length), 0)
        for start, length in ((left, width), (top, height))
    )
    out = np.hypot(across, down[:, np.newaxis]) / (REACH * (1 - 0.6 * _billows()))
    steps = np.minimum(STEPS * (1 - np.maximum(1 - out, 0) ** 2) + _dither(), STEPS).astype(np.uint8)
    image = thick_mist(1).convert_alpha()
    pygame.surfarray.pixels_alpha(image)[:] = (steps * (255 / STEPS) + 0.5).T
    return image


@cache
def _billows() -> NDArray[np.float32]:
    """From 0 to 1, in rows."""
    turn = 2j * np.pi * np.arange(CHUNK) / CHUNK
    downs = np.array([height * np.exp(down * turn + 2j * np.pi * phase) for _, down, phase, height in _WAVES])
    field = np.einsum("wy,wx->yx", downs, np.array([np.exp(across * turn) for across, *_ in _WAVES])).real
    return np.asarray((field - field.min()) / np.ptp(field), np.float32)


@cache
def _dither() -> NDArray[np.float32]:
    return np.tile(0.5 + (BAYER - 0.5) * 0.7, (CHUNK // 4, CHUNK // 4)).astype(np.float32)
