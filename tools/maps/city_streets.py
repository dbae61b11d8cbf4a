"""Makes the city look lived in. It is all decoration: no terrain or feature changes."""

from collections.abc import Sequence

import numpy as np

from game.content.grid import Cell
from game.mapmaking.autotile import Layers
from game.mapmaking.fields import Mask, coordinates, grown
from game.mapmaking.noise import dice_for
from game.mapmaking.planting import DECOR, FEATURES, strew
from tools.art.terrain.town import ROSETTE

GARDENS_TO_A_WARD = 26
# From a square's middle: round the rosette, and clear of the avenues.
PITCHES = ((-4, -3), (-3, -4), (3, -4), (4, -3), (-5, 2), (-4, 3), (-3, 4), (3, 4), (4, 3), (5, 2))
SMALL_PITCHES = ((-3, -2), (3, -2), (-3, 2), (3, 2), (-2, 3), (2, 3))


def dress_streets(layers: Layers, built: Mask, doors: Mask, paved: Mask, squares: Sequence[Cell]) -> None:
    """The first square is the beacon's, and the largest."""
    terrain, (columns, rows) = layers.terrain(), coordinates(layers.width, layers.height)
    free = ~built & ~doors & (layers.grids[FEATURES] == 0)
    near = grown(grown(grown(built)))
    in_square = np.zeros_like(built)
    for number, (x, y) in enumerate(squares):
        in_square |= np.hypot(columns - x, rows - y) < ROSETTE / 2 + 1
        for down, across in np.ndindex(ROSETTE, ROSETTE):
            layers.put(DECOR, x + across - ROSETTE // 2, y + down - ROSETTE // 2, f"rosette {across} {down}")
        for across, down in SMALL_PITCHES if number else PITCHES:
            if free[y + down, x + across]:
                layers.put("market", x + across, y + down, "market goods")
    lawn = free & near & (terrain == "grass") & (layers.grids[DECOR] == 0)
    strew(layers, lawn, {"tufts": 0.16, "daisies": 0.05, "buttercups": 0.03, "oxeyes": 0.02, "lupins": 0.02})
    behind_a_roof = np.roll(built, -1, axis=0)
    _dig_gardens(layers, lawn & grown(grown(built)) & ~behind_a_roof, GARDENS_TO_A_WARD * len(squares))
    lanes = free & near & (terrain == "dirt") & ~grown(paved) & ~in_square
    strew(layers, lanes, {"straw": 0.07, "pebbles": 0.06, "puddle": 0.02})
    strew(layers, free & paved & ~in_square, {"weeds": 0.2, "straw": 0.08, "drain": 0.015, "pigeons": 0.04})


def _dig_gardens(layers: Layers, room: Mask, count: int) -> None:
    """Two or three beds in a row, and never against another garden."""
    dice, room = dice_for(layers.seed, "gardens"), room.copy()
    for y, x in dice.permutation(np.argwhere(room)).tolist():
        length = int(dice.integers(2, 4))
        if count and room[y, x : x + length].sum() == length:
            kind = "kitchen garden" if dice.random() < 0.6 else "flower bed"
            for across in range(length):
                layers.put(DECOR, x + across, y, kind)
            room[max(0, y - 2) : y + 3, max(0, x - 2) : x + length + 2] = False
            count -= 1
