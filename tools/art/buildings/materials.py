"""Surface textures: what walls are clad in and roofs are covered with."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art import palette as p
from tools.art.buildings.canvas import ROCK, Canvas, Ramp, area, noise, tone
from tools.art.palette import Color

Cladding = Callable[[Canvas, int, int, int, int], None]

# Steps down the ramp for each pixel of one tile, its lower edge last.
SQUARE_TILE = ((1, 0, 0, 0, 0), (1, 0, 0, 0, 0), (1, 0, 0, 0, 0), (2, 1, 1, 1, 1))
ROUND_TILE = ((1, 0, 0, 0, 0, 0), (1, 0, 0, 0, 0, 0), (1, 0, 0, 0, 0, 0), (2, 1, 0, 0, 0, 1))


@dataclass(frozen=True)
class Roofing:
    ramp: Ramp  # glint, sunlit, plain, shaded, gap, darkest
    tile: tuple[tuple[int, ...], ...] | None  # thatch has none

    def color(self, along: int, down: int, light: float) -> Color:
        """`along` the ridge and `down` the slope; `light` runs from -1 in shade to 1 in full sun."""
        if self.tile is None:
            return tone(self.ramp, _straw(along, down) - light)
        course, v = divmod(down, len(self.tile))
        width = len(self.tile[0])
        number, u = divmod(along + course % 2 * (width // 2), width)
        step = min(3, max(1, round(2 - light + (noise(number, course) - 0.5) * 0.9)))
        if step > 1 and v == 0 and 0 < u < 4 and noise(number, course, 1) < 0.45 + light * 0.5:
            return tone(self.ramp, step - 1)
        return tone(self.ramp, step + self.tile[v][u])


def _straw(along: int, down: int) -> float:
    course, v = divmod(down + int(noise(along // 2, 3) * 2.4), 7)
    strand = noise(along, course, 4)
    if v == 6:
        return 3.2 + (strand < 0.3)
    if v == 0:
        return 2.7
    return 1.7 + (strand < 0.3 and v < 5) - 0.9 * (strand > 0.68 and v > 2)


TERRACOTTA = Roofing((p.STRAW, p.EMBER, p.TERRACOTTA, p.TIMBER, p.BARK, p.PLUM_SHADOW), SQUARE_TILE)
THATCH = Roofing((p.PLASTER, p.STRAW, p.PATH_DUST, p.OAK, p.TIMBER, p.BARK), None)
GREY_SLATE = Roofing((p.PALE_STONE, p.STONE, p.SLATE, p.DEEP_SLATE, p.PLUM_SHADOW, p.INK), ROUND_TILE)
BLUE_SLATE = Roofing((p.TUNED_CYAN, p.SHALLOWS, p.RIVER, p.DEEP_WATER, p.DEEP_SLATE, p.INK), SQUARE_TILE)
RED_TILE = Roofing((p.EMBER, p.TERRACOTTA, p.DAMAGE_CRIMSON, p.WINE, p.PLUM_SHADOW, p.INK), SQUARE_TILE)
SHAKES = Roofing((p.STRAW, p.OAK, p.TIMBER, p.BARK, p.PLUM_SHADOW, p.INK), SQUARE_TILE)


def masonry(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    for u, v in area(0, 0, width, height):
        course, row = divmod(v, 3)
        block, column = divmod(u + course % 2 * 3 + 1, 6)
        pale = noise(block, course, x) < 0.5
        if row == 2 or column == 0:
            step = 2 if pale and row != 2 else 3
        else:
            step = 1 if pale or (row == 0 and column < 4) else 2
        canvas.put(x + u, y + v, ROCK[step])


def red_boards(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    for u, v in area(0, 0, width, height):
        worn = noise(u, v // 4) < 0.1
        canvas.put(x + u, y + v, p.WINE if u % 3 == 1 else p.TERRACOTTA if worn else p.DAMAGE_CRIMSON)
    for corner in (x, x + width - 2):
        post(canvas, corner, y, height, fresh=True)
    canvas.rect(x, y + height - 1, width, 1, p.BARK)


def half_timber(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    canvas.rect(x, y, width, height, p.PLASTER)
    for u, v in area(0, 0, width - 1, height):
        if noise(u, v, 9) < 0.012:
            canvas.rect(x + u, y + v, 2, 1, p.STRAW)
    sill = y + height - 1
    for left in posts(x, width):
        post(canvas, left, y, height)
        if left < x + width - 2:
            canvas.darken(left + 2, y, 1, height)
    if width > 20:
        canvas.line((x + 2, sill - 4), (x + 5, sill - 1), p.TIMBER)
        canvas.line((x + width - 3, sill - 4), (x + width - 6, sill - 1), p.TIMBER)
    canvas.rect(x, sill, width, 1, p.BARK)


def posts(x: int, width: int) -> list[int]:
    """An odd number of bays, so that a door or window can sit in the middle."""
    bays = max(1, width // 13) | 1
    return [x + round(bay * (width - 2) / bays) for bay in range(bays + 1)]


def post(canvas: Canvas, x: int, y: int, height: int, fresh: bool = False) -> None:
    canvas.rect(x, y, 1, height, p.STRAW if fresh else p.TIMBER)
    canvas.rect(x + 1, y, 1, height, p.OAK if fresh else p.BARK)


def beam(canvas: Canvas, x: int, y: int, width: int, fresh: bool = False) -> None:
    canvas.rect(x, y, width, 1, p.STRAW if fresh else p.TIMBER)
    canvas.rect(x, y + 1, width, 1, p.OAK if fresh else p.BARK)
