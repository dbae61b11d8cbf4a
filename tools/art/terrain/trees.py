"""Trees: oversized tiles whose trunks stand a little off their cell's centre, each by its own amount."""

from collections.abc import Sequence

import numpy as np

from tools.art import palette as p
from tools.art.terrain.foliage import crown
from tools.art.terrain.noise import Dice, dice_for
from tools.art.terrain.pixels import Image, blank, coordinates, darken, opaque, outline, paint, shade, shifted, stamp
from tools.art.terrain.tileset import Tileset

WIDTH, HEIGHT = 44, 56
X, Y = coordinates(WIDTH, HEIGHT)
Ramp = Sequence[p.Color]
Foot = tuple[int, int]

GREEN = (p.DEEP_PINE, p.PINE, p.MOSS, p.GRASS, p.MEADOW, p.SUNLIT_LEAF)
DARK_GREEN = (p.DEEP_PINE, p.DEEP_PINE, p.PINE, p.MOSS, p.GRASS, p.MEADOW)
RED = (p.PLUM_SHADOW, p.WINE, p.DAMAGE_CRIMSON, p.TERRACOTTA, p.EMBER, p.WORN_GOLD)
AMBER = (p.PLUM_SHADOW, p.BARK, p.TIMBER, p.TERRACOTTA, p.EMBER, p.WORN_GOLD)
YELLOW = (p.BARK, p.TIMBER, p.OAK, p.STRAW, p.WORN_GOLD, p.PLASTER)
LIME = (p.PINE, p.MOSS, p.GRASS, p.MEADOW, p.SUNLIT_LEAF, p.SUNLIT_LEAF)
NEEDLES = (p.DEEP_PINE, p.PINE, p.MOSS, p.GRASS, p.MEADOW)
DARK_NEEDLES = (p.DEEP_PINE, p.PINE, p.PINE, p.MOSS, p.GRASS)
WOOD = (p.PLUM_SHADOW, p.BARK, p.TIMBER)
BIRCH_BARK = (p.STONE, p.PALE_STONE, p.CANDLE_WHITE)
DEAD_WOOD = (p.DEEP_SLATE, p.SLATE, p.STONE)


