"""The burial mound that monsters come out of, open and sealed."""

import math

from tools.art import palette as p
from tools.art.buildings.canvas import LEAF, ROCK, Canvas, area, noise, stamp, tone

RUNELIGHT = {"v": p.SLIME_PINK}
SKULL = stamp(".WWWWP. WWWWWP1 WvvWvv1 WvvPvv1 .WP#P1. .W1W11.", {"v": p.SLIME_MAGENTA}).outlined()
RUNES = (stamp("v.v .v. .v. ... vv. v.v vv. v.v", RUNELIGHT), stamp(".v. vvv .v. ... v.. vv. v.v v..", RUNELIGHT))
DEAD_THORN = stamp(
    "..+....+... ..B+..+B..+ +..B.+B..+. .+BB+B+++.. ...+BB+.... ....B+..... ....B+..... ...TB+..... ..TBB++...."
)
BONE = stamp("W...P .WPP. P...1")
TOADSTOOL = stamp(".jk. jjjv .P..", {"k": p.SLIME_PINK, "j": p.SLIME_MAGENTA})
EMBERSTONE = stamp(
    "...CC... ..CEEC.. .CEGGEC. CEGWGEEC CEGGGECR CEEGEECR .CEEECR. ..CCRR.. ...RR...",
    {"W": p.CANDLE_WHITE, "G": p.WORN_GOLD, "E": p.EMBER, "C": p.TERRACOTTA},
).outlined()
BLOSSOM = stamp(".mWm...mW.. mWmgf.mWmWg Wmg.f+gmgWf .gfB+B+gff. ...+BB+....")
FLOWERS = (stamp(".W. WGW .W. .f."), stamp(".G. GEG .G. .f."), stamp("R.R .f."), stamp("W.. f.W ..f"))


def barrow() -> Canvas:
    canvas = Canvas()
    canvas.paste(_mound().outlined())
    canvas.paste(DEAD_THORN, 27, 0)
    for x, y in ((7, 43), (36, 42)):
        canvas.paste(_menhir(5, 5, x), x, y)
    _doorway(canvas)
    for x, height, rune in ((1, 13, RUNES[1]), (40, 15, RUNES[0])):
        canvas.paste(_menhir(7, height, x), x, 47)
        canvas.paste(rune, x + 2, 37)
    canvas.paste(BONE, 33, 45)
    for x, y in ((9, 44), (35, 16)):
        canvas.paste(TOADSTOOL, x, y)
    return canvas


def sealed_barrow() -> Canvas:
    """The same mound at peace: its runes are cold, its skull and bones gone and its thorn in flower."""
    canvas = Canvas()
    canvas.paste(_mound().outlined())
    canvas.paste(DEAD_THORN, 27, 0)
    canvas.paste(BLOSSOM, 27, 0)
    spots = ((13, 10), (21, 14), (7, 18), (36, 17), (3, 26), (41, 25), (15, 16), (29, 12), (22, 8), (32, 16))
    for number, spot in enumerate(spots):
        canvas.paste(FLOWERS[number % len(FLOWERS)], *spot)
    for x, y in ((7, 43), (36, 42)):
        canvas.paste(_menhir(5, 5, x), x, y)
    _slab(canvas)
    _portal(canvas)
    for x, height in ((1, 13), (40, 15)):
        canvas.paste(_menhir(7, height, x), x, 47)
    for rune, x, y in ((0, 13, 33), (1, 32, 33), (1, 3, 37), (0, 42, 37)):
        for u, v in RUNES[rune].pixels:
            canvas.darken(x + u, y + v)
    for flower, x in zip(FLOWERS, (8, 36), strict=False):
        canvas.paste(flower, x, 43)
    return canvas


def _slab(canvas: Canvas) -> None:
    canvas.rect(17, 27, 14, 17, p.PALE_STONE)
    canvas.rect(28, 27, 1, 17, p.STONE)
    canvas.darken(17, 27, 14, 4)
    canvas.rect(17, 42, 14, 1, p.STONE)
    canvas.paste(EMBERSTONE, 20, 32)


def _mound() -> Canvas:
    mound = Canvas()
    for x, y in area(-2, 0, 52, 45):
        across, down = (x - 23.5) / 25, (y - 33) / (28 if y < 33 else 11)
        reach = math.hypot(across, down) + noise(x, 1) * 0.05
        if reach < 1:
            # Shading is sampled in ragged upright strokes, which read as long grass.
            blade = noise(x, (y + x * 2) // 3) - 0.5
            step = 1.2 + 2.5 * math.hypot(across + 0.35, (y - 14) / 30) ** 1.3 + blade * 0.8
            mound.put(x, y, tone(LEAF[:5], step))
    tuft = stamp("m.m.. gmg.m .fggf ..f..")
    for x, y in ((10, 13), (18, 8), (31, 13), (5, 22), (21, 13)):
        mound.paste(tuft, x, y)
    return mound


def _menhir(width: int, height: int, seed: int) -> Canvas:
    """A weathered upright stone; the origin is its bottom left corner."""
    stone = Canvas()
    for u in range(width):
        top = round(abs(u - width * 0.35) ** 1.4 * 0.6)
        for v in range(top, height):
            step = 1 if u == 0 or v == top else 3 if u >= width - 2 else 2
            step += v >= height - 2 or noise(u, v // 2, seed) < 0.1
            stone.put(u, v - height, ROCK[step])
    stone.rect(0, -2, 2, 2, p.MOSS)
    return stone.outlined()


def _doorway(canvas: Canvas) -> None:
    canvas.rect(17, 27, 14, 17, p.INK)
    for x, y in area(18, 29, 12, 15):
        heat = math.hypot((x - 23.5) / 5.5, (y - 43) / 14) + (x + y) % 2 * 0.07
        canvas.lights[x, y] = p.SLIME_PINK if heat < 0.55 else p.SLIME_MAGENTA if heat < 0.9 else p.BARROW_VIOLET
        if heat < 0.75:
            canvas.pixels[x, y] = p.BARROW_VIOLET if heat < 0.4 else p.PLUM_SHADOW
    _portal(canvas)
    for x, rune in zip((13, 32), RUNES, strict=True):
        canvas.paste(rune, x, 33)
    canvas.paste(SKULL, 21, 22)


def _portal(canvas: Canvas) -> None:
    canvas.paste(stamp("..322222223... .33333333334.. 1122212222223. .33334333334..").outlined(), 17, 43)
    for x in (11, 30):
        canvas.paste(_menhir(7, 21, x), x, 45)
    capstone = stamp(
        """....gmmg111111111111111mg1....
        ..1gmggf11111111111111ggf112..
        .111ff1111111111111111f111122.
        111111111222111111111111122223
        122222322222222222222222322233
        222222232222222222222223222333
        .33322233333333333333333333334
        ..4444444444444444444444444..."""
    )
    canvas.paste(capstone.outlined(), 9, 21)
