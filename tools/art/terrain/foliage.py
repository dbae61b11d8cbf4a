"""Leafy crowns, built from overlapping clumps that are each lit from the top-left."""

from collections.abc import Sequence

import numpy as np

from tools.art.palette import Color
from tools.art.terrain.noise import Dice
from tools.art.terrain.pixels import Image, coordinates, darken, from_text, paint, shifted, stamp

LEAVES = (".xx. xxxx .xx.", ".xxx xxx. .x..", "xxx. xxxx ..x.", ".xx. xxxx x.x.")


def crown(
    image: Image, dice: Dice, centre: tuple[float, float], radii: tuple[float, float], ramp: Sequence[Color]
) -> None:
    """`ramp` runs from the deepest shadow to the brightest leaf."""
    count = 4 if radii[0] < 9 else 7
    start = dice.uniform(0, 2 * np.pi)
    angles = start + np.arange(count) * 2 * np.pi / count + dice.uniform(-0.2, 0.2, count)
    ring = [(np.cos(angle) * 0.6, np.sin(angle) * 0.62) for angle in angles]
    # The far side first, then the skirt, then the clumps that bulge towards the viewer.
    ring.sort(key=lambda place: place[1] if place[1] < -0.25 else 2 - place[1])
    for across, down in [*ring, (dice.uniform(0.1, 0.25), 0.12), (dice.uniform(-0.25, -0.1), -0.2)]:
        place = (centre[0] + across * radii[0], centre[1] + down * radii[1])
        light = len(ramp) * 0.58 - across * 0.85 - down * 1.25
        _clump(image, dice, place, max(min(radii) * dice.uniform(0.42, 0.54), 3.2), light, ramp)


def _clump(
    image: Image, dice: Dice, centre: tuple[float, float], radius: float, light: float, ramp: Sequence[Color]
) -> None:
    x, y = coordinates(image.shape[1], image.shape[0])
    body = np.hypot(x - centre[0], (y - centre[1]) * 1.12) < radius
    darken(image, shifted(body, 1, 2) & ~body, ramp)
    paint(image, body, ramp[int(np.clip(light - 1.4, 1, len(ramp) - 1))])
    leaves = []
    for row, down in enumerate(np.arange(-radius, radius + 1, 2.2)):
        for across in np.arange(-radius, radius + 1, 3.0) + row % 2 * 1.5:
            right, low = (np.array((across, down)) + dice.uniform(-0.7, 0.7, 2)) / radius
            if np.hypot(right, low * 1.12) < 0.95:
                glow = light - right * 0.75 - low * 1.3 - (right**2 + low**2) * 0.45 + dice.uniform(-0.3, 0.3)
                leaves.append((glow, round(centre[0] + right * radius), round(centre[1] + low * radius)))
    # Brighter leaves go on last, so that each tone ends in a scalloped edge over the one below.
    for glow, leaf_x, leaf_y in sorted(leaves):
        color = ramp[int(np.clip(glow, 1, len(ramp) - 1))]
        stamp(image, from_text(LEAVES[dice.integers(len(LEAVES))], {"x": color}), leaf_x - 2, leaf_y - 1)
