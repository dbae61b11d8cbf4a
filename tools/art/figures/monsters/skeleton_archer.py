"""The skeleton archer: a skull in a ragged hood, behind a bow as tall as itself."""

from tools.art.figures.monsters.parts import bust, monster, stacked
from tools.art.figures.pixels import Pixels, grid, grids, line

GRINNING, GAPING = grids(
    """
    .rr......... rr..........
    ..rrxxrr.... .rrrxxrr....
    ..rxxrrrrr.. ..rxxrrrrr..
    .rxrrmmmmmr. .rxrrmmmmmr.
    .rrrmwwwwwcm .rrrmwwwwwcm
    .rrmwwwwwwwc .rrmwwwwwwwc
    .rrmwkkwwkkc .rrmwkkwwkkc
    .rmmwkewwkec .rmmwkgwwkgc
    .rmmcwwwkwcl .rmmcwwwkwcl
    ..mmpkwcwcl. ..mmpkwcwcl.
    .rrmmkwkwkl. .rrmmkkkkkk.
    rm.mmm...... rm.mmmwkwkl.
    """,
    -7,
    -21,
)
RIBS = grid(
    """
    wwwwcl
    kkwckk
    wwwccl
    kkwlkk
    .wwcl.
    """,
    -3,
    -9,
)
LEGS = grid(
    """
    wc.cl..
    w...c..
    wc..cl.
    w...c..
    wwc.ccl
    """,
    -3,
    -4,
)
CLOAKS = grids(
    """
    ...rrm ...rrm
    ..rrmm .rrrmm
    .rrmmp rrmmmp
    .rmmmp r.rmmp
    .rm.mp ..m.mp
    .r..m. .m..m.
    """,
    -9,
    -10,
)
# The upper limb of the bow, at rest and bent. The string is tied to its first pixel.
SLACK, BENT = grids(
    """
    yo... .....
    .yo.. yyo..
    ..yo. ..yo.
    ...o. ...yo
    ...yo ....o
    ....o ....o
    ....o ....o
    ....t ....t
    """,
    0,
    -8,
)
ARROW = grid(
    """
    rr.........l..
    .rdddddddddwwl
    rr.........l..
    """,
    0,
    -1,
)
HAND = grid("wc\ncl")
HEAP = """
    .....wwwwc.........
    ....wwwwwwc........
    ...rwkkwkkc........
    ..rrwkkwkkc..w.w...
    .rrmcwwkwcl.wkwkc..
    rrmmmwcwcl.mwkwkc.w
    rm.mmwkwklmmwwcclkc
    .wc.......mm..m....
    .cwwwwcc...........
"""


def sprites() -> dict[str, Pixels]:
    idle = [
        _body(head, dip, cloak) + _bow(7, -8 + dip, 0)
        for head, dip, cloak in ((GRINNING, 0, 0), (GRINNING, 1, 0), (GAPING, 1, 1), (GRINNING, 0, 1))
    ]
    flight = line((15, -9), (19, -9), grid("w"))
    strike = [
        _body(GRINNING, 0, 0) + _bow(7, -8, 2),
        _body(GRINNING.moved(-1, 0), 0, 0) + _bow(8, -8, 7),
        _body(GAPING.moved(1, 0), 0, 1) + _bow(9, -8, 0) + flight + grid("www", 15, -12) + grid("www", 15, -6),
    ]
    down = stacked(_stave(SLACK).turned(3).moved(14, 6), grid(HEAP))
    return monster("skeleton_archer", idle, strike, down, bust(_body(GRINNING, 0, 0), -23, -1))


def _body(head: Pixels, dip: int, cloak: int) -> Pixels:
    return stacked(CLOAKS[cloak].moved(0, dip), LEGS + RIBS.moved(0, dip), head.moved(0, dip))


def _stave(limb: Pixels) -> Pixels:
    return limb + limb.mirrored().turned(2).swapped({"y": "o", "o": "t"})


def _bow(x: int, y: int, pull: int) -> Pixels:
    limb, reach = (BENT, 6) if pull > 2 else (SLACK, 7)
    nock = (x - pull, y)
    # An outline would make the string as heavy as the stave.
    string = line((x, y - reach), nock, grid("n")) + line(nock, (x, y + reach - 1), grid("n"))
    arm = line((3, y), (x + 2, y), grid("c"))
    bow = arm.outlined() + string + (_stave(limb).moved(x, y) + HAND.moved(x + 3, y - 1)).outlined()
    return bow + stacked(ARROW.moved(x - pull + 1, y), HAND.moved(x - pull - 1, y)) if pull else bow
