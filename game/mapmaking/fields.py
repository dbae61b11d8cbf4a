"""Numbers and masks over a grid of cells or pixels, indexed [y, x]."""

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]


def coordinates(width: int, height: int) -> tuple[Field, Field]:
    """The x and the y of every pixel."""
    y, x = np.indices((height, width), dtype=np.float64)
    return x, y


def shifted(mask: Mask, right: int, down: int) -> Mask:
    height, width = mask.shape
    margin = max(abs(right), abs(down))
    top, left = margin - down, margin - right
    return np.pad(mask, margin)[top : top + height, left : left + width]


def grown(mask: Mask) -> Mask:
    return mask | shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)
