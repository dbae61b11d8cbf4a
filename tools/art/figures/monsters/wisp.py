"""The wisp: a cold flame with a face. Its outline is blue, since ink would put the light out."""

from tools.art.figures.monsters.parts import bust, monster
from tools.art.figures.pixels import Pixels, grid, grids

TONGUES = grids(
    """
    ....a..... .....a.... ......a... ..........
    ....aa.... .....a.... .......... ...a......
    ...aza.... ....aza... .....aa... ...aa.....
    ...azza..a .a..aza... ....aza... ...aza..a.
    a.azzza... ...azzza.. .a.azza.a. ..azzza.a.
    a.azwzza.a .aazzwza.a .aazzzzaa. a.azwzzaza
    azzwwwzaza azzzwwzzaa azzzwwzzza aazwwwzzza
    """,
    -5,
    -19,
)
BULB = grid(
    """
    azwwwwwzza
    zwwwwwwwza
    zwwwwwwwza
    zwwwwwwwza
    azwwwwwzza
    .azzwwzza.
    ..aazzaa..
    """,
    -5,
    -12,
)
TAILS = grids(
    """
    ..aza ...az ..aza .aza.
    .aa.. ..aa. ...a. .aa..
    """,
    -3,
    -5,
)
STARING, GASPING, GAPING, SATED = grids(
    """
    ........ .uu..uu. uu....uu ........
    .uu..uu. .uu..uu. .uu..uu. .u....u.
    .uu..uu. ........ ..uuuu.. u.u..u.u
    .va..va. ...uu... .ukkkku. ........
    ...uu... ...uu... .ukkkku. ..uuuu..
    ........ ........ ..uuuu.. ........
    """,
    -4,
    -12,
)
GUTTERED = """
    .....a.....
    ......a....
    .....a.....
    ...........
    ....aza....
    ..vazwzav.a
    avvaazaavv.
"""


def sprites() -> dict[str, Pixels]:
    idle = [_wisp(frame, STARING).moved(0, rise) for frame, rise in enumerate((0, -1, -2, -1))]
    # It feeds on fire: the mouthful is drawn in, and then glows in its belly.
    spark = grid(".e.\nege\n.e.")
    strike = [
        _wisp(0, GASPING).moved(-1, -1) + spark.moved(9, -11) + grid("g.e", 12, -13),
        _wisp(1, GAPING, swell=1).moved(2, 0) + spark.moved(4, -9) + grid("g.e.e", 8, -8),
        _wisp(2, SATED + grid("eggge\n.eee.", -3, -7), swell=1).moved(0, -1),
    ]
    return monster("wisp", idle, strike, grid(GUTTERED).outlined("u"), bust(idle[0], -21))


def _wisp(frame: int, face: Pixels, swell: int = 0) -> Pixels:
    flame = TONGUES[frame] + BULB + TAILS[frame]
    left, right = flame.where(lambda x, _: x < 0), flame.where(lambda x, _: x >= 0)
    return (flame + left.moved(-swell, 0) + right.moved(swell, 0) + face).outlined("u")
