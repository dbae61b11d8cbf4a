"""What pawns handle at their chores. Long handles are drawn as lines, so that they can lie at any angle."""

from tools.art.figures.pixels import Pixels, grid, grids, line
from tools.art.sheet import Point

# The origin is the grip.
SAW = grid(
    """
    ooot.........
    o.otwwwww....
    o.otlllllwwww
    ttttlllllllll
    ....lnnlnnlnn
    ....w..w..w..
    """,
    -2,
    -2,
)
SAWDUST = grids(
    """
    c..y. ..y..
    ..c.. c...c
    .y... ..c..
    ...c. y...y
    """,
    -2,
)
BASKET = grid(
    """
    ..ooot..
    .o....t.
    .o6c65t.
    yyyyyyoo
    .otottb.
    .tottbb.
    """,
    -4,
    -5,
)
SPRIG = grid("66.6\n5665\n.54.", -2, -4)
CRUST, BITTEN_CRUST = grids(
    """
    .eeex ...ex
    ecwcx .cwcx
    xccyt xccyt
    """,
    -3,
    -3,
)
CRUMBS = grid("c..\n..c\n.y.")

# Scythe blades start at the heel, where the handle joins.
FLAT_BLADE, SLANTED_BLADE = grids(
    """
    .......... .......w
    .......... .......w
    .......... ......wl
    .......... ......wl
    .........w .....wln
    sn.....wwl ...wwln.
    nlwwwwwll. snwwlln.
    .nllllln.. nllnn...
    """,
    -1,
    -6,
)
CHAFF = grid("c...y\n..y..\ny...c", -2, -1)

_PADDLE = grid(".yo.\ncyyo\ncyyo\nyyot\n.ot.", -2, -2)
_FLOAT = grid("xr\nww", -1, -1)
_RIPPLES = grids(
    """
    .......... ..zz..zz..
    ..z....z.. z........z
    ...zzzz... z........z
    .......... ..zzzzzz..
    """,
    -5,
    -1,
)


def pole(start: Point, end: Point) -> Pixels:
    steep = abs(end[1] - start[1]) > abs(end[0] - start[0])
    return line(start, end, grid("ot", -1) if steep else grid("o\nt", 0, -1))


def paddle(butt: Point, blade: Point) -> Pixels:
    return pole(butt, blade) + _PADDLE.moved(*blade)


def rod(hand: Point, tip: Point) -> Pixels:
    return line(hand, tip, grid("y"))


def tackle(tip: Point, water: Point, dipped: bool) -> Pixels:
    """The line and its float. An outline would make the line as thick as the rod."""
    bobbing = _FLOAT.outlined().moved(0, dipped).where(lambda _, y: y <= 0)
    return line(tip, water, grid("w")) + (_RIPPLES[dipped] + bobbing).moved(*water)
