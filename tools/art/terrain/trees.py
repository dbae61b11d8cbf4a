"""Trees: oversized tiles whose trunks stand a little off their cell's centre, each by its own amount."""

from collections.abc import Sequence

import numpy as np

from game.mapmaking.fields import coordinates, shifted
from game.mapmaking.noise import Dice, dice_for
from tools.art import palette as p
from tools.art.terrain.foliage import crown
from tools.art.terrain.pixels import Image, blank, darken, opaque, outline, paint, shade, stamp
from tools.art.terrain.tileset import Tileset

WIDTH, HEIGHT = 48, 56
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
DARK_NEEDLES = NEEDLES[:4]
WOOD = (p.PLUM_SHADOW, p.BARK, p.TIMBER)
BIRCH_BARK = (p.STONE, p.PALE_STONE, p.CANDLE_WHITE)
DEAD_WOOD = (p.DEEP_SLATE, p.SLATE, p.STONE)


def tileset() -> Tileset:
    tiles = Tileset("trees", columns=10, size=(WIDTH, HEIGHT))
    species = (
        ("pine", pine, [NEEDLES] * 10),
        ("dark pine", pine, [DARK_NEEDLES] * 10),
        ("oak", oak, [GREEN] * 10),
        ("dark oak", oak, [DARK_GREEN] * 8),
        ("autumn oak", oak, [RED, AMBER] * 2),
        ("birch", birch, [LIME] * 3),
        ("autumn birch", birch, [YELLOW] * 2),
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


def oak(image: Image, dice: Dice, foot: Foot, ramp: Ramp) -> int:
    radii = (dice.uniform(13, 16.5), dice.uniform(13.5, 16))
    _trunk(image, foot, 2.4, 20, WOOD)
    leaves = blank(WIDTH, HEIGHT)
    crown(leaves, dice, (foot[0], foot[1] - radii[1] - dice.uniform(7, 9)), radii, ramp)
    _crown_trunk(image, leaves, WOOD, ramp[0])
    return round(radii[0] * 0.85)


def birch(image: Image, dice: Dice, foot: Foot, ramp: Ramp) -> int:
    radii = (dice.uniform(10.5, 12), dice.uniform(14, 16))
    _trunk(image, foot, 1.6, 24, BIRCH_BARK)
    for mark, rise in enumerate(range(3, 15, 3)):
        paint(image, opaque(image) & (foot[1] - rise == Y) & ((foot[0] > X) == bool(mark % 2)), p.DEEP_SLATE)
    leaves = blank(WIDTH, HEIGHT)
    crown(leaves, dice, (foot[0], foot[1] - radii[1] - 10), radii, ramp)
    _crown_trunk(image, leaves, BIRCH_BARK, p.DEEP_PINE if ramp is LIME else p.PLUM_SHADOW)
    return 9


def _crown_trunk(image: Image, leaves: Image, bark: Ramp, edge: p.Color) -> None:
    darken(image, shifted(opaque(leaves), 0, 4), bark)
    outline(image, p.PLUM_SHADOW)
    outline(leaves, edge)
    stamp(image, leaves, 0, 0)


def pine(image: Image, dice: Dice, foot: Foot, ramp: Ramp) -> int:
    height = int(dice.integers(36, 48))
    spread = height * dice.uniform(0.31, 0.35)
    tiers = 5 if height > 43 else 4
    _trunk(image, foot, 1.6, 12, WOOD)
    needles = blank(WIDTH, HEIGHT)
    tip, across = foot[1] - height, X - foot[0] + 0.5
    for tier in range(tiers, 0, -1):
        hem = tip + (height - 5) * (tier + 0.4) / (tiers + 0.4)
        apex = max(tip, hem - height * 0.34)
        half_width = spread * (tier + 0.45) / (tiers + 0.45) + dice.uniform(-0.6, 0.6)
        side = (across - dice.uniform(-0.4, 0.4)) / half_width
        fall = np.maximum(Y - apex, 0) / (hem - apex)
        # Boughs fan out from the apex; each ends in a point and is lit along its spine.
        bough = abs((side / np.maximum(fall, 0.3) * half_width / 4.6 + dice.random()) % 1 - 0.5) * 2
        edge = hem - side**2 * 2.6 - bough * 2.8 + 1
        skirt = (abs(side) < np.minimum(fall * 1.18, 1) ** 1.1 + 0.5 / half_width) & (apex <= Y) & (edge > Y)
        shade(needles, shifted(skirt, 0, 2) & opaque(needles), ramp[:2], 0.9 - side)
        paint(needles, shifted(skirt, 0, 1) & opaque(needles), ramp[0])
        light = 1.3 - side * 1.6 + fall * 2.1 - bough * 0.85 - tier * 0.17
        light -= 0.6 if ramp is DARK_NEEDLES else 0
        shade(needles, skirt, ramp, np.maximum(light, (bough < 0.75) * 1.0))
    _crown_trunk(image, needles, WOOD, p.DEEP_PINE)
    return round(spread * 0.8)


def _dead_tree(image: Image, dice: Dice, foot: Foot, ramp: Ramp) -> int:
    limbs = np.zeros((HEIGHT, WIDTH), bool)

    def grow(x: float, y: float, angle: float, length: int, girth: float) -> None:
        side = dice.choice((-1, 1))
        for step in range(length):
            angle = angle * 0.94 + dice.uniform(-0.2, 0.2)
            x, y = x + np.sin(angle), y - np.cos(angle)
            taper = max(girth * (1 - step / length), 0.62)
            limbs[np.hypot(X - x, Y - y) < taper] = True
            if length > 8 and step % 6 == 5 and length * 0.25 < step < length - 4:
                side = -side
                grow(x, y, angle + side * dice.uniform(1.2, 1.6), int((length - step) * 0.5) + 3, taper * 0.7)

    grow(foot[0] - 0.5, foot[1] - 3, 0, int(dice.integers(34, 40)), 2.9)
    paint(image, limbs, ramp[1])
    paint(image, limbs & ~shifted(limbs, -1, 0), ramp[0])
    paint(image, limbs & ~shifted(limbs, 1, 0), ramp[2])
    _trunk(image, foot, 2.4, 4, ramp)
    outline(image, p.INK)
    return 6
