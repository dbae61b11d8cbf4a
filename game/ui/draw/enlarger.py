"""Scales the composed scene into the window."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

# Times this, a 32-bit pixel becomes two of itself, side by side.
_TWINNED = np.uint64(0x1_0000_0001)


class Enlarger:
    """Widens each row and then repeats it, in half the time that scaling both ways takes."""

    def __init__(self) -> None:
        self._wide = Surface((1, 1))

    def enlarge(self, canvas: Surface, window: Surface, zoom: int) -> None:
        rows, target = self._widened(canvas, zoom)[:, : window.width], _rows_of(window)
        whole = window.height // zoom
        target[: whole * zoom].reshape(whole, zoom, -1, copy=False)[:] = rows[:whole, np.newaxis]
        target[whole * zoom :] = rows[-1]

    def _widened(self, canvas: Surface, zoom: int) -> NDArray[np.uint32]:
        size = (canvas.width * zoom, canvas.height)
        if self._wide.size != size:
            self._wide = Surface(size, 0, canvas)
        if zoom == 2 and canvas.get_bitsize() == 32:
            np.multiply(_rows_of(canvas), _TWINNED, out=_rows_of(self._wide).view(np.uint64))
        else:
            pygame.transform.scale(canvas, size, self._wide)
        return _rows_of(self._wide)


def _rows_of(surface: Surface) -> NDArray[np.uint32]:
    return np.asarray(pygame.surfarray.pixels2d(surface)).T
