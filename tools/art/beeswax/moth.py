"""The great moth: feathered feelers, a fur collar and an eye on each wing."""

from tools.art.figures.monsters.parts import bust, monster, stacked
from tools.art.figures.pixels import Pixels, grid, grids

TOP = -22
BODY = grid(
    """
    yo....oy
    .yo..oy.
    ..o..o..
    ..cwcc..
    .rkcckr.
    .wwwccd.
    ..cddo..
    ..doot..
    ..cddo..
    ..doot..
    ..cddo..
    ...ot...
    """,
    -4,
    TOP,
)
# The left wings: spread, rising and closed.
SPREAD, RISING, CLOSED = grids(
    """
    ............ ..wwc....... ......wc....
    .wwwcc...... ..wcccc..... ......wcc...
    wwcccccc.... ..cckkcc.... ......ckc...
    wcckkcccdd.. ..ckgekcd... ......kgkd..
    cckgekccdddd ..dckkccddd. ......ckcdd.
    dcckkccdddoo ...dcccdddoo ......dcddoo
    .ddcccddoooo ....oodooooo .......ooooo
    ..ooooootttt ......lllnnn ........llnn
    .....llllnnn .....lliilnn ........linn
    ....lliilnn. .....llijnn. ........ljn.
    ....llijlnn. ......llnn.. ........ln..
    .....llnn... ......ln.... ........l...
    .....ln..... ............ ............
    """,
    -14,
    TOP + 1,
)
FALLEN = grid(
    """
    .wwccd....dd.......
    wckgkcdcwccddccd...
    .dcckcdkcckdckekd..
    ..oodoodoottoocddo.
    ...llnn.ot.llnn....
    """
)


def sprites() -> dict[str, Pixels]:
    idle = [_moth(wings).moved(0, dip) for wings, dip in ((SPREAD, 0), (RISING, 1), (CLOSED, 2), (RISING, 1))]
    strike = [_moth(CLOSED).moved(-2, -2), _moth(SPREAD).moved(2, 4), _moth(RISING).moved(1, 2)]
    return monster("great_moth", idle, strike, FALLEN.outlined(), bust(_moth(RISING), TOP - 3))


def _moth(wings: Pixels) -> Pixels:
    return stacked(wings + wings.mirrored(), BODY)
