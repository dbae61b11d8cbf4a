"""The goblin: ears, a sidelong grin, a club and a sack."""

from tools.art.figures.effects import arc
from tools.art.figures.monsters.parts import bust, monster, stacked
from tools.art.figures.pixels import Pixels, grid, grids, line, numbered
from tools.art.sheet import Point

SLY, SHIFTY, YELLING = grids(
    """
    6......6665......5 .......6665....... 6......6665......5
    66...56666554...54 .....56666554..... 66...56666554...54
    5x6.5666555554.5x4 666.5666555554.554 5x6.5kk65555k4.5x4
    .5x55kkk555kk44x4. 5xx55kkk555kk44xx3 .5x55wgk555kg44x4.
    ..455wgk565gk443.. .44555kg565kg4433. ..455ggr565gr443..
    ....45555666543... ....45555666543... ....45555666543...
    ....4k5554433k.... ....4k5554433k.... ....45kwkkkwk3....
    .....4kwwkwwk3.... .....4kwwkwwk3.... .....4kmrrmmk3....
    ......3444433..... ......3444433..... ......34wkw33.....
    """,
    -9,
    -15,
)
JERKIN = grid(
    """
    xrrrrm
    otrmtb
    ottmbb
    ppgppp
    ot.btb
    """,
    -3,
    -6,
)
PLANTED, STRIDING, PASSING, LEAPING = grids(
    """
    ..54..43... ..54..443.. ....543.... ..443.554..
    ..554.443.. .54.....443 ....5544... 43......554
    """,
    -5,
    -1,
)
EMPTY_SACK = grid(
    """
    ..cd.
    ...b.
    ..cdo
    .cdod
    .ddod
    cdtdo
    ddooo
    """,
    -8,
    -6,
)
FULL_SACK = grid(
    """
    ...cccd.......
    .ccccdddd..c..
    .ccddddddo.cd.
    cccddddddobdo.
    ccdddddodobo..
    cddddddddoo...
    dxxxdddddoo...
    dxexddddoot...
    dxxxdddooot...
    .ddddoooot....
    .oooooottt....
    ...otttt......
    """,
    -14,
    -15,
)
COIN = grid("wg\nge")
HAND = grid("65\n54")
# The origin is in the grip.
CLUB = grid(
    """
    ..dot.
    .ddotl
    .ldot.
    .dotb.
    .otbl.
    .otb..
    .ot...
    .ot...
    .ot...
    .ot...
    .tb...
    """,
    -1,
    -8,
)
SPRAWLED = """
    66.....6665.......55.....
    5x6..56666554...5x4......
    .5x55666555544x4.........
    ..455kkk55kkk443.xot..5..
    ....55556655443krotp454..
    ....4555566543.krttg.....
    .....44kkrk33.54mtbp4443.
    ......34rr3..............
"""


def sprites() -> dict[str, Pixels]:
    idle = [_goblin(head, dip, (8, -3 + dip), 0) for head, dip in ((SLY, 0), (SLY, 1), (SHIFTY, 1), (SLY, 0))]
    streak = arc(15, 15, 75).moved(3, -5)
    strike = [
        _goblin(SLY, 1, (4, -18), 3).moved(-2, 0),
        streak + _goblin(YELLING, 0, (7, -5), 1, STRIDING).moved(1, -1),
        _goblin(YELLING, 1, (6, -2), 1, STRIDING).moved(2, 0),
    ]
    laden = [_laden(*frame) for frame in ((STRIDING, 0, 0), (PASSING, 0, 1), (LEAPING, -2, 1), (PASSING, -1, -1))]
    down = stacked(grid(SPRAWLED), COIN.moved(0, 6))
    portrait = bust(stacked(PLANTED + JERKIN, HAND.moved(-6, -5), HAND.moved(4, -5), SLY), -17)
    return monster("goblin", idle, strike, down, portrait) | numbered("goblin.laden", laden)


def _goblin(head: Pixels, dip: int, grip: Point, quarters: int, legs: Pixels = PLANTED) -> Pixels:
    arm = line((3, -5 + dip), grip, grid("5\n4"))
    weapon = (arm + CLUB.turned(quarters).moved(*grip) + HAND.moved(*grip)).outlined()
    body = stacked(EMPTY_SACK, legs + JERKIN.moved(0, dip), HAND.moved(-6, -6 + dip), head.moved(0, dip))
    # Wound up, the arm passes behind the head.
    return weapon + body if quarters == 3 else body + weapon


def _laden(legs: Pixels, rise: int, lag: int) -> Pixels:
    """The sack lands a beat after its bearer, which gives it weight."""
    sack = FULL_SACK.moved(0, lag) + COIN.moved(-9, -16 + lag)
    return stacked(sack, legs + JERKIN.moved(1, 0), SLY.moved(3, 1), HAND.moved(-3, -7)).moved(0, rise)
