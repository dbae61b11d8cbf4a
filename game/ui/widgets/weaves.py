"""Patterned fills, so that the parts of a graph can be told apart without their colours."""

from collections.abc import Callable
from functools import cache

from pygame import Rect, Surface

from game.ui import theme
from game.ui.theme import Color
from game.ui.widgets.canvas import Canvas

SIDE = 48
# Whether a unit is dark. Each repeats within `SIDE`.
Weave = Callable[[int, int], bool]
WEAVES: tuple[Weave, ...] = (
    lambda x, y: False,
    lambda x, y: (x + y) % 6 == 0,
    lambda x, y: y % 4 == 1,
    lambda x, y: x % 4 < 2 and y % 4 < 2 and (x // 4 + y // 4) % 2 == 0,
    lambda x, y: (x - y) % 6 == 0,
    lambda x, y: x % 4 == 1,
    lambda x, y: x % 6 == 2 or y % 6 == 2,
    lambda x, y: (x + y) % 6 == 0 or (x - y) % 6 == 0,
)


def fill_woven(canvas: Canvas, color: Color, weave: Weave, rect: Rect) -> None:
    cloth = _cloth(color, weave)
    canvas.fill(color, rect)
    for y in range(rect.top, rect.bottom, SIDE):
        for x in range(rect.left, rect.right, SIDE):
            canvas.art(cloth, (x, y), (rect.right - x, rect.bottom - y))


@cache
def _cloth(color: Color, weave: Weave) -> Surface:
    cloth, dark = Surface((SIDE, SIDE)), [(2 * part + ink) // 3 for part, ink in zip(color, theme.INK, strict=True)]
    for y in range(SIDE):
        for x in range(SIDE):
            cloth.set_at((x, y), dark if weave(x, y) else color)
    return cloth
