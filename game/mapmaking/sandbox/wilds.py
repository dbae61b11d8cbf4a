"""The land as it would be with no town, sites or trails, and shapes that are quick to draw on a large sheet."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from game.content.grid import Area
from game.mapmaking.fields import Field
from game.mapmaking.sandbox.options import Options
from game.mapmaking.shapes import Knot, Plan

# A shape's field is worked out no farther than this from it. It is rounded too, so that a last-bit difference between
# machines cannot flip a tile.
FAR = 9.0


class Wilds:
    """Each field is about the distance from the edge of the thing, and negative inside."""

    def __init__(self, plan: Plan, options: Options) -> None:
        def patches(name: str, grain: float, share: float) -> Field:
            if abs(share) == 1:
                return np.full(plan.x.shape, -share * FAR)
            seed = f"{options.land_seed} {name}"
            return (plan.wobble(seed, grain) * 0.8 + plan.wobble(f"{seed} edge", grain / 3.2) * 0.3 - share) * grain / 2

        land = options.chosen_land
        self.woods = patches("woods", 13, land.woods)
        self.lakes = patches("lakes", 18, land.lakes)
        self.crags = patches("crags", 7, land.crags)


def strokes(plan: Plan, lines: Iterable[Sequence[Knot]]) -> Field:
    field = np.full(plan.x.shape, FAR)
    for knots in lines:
        # Cut at the middles of its legs, where a smoothed line runs straight, so that the pieces join.
        middles = [tuple((np.add(start, end) / 2).tolist()) for start, end in pairwise(knots)]
        joints = [knots[0], *middles[1:-1], knots[-1]]
        for piece in zip(joints[:-1], knots[1:-1], joints[1:], strict=True) if len(knots) > 2 else [knots]:
            xs, ys, _ = zip(*piece, strict=True)
            part, where = plan.part(min(xs) - FAR, min(ys) - FAR, max(xs) + FAR, max(ys) + FAR)
            field[where] = np.minimum(field[where], part.stroke(piece).round(6))
    return field


def ovals(plan: Plan, areas: Iterable[Area], margin: float = 0, squareness: float = 2.5) -> Field:
    field = np.full(plan.x.shape, FAR)
    for x, y, width, height in areas:
        reach = FAR + margin
        part, where = plan.part(x - reach, y - reach, x + width + reach, y + height + reach)
        oval = part.oval(x + width / 2, y + height / 2, width / 2 + margin, height / 2 + margin, squareness)
        field[where] = np.minimum(field[where], oval.round(6))
    return field
