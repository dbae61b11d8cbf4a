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
# A mover is a look and then a spot, each packed as numbers, so that joining movers makes a table.
Look = bytes
Spot = bytes
Movers = bytes

_LOOK, _SPOT = struct.Struct("6d"), struct.Struct("9d")
_FIELDS = (_LOOK.size + _SPOT.size) // 8
# The way to a position: from so far across and down, between two ticks.
Glide = tuple[int, int, int, int]
STILL: Glide = (0, 0, -1, 0)


def spot(position: Point, depth: float, owner: int | None = None, head_start: float = 0, glide: Glide = STILL) -> Spot:
    """`head_start` is in frames, so that neighbours are not in step."""
    return _SPOT.pack(*position, depth, owner or 0, head_start, *glide)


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

    def look(
        self,
        frames: tuple[Sprite, ...],
        per_tick: float = 0,
        per_second: float = 0,
        *,
        bright: bool = False,
        actor: bool = False,
    ) -> Look:
        """The frames loop, at so many to a tick and to a second."""
        if (first := self._first_of.get(frames)) is None:
            first = self._first_of[frames] = len(self.sprites)
            self.sprites += frames
            self.images += map(_run_length_encoded, frames)
            self._bounds.extend(side for each in frames for side in (*each.bounds.topleft, *each.bounds.bottomright))
        return _LOOK.pack(first, len(frames), per_tick, per_second, bright, actor)

    def describe(self, figures: Iterable[Figure]) -> Movers:
        return b"".join(
            self.look((sprite,), bright=bright, actor=actor) + spot(position, depth, owner)
            for sprite, position, depth, owner, bright, actor, _ in figures
        )

    def place(self, movers: Movers, view: Rect, tick: float, seconds: float) -> Placed:
        table = np.frombuffer(movers).reshape(-1, _FIELDS).T
        first, count, per_tick, per_second, bright, actor = table[:6]
        x, y, depth, owner, head_start, from_x, from_y, began, ends = table[6:]
        frames_gone = (tick * per_tick + seconds * per_second + head_start).astype(int)
        sprite = first.astype(int) + frames_gone % count.astype(int)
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
