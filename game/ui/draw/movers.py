"""Whatever moves or flickers. Each is described once, and all are then placed together for a frame, as arrays."""

import struct
from array import array
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.ui.camera import Point
from game.ui.draw.figure import Figure
from game.ui.draw.sprites import Sprite

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
# Descriptions one after another, so that joining them makes a table.
Movers = bytes

_FIELDS = 15
_pack = struct.Struct(f"{_FIELDS}d").pack


class Loop(NamedTuple):
    frames: tuple[Sprite, ...]
    frames_per_tick: float = 0
    frames_per_second: float = 0
    # So that neighbours are not in step.
    head_start: float = 0


class Glide(NamedTuple):
    """The way to a position: from so far off, between two ticks."""

    from_x: int = 0
    from_y: int = 0
    began: int = -1
    ends: int = 0


STILL = Glide()


class Placed(NamedTuple):
    """One frame's movers that are in view, back to front, with an array for each of a figure's fields."""

    sprite: Ints
    x: Ints
    y: Ints
    left: Ints
    top: Ints
    right: Ints
    bottom: Ints
    depth: NDArray[np.float64]
    owner: Ints
    bright: Flags
    actor: Flags


class Cast:
    """Numbers the sprites, so that arrays can stand for them."""

    def __init__(self) -> None:
        self.sprites: list[Sprite] = []
        self.images: list[Surface] = []
        self._bounds = array("q")
        self._first_of: dict[tuple[Sprite, ...], int] = {}

    def describe(
        self,
        loop: Loop,
        position: Point,
        depth: float,
        owner: int | None = None,
        bright: bool = False,
        actor: bool = False,
        glide: Glide = STILL,
    ) -> Movers:
        frames, *timing = loop
        if (first := self._first_of.get(frames)) is None:
            first = self._first_of[frames] = len(self.sprites)
            self.sprites += frames
            self.images += map(_run_length_encoded, frames)
            self._bounds.extend(side for each in frames for side in (*each.bounds.topleft, *each.bounds.bottomright))
        return _pack(first, len(frames), *timing, *position, depth, owner or 0, bright, actor, *glide)

    def describe_figures(self, figures: Iterable[Figure]) -> Movers:
        return b"".join([self.describe(Loop((figure.sprite,)), *figure[1:6]) for figure in figures])

    def place(self, movers: Movers, view: Rect, tick: float, seconds: float) -> Placed:
        table = np.frombuffer(movers).reshape(-1, _FIELDS).T
        first, count, per_tick, per_second, head_start, x, y, depth, owner, bright, actor = table[:11]
        from_x, from_y, began, ends = table[11:]
        sprite = first.astype(int) + (tick * per_tick + seconds * per_second + head_start).astype(int) % count.astype(
            int
        )
        to_go = np.minimum(np.maximum((ends - tick) / (ends - began), 0), 1)
        x, lag = (x + np.rint(from_x * to_go)).astype(int), np.rint(from_y * to_go)
        y, depth = (y + lag).astype(int), depth + lag
        left, top, right, bottom = np.frombuffer(self._bounds, np.int64).reshape(-1, 4).take(sprite, axis=0).T
        left, top, right, bottom = left + x, top + y, right + x, bottom + y
        (seen,) = ((right > view.left) & (left < view.right) & (bottom > view.top) & (top < view.bottom)).nonzero()
        order = seen[depth[seen].argsort(kind="stable")]
        columns = (sprite, x, y, left, top, right, bottom, depth, owner.astype(int), bright > 0, actor > 0)
        return Placed._make(column[order] for column in columns)

    def figures(self, placed: Placed, which: Flags) -> list[Figure]:
        columns = (placed.sprite, placed.x, placed.y, placed.depth, placed.owner, placed.bright, placed.actor)
        (chosen,) = which.nonzero()
        return [
            Figure(self.sprites[sprite], (x, y), depth, owner or None, bright, actor)
            for sprite, x, y, depth, owner, bright, actor in zip(
                *(column[chosen].tolist() for column in columns), strict=True
            )
        ]


def points(xs: Ints, ys: Ints) -> Iterator[Point]:
    return zip(xs.tolist(), ys.tolist(), strict=True)


def _run_length_encoded(sprite: Sprite) -> Surface:
    """Its solid pixels are then copied rather than blended, in half the time."""
    image = sprite.image.copy()
    image.set_alpha(255, pygame.RLEACCEL)
    return image
