"""South-facing cliffs, as upright strips one tile wide.

One face repeats without a seam. It is cut into strips, and each strip comes level or sloping, so a cliff can follow any
line in steps of half a tile. In the sheet, each block of strips can be stamped as it lies.
"""

from itertools import product

import numpy as np

from game.mapmaking.fields import Mask, coordinates, grown, shifted
from game.mapmaking.noise import Dice, dice_for, noise
from game.mapmaking.tile_kinds import CLIFF_PHASES, CLIFF_ROWS, CLIFF_SLOPES, TILE, strip_kind
from tools.art import palette as p
from tools.art.terrain.pixels import Image, blank, darken, opaque, paint, shade
from tools.art.terrain.tileset import Tileset

HALF = TILE // 2
FACE_HEIGHT = 44
WIDTH, HEIGHT = CLIFF_PHASES * TILE, CLIFF_ROWS * TILE
ROCK = (p.INK, p.DEEP_SLATE, p.SLATE, p.STONE, p.PALE_STONE)
X, Y = coordinates(WIDTH, HEIGHT)


def tileset() -> Tileset:
    tiles = Tileset("cliffs", columns=CLIFF_PHASES)
    face, rock = _face()
    for (left, right), row, phase in product(CLIFF_SLOPES, range(CLIFF_ROWS), range(CLIFF_PHASES)):
        columns = np.arange(TILE)
        drop = np.rint(HALF * (left + (right - left) * (columns + 0.5) / TILE)).astype(int)
        source = (np.maximum(columns[:, None] + row * TILE - drop, 0), columns + phase * TILE)
        image = face[source]
        properties = {"terrain": "rock"} if rock[source].mean() >= 0.45 else {}
        tiles.add([image], strip_kind(phase, (left, right), row) if opaque(image).any() else "", **properties)
    return tiles


def _face() -> tuple[Image, Mask]:
    """The level cliff, and which of its pixels block the way."""
    dice = dice_for("cliff")
    image = blank(WIDTH, HEIGHT)
    brink = TILE + noise(dice, X, Y * 0, (9, 9), (WIDTH, HEIGHT)) * 2.5
    foot = TILE + FACE_HEIGHT
    paint(image, (brink <= Y) & (foot - 2 > Y), p.DEEP_SLATE)
    # Three ranks of pillars, each lower and nearer than the last, leave ledges where they end.
    for tops, widths, gaps, light in (
        ((-3, -1), (9, 18), (0, 1), 3.95),
        ((12, 27), (9, 17), (1, 12), 3.6),
        ((31, 39), (7, 12), (4, 20), 3.4),
    ):
        left = int(dice.integers(8))
        end = left + WIDTH
        while left < end - 4:
            width = min(int(dice.integers(*widths)), end - left)
            top = TILE + int(dice.integers(*tops))
            _pillar(image, dice, left, width, (top, foot + int(dice.integers(-2, 2)) + top // 22), light)
            left += width + int(dice.integers(*gaps))
    image[brink > Y] = 0
    rock = opaque(image)
    fringe = noise(dice, X, Y, (2, 3), (WIDTH, HEIGHT))
    paint(image, ~rock & shifted(rock, 1, 3) & (foot - 4 < Y), p.PINE)
    paint(image, ~rock & shifted(rock, 0, 1), p.DEEP_PINE)
    creepers = np.maximum(noise(dice, X, Y * 0, (4, 4), (WIDTH, HEIGHT)) - 0.35, 0) * 22
    turf = (brink - 6 + fringe * 3 + noise(dice, X, Y * 0, (14, 14), (WIDTH, HEIGHT)) * 3 < Y) & (
        brink + 3.5 + creepers + fringe * 2 > Y
    )
    darken(image, shifted(turf, 1, 2), ROCK[1:])
    paint(image, shifted(turf, 0, 1), p.DEEP_PINE)
    paint(image, turf, p.MOSS)
    paint(image, turf & (brink + 4 < Y) & (fringe > 0.25), p.GRASS)
    paint(image, turf & (brink + 2.5 + fringe > Y), p.GRASS)
    paint(image, turf & (abs(Y - brink + 0.5) < 2 + fringe * 1.8), p.MEADOW)
    glints = noise(dice, X, Y * 0, (5, 5), (WIDTH, HEIGHT))
    paint(image, turf & (abs(Y - brink - 0.5) < 0.2 + glints * 1.3), p.SUNLIT_LEAF)
    return image, rock


def _pillar(image: Image, dice: Dice, left: int, width: int, span: tuple[int, int], light: float) -> None:
    """A prism of rock with a lit left facet, a shaded right one and a cap that may be mossy."""
    top, foot = span
    lean = noise(dice, X * 0, Y, (9, 11)) * 1.6
    across = (X - left + lean + 8) % WIDTH - 8
    ridge = width * dice.uniform(0.42, 0.68) + noise(dice, X * 0, Y, (9, 7)) * 1.5
    off_ridge = abs(across - width * 0.5)
    crown = top + off_ridge * 0.3 + (across - width / 2) * dice.uniform(-0.25, 0.25)
    body = (across >= 0) & (across < width) & (crown <= Y) & (foot - off_ridge * 0.45 > Y)
    darken(image, shifted(body, 3, 1) & ~body, ROCK[1:])
    paint(image, grown(body) & ~body & opaque(image) & (crown + 2 < Y), p.DEEP_SLATE)
    grain = noise(dice, X, Y, (2, 8), (WIDTH, HEIGHT)) * 0.35
    glow = light + dice.uniform(-0.15, 0.3) - (across > ridge) * 1.05 - (Y - top) / 34 + grain + (across < 1.5) * 0.55
    shade(image, body, ROCK, np.maximum(glow, 1))
    for _ in range((foot - top) // 15):
        crack = abs(Y - dice.uniform(top + 7, foot - 3) - (across - ridge) * dice.choice((-0.5, 0.5))) < 0.55
        darken(image, body & crack & (abs(across - dice.uniform(0, width)) < 4), ROCK[1:])
    darken(image, body & ~shifted(body, 0, -2), ROCK[1:])
    cap = body & (top + 4 - off_ridge * 0.2 > Y)
    paint(image, cap, p.PALE_STONE)
    paint(image, cap & (across > width * 0.7), p.STONE)
    if dice.random() < 0.75:
        drip = noise(dice, X, Y * 0, (2, 2), (WIDTH, HEIGHT)) * 2.5
        paint(image, body & (top + 5 + drip > Y), p.MOSS)
        paint(image, cap & (top + 3.5 + drip / 2 > Y), p.GRASS)
        paint(image, cap & ~shifted(cap, 0, 1) & (across < width * 0.65), p.MEADOW)
