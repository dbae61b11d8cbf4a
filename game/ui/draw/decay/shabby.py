"""Tired but working: moss, stains, slipped shingles and patches."""

import random
from itertools import cycle, product

import numpy as np
from pygame import Surface

from game.ui.camera import TILE
from game.ui.draw.decay.sketch import DULLER, EAVES, SMALL, Sketch, inside

PATCH = ".bbbbbbbbb.. bPPPPPPPPsb. bs1sssss1db. .bbbbbbbbbbb .bPPPPPPPPsb .bs1sssss1db ..pppppppppp"
BRACE = ".......bb. .....bbPPb ...bbPP1db .bbPPsdpp. bPPsdpp... bs1pp..... .pp......."
SHINGLES = (
    "p###... #bb#... #tt###p +++#bbp ...++++",
    "p###p #bbbp p+++p .+++- .----",
    "...p##p p###bb# #btt+++ ++++...",
)
MOSSES = ("...GG..... .gGggGg... mgggmmggG. nmmnnmmggm .nn..nmnn. .-....n...", ".gGg.. mggmGg nmmnmn .nn.-.")
STAINS = ("------ -----. .--.-. .--.-. .-.... .-....", "-.... --.-. --.-- ----- -----")
CRACK = "..p. ..p- .p-. .p.. p-p. b..p ...b"


def worn(image: Surface) -> Surface:
    """Blemishes are measured from the foot, as sails and sparks change the size of a work frame, but never that."""
    sketch = Sketch(image)
    foot = sketch.height - 1
    # A thin column may be no more than flying sawdust.
    base = np.flatnonzero(sketch.solid[:, -EAVES:].sum(axis=1) > 8)
    if not len(base):
        return sketch.surface()
    left, span = int(base[0]), int(base[-1] - base[0]) + 1
    dice, high = random.Random(span), sketch.y < foot - EAVES
    # Sparing white lets a sail or a saw pass in front of a blemish.
    face = inside(sketch.solid) & ~sketch.holds("#W")
    roof, wall = face & ~sketch.holds("Pp"), face & ~sketch.holds("p78eyr")
    # A fire in the hearth stays bright.
    sketch.shift(high | ~sketch.holds("ey7"), DULLER)
    for x in range(left + 4, left + span, 9):
        sketch.stamp(STAINS[0], x, foot - EAVES + dice.randint(5, 7), wall, flip=dice.random() < 0.5)
        sketch.stamp(STAINS[1], x + 4, foot - dice.randint(8, 10), wall, flip=dice.random() < 0.5)
    marks = cycle((SHINGLES[0], MOSSES[0], SHINGLES[1], SHINGLES[2], MOSSES[1]))
    for row, column in product(range(8), range(0, span, 13)):
        x, y = left + column + 3 + 6 * (row % 2), foot - EAVES - 5 - 9 * row
        sketch.stamp(next(marks), x + dice.randint(-2, 2), y + dice.randint(-2, 2), roof, flip=dice.random() < 0.5)
    sketch.stamp(MOSSES[span < SMALL], left + span * 2 // 3, foot - 4, face)
    sketch.stamp(CRACK, left + span * 5 // 7, foot - 14, wall)
    if span > SMALL:
        sketch.stamp(PATCH, left + span // 3, foot - min(span * 3 // 4, 42), face)
    if sketch.height > TILE:
        sketch.stamp(BRACE, left + max(span // 5, 6), foot - 13, face)
    return sketch.surface()
