"""The spear and the round shield, and how they are held in every frame."""

import math

from tools.art.figures.bodies import EAST, NORTH, SOUTH, fist
from tools.art.figures.pixels import Pixels, grid, grids, line
from tools.art.figures.soldiers.stances import CROUCHED, PLANTED, STEPS, Drill, Stance
from tools.art.sheet import Point

# Upright, then leaning right. The origin is where the shaft ends.
HEADS = grids(
    """
    .w..... .......
    .w..... .....ww
    wwl.... ...wwwl
    wwl.... ...wwl.
    wln.... ...lln.
    .n..... .xn....
    xrm.... .rm....
    """,
    -1,
    -6,
)
SHIELD_FACE, SHIELD_BACK, SHIELD_SIDE = grids(
    """
    ..wlll.. ..llnn.. ..wll.
    .wxxrrn. .lottbs. .wxrrn
    wxrrrrmn lottttbs .lxrrn
    lxrwgrmn lppppppq .lrrwg
    lrrgerms nottttbq .lrrge
    lrrrrmms nttttbbq .lrrms
    .nmmmms. .sttbbq. .nrmms
    ..nsss.. ..sqqq.. ..nss.
    """,
    -4,
    -4,
)
# Streaks to either side of an upward thrust, around the shaft's end.
RUSH = grid("w.......w\nw.......w\nw.......w\nc.......c\n.........\nc.......c", -4, -2)


def _turned(picture: Pixels, quarters: int) -> Pixels:
    """Turn about the middle of the origin's pixel, so that a head stays on its shaft."""
    for _ in range(quarters % 4):
        picture = picture.turned(1).moved(1, 0)
    return picture


def _spear(butt: Point, neck: Point, thrust: bool = False) -> Pixels:
    eighths = round(math.atan2(neck[0] - butt[0], butt[1] - neck[1]) / (math.pi / 4))
    head = _turned(HEADS[eighths % 2], eighths // 2).moved(*neck)
    rush = _turned(RUSH, eighths // 2).moved(*neck) if thrust else Pixels()
    return rush + (line(butt, neck, grid("o")) + head).outlined()


def _upright(hand: Point) -> Pixels:
    x, y = hand
    return _spear((x, y + 4), (x, y - 16))


def _front(shield: Point, hand: Point, spear: Pixels, legs: int | str = 0, dip: int = 0, nod: int = 0) -> Stance:
    before = spear + fist(hand) + SHIELD_FACE.moved(*shield).outlined()
    return Stance((shield, hand), legs, (0, dip), nod, before=before)


def _back(shield: Point, hand: Point, spear: Pixels, legs: int | str = 0, dip: int = 0, nod: int = 0) -> Stance:
    return Stance((shield, hand), legs, (0, dip), nod, behind=SHIELD_BACK.moved(*shield).outlined() + spear)


def _levelled(shield: Point, hand: Point, spear: Pixels, lean: Point, legs: str = PLANTED, nod: int = 0) -> Stance:
    """From the side, with the shield pushed ahead on the far arm."""
    # Over the body the shaft goes without its ink, which would blot out the tabard.
    shaft = Pixels({point: letter for point, letter in spear.letters.items() if letter != "k"})
    before = shaft + fist(hand) + SHIELD_SIDE.moved(*shield).moved(0, 1).outlined()
    return Stance((hand, shield), legs, lean, nod, behind=spear, before=before)


def _at_ease(view: int, legs: int = 0, dip: int = 0, swing: int = 0, nod: int = 0) -> Stance:
    hand = (8, -6 + swing)
    if view == EAST:
        return _front((-5 - swing, -5 + dip), hand, _upright(hand), legs, dip, nod)
    return (_front if view == SOUTH else _back)((-7, -4 - swing), hand, _upright(hand), legs, dip, nod)


ACTIONS: dict[str, Drill] = {
    "idle": {view: [_at_ease(view, nod=nod) for nod in (0, 1)] for view in (SOUTH, EAST, NORTH)},
    "walk": {view: [_at_ease(view, *step) for step in STEPS] for view in (SOUTH, EAST, NORTH)},
    "ready": {
        SOUTH: [_front((-7, y - 5), (7, y - 7), _spear((6, y - 2), (11, y - 21)), PLANTED, nod=y) for y in (0, 1)],
        EAST: [_levelled((7, y - 7), (-2, y - 5), _spear((-9, y - 4), (13, y - 7)), (0, 0), nod=y) for y in (0, 1)],
        NORTH: [_back((-7, y - 7), (7, y - 7), _spear((6, y - 2), (11, y - 21)), PLANTED, nod=y) for y in (0, 1)],
    },
    # Draw back, thrust, recover.
    "strike": {
        SOUTH: [
            _front((-5, -6), (8, -13), _spear((8, -25), (8, -5)), PLANTED),
            _front((-7, -6), (5, -2), _spear((5, -8), (5, 8), thrust=True), 3, dip=1, nod=1),
            _front((-6, -5), (7, -5), _spear((7, -16), (7, 3)), PLANTED, dip=1),
        ],
        EAST: [
            _levelled((6, -7), (-7, -6), _spear((-13, -6), (10, -6)), (-2, 0)),
            _levelled((8, -6), (6, -5), _spear((-2, -5), (19, -5), thrust=True), (3, 1)),
            _levelled((8, -6), (2, -5), _spear((-6, -5), (15, -5)), (1, 1)),
        ],
        NORTH: [
            _back((-7, -8), (8, -4), _spear((8, 4), (8, -15)), PLANTED, dip=1),
            _back((-6, -5), (7, -14), _spear((7, -9), (7, -28), thrust=True), 3, dip=-1),
            _back((-6, -6), (8, -10), _spear((8, -4), (8, -24)), PLANTED),
        ],
    },
    "guard": {
        SOUTH: [_front((-1, -2), (7, -4), _spear((10, -15), (5, 2)), CROUCHED, dip=2)],
        EAST: [_levelled((7, -5), (-2, -3), _spear((-9, -1), (12, -8)), (-1, 2), CROUCHED)],
        NORTH: [_back((-7, -9), (7, -4), _spear((6, 1), (10, -16)), CROUCHED, dip=2)],
    },
}
