"""An unbounded pixel canvas whose origin becomes the sprite's anchor."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, product

import pygame

from tools.art import palette as p
from tools.art.palette import Color
from tools.art.sheet import Point

Ramp = Sequence[Color]  # lightest first

WOOD: Ramp = (p.PLASTER, p.STRAW, p.OAK, p.TIMBER, p.BARK, p.PLUM_SHADOW, p.INK)
ROCK: Ramp = (p.PLASTER, p.PALE_STONE, p.STONE, p.SLATE, p.DEEP_SLATE, p.INK)
LEAF: Ramp = (p.SUNLIT_LEAF, p.MEADOW, p.GRASS, p.MOSS, p.PINE, p.DEEP_PINE, p.INK)
BLUE: Ramp = (p.TUNED_CYAN, p.SHALLOWS, p.RIVER, p.DEEP_WATER, p.INK)
FIRE: Ramp = (p.CANDLE_WHITE, p.WORN_GOLD, p.EMBER, p.TERRACOTTA, p.DAMAGE_CRIMSON, p.WINE, p.PLUM_SHADOW)

DARKER: dict[Color, Color] = {
    **{light: dark for ramp in (ROCK, LEAF, BLUE, FIRE, WOOD) for light, dark in pairwise(ramp)},
    p.CANDLE_WHITE: p.PLASTER,
    p.PLASTER: p.PATH_DUST,
    p.PATH_DUST: p.OAK,
    p.TERRACOTTA: p.TIMBER,
}

# The letters of every text stamp in this package; a dot is empty.
LEGEND: dict[str, Color] = {
    **dict(zip("PSOTB+#", WOOD, strict=True)),
    **dict(zip("1234", ROCK[1:], strict=False)),
    **dict(zip("ymgfdz", LEAF, strict=False)),
    **dict(zip("iabn", BLUE, strict=False)),
    **dict(zip("WGECRV", FIRE, strict=False)),
    "D": p.PATH_DUST,
    "k": p.SLIME_PINK,
    "j": p.SLIME_MAGENTA,
    "v": p.BARROW_VIOLET,
}


@cache
def noise(*key: int) -> float:
    """A number in [0, 1) fixed by `key`, so that editing one sprite never reshuffles another."""
    return random.Random(repr(key)).random()


def smooth_noise(x: float, y: float) -> float:
    """Noise that blends between whole coordinates, for patches rather than specks."""
    (i, u), (j, v) = divmod(x, 1), divmod(y, 1)
    corners = product(enumerate((1 - u, u)), enumerate((1 - v, v)))
    return sum(noise(int(i) + a, int(j) + b) * across * down for (a, across), (b, down) in corners)


def tone(ramp: Ramp, step: float) -> Color:
    return ramp[max(0, min(len(ramp) - 1, round(step)))]


def area(x: int, y: int, width: int, height: int) -> Iterator[Point]:
    return product(range(x, x + width), range(y, y + height))


def neighbours(x: int, y: int) -> tuple[Point, ...]:
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


class Canvas:
    def __init__(self) -> None:
        self.pixels: dict[Point, Color] = {}
        self.lights: dict[Point, Color] = {}
        self.marks: dict[str, Point] = {}

    def put(self, x: int, y: int, color: Color) -> None:
        self.pixels[x, y] = color
        self.lights.pop((x, y), None)  # whatever covers a window also hides its light

    def rect(self, x: int, y: int, width: int, height: int, color: Color) -> None:
        for spot in area(x, y, width, height):
            self.put(*spot, color)

    def line(self, start: Point, end: Point, color: Color) -> None:
        run, fall = end[0] - start[0], end[1] - start[1]
        steps = max(abs(run), abs(fall), 1)
        for step in range(steps + 1):
            self.put(start[0] + round(run * step / steps), start[1] + round(fall * step / steps), color)

    def darken(self, x: int, y: int, width: int = 1, height: int = 1) -> None:
        for spot in area(x, y, width, height):
            if color := self.pixels.get(spot):
                self.pixels[spot] = DARKER.get(color, color)

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        for (u, v), color in other.pixels.items():
            self.put(x + u, y + v, color)
        self.lights.update({(x + u, y + v): color for (u, v), color in other.lights.items()})
        self.marks.update({name: (x + u, y + v) for name, (u, v) in other.marks.items()})

    def outlined(self) -> "Canvas":
        result = Canvas()
        for spot, color in self.pixels.items():
            if color in (p.PLUM_SHADOW, p.INK, p.DEEP_PINE):
                continue  # already an outline; a second one would look heavy
            edge = p.DEEP_PINE if color in LEAF[:-1] else p.INK if color in BLUE else p.PLUM_SHADOW
            for near in neighbours(*spot):
                result.put(*near, edge)
        result.paste(self)
        return result

    def render(self, glow: bool = False) -> tuple[pygame.Surface, Point]:
        """The picture cropped to its pixels, and where the origin lies in it; with `glow`, only its night lights."""
        xs, ys = zip(*self.pixels, strict=True)
        left, top = min(xs), min(ys)
        image = pygame.Surface((max(xs) - left + 1, max(ys) - top + 1), pygame.SRCALPHA)
        for (x, y), color in (self.lights if glow else self.pixels).items():
            image.set_at((x - left, y - top), color)
        return image, (-left, -top)


def stamp(rows: str, lit: dict[str, Color] | None = None) -> Canvas:
    """Read whitespace-separated rows of LEGEND letters; `lit` gives some letters a colour to shine in at night."""
    canvas = Canvas()
    for y, row in enumerate(rows.split()):
        for x, letter in enumerate(row):
            if letter != ".":
                canvas.put(x, y, LEGEND[letter])
            if lit and letter in lit:
                canvas.lights[x, y] = lit[letter]
    return canvas
