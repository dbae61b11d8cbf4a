"""What stands on high and barren ground: spruces, blasted trees, cairns and standing stones."""

import numpy as np

from game.mapmaking.fields import coordinates, grown, shifted
from game.mapmaking.noise import Dice, dice_for, noise, pick
from tools.art import palette as p
from tools.art.terrain.pixels import Image, blank, from_text, outline, paint, shade, stamp
from tools.art.terrain.tileset import Tileset
from tools.art.terrain.trees import Foot, Ramp

WIDTH, HEIGHT = 48, 64
X, Y = coordinates(WIDTH, HEIGHT)
# Winter lays snow on the lighter greens, so each ramp ends in one.
SPRUCE = (p.INK, p.DEEP_PINE, p.PINE, p.MOSS, p.GRASS)
YOUNG_SPRUCE = (p.DEEP_PINE, p.PINE, p.MOSS, p.GRASS, p.MEADOW)
LARCH = (p.BARK, p.TIMBER, p.OAK, p.SUNLIT_LEAF, p.SUNLIT_LEAF)
BLEACHED = (p.SLATE, p.STONE, p.PALE_STONE)
CHARRED = (p.INK, p.PLUM_SHADOW, p.BARK)
RUNES = ("x.x xxx .x. .x. .x.", "x.. xx. x.x xx. x..", ".x. x.x .x. x.x x.x", "x.x .x. xxx .x. .x.")