def tileset() -> Tileset:
    tiles = Tileset("trees", columns=10, size=(WIDTH, HEIGHT))
    species = (
        ("pine", _pine, [NEEDLES] * 10),
        ("dark pine", _pine, [DARK_NEEDLES] * 10),
        ("oak", _oak, [GREEN] * 10),
        ("dark oak", _oak, [DARK_GREEN] * 8),
        ("autumn oak", _oak, [RED, AMBER] * 2),
        ("birch", _birch, [LIME] * 3),
        ("autumn birch", _birch, [YELLOW] * 2),
        ("dead tree", _dead_tree, [DEAD_WOOD] * 3),
    )
    for kind, painter, ramps in species:
        for variant, ramp in enumerate(ramps):
            dice = dice_for(kind, variant)
            image = blank(WIDTH, HEIGHT)
            foot = (WIDTH // 2 + (0, -3, 2, -1, 3, -2, 1)[variant % 7], HEIGHT - 3 - int(dice.integers(5)))
            shadow = painter(image, dice, foot, ramp)
            tiles.add([image], kind, feature="tree", shadow=shadow)
    return tiles


def _trunk(image: Image, foot: Foot, half_width: float, height: int, bark: Ramp) -> None:
    rise = foot[1] - Y
    across = X - foot[0] + 0.5
    reach = half_width + np.maximum(3 - rise, 0) * half_width * 0.3
    trunk = (abs(across) <= reach) & (rise >= 0) & (rise < height)
    shade(image, trunk, bark, 1.6 - across / reach * 1.2)
    paint(image, trunk & (rise < 2) & (across == 0.5), bark[0])


def _oak(image: Image, dice: Dice, foot: Foot, ramp: Ramp) -> int:
    radii = (dice.uniform(12, 15.5), dice.uniform(12, 15))
    _trunk(image, foot, 2.4, 20, WOOD)
    leaves = blank(WIDTH, HEIGHT)
    crown(leaves, dice, (foot[0], foot[1] - radii[1] - dice.uniform(8, 11)), radii, ramp)
    _crown_trunk(image, leaves, WOOD, ramp[0])
    return round(radii[0] * 0.85)


def _birch(image: Image, dice: Dice, foot: Foot, ramp: Ramp) -> int:
    radii = (dice.uniform(9.5, 11), dice.uniform(13, 15))
    _trunk(image, foot, 1.6, 24, BIRCH_BARK)
    for mark, rise in enumerate(range(3, 15, 3)):
        paint(image, opaque(image) & (foot[1] - rise == Y) & ((foot[0] > X) == bool(mark % 2)), p.DEEP_SLATE)
    leaves = blank(WIDTH, HEIGHT)
    crown(leaves, dice, (foot[0], foot[1] - radii[1] - 12), radii, ramp)
    _crown_trunk(image, leaves, BIRCH_BARK, p.DEEP_PINE if ramp is LIME else p.PLUM_SHADOW)
    return 9


def _crown_trunk(image: Image, leaves: Image, bark: Ramp, edge: p.Color) -> None:
    darken(image, shifted(opaque(leaves), 0, 4), bark)
    outline(image, p.PLUM_SHADOW)
    outline(leaves, edge)
    stamp(image, leaves, 0, 0)


def _pine(image: Image, dice: Dice, foot: Foot, ramp: Ramp) -> int:
    height = int(dice.integers(36, 48))
    spread = height * dice.uniform(0.29, 0.33)
    tiers = 5 if height > 40 else 4
    _trunk(image, foot, 1.6, 12, WOOD)
    needles = blank(WIDTH, HEIGHT)
    tip, across = foot[1] - height, X - foot[0] + 0.5
    for tier in range(tiers, 0, -1):
        hem = tip + (height - 5) * (tier + 0.4) / (tiers + 0.4)
        apex = max(tip, hem - height * 0.4)
        half_width = spread * (tier + 0.45) / (tiers + 0.45) + dice.uniform(-0.6, 0.6)
        side = (across - dice.uniform(-0.4, 0.4)) / half_width
        fall = np.maximum(Y - apex, 0) / (hem - apex)
        # Boughs fan out from the apex; each ends in a point and is lit along its spine.
        bough = abs((side / np.maximum(fall, 0.3) * half_width / 4.6 + dice.random()) % 1 - 0.5) * 2
        edge = hem - side**2 * 2.6 - bough * 2.8 + 1
        skirt = (abs(side) < np.minimum(fall * 1.18, 1) ** 1.1 + 0.5 / half_width) & (apex <= Y) & (edge > Y)
        darken(needles, shifted(skirt, 0, 1) & ~skirt, ramp[:3])
        shade(needles, shifted(skirt, 1, 2) & ~skirt & opaque(needles), ramp, 1.0 - side * 0.9)
        light = 1.55 - side * 1.25 + fall * 1.15 - bough * 0.95 - tier * 0.09 + 0.3
        shade(needles, skirt, ramp, np.maximum(light, (bough < 0.6) * 1.0))
    _crown_trunk(image, needles, WOOD, p.DEEP_PINE)
    return round(spread * 0.8)


def _dead_tree(image: Image, dice: Dice, foot: Foot, ramp: Ramp) -> int:
    limbs = np.zeros((HEIGHT, WIDTH), bool)

    def grow(x: float, y: float, angle: float, length: int, girth: float) -> None:
        for _ in range(length):
            angle += dice.uniform(-0.22, 0.22)
            x, y = x + np.sin(angle), y - np.cos(angle)
            limbs[np.hypot(X - x, Y - y) < girth] = True
        if length > 5:
            for turn in (-1, 1):
                grow(x, y, angle * 0.7 + turn * dice.uniform(0.45, 0.8), length - int(dice.integers(3, 5)), girth * 0.7)

    grow(foot[0] - 0.5, foot[1] - 4, 0, 12, 2.4)
    paint(image, limbs, ramp[1])
    paint(image, limbs & ~shifted(limbs, -1, 0), ramp[0])
    paint(image, limbs & ~shifted(limbs, 1, 0), ramp[2])
    _trunk(image, foot, 2.4, 6, ramp)
    outline(image, p.INK)
    return 6
