"""A picture handled as letters, one for each colour of the palette."""

import random
import zlib

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.ui import theme
from game.ui.draw.palette import BARROW_VIOLET, DEEP_PINE, MAGENTA, MEADOW, PINE, RIVER, SKIN, SLATE, TERRACOTTA
from game.ui.draw.seasons import Mask
from game.ui.theme import Color

# A ramp to a line, darkest first.
COLORS: dict[str, Color] = {
    "#": theme.INK, "p": theme.PLUM, "b": theme.BARK, "t": theme.TIMBER, "o": theme.OAK,
    "d": theme.DUST, "s": theme.STRAW, "P": theme.PARCHMENT, "W": theme.WHITE,
    "N": DEEP_PINE, "n": PINE, "m": theme.MOSS, "g": theme.GRASS, "G": MEADOW, "L": theme.LEAF,
    "1": theme.DEEP_SLATE, "2": SLATE, "3": theme.STONE, "4": theme.PALE_STONE,
    "5": theme.DEEP_WATER, "6": RIVER, "7": theme.SHALLOWS, "8": theme.CYAN,
    "w": theme.WINE, "c": theme.CRIMSON, "r": TERRACOTTA, "e": theme.EMBER, "y": theme.GOLD,
    "v": BARROW_VIOLET, "M": MAGENTA, "K": theme.PINK, "k": SKIN,
}  # fmt: skip
DARKER = bytes.maketrans(b"btodsPWnmgGL12345678wcreyvMKk", b"pbtoodPNnmgg#1231567pwtrs1vMd")
LIGHTER = bytes.maketrans(b"btodsNnmg123456wcre", b"todsPnmgG234P67cres")
DULLER = bytes.maketrans(b"sPLG7ey", b"d4gg3os")

# Up to this many pixels above its foot, a building is taken to be wall.
EAVES = 23
# Anything narrower is a post or a stake, with no room for a hole.
SMALL = 20


class Sketch:
    """A picture as letters, indexed [x, y], with 0 for air."""

    def __init__(self, image: Surface) -> None:
        colors = np.array(list(COLORS.values()), np.float32)
        rgb = pygame.surfarray.array3d(image).astype(np.float32)
        nearest = ((colors**2).sum(axis=1) - 2 * rgb @ colors.T).argmin(axis=-1)
        self.letters = _codes("".join(COLORS))[nearest] * (pygame.surfarray.array_alpha(image) >= 128)
        self.width, self.height = image.size
        self.x, self.y = np.indices(image.size)
        self.dice = random.Random(zlib.crc32(self.letters.tobytes()))

    @property
    def solid(self) -> Mask:
        return np.asarray(self.letters > 0)

    def holds(self, letters: str) -> Mask:
        return np.isin(self.letters, _codes(letters))

    def paint(self, where: Mask, letter: str) -> None:
        self.letters[where] = ord(letter)

    def shift(self, where: Mask, table: bytes) -> None:
        self.letters[where] = np.frombuffer(table, np.uint8)[self.letters[where]]

    def stamp(self, drawing: str, x: int, y: int, within: Mask | None = None, *, flip: bool = False) -> None:
        """Centred on x, y. Spaces part the rows. A dot leaves a pixel be, a minus darkens it and a plus lightens it."""
        rows = drawing.split()
        for down, row in enumerate(rows, y - len(rows) // 2):
            for across, letter in enumerate(row[::-1] if flip else row, x - len(row) // 2):
                at = (across, down)
                if letter != "." and 0 <= across < self.width and 0 <= down < self.height:
                    table = {"-": DARKER, "+": LIGHTER}.get(letter)
                    if within is None or within[at]:
                        self.letters[at] = table[self.letters[at]] if table else ord(letter)

    def cut(self, where: Mask) -> None:
        """Clears `where`, outlines the wound, and drops whatever is left hanging in the air."""
        removed = where & self.solid
        self.letters[removed] = 0
        standing = self.solid & (self.y >= self.height - EAVES)
        while not np.array_equal(standing, wider := grown(standing) & self.solid):
            standing = wider
        self.letters[~standing] = 0
        self.paint(removed & grown(standing & ~self.holds("#p")), "p")

    def surface(self) -> Surface:
        table = np.zeros((256, 4), np.uint8)
        table[_codes("".join(COLORS))] = [(*color, 255) for color in COLORS.values()]
        return pygame.image.frombytes(
            table[self.letters.T].tobytes(), (self.width, self.height), "RGBA"
        ).convert_alpha()


def _codes(letters: str) -> NDArray[np.uint8]:
    return np.frombuffer(letters.encode(), np.uint8)


def grown(mask: Mask, steps: int = 1) -> Mask:
    wider = mask.copy()
    wider[1:] |= mask[:-1]
    wider[:-1] |= mask[1:]
    wider[:, 1:] |= mask[:, :-1]
    wider[:, :-1] |= mask[:, 1:]
    return wider if steps == 1 else grown(wider, steps - 1)


def inside(mask: Mask) -> Mask:
    return ~grown(~np.pad(mask, 1))[1:-1, 1:-1]
