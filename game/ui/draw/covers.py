"""Finds, for all who move at once, the things that stand in front of them."""

from array import array
from collections import defaultdict
from itertools import product
from typing import NamedTuple

import numpy as np
from pygame import Rect, Surface

from game.ui.camera import Point
from game.ui.draw.figure import FLAT, Figure, precedence
from game.ui.draw.movers import Ints, Placed

# A cover is filed under each square of this side in which something no larger could have its corner, and overlap it.
BLOCK = 32
_BLOCKS_TO_A_ROW = 1 << 16
_FIELDS = 6


class Overlaps(NamedTuple):
    """Mover by mover, and for each, back to front."""

    mover: Ints
    images: list[Surface]
    # The part that they share: its corner in the world, and its rectangle in the cover's image.
    left: Ints
    top: Ints
    area: tuple[Ints, Ints, Ints, Ints]


class Covers:
    def __init__(self) -> None:
        self._filed: dict[Point, dict[Figure, None]] = {}
        self._numbers: dict[Figure, int] = {}
        self._unused: list[int] = []
        self._images: list[Surface] = []
        self._table = array("d")
        self._blocks: defaultdict[int, array[int]] = defaultdict(lambda: array("q"))

    def file(self, chunk: Point, figures: list[Figure]) -> None:
        """In place of those that the chunk had."""
        before = self._filed.get(chunk, {})
        now = self._filed[chunk] = dict.fromkeys(figure for figure in figures if figure.depth > FLAT / 2)
        for figure in before.keys() - now.keys():
            self._remove(figure)
        for figure in now:
            if figure not in before:
                self._add(figure)

    def over(self, placed: Placed) -> Overlaps:
        mover, cover = self._candidates(placed)
        rows = np.frombuffer(self._table).reshape(-1, _FIELDS).take(cover, axis=0)
        left, top, right, bottom, depth, _ = rows.T
        hides = (depth > placed.depth[mover]) & (top < placed.bottom[mover]) & (bottom > placed.top[mover])
        (found,) = (hides & (left < placed.right[mover]) & (right > placed.left[mover])).nonzero()
        found = found[np.lexsort((rows[found, 5], depth[found], mover[found]))]
        mover, (left, top, right, bottom) = mover[found], rows[found, :4].astype(int).T
        x, y = np.maximum(left, placed.left[mover]), np.maximum(top, placed.top[mover])
        width, height = np.minimum(right, placed.right[mover]) - x, np.minimum(bottom, placed.bottom[mover]) - y
        images = list(map(self._images.__getitem__, cover[found].tolist()))
        return Overlaps(mover, images, x, y, (x - left, y - top, width, height))

    def _candidates(self, placed: Placed) -> tuple[Ints, Ints]:
        """Pairs of a mover and a cover that are near each other."""
        filed = list(map(self._blocks.__getitem__, _key(placed.left // BLOCK, placed.top // BLOCK).tolist()))
        for large in ((placed.right - placed.left > BLOCK) | (placed.bottom - placed.top > BLOCK)).nonzero()[0]:
            left, top, right, bottom = (
                side.item(large) for side in (placed.left, placed.top, placed.right, placed.bottom)
            )
            keys = _keys_of(Rect(left, top, right - left, bottom - top))
            filed[large] = array("q", sorted({number for key in keys for number in self._blocks[key]}))
        counts = np.fromiter(map(len, filed), int, len(filed))
        return np.arange(len(filed)).repeat(counts), np.frombuffer(b"".join(filed), np.int64)

    def _add(self, figure: Figure) -> None:
        rect = figure.rect
        number = self._numbers[figure] = self._unused.pop() if self._unused else len(self._images)
        self._images[number : number + 1] = [figure.sprite.image]
        row = array("d", (*rect.topleft, *rect.bottomright, *precedence(figure)))
        self._table[number * _FIELDS : (number + 1) * _FIELDS] = row
        for key in _keys_of(_reach(rect)):
            self._blocks[key].append(number)

    def _remove(self, figure: Figure) -> None:
        self._unused.append(number := self._numbers.pop(figure))
        for key in _keys_of(_reach(figure.rect)):
            self._blocks[key].remove(number)


def _reach(rect: Rect) -> Rect:
    return rect.union(rect.move(1 - BLOCK, 1 - BLOCK))


def _key(x: Ints, y: Ints) -> Ints:
    return x + y * _BLOCKS_TO_A_ROW


def _keys_of(rect: Rect) -> list[int]:
    columns = range(rect.left // BLOCK, (rect.right - 1) // BLOCK + 1)
    rows = range(rect.top // BLOCK, (rect.bottom - 1) // BLOCK + 1)
    return [x + y * _BLOCKS_TO_A_ROW for x, y in product(columns, rows)]
