"""A waterfall to lay over a level cliff: a left side, a middle that repeats, and a right side."""

from itertools import product

import numpy as np

from game.mapmaking.fields import coordinates, grown, shifted
from game.mapmaking.noise import dice_for, noise
from game.mapmaking.tile_kinds import FALL_ROWS, TILE, fall_kind
from tools.art import palette as p
from tools.art.terrain.cliffs import FACE_HEIGHT
from tools.art.terrain.pixels import Image, blank, opaque, paint, shade
from tools.art.terrain.tileset import FRAMES, Tileset

PARTS = ("left", "middle", "right")
WIDTH, HEIGHT = len(PARTS) * TILE, FALL_ROWS * TILE
STREAK_PERIOD = 32
X, Y = coordinates(WIDTH, HEIGHT)


def tileset() -> Tileset:
    tiles = Tileset("waterfall", columns=len(PARTS) * FRAMES)
    frames = [_frame(frame) for frame in range(FRAMES)]
    for row, (column, part) in product(range(FALL_ROWS), enumerate(PARTS)):
        cut = [image[row * TILE : (row + 1) * TILE, column * TILE : (column + 1) * TILE] for image in frames]
        properties = {"terrain": "water"} if opaque(cut[0]).mean() >= 0.5 else {}
        tiles.add(cut, fall_kind(part, row), **properties)
    return tiles


def _frame(frame: int) -> Image:
    dice = dice_for("waterfall")
    image = blank(WIDTH, HEIGHT)
    foot = TILE + FACE_HEIGHT
    fallen = Y - frame * STREAK_PERIOD / FRAMES
    # Each thread of water starts at its own height, or the streaks would line up in bands.
    threads = fallen + noise(dice, X, Y * 0, (1, 1), (WIDTH, HEIGHT)) * 5
    streaks = noise(dice, X, threads, (2, 11), (WIDTH, STREAK_PERIOD))
    ropes = noise(dice, X, Y * 0, (4, 4), (TILE, HEIGHT))
    inset = np.minimum(X, WIDTH - 1 - X) - 3 + noise(dice, X, fallen, (24, 8), (WIDTH, STREAK_PERIOD))
    lip = TILE - 1 + ropes * 1.5 - np.maximum(6 - inset, 0) * 0.5
    sheet = (inset >= 0) & (lip - 11 + streaks * 3 < Y) & (foot > Y)
    paint(image, (grown(sheet) | shifted(sheet, 2, 0)) & (lip + 1 < Y), p.DEEP_SLATE)
    light = 1.7 + streaks * 1.15 + ropes * 0.5 + (Y - TILE) / 42 - (inset < 2) * 0.7 - (X > WIDTH - 10) * 0.4
    light += (abs(Y - lip - 1) < 1.6) * 1.5 - (abs(Y - lip - 6) < 3) * 0.4
    shade(image, sheet, (p.RIVER, p.SHALLOWS, p.TUNED_CYAN, p.CANDLE_WHITE), light - 0.35)
    # The water above the lip has to hide the cliff's turf, and passes for the river gathering speed.
    shade(image, sheet & (lip - 1 > Y), (p.RIVER, p.SHALLOWS), 1.7 + streaks + (Y - lip) / 7 + (inset < 3))

    turn = frame * 2 * np.pi / FRAMES
    sparkle = noise(dice_for("spray", frame), X, Y, (2, 1.5), (WIDTH, HEIGHT))
    reach = np.hypot(np.maximum(abs(X - WIDTH / 2 + 0.5) - 10, 0) * 1.15, Y - foot - 2)
    paint(image, (reach + sparkle * 4 < 10) & (foot < Y), p.SHALLOWS)
    paint(image, (reach < 16) & (foot < Y) & (np.sin(reach * 0.9 - turn) * 0.6 + sparkle > 0.7), p.TUNED_CYAN)
    for rank, count in ((-3, 7), (2, 8)):
        for centre in np.linspace(6 - rank / 3, WIDTH - 7 + rank / 3, count):
            swell = np.sin(turn + dice.uniform(0, 2 * np.pi))
            height = foot + rank + dice.uniform(-1, 2) - swell * 1.2 - abs(centre - WIDTH / 2) * rank / 16
            billow = np.hypot(X - centre, Y - height) < 4.2 + swell * 0.9
            paint(image, shifted(billow, 0, 1), p.SHALLOWS)
            paint(image, billow, p.TUNED_CYAN)
            paint(image, billow & shifted(billow, -1, -2), p.CANDLE_WHITE)
    paint(image, (reach < 15) & (sparkle > 0.72), p.CANDLE_WHITE)
    return image
