"""Animated water: the shore and its shallows, the deep channel, and the stepping stones of a ford."""

import numpy as np

from tools.art import palette as p
from tools.art.terrain.noise import dice_for
from tools.art.terrain.patch import Patch, canvas, mostly, patches, trimmed
from tools.art.terrain.pixels import (
    TILE,
    Image,
    blank,
    coloured,
    coordinates,
    from_text,
    grown,
    paint,
    shifted,
    stamp,
)
from tools.art.terrain.tileset import FRAMES, Tileset

# A ripple swells, parts and is gone, while it drifts a pixel a frame.
RIPPLE = (".xx..", "..... xxxxx", "..... ..... xx.xx", ".")
GLINTS = ((p.SHALLOWS, p.TUNED_CYAN), (p.RIVER, p.SHALLOWS), (p.DEEP_WATER, p.RIVER))
FORD_VARIANTS = 8


def tileset() -> Tileset:
    tiles = Tileset("water", columns=8 * FRAMES)
    for patch in patches("water", edge_variants=2, full_variants=8):
        frames, wet = _shore(patch)
        tiles.add_wang("water", patch.corners, frames, "water" if wet else "")
    tiles.end_row()
    for patch in patches("depths", edge_variants=2, full_variants=8):
        image = canvas()
        paint(image, patch.depth(sway=4, fray=3, fray_grain=(4, 1.4)) > 0, p.DEEP_WATER)
        tiles.add_wang("depths", patch.corners, [trimmed(frame) for frame in _rippling(image, patch)])
    tiles.end_row()
    for variant in range(FORD_VARIANTS):
        tiles.add(_stepping_stones(variant), "ford", terrain="ford")
    return tiles


def _rippling(still: Image, patch: Patch) -> list[Image]:
    ripples = [(patch.spot(5, 3), int(patch.dice.integers(FRAMES))) for _ in range(patch.dice.integers(1, 4))]
    frames = []
    for frame in range(FRAMES):
        marks = canvas()
        for (x, y), phase in ripples:
            stamp(marks, from_text(RIPPLE[(frame + phase) % FRAMES], {"x": p.CANDLE_WHITE}), x, y)
        image = still.copy()
        for surface, glint in GLINTS:
            paint(image, coloured(marks, p.CANDLE_WHITE) & coloured(still, surface), glint)
        frames.append(image)
    return frames


def _shore(patch: Patch) -> tuple[list[Image], bool]:
    """The frames of one tile, and whether it is mostly water."""
    depth = patch.depth(sway=2.4, fray=0.8, fray_grain=(3, 3))
    bed = depth > -1.2
    # The far bank shows its earthen face; the near one hides it.
    water = (depth > 0) & shifted(bed, 0, 3)
    still = canvas()
    paint(still, depth + patch.texture((4, 4)) * 1.5 > -2.6, p.PATH_DUST)
    paint(still, bed, p.OAK)
    paint(still, grown(water), p.TIMBER)
    paint(still, shifted(water, 0, -2) & bed, p.TIMBER)
    paint(still, shifted(water, 0, -1), p.BARK)
    paint(still, water, p.SHALLOWS)
    paint(still, water & (depth + patch.texture((4, 1.4)) * 1.6 > 5.2), p.RIVER)
    shadow = water & ~shifted(water, 1, 1)
    paint(still, shadow, p.RIVER)
    brim = water & grown(~water) & ~shadow
    wash = water & grown(brim | shadow) & ~brim & ~shadow
    surge = patch.texture((5, 5))
    frames = _rippling(still, patch)
    for frame, image in enumerate(frames):
        swell = np.sin(surge * 4 + frame * 2 * np.pi / FRAMES)
        paint(image, (brim & (swell > -0.6)) | (wash & (swell > 0.6)), p.TUNED_CYAN)
        paint(image, brim & (swell > 0.7), p.CANDLE_WHITE)
    return [trimmed(image) for image in frames], mostly(water)


def _stepping_stones(variant: int) -> list[Image]:
    dice = dice_for("ford", variant)
    x, y = coordinates(TILE, TILE)
    still = blank()
    for _ in range(7):
        pebble = from_text("xx", {"x": (p.PATH_DUST, p.PALE_STONE)[dice.integers(2)]})
        stamp(still, pebble, int(dice.integers(TILE - 1)), int(dice.integers(TILE)))
    across, down = abs(x - dice.uniform(6.6, 8.4)), y - dice.uniform(4, 8)
    tilt = dice.uniform(-0.2, 0.2) * (x - 8)
    top = (across / dice.uniform(4.6, 6)) ** 2.6 + (abs(down + tilt) / dice.uniform(2.9, 3.8)) ** 2.6 < 1
    stone = top | shifted(top, 0, 2)
    paint(still, grown(stone), p.RIVER)
    paint(still, shifted(stone, 0, 1), p.DEEP_SLATE)
    paint(still, stone, p.SLATE)
    paint(still, top, p.PALE_STONE)
    paint(still, top & ~shifted(top, -1, -1), p.STONE)
    paint(still, top & ~shifted(top, 0, 1) & (x < 9), p.PLASTER)
    stamp(still, from_text("xx. ..x", {"x": p.STONE}), int(dice.integers(5, 8)), round(float(y[0, 0] - down[0, 0])))
    eddy = grown(grown(stone)) & ~grown(stone)
    frames = []
    for frame in range(FRAMES):
        image = still.copy()
        swell = np.sin(across * 0.7 + down * 0.6 + variant - frame * 2 * np.pi / FRAMES)
        paint(image, eddy & (swell > 0), p.TUNED_CYAN)
        paint(image, eddy & (swell > 0.8), p.CANDLE_WHITE)
        frames.append(image)
    return frames
