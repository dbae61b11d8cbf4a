"""Seeded randomness. Seeds are words, so adding one picture never reshuffles the others."""

import zlib
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from game.mapmaking.fields import Field

Dice = np.random.Generator
T = TypeVar("T")


def dice_for(*seed: object) -> Dice:
    return np.random.default_rng(zlib.crc32(" ".join(map(str, seed)).encode()))


def pick(dice: Dice, options: Sequence[T]) -> T:
    return options[int(dice.integers(len(options)))]


def noise(dice: Dice, x: Field, y: Field, grain: tuple[float, float], period: tuple[int, int] = (256, 256)) -> Field:
    """Smooth noise from -1 to 1, with bumps about `grain` wide and high, that repeats after `period`."""
    columns, rows = max(1, round(period[0] / grain[0])), max(1, round(period[1] / grain[1]))
    lattice = dice.uniform(-1, 1, (rows, columns))
    left, across = np.divmod(x * columns / period[0], 1)
    top, down = np.divmod(y * rows / period[1], 1)
    across, down = across * across * (3 - 2 * across), down * down * (3 - 2 * down)
    total = np.zeros(x.shape)
    for row, row_weight in ((top, 1 - down), (top + 1, down)):
        for column, column_weight in ((left, 1 - across), (left + 1, across)):
            total += lattice[row.astype(int) % rows, column.astype(int) % columns] * row_weight * column_weight
    # Rounded so that a last-bit difference between machines cannot flip a pixel.
    return total.round(6)
