"""Rock that stands up from its cell. Massed together, with the tallest behind, it makes mountains of any shape."""

import numpy as np

from game.mapmaking.fields import coordinates, grown, shifted
from game.mapmaking.noise import Dice, dice_for, noise
from tools.art import palette as p
from tools.art.terrain.cliffs import ROCK
from tools.art.terrain.pixels import Image, blank, darken, opaque, outline, paint, shade
from tools.art.terrain.tileset import Tileset

SIZE = 80
VARIANTS = 6
X, Y = coordinates(SIZE, SIZE)
# Shards, far one first: how far right of the middle, how far back, half-width and height.
LOW = ((0, 4, 10, 17), (-6, 1, 6, 10), (7, 0, 6, 8))
TALL = ((1, 7, 13, 38), (-9, 4, 9, 24), (10, 2, 8, 19), (-2, 0, 7, 10))
BLUFF = ((0, 9, 19, 46), (-13, 4, 12, 30), (14, 2, 11, 22))
PEAK = ((0, 10, 26, 60), (-17, 6, 16, 35), (18, 4, 15, 29), (-3, 0, 12, 18))
# For each kind: its shards, how much they taper, what lies on them, and how many steps darker than a cliff it is.
KINDS = {
    "low crag": (LOW, 0.45, "moss", 0),
    "crag": (TALL, 0.55, "moss", 0),
    "bluff": (BLUFF, 0.5, "moss", 0),
    "snowy crag": (TALL, 0.7, "snow", 0),
    "peak": (PEAK, 0.9, "snow", 0),
    "low black crag": (LOW, 0.6, "", 1),
    "black crag": (TALL, 0.85, "", 1),
    "black peak": (PEAK, 0.92, "", 1),
}


def tileset() -> Tileset:
    tiles = Tileset("crags", columns=VARIANTS, size=(SIZE, SIZE))
    for kind, (shards, taper, cover, gloom) in KINDS.items():
        for variant in range(VARIANTS):
            dice = dice_for(kind, variant)
            image = blank(SIZE, SIZE)
            mirror = 1 if variant % 2 else -1
            for right, back, half_width, height in shards:
                foot = (SIZE / 2 + right * mirror + dice.uniform(-2, 2), SIZE - 2 - back)
                _shard(image, dice, foot, (half_width, height * dice.uniform(0.78, 1.1)), taper, cover)
            outline(image, p.DEEP_SLATE)
            for _ in range(gloom):
                darken(image, opaque(image), ROCK)
            tiles.add([image], kind, terrain="rock", shadow=12)
    return tiles


def _shard(
    image: Image, dice: Dice, foot: tuple[float, float], size: tuple[float, float], taper: float, cover: str
) -> None:
    """A tooth of rock, lit to the left of a crooked ridge."""
    half_width, height = size
    rise = (foot[1] - Y) / height
    steps = noise(dice, X * 0 + (foot[0] < X) * 40, Y, (9, 5)) * 1.7
    across = X - foot[0] - rise * dice.uniform(-3, 3)
    reach = half_width * (1 - taper * np.clip(rise, 0, 1) ** 1.15) + steps
    crown = foot[1] - height + abs(across) * taper * 0.8 + across * dice.uniform(-0.35, 0.35)
    body = (abs(across) < reach) & (crown < Y) & (foot[1] - abs(across) * 0.25 > Y)
    ridge = (1 - rise) * half_width * 0.25 + noise(dice, X * 0, Y, (9, 6)) * (1 + half_width / 9)
    shaded = across > ridge
    gullies = noise(dice, across / np.maximum(reach, 2) * half_width, Y, (3.5, 14))
    darken(image, shifted(body, 2, 0) & ~body, ROCK[1:])
    paint(image, grown(body) & opaque(image), p.DEEP_SLATE)
    shade(image, body, ROCK, np.maximum(3.2 + rise * 0.9 - shaded * 1.25 + gullies * 0.65, 1))
    for _ in range(int(height // 11)):
        crack = abs(Y - foot[1] + dice.uniform(0.15, 0.7) * height + abs(across - ridge) * 0.5) < 0.55
        darken(image, body & crack & (abs(across - dice.uniform(-0.6, 0.6) * half_width) < 4), ROCK[1:])
    darken(image, body & ~shifted(body, 0, -2), ROCK[1:])
    if cover == "snow" and height > 17:
        snow = body & (rise - gullies * 0.24 > 0.78 - height / 190)
        paint(image, snow, p.CANDLE_WHITE)
        paint(image, snow & shaded, p.PALE_STONE)
        return
    cap = body & (crown + 3.5 > Y)
    paint(image, cap & ~shaded, p.PALE_STONE)
    if cover == "moss" and dice.random() < 0.55:
        paint(image, body & (crown + 4.5 + gullies * 3 > Y), p.MOSS)
        paint(image, cap & ~shaded, p.GRASS)
        paint(image, cap & ~shaded & ~shifted(body, 0, 1), p.MEADOW)
