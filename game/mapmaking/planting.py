"""Plants forests and strews decoration over finished ground."""

from collections.abc import Mapping, Sequence

import numpy as np

from game.mapmaking.autotile import Layers
from game.mapmaking.fields import Field, Mask, coordinates, grown
from game.mapmaking.noise import Dice, dice_for, noise, pick

DECOR, FEATURES = "decor", "features"
FLOWERS = {"daisies": 5, "buttercups": 3, "campion": 3, "poppies": 1}


def strew(layers: Layers, where: Mask, chances: Mapping[str, float]) -> None:
    """Give each cell of `where` each kind of decoration by its chance."""
    for kind, chance in chances.items():
        lucky = dice_for(layers.seed, kind, chance).random(where.shape) < chance
        for y, x in np.argwhere(where & lucky).tolist():
            layers.put(DECOR, x, y, kind)


def sow_flowers(layers: Layers, where: Mask, drifts: int) -> None:
    """Flowers grow in drifts of one colour; scattered evenly they would only be noise."""
    dice = dice_for(layers.seed, "flowers")
    columns, rows = coordinates(layers.width, layers.height)
    for centre_y, centre_x in dice.permutation(np.argwhere(where))[:drifts]:
        kind = _weighted(dice, FLOWERS)
        reach = np.hypot(columns - centre_x, (rows - centre_y) * 1.3)
        for y, x in np.argwhere(where & (reach < dice.uniform(0.4, 1.6, where.shape))).tolist():
            layers.put(DECOR, x, y, kind)


def plant_forest(layers: Layers, where: Mask, darkness: Field, pines: float = 0) -> None:
    """Fill `where` with stands of pine and oak.

    `darkness`, from 0 to 1, is the chance of a tree's darker kind, and `pines` is added to the chance of a pine.
    """
    dice = dice_for(layers.seed, "forest")
    columns, rows = coordinates(layers.width, layers.height)
    # A chequerboard leaves room for each crown to show, yet blocks walkers, who cannot cut corners.
    chequer = (columns + rows) % 2 == 0
    luck = dice.random(where.shape)
    heart = ~grown(grown(grown(~where)))
    planted = where & np.where(chequer, ~heart | (luck > 0.16), luck < np.where(heart, 0.1, 0.04))
    conifers = noise(dice, columns, rows, (9, 8)) * 0.8 + 1.05 - rows / layers.height * 1.1 + pines
    for y, x in np.argwhere(planted).tolist():
        dark = dice.random() < darkness[y, x]
        if dice.random() < np.clip(conifers[y, x], 0.25, 0.88):
            kind = "dark pine" if dark else "pine"
        elif dark:
            kind = "dark oak"
        else:
            kind = _weighted(dice, {"oak": 40, "birch": 4, "autumn oak": 3, "autumn birch": 1})
        layers.put(FEATURES, x, y, kind)


def replant(layers: Layers, where: Mask, kinds: Sequence[str]) -> None:
    """Turn each of the forest's dark trees in `where` into one of `kinds`."""
    dark = np.isin(layers.grids[FEATURES], layers.catalog.by_kind["dark oak"] + layers.catalog.by_kind["dark pine"])
    for y, x in np.argwhere(where & dark).tolist():
        layers.put(FEATURES, x, y, pick(dice_for(layers.seed, "replant", x, y), kinds))


def _weighted(dice: Dice, weights: Mapping[str, int]) -> str:
    return pick(dice, [kind for kind, weight in weights.items() for _ in range(weight)])
