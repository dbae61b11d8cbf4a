"""How large the interface is drawn. It is laid out in units, each of which is so many of the window's pixels."""

import math
from functools import lru_cache

Size = tuple[int, int]

# Every screen fits in so many units.
SMALLEST_SIZE = (1024, 600)
USUAL_SIZE = (1280, 720)
STEP, LARGEST = 0.25, 2
# So much of a step sooner, so that a maximised window has the scale that the full screen has.
EARLY = 0.4
# Of the desktop's width and height.
FIRST_WINDOW_SHARE = 5 / 6


@lru_cache(maxsize=8)
def scale_for(window: Size, percent: int) -> float:
    """Pixels to a unit. With no `percent` it grows half as fast as the window, so a large one also shows more."""
    automatic = STEP * math.floor((1 + _times_larger(window, USUAL_SIZE)) / 2 / STEP + EARLY)
    fitting = STEP * math.floor(_times_larger(window, SMALLEST_SIZE) / STEP)
    return min(percent / 100 or max(1, automatic), max(1, fitting), LARGEST)


def in_units(size: Size, scale: float) -> Size:
    return math.ceil(size[0] / scale), math.ceil(size[1] / scale)


def first_window(desktop: Size) -> Size:
    times = max(1, FIRST_WINDOW_SHARE * _times_larger(desktop, USUAL_SIZE))
    width, height = (
        max(least, min(round(usual * times), most))
        for least, usual, most in zip(SMALLEST_SIZE, USUAL_SIZE, desktop, strict=True)
    )
    return width, height


def _times_larger(size: Size, than: Size) -> float:
    return min(size[0] / than[0], size[1] / than[1])
