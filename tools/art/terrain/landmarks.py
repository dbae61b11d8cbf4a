"""Large single things: crags, spoil heaps, boats, a wreck, carts and old masonry."""

from collections.abc import Sequence

import numpy as np

from game.mapmaking.fields import Mask, coordinates, grown, shifted
from game.mapmaking.noise import Dice, dice_for, noise
from tools.art import palette as p
from tools.art.terrain.decor import COLORS
from tools.art.terrain.pixels import Image, blank, darken, from_text, opaque, outline, paint, shade, stamp
from tools.art.terrain.tileset import FRAMES, Tileset

WIDTH, HEIGHT = 80, 64
X, Y = coordinates(WIDTH, HEIGHT)
# From the middle of the tile's foot.
ACROSS, RISE = X - WIDTH / 2 + 0.5, HEIGHT - 3 - Y
Ramp = Sequence[p.Color]

GREY = (p.INK, p.DEEP_SLATE, p.SLATE, p.STONE, p.PALE_STONE)
RUSTY = (p.PLUM_SHADOW, p.BARK, p.TIMBER, p.TERRACOTTA, p.PATH_DUST)
WOOD = (p.PLUM_SHADOW, p.BARK, p.TIMBER, p.OAK, p.PATH_DUST)
SPRITES = {
    "ore cart": """
        ......1111........ ...1114431111..... ..1443E32443T1.... .143T32213E3221... uuuuuuuuuuuuuuuuuu
        u4333333333333322u .uo2oooottttt2tbu. .ut2ttttttbbb2bbu. .uo2oottttttb1bbu. ..u2tttbbbbbb1bu..
        ..uu111uuuu111uu.. ...14321..14321... ...13121..13121... ...12211..12211... ....111....111....""",
    "broken pillar": """
        ..111..... .14c411... .1c44441.. .14443321. .14c43321. .14c43221. .14c43321. .14343321. .14c43321.
        .14c42321. .1gc43321. .1me43321. 114m433211 1c44444321 1433333221 1333m22221 .11111111.""",
    "fallen pillar": """
        ..11111111..111111... .1cc4cegc41.1c44c41.. 1443444m4431144443331 134344444431.14443331
        1343333333321.1333231 1333333233221.1222221 .12222222221...11111. ..111111111..........""",
    "cargo": """
        ..uuuuuu............ .usssoosu........... usoooootsu.......... uusssssouuuuuuuuuuu. u2oottb1uusssssssou.
        uo2222b1uusooooootu. uosottbbuuuuuuuuuuu. uosottbbuuotttttobu. u3ootbb1uutotttotbu. uo3222bbuuttototbbu.
        uoottbbbuutttottbbu. .utttbbu.uoooootttu. ..uuuuu..uuuuuuuuuu.""",
}


