"""Leafy crowns, built from overlapping clumps that are each lit from the top-left."""

from collections.abc import Sequence

import numpy as np

from game.mapmaking.fields import coordinates, grown, shifted
from game.mapmaking.noise import Dice, pick
from tools.art.palette import Color
from tools.art.terrain.pixels import Image, darken, from_text, paint, stamp

LEAVES = (".xx. xxxx .xx.", ".xxx xxx. .x..", "xxx. xxxx ..x.", ".xx. xxxx x.x.")
# Rows of clumps: how far down the crown, and how far across, as shares of its radii.
TREE_CLUMPS = (
    (-0.58, (-0.22, 0.26)),
    (-0.16, (-0.62, 0.64)),
    (-0.1, (0.0,)),
    (0.36, (-0.64, 0.62)),
    (0.54, (-0.2, 0.25)),
)
SHRUB_CLUMPS = ((-0.35, (0.0,)), (0.25, (-0.48, 0.48)), (0.4, (0.0,)))


def crown(
    image: Image, dice: Dice, centre: tuple[float, float], radii: tuple[float, float], ramp: Sequence[Color]
) -> None:
    """`ramp` runs from the deepest shadow to the brightest leaf."""
    small = radii[0] < 9
    # From the top down, so that each clump's lit crest stands against the shaded underside of the one behind.
    for down, places in SHRUB_CLUMPS if small else TREE_CLUMPS:
        for across in dice.permutation(places):
            right, low = np.array((across, down)) + dice.uniform(-0.1, 0.1, 2)
            place = (centre[0] + right * radii[0], centre[1] + low * radii[1])
            radius = radii[0] * dice.uniform(0.42, 0.53) * (1.15 if small else 1 - abs(across) * 0.22)
            _clump(image, dice, place, radius, 3.15 - right * 0.85 - low * 1.3, ramp)


def _clump(
    image: Image, dice: Dice, centre: tuple[float, float], radius: float, light: float, ramp: Sequence[Color]
) -> None:
    x, y = coordinates(image.shape[1], image.shape[0])
    body = np.hypot(x - centre[0], (y - centre[1]) * 1.12) < radius
    darken(image, (grown(body) | shifted(body, 1, 2)) & ~body, ramp)
    paint(image, body, ramp[int(np.clip(light - 1.4, 1, len(ramp) - 1))])
    leaves = []
    for row, down in enumerate(np.arange(-radius, radius + 1, 2.2)):
        for across in np.arange(-radius, radius + 1, 3.0) + row % 2 * 1.5:
            right, low = (np.array((across, down)) + dice.uniform(-0.7, 0.7, 2)) / radius
            if np.hypot(right, low * 1.12) < 0.95:
                glow = light - right * 0.8 - low * 1.75 - right**2 * 0.5 + dice.uniform(-0.3, 0.3)
                leaves.append((glow, round(centre[0] + right * radius), round(centre[1] + low * radius)))
    # Brighter leaves go on last, so that each tone ends in a scalloped edge over the one below.
    for glow, leaf_x, leaf_y in sorted(leaves):
        color = ramp[int(np.clip(glow, 1, len(ramp) - 1))]
        stamp(image, from_text(pick(dice, LEAVES), {"x": color}), leaf_x - 2, leaf_y - 1)
