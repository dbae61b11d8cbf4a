"""Scales the composed scene into the window."""

from typing import cast

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

# Times this, a 32-bit pixel becomes two of itself, side by side.
_TWINNED = np.uint64(0x1_0000_0001)


class Enlarger:
    """Widens each row and then repeats it, which is quicker than scaling both ways."""

    def __init__(self) -> None:
        self._wide = Surface((1, 1))

    def enlarge(self, canvas: Surface, window: Surface, zoom: int) -> None:
        target, whole = _rows_of(window), window.height // zoom
        if zoom == 2 and window.get_bitsize() == 32 and not window.width % 2 and not window.height % 2:
            twins = target.view(np.uint64).reshape(whole, zoom, -1, copy=False)
            np.multiply(_rows_of(canvas)[:, np.newaxis], _TWINNED, out=twins)
            return
        rows = self._widened(canvas, zoom)[:, : window.width]
        target[: whole * zoom].reshape(whole, zoom, -1, copy=False)[:] = rows[:whole, np.newaxis]
        target[whole * zoom :] = rows[-1]

    def _widened(self, canvas: Surface, zoom: int) -> NDArray[np.uint32]:
        size = (canvas.width * zoom, canvas.height)
        if self._wide.size != size:
            self._wide = Surface(size, 0, canvas)
        pygame.transform.scale(canvas, size, self._wide)
        return _rows_of(self._wide)


def _rows_of(surface: Surface) -> NDArray[np.uint32]:
    pixels: NDArray[np.uint32] = np.frombuffer(cast(bytes, surface.get_buffer()), f"u{surface.get_bytesize()}")
    return pixels.reshape(surface.height, -1)[:, : surface.width]