def tileset() -> Tileset:
    tiles = Tileset("uplands", columns=12, size=(WIDTH, HEIGHT))
    for kind, ramp, heights in (
        ("spruce", SPRUCE, (58, 46, 53, 42, 56, 49, 44, 51)),
        ("young spruce", YOUNG_SPRUCE, (30, 38, 34, 42, 36, 45)),
        ("larch", LARCH, (42, 50, 46, 38)),
    ):
        for variant, height in enumerate(heights):
            image = _spruce(dice_for(kind, variant), _foot(variant), height, ramp)
            tiles.add([image], kind, feature="tree", shadow=height // 5)
    for kind, bark in (("bleached tree", BLEACHED), ("charred tree", CHARRED)):
        for variant in range(6):
            tiles.add([_blasted(dice_for(kind, variant), _foot(variant), bark)], kind, feature="tree", shadow=6)
    for variant in range(4):
        tiles.add([_cairn(dice_for("cairn", variant), variant % 2 == 0)], "cairn", feature="boulder", shadow=8)
    for kind, sizes in (("standing stone", (33, 29, 36, 31, 27)), ("broken stone", (13, 17, 11))):
        for variant, height in enumerate(sizes):
            tiles.add([menhir(dice_for(kind, variant), height)], kind, feature="boulder", shadow=8)
    return tiles


def _foot(variant: int) -> Foot:
    return WIDTH // 2 + (0, -3, 2, -1, 3, -2)[variant % 6], HEIGHT - 3 - variant * 2 % 3


def _spruce(dice: Dice, foot: Foot, height: int, ramp: Ramp) -> Image:
    """Narrower than a pine, with many short tiers that droop at their ends."""
    image = blank(WIDTH, HEIGHT)
    across, tip = X - foot[0] + 0.5, foot[1] - height
    trunk = (abs(across) < 2) & (foot[1] >= Y) & (foot[1] - 10 < Y)
    shade(image, trunk, (p.PLUM_SHADOW, p.BARK), 1 - across)
    tiers = height // 7
    for tier in range(tiers, 0, -1):
        hem = tip + (height - 7) * (tier + 0.3) / (tiers + 0.3)
        apex = max(tip, hem - 13)
        half_width = (3 + height * 0.2) * (tier + 0.5) / (tiers + 0.5) + dice.uniform(0, 1.2)
        side, fall = across / half_width, (Y - apex) / (hem - apex)
        bough = abs((across / 4.2 + dice.random()) % 1 - 0.5) * 2
        skirt = (abs(side) < np.minimum(fall, 1) + 0.1) & (fall >= 0) & (hem + 2 - bough * 3 - side**2 > Y)
        paint(image, shifted(skirt, 0, 1) & (abs(side) < 0.9), ramp[0])
        shade(image, skirt, ramp, np.maximum(1.25 - side * 1.4 + fall * 1.65 - bough * 0.7, 1))
    outline(image, p.PLUM_SHADOW if ramp is LARCH else ramp[0])
    return image


def _blasted(dice: Dice, foot: Foot, ramp: Ramp) -> Image:
    """A forked, leafless tree that the wind has bent to the east."""
    image = blank(WIDTH, HEIGHT)
    wood = (abs(X - foot[0]) < 4.5 - (foot[1] - Y) * 0.7) & (foot[1] >= Y)
    limbs = [(float(foot[0]), foot[1] - 2.0, dice.uniform(-0.3, 0.1), dice.uniform(11, 16), 2.6)]
    while limbs:
        x, y, angle, length, girth = limbs.pop()
        for step in range(round(length)):
            angle = angle * 0.95 + dice.uniform(-0.2, 0.22)
            x, y = x + np.sin(angle), y - np.cos(angle)
            wood |= np.hypot(X - x, Y - y) < max(girth * (1 - 0.3 * step / length), 0.65)
        if girth > 0.9:
            for side in (-1, 1):
                turn, share = side * dice.uniform(0.5, 1.1), dice.uniform(0.5, 0.85)
                limbs.append((x, y, angle + turn, length * share, girth * share * 0.85))
    paint(image, wood, ramp[1])
    paint(image, wood & ~shifted(wood, -1, 0), ramp[0])
    paint(image, wood & ~shifted(wood, 1, 0), ramp[2])
    outline(image, p.INK)
    return image


def _cairn(dice: Dice, flagged: bool) -> Image:
    image = blank(WIDTH, HEIGHT)
    if flagged:
        pennant = "o...... trrr... trrrrrr tRRrRR. tRR.... t...... t...... t...... b...... b......"
        colors = {"o": p.STRAW, "t": p.TIMBER, "b": p.BARK, "r": p.DAMAGE_CRIMSON, "R": p.WINE}
        stamp(image, from_text(pennant, colors), WIDTH // 2, HEIGHT - 31)
    for course, places in enumerate(((-5, 5, 0), (-3, 3), (-2, 2), (0,), (0,))):
        for right in places:
            across = (X - WIDTH / 2 - right - dice.uniform(-1, 1)) / (4.4 - course * 0.35)
            down = (Y - HEIGHT + 5 + course * 4) / 2.6
            stone = abs(across) ** 2.6 + abs(down) ** 2.6 < 1
            paint(image, grown(stone), p.DEEP_SLATE)
            shade(image, stone, BLEACHED, 1.8 - down * 1.1 - across * 0.6)
    return image


def menhir(dice: Dice, height: int) -> Image:
    image = blank(WIDTH, HEIGHT)
    rise = HEIGHT - 3 - Y
    lean = dice.uniform(-0.09, 0.09)
    across = X - WIDTH / 2 - rise * lean
    reach = 6.4 - rise * 0.06 + noise(dice, X * 0 + (across > 0) * 40, Y, (9, 6)) * 0.9
    top = height - abs(across + 1) * 0.5 + across * dice.uniform(-0.6, 0.6)
    stone = (abs(across) < reach) & (rise >= abs(across) * 0.2) & (rise < top)
    shade(image, stone, BLEACHED, 1.5 + rise / 45 + noise(dice, X, Y, (2.5, 6)) * 0.5 - (across > 2) * 1.3)
    paint(image, stone & ~(shifted(stone, 1, 0) & shifted(stone, 0, 2)) & (across < 2), p.PALE_STONE)
    paint(image, stone & (rise + noise(dice, X, Y, (2, 3)) * 3 < 3), p.SLATE)
    for above in range(13, height - 6, 7):
        rune = from_text(pick(dice, RUNES), {"x": p.BARROW_VIOLET})
        stamp(image, rune, round(WIDTH / 2 + above * lean) - 2, HEIGHT - 3 - above)
    outline(image, p.INK)
    return image