def tileset() -> Tileset:
    tiles = Tileset("landmarks", columns=8, size=(WIDTH, HEIGHT))
    for variant in range(5):
        dice = dice_for("landmark", variant)
        tiles.add([_crag(dice, RUSTY, 22 + variant * 5)], "rusty crag", shadow=17)
        tiles.add([_crag(dice, GREY, 17 + variant * 4)], "grey crag", shadow=15)
        tiles.add([_old_wall(dice, (14, 19, 10, 17, 21)[variant])], "old wall", feature="boulder", shadow=10)
    for variant in range(2):
        dice = dice_for("water landmark", variant)
        tiles.add([_spoil_heap(dice, (GREY, RUSTY)[variant])], "spoil heap", shadow=25)
        tiles.add(_awash(_crag(dice, GREY, 21 + variant * 9)), "wet crag")
        tiles.add(_awash(_snag(dice)), "snag")
        tiles.add([_boat(13, (p.DAMAGE_CRIMSON, p.RIVER)[variant])], "beached boat")
    tiles.add(_awash(_boat(14, p.RIVER)), "boat")
    tiles.add(_awash(_boat(23, p.DAMAGE_CRIMSON)), "ferry")
    tiles.add(_awash(_wreck()), "wreck")
    for kind, rows in SPRITES.items():
        image, sprite = blank(WIDTH, HEIGHT), from_text(rows, COLORS)
        stamp(image, sprite, (WIDTH - sprite.shape[1]) // 2, HEIGHT - 2 - sprite.shape[0])
        properties: dict[str, str | int] = {} if kind == "cargo" else {"feature": "boulder", "shadow": 8}
        tiles.add([image], kind, **properties)
    return tiles


def _awash(still: Image) -> list[Image]:
    """With foam lapping round its foot."""
    body = opaque(still)
    inner = grown(body) & ~body & (RISE < 7)
    outer = grown(grown(inner)) & ~body & ~grown(inner)
    frames = []
    for frame in range(FRAMES):
        image = still.copy()
        swell = np.sin(X * 0.45 + Y * 0.6 - frame * 2 * np.pi / FRAMES)
        paint(image, outer & (swell > 0.5), p.PALE_STONE)
        paint(image, inner & (swell < 0.6), p.CANDLE_WHITE)
        frames.append(image)
    return frames


def _crag(dice: Dice, ramp: Ramp, height: int) -> Image:
    """A tall block of bedded rock, with lower ones leaning on it."""
    image = blank(WIDTH, HEIGHT)
    flip = dice.choice((-1, 1))
    for centre, foot, half_width, share in ((0, 5, 11, 1), (11, 3, 8, 0.6), (-10, 2, 8, 0.45), (3, 0, 6, 0.25)):
        tall, rise = height * share + dice.uniform(1, 4), RISE - foot
        girth = half_width * (1 - rise / tall * 0.32) + noise(dice, X * 0, Y, (9, 4)) * 1.3
        side = (ACROSS - centre * flip) / np.maximum(girth, 1)
        crest = tall + side * dice.uniform(-2.5, 2.5)
        block = (abs(side) < 1) & (rise > abs(side - 0.2) * 2.5) & (rise < crest - side**2 * 2.5)
        darken(image, shifted(block, 2, 0) | grown(block), ramp)
        light = 3.5 - (side > 0.25) * 1.2 - (side > -0.45) * 0.55 - (rise < 4) * 0.7
        shade(image, block, ramp, np.maximum(light + noise(dice, X, Y, (3, 7)) * 0.3, 1))
        beds = ((rise + abs(side - 0.2) * -2.5) % 7 < 1) & (noise(dice, X, Y, (6, 3)) > -0.2)
        darken(image, block & beds, ramp)
        paint(image, block & (rise > crest - 5.5 + abs(side - 0.2) * 2), ramp[4])
    outline(image, ramp[0])
    return image


def _spoil_heap(dice: Dice, ramp: Ramp) -> Image:
    image = blank(WIDTH, HEIGHT)
    apex = 32
    side = ACROSS / np.maximum((apex + 3 - RISE) * 0.85, 1)
    rough = noise(dice, X, Y, (2, 2))
    heap = (abs(side) + rough * 0.05 < 1) & (apex - abs(ACROSS) * 0.4 > RISE) & ((ACROSS / 9) ** 2 + rough < RISE)
    gullies = noise(dice, side * 20 + 40, Y, (3, 30))
    shade(image, heap, ramp, np.clip(2.6 - side * 1.2 + gullies * 0.55 + rough * 0.45, 1, 4))
    chip = from_text("ll dd", {"l": ramp[4], "d": ramp[1]})
    for y, x in dice.permutation(np.argwhere(heap & (RISE < 18) & (RISE > 2)))[:16].tolist():
        stamp(image, chip, x, y)
    outline(image, ramp[0])
    return image


def _old_wall(dice: Dice, height: int) -> Image:
    """One cell's length, so that a row of them joins up."""
    image = blank(WIDTH, HEIGHT)
    course = RISE // 4
    along = ACROSS + 8 + course % 2 * 3
    top = height + np.rint(noise(dice, (ACROSS + 48) // 6, Y * 0, (1, 1)) * 1.3) * 3
    wall = (abs(ACROSS) < 8) & (RISE >= 0) & (top > RISE)
    shade(image, wall, GREY, 3.3 + noise(dice, along // 6 + 20, course + 20, (1, 1)) * 0.7)
    darken(image, wall & ((RISE % 4 == 0) | (along % 6 < 1)), GREY)
    paint(image, wall & (top - 4 <= RISE), p.PALE_STONE)
    paint(image, wall & (top - 5 == RISE), p.SLATE)
    ivy = wall & (noise(dice, X, Y, (6, 7)) + noise(dice, X, Y, (2, 2)) * 0.5 > 0.6)
    paint(image, ivy, p.PINE)
    paint(image, ivy & ((X + Y * 2) % 3 == 0), p.MOSS)
    outline(image, p.DEEP_SLATE)
    return image


def _spar(start: tuple[float, float], end: tuple[float, float], half_width: float) -> Mask:
    """From one (across, rise) to another."""
    run, climb = end[0] - start[0], end[1] - start[1]
    along = np.clip(((ACROSS - start[0]) * run + (RISE - start[1]) * climb) / (run**2 + climb**2), 0, 1)
    return np.asarray(np.hypot(ACROSS - start[0] - along * run, RISE - start[1] - along * climb) < half_width)


def _paint_timber(image: Image, timber: Mask) -> None:
    paint(image, timber, p.TIMBER)
    paint(image, timber & ~shifted(timber, -1, -1), p.BARK)
    paint(image, timber & ~shifted(timber, 1, 1), p.OAK)


def _snag(dice: Dice) -> Image:
    """A drowned tree."""
    image = blank(WIDTH, HEIGHT)
    way = dice.choice((-1, 1))
    timber = _spar((-13 * way, 3), (11 * way, 7), 2.8)
    for start, end in (((-3, 5), (1, 16)), ((0, 12), (-4, 17)), ((8, 7), (16, 15)), ((10, 6), (18, 4))):
        timber |= _spar((start[0] * way, start[1]), (end[0] * way, end[1]), 1.2)
    _paint_timber(image, timber)
    outline(image, p.PLUM_SHADOW)
    return image


def _boat(half_length: int, strake: p.Color) -> Image:
    image = blank(WIDTH, HEIGHT)
    along = ACROSS / half_length
    beam = (1 - abs(along) ** 2.4) * half_length * 0.33
    middle = half_length * 0.33 + 5 + along**2 * 2
    rim = abs(RISE - middle) < beam
    paint(image, shifted(rim, 0, 4) & (abs(along) < 0.85) | shifted(rim, 0, 3), p.BARK)
    paint(image, shifted(rim, 0, 2) | shifted(rim, 0, 1), strake)
    paint(image, rim, p.STRAW)
    inside = rim & ~grown(~rim)
    paint(image, inside, p.TIMBER)
    paint(image, inside & (~shifted(inside, 0, 2) | (RISE % 3 == 0)), p.BARK)
    paint(image, inside & (abs(abs(ACROSS) - half_length * 0.35) < 1.5), p.PATH_DUST)
    outline(image, p.PLUM_SHADOW)
    return image


def _wreck() -> Image:
    """A grain ship with her bow in the air, her ribs bare and a rag of sail."""
    dice = dice_for("wreck")
    image = blank(WIDTH, HEIGHT)
    sheer = 13 + ACROSS * 0.2 + np.maximum(ACROSS, 0) ** 2 / 110
    afloat = (RISE > 1 + (ACROSS / 22) ** 2) & (ACROSS < 21 + RISE * 0.4) & (ACROSS > -34)
    deck = (
        afloat & (sheer + 7 - np.maximum(ACROSS - 12, 0) * 0.35 > RISE) & (-8 + noise(dice, X, Y, (9, 2)) * 5 < ACROSS)
    )
    shade(image, deck, WOOD, 3.5 - ((RISE - sheer) % 3 < 1))
    for rib in range(-31, -6, 6):
        _paint_timber(image, _spar((rib, 4), (rib - 2, 22 + rib * 0.3), 1.3))
    _paint_timber(
        image, _spar((8, 18), (-5, 57), 1.7) | _spar((-18, 44), (14, 53), 1.2) | _spar((28, 26), (37, 33), 1.2)
    )
    drop = 48.5 + ACROSS * 0.28 - RISE
    sail = (abs(ACROSS + 2) < 14) & (drop > 1) & (drop < 11 + noise(dice, X, Y * 0, (3, 3)) * 7 - ACROSS * 0.3)
    shade(image, sail, (p.PALE_STONE, p.PLASTER, p.CANDLE_WHITE), 1.5 + np.sin(ACROSS * 0.8 + drop * 0.2) * 0.8)
    paint(image, sail & (abs(ACROSS + 4) < 3), p.DAMAGE_CRIMSON)
    hull = afloat & (sheer > RISE) & (9 + (ACROSS + 10) * 1.2 + noise(dice, X, Y, (9, 2)) * 8 > RISE) | afloat & (
        RISE < 6
    )
    shade(image, hull, WOOD, 2.6 - ((sheer - RISE) % 4 > 3) - (RISE < 6))
    paint(image, hull & (sheer - RISE < 2), p.RIVER)
    paint(image, hull & (np.hypot(ACROSS - 9, (RISE - 8) * 1.3) + noise(dice, X, Y, (4, 1)) * 2.5 < 4.5), p.INK)
    outline(image, p.INK)
    return image
