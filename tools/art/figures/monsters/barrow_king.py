"""The barrow king: a crowned skull over a violet shroud, and a sword taller than a settler."""

from tools.art.figures.effects import arc
from tools.art.figures.monsters.parts import bust, monster, stacked
from tools.art.figures.pixels import Pixels, grid, grids, line
from tools.art.sheet import Point

CROWN = grid(
    """
    .....wg.....
    w....gg....g
    g..g.ge.g..e
    gg.gggegg.ee
    gwgggrrgggee
    .gggermeeeo.
    """,
    -6,
    -32,
)
BROODING, HOWLING = grids(
    """
    .jikkkkkkkkii. .jikkkkkkkkii.
    .jikknllnkkkip .jikzkllnkzkip
    jjikzkknkkzkip jjikzzknkzzkip
    jiikzwzkzwzkip jiikzwzkzwzkip
    jiikkkkkkkkkip jiikkkkkkkkkip
    jiiknllkllskip jiiknlllllskip
    .jikklllllkkp. .jikklklklkkp.
    .jiiklklknkip. .jiikkavakkip.
    ..jiikkkkkip.. ..jiikkkkkip..
    ....iikkkp.... ....iklklnk...
    """,
    -7,
    -26,
)
SHROUD = grid(
    """
    ....jjiiiiiiiiiiip....
    ...jjiiiiiiiiiiiipp...
    ...jiiigiiiiiigiipp...
    ...jiiiiggiigeiiipp...
    ..jjiipiiigeiiipiip...
    ..jiiipjkgzzekipiipp..
    ..jiiipjkkeekkipiipp..
    ..jiipijknnsqkiipipp..
    .jjiipijkqqqqkiipiip..
    .jiiipjiknnsqkiipiip..
    .jiiipjikqqqqkiipiipp.
    .jiipijiggwgeeiiipipp.
    .jiipijikssqqkiiipipp.
    jjiipjiiksqqqkiiipiip.
    jiiipjiiksqqqqkiipiipp
    """,
    -11,
    -19,
)
HEMS = grids(
    """
    jiipijiiksqqqqkiipiipp jiipijiiksqqqqkiipiipp
    jiipijiikqqqqqkiip.ipp jiipijiikqqqqqkiipiip.
    ji.pjii.pqq.qq.iip.ip. ji.jjiip.qqqq.iiip.ip.
    j...ji...q..q...ip..p. ...ji.i..q.q..iip..p..
    ....j...........i..... ...j..........i.......
    """,
    -11,
    -4,
)
PAULDRON = grid(
    """
    l......
    ll.lln.
    .llnnns
    .lnnnss
    .ggggee
    """,
    -12,
    -22,
)
# The origin is in the grip.
SWORD = grid(
    """
    ....w....
    ...wwn...
    ...wln...
    ...wln...
    ...wln...
    ...wln...
    ...wzn...
    ...wzn...
    ...wln...
    ...wzn...
    ...wl....
    ...wzn...
    ...wzn...
    ...wln...
    ...wzn...
    ...wln...
    g..wln..e
    gggggeeee
    ...gre...
    ....b....
    ....b....
    ....b....
    ...gge...
    ....e....
    """,
    -4,
    -20,
)
GAUNTLET = grid("wcl\ncln\nlnn", -1, -1)
SLEEVE = grid("jii\niii\nipp", -1, -1)
EMPTY_SHROUD = """
    ........jjiiiiip........
    .....jjjiiiiiiiiipp.....
    ...jjiiipijiiipiiiipp...
    .jjiiippijiiiiippiiiipp.
    jiiippiijiiipiiiippiiipp
    .ji..jiii.iipp.iip..ip..
"""


def sprites() -> dict[str, Pixels]:
    idle = [_king(BROODING, rise, hem, (11, -10 + rise), 0) for rise, hem in ((0, 0), (-1, 0), (-1, 1), (0, 1))]
    sweep, fading = (
        arc(26, tail, 88, thickness).swapped({"w": "z", "c": "a"}).moved(5, -11)
        for tail, thickness in ((10, 5), (50, 3))
    )
    strike = [
        _king(BROODING, -1, 0, (10, -24), 0).moved(-2, 0),
        sweep + _king(HOWLING, 0, 1, (9, -12), 1).moved(1, 0),
        fading.moved(0, 5) + _king(HOWLING, 2, 0, (8, -4), 1).moved(2, 0),
    ]
    # The sword stands over the empty shroud like a grave marker.
    planted = SWORD.turned(2).swapped({"z": "l"}).where(lambda _, y: y < 14).moved(20, -10)
    down = stacked(planted, grid(EMPTY_SHROUD), CROWN.moved(9, 29))
    return monster("barrow_king", idle, strike, down, bust(_body(BROODING, 0, 0), -33))


def _body(head: Pixels, dip: int, hem: int) -> Pixels:
    robe = HEMS[hem].moved(0, min(dip, 0)) + SHROUD.moved(0, dip)
    return robe.outlined() + stacked(PAULDRON, PAULDRON.mirrored(), head + CROWN).moved(0, dip)


def _king(head: Pixels, dip: int, hem: int, grip: Point, quarters: int) -> Pixels:
    arm = line((8, -15 + dip), grip, SLEEVE)
    sword = SWORD.turned(quarters).moved(*grip)
    return _body(head, dip, hem) + stacked(arm, sword + GAUNTLET.moved(*grip), GAUNTLET.moved(-8, -10 + dip))
