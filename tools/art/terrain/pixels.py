"""Small RGBA pictures as arrays indexed [y, x], and the few ways in which they are painted."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from game.mapmaking.fields import Field, Mask, grown
from game.mapmaking.tile_kinds import TILE
from tools.art.palette import Color

Image = NDArray[np.uint8]


def blank(width: int = TILE, height: int = TILE) -> Image:
    return np.zeros((height, width, 4), np.uint8)


def opaque(image: Image) -> Mask:
    return image[..., 3] > 0


def coloured(image: Image, color: Color) -> Mask:
    return np.asarray((image == (*color, 255)).all(axis=-1))


def paint(image: Image, mask: Mask, color: Color) -> None:
    image[mask] = (*color, 255)


def shade(image: Image, mask: Mask, ramp: Sequence[Color], light: Field) -> None:
    """Paint each pixel with the step of `ramp`, darkest first, that `light` gives it."""
    steps = np.clip(np.floor(light), 0, len(ramp) - 1)
    for step, color in enumerate(ramp):
        paint(image, mask & (steps == step), color)


def darken(image: Image, mask: Mask, ramp: Sequence[Color]) -> None:
    """Move the pixels that are on `ramp` one step down it."""
    for step in range(1, len(ramp)):
        paint(image, mask & coloured(image, ramp[step]), ramp[step - 1])


def outline(image: Image, color: Color) -> None:
    body = opaque(image)
    paint(image, grown(body) & ~body, color)


def stamp(image: Image, sprite: Image, x: int, y: int) -> None:
    """Lay `sprite` over `image` with its top-left at (x, y), dropping what falls outside."""
    rows, columns = np.nonzero(opaque(sprite))
    fits = (rows + y >= 0) & (rows + y < image.shape[0]) & (columns + x >= 0) & (columns + x < image.shape[1])
    image[rows[fits] + y, columns[fits] + x] = sprite[rows[fits], columns[fits]]


def from_text(rows: str, colors: Mapping[str, Color]) -> Image:
    """A sprite from rows of letters parted by spaces; a full stop is clear."""
    lines = rows.split()
    image = blank(max(map(len, lines)), len(lines))
    for y, line in enumerate(lines):
        for x, letter in enumerate(line):
            if letter != ".":
                image[y, x] = (*colors[letter], 255)
    return image
