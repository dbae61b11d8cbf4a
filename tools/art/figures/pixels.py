"""Pictures made of letters, placed around an origin that becomes the sprite's anchor.

A lower-case letter or a digit is a palette colour. A capital is a slot, such as "hair", that `swapped` fills in.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import pygame

from tools.art import palette
from tools.art.sheet import Point

COLORS: dict[str, palette.Color] = {
    "k": palette.INK,
    "p": palette.PLUM_SHADOW,
    "b": palette.BARK,
    "t": palette.TIMBER,
    "o": palette.OAK,
    "d": palette.PATH_DUST,
    "y": palette.STRAW,
    "c": palette.PLASTER,
    "w": palette.CANDLE_WHITE,
    "1": palette.DEEP_PINE,
    "2": palette.PINE,
    "3": palette.MOSS,
    "4": palette.GRASS,
    "5": palette.MEADOW,
    "6": palette.SUNLIT_LEAF,
    "q": palette.DEEP_SLATE,
    "s": palette.SLATE,
    "n": palette.STONE,
    "l": palette.PALE_STONE,
    "u": palette.DEEP_WATER,
    "v": palette.RIVER,
    "a": palette.SHALLOWS,
    "z": palette.TUNED_CYAN,
    "m": palette.WINE,
    "r": palette.DAMAGE_CRIMSON,
    "x": palette.TERRACOTTA,
    "e": palette.EMBER,
    "g": palette.WORN_GOLD,
    "i": palette.BARROW_VIOLET,
    "j": palette.SLIME_MAGENTA,
    "h": palette.SLIME_PINK,
    "f": palette.SKIN,
}
NEIGHBOURS = ((-1, 0), (1, 0), (0, -1), (0, 1))


@dataclass(frozen=True)
class Pixels:
    letters: Mapping[Point, str] = field(default_factory=dict)
    # Transparent pixels that still count towards the sprite's size.
    margin: tuple[Point, ...] = ()

    def __add__(self, above: "Pixels") -> "Pixels":
        return Pixels({**self.letters, **above.letters})

    def _mapped(self, move: Callable[[int, int], Point]) -> "Pixels":
        return Pixels({move(x, y): letter for (x, y), letter in self.letters.items()})

    def moved(self, right: int, down: int) -> "Pixels":
        return self._mapped(lambda x, y: (x + right, y + down))

    def mirrored(self) -> "Pixels":
        """Flip about the origin's left edge, which is the middle of an even-width figure."""
        return self._mapped(lambda x, y: (-1 - x, y))

    def turned(self, quarters: int) -> "Pixels":
        """Turn clockwise about the origin's top-left corner."""
        if quarters % 4 == 0:
            return self
        return self._mapped(lambda x, y: (-1 - y, x)).turned(quarters - 1)

    def swapped(self, swaps: Mapping[str, str]) -> "Pixels":
        return Pixels({point: swaps.get(letter, letter) for point, letter in self.letters.items()})

    def where(self, keep: Callable[[int, int], bool]) -> "Pixels":
        return Pixels({point: letter for point, letter in self.letters.items() if keep(*point)})

    def outlined(self, letter: str = "k") -> "Pixels":
        return Pixels({(x + dx, y + dy): letter for x, y in self.letters for dx, dy in NEIGHBOURS}) + self

    def framed(self, width: int, height: int) -> "Pixels":
        """Crop or pad to exactly this size, measured from the origin."""
        inside = self.where(lambda x, y: 0 <= x < width and 0 <= y < height)
        return Pixels(inside.letters, margin=((0, 0), (width - 1, height - 1)))

    def bounds(self) -> pygame.Rect:
        xs, ys = zip(*self.letters, *self.margin, strict=True)
        return pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def cornered(self) -> "Pixels":
        """Put the origin at the top left, as interface pictures have it."""
        box = self.bounds()
        return self.moved(-box.left, -box.top)

    def standing(self) -> "Pixels":
        """Put the origin in the middle of the bottom row."""
        box = self.bounds()
        return self.moved(-box.centerx, 1 - box.bottom)

    def render(self) -> tuple[pygame.Surface, Point]:
        """The image and its anchor, which lies outside the image for things that hover."""
        box = self.bounds()
        image = pygame.Surface(box.size, pygame.SRCALPHA)
        for (x, y), letter in self.letters.items():
            image.set_at((x - box.left, y - box.top), COLORS[letter])
        return image, (-box.left, -box.top)


def grids(text: str, left: int = 0, top: int = 0) -> list[Pixels]:
    """Read pictures written side by side, with spaces between them and dots for transparency."""
    pictures = []
    for rows in zip(*(line.split() for line in text.strip().splitlines()), strict=True):
        if len({len(row) for row in rows}) > 1:
            raise ValueError("Rows differ in length:\n" + "\n".join(rows))
        letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "."}
        pictures.append(Pixels(letters).moved(left, top))
    return pictures


def grid(text: str, left: int = 0, top: int = 0) -> Pixels:
    (picture,) = grids(text, left, top)
    return picture


def named(table: Mapping[str, str]) -> dict[str, Pixels]:
    """Read a table in which each key names the pictures under it, left to right."""
    return {
        name: picture for names, text in table.items() for name, picture in zip(names.split(), grids(text), strict=True)
    }


def line(start: Point, end: Point, brush: Pixels) -> Pixels:
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    stroke = Pixels()
    for step in range(steps + 1):
        stroke += brush.moved(start[0] + round(across * step / steps), start[1] + round(down * step / steps))
    return stroke


def numbered(name: str, frames: list[Pixels]) -> dict[str, Pixels]:
    return {f"{name}.{index}": frame for index, frame in enumerate(frames)}
