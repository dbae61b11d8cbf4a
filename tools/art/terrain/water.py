"""Animated water: the shore and its shallows, the deep channel, and the stepping stones of a ford."""

import numpy as np

from game.mapmaking.fields import coordinates, grown, shifted
from game.mapmaking.noise import dice_for, noise, pick
from game.mapmaking.tile_kinds import TILE
from tools.art import palette as p
from tools.art.terrain.patch import Patch, canvas, mostly, patches, trimmed
from tools.art.terrain.pixels import Image, blank, coloured, from_text, paint, stamp
from tools.art.terrain.tileset import FRAMES, Tileset

# A ripple swells, parts and is gone, while it drifts a pixel a frame.
RIPPLE = (".xx..", "..... xxxxx", "..... ..... xx.xx", ".")
GLINTS = ((p.SHALLOWS, p.TUNED_CYAN), (p.RIVER, p.SHALLOWS), (p.DEEP_WATER, p.RIVER))
# The stones on each ford tile: centre x, centre y, half-width, half-height.
FORD_STONES = (
    ((7.5, 5, 6, 3.4),),
    ((5, 3.5, 3.6, 2.3), (10.5, 10, 4, 2.4)),
    ((8, 9, 5.8, 3.2),),
    ((10, 4, 4.4, 2.7), (4.5, 10.5, 3, 2)),
    ((6.5, 7.5, 5, 3.6), (13, 2.5, 1.6, 1.2)),
    ((9, 4.5, 5, 3), (3.5, 11.5, 2, 1.3)),
    ((8.5, 9.5, 5, 2.8), (4, 2.5, 2.4, 1.5)),
    ((7, 6.5, 5.6, 3),),
)


def tileset() -> Tileset:
    tiles = Tileset("water", columns=8 * FRAMES)
    for patch in patches("water", edge_variants=3, full_variants=8):
        frames, wet = _shore(patch)
        tiles.add_wang("water", patch.corners, frames, "water" if wet else "")
    tiles.end_row()
    for patch in patches("depths", edge_variants=2, full_variants=8):
        image = canvas()
        paint(image, patch.depth(sway=4, fray=3, fray_grain=(4, 1.4)) > 0, p.DEEP_WATER)
        tiles.add_wang("depths", patch.corners, [trimmed(frame) for frame in _rippling(image, patch)])
    tiles.end_row()
    for variant in range(len(FORD_STONES)):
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
    depth = patch.depth(sway=3.2, fray=1.1, fray_grain=(3, 3))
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
    paint(still, water & (depth + patch.texture((4, 2.7)) * 1.6 > 5.4), p.RIVER)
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
    for _ in range(8):
        pebble = from_text("xx", {"x": pick(dice, (p.PATH_DUST, p.PALE_STONE))})
        stamp(still, pebble, int(dice.integers(TILE - 1)), int(dice.integers(TILE)))
    tops = np.zeros((TILE, TILE), bool)
    for across, down, half_width, half_height in FORD_STONES[variant]:
        tilt = dice.uniform(-0.2, 0.2) * (x - across)
        tops |= (abs(x - across) / half_width) ** 2.4 + (abs(y - down + tilt) / half_height) ** 2.4 < 1
    stones = tops | shifted(tops, 0, 1)
    paint(still, grown(stones), p.RIVER)
    paint(still, shifted(stones, 0, 1), p.DEEP_SLATE)
    paint(still, stones, p.STONE)
    paint(still, tops, p.PALE_STONE)
    paint(still, tops & ~shifted(tops, 0, 1) & shifted(tops, -3, -1), p.PLASTER)
    paint(still, tops & shifted(tops, 1, 2) & (noise(dice, x, y, (3, 1)) > 0.55), p.STONE)
    wet = grown(stones)
    eddy = grown(wet) & ~wet
    frames = []
    for frame in range(FRAMES):
        image = still.copy()
        swell = np.sin(x * 0.3 + y * 0.7 + variant - frame * 2 * np.pi / FRAMES)
        paint(image, eddy & (swell > 0.3), p.TUNED_CYAN)
        frames.append(image)
    return frames
