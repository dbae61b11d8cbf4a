"""The vampire bat."""

from tools.art.figures.pixels import Pixels, grid, grids, numbered

BODY_TOP = -21

CALM, SHRIEKING = grids(
    """
    l........n l........n
    ln......ns ln......ns
    lhn....nhs lhn....nhs
    lhnlllnnhs lhnlllnnhs
    nllnnnnnns nkklnnnkks
    nggknnkggs nggknnkggs
    ngrnnnnrgs ngrnhhnrgs
    nnnnhhnnss nnkkkkkkss
    .nkkkkkks. .nwmmmmws.
    ..swqqwq.. .swmrrmwq.
    ..swsswq.. ..skkkkq..
    ...snsq... ...snsq...
    ...h..h... ..h....h..
    """,
    -5,
    BODY_TOP,
)

# The left wing: up, level, down and half folded.
UP, LEVEL, DOWN, FOLDING = grids(
    """
    ..lllln.... ........... ........... ...........
    .ljjjiln... ........... ........... ...........
    ljhjijjl... ........... ........... ...........
    lj.ijjjl... ........... ........... ...........
    l..ijhjil.. ........... ........... ...........
    ...ijjjil.. ....w...... ........... ...........
    ..i..jijl.. ..llll..... ........... ......w....
    .....jijl.. .ljhiil.... ........... ....lll....
    .....ijjjln ljhijijll.. ........... ...ljiil...
    ....i..jjii ljjijijjjln ......lllnn ..ljhijjl..
    .......iiii jjijjijjjii ....lljijii ..lhijjijln
    ........iii j.ij.jijiii ...ljhijjii ..jjijjijii
    .........ii j.i...i.iii ..ljhijjiii ..j.ij.iiii
    ........... ......i..ii ..ljjijjiii ..j.i..i.ii
    ........... ........... .ljjijj.i.. ....i......
    ........... ........... .ljjij..i.. ...........
    ........... ........... .lj.ij..... ...........
    ........... ........... .l...i..... ...........
    ........... ........... .l......... ...........
    """,
    -14,
    BODY_TOP - 3,
)

CRUMPLED = """
    ...w.....................
    ..lll...l................
    .ljil...lh......nns......
    .ljijl..lhlllllnhhss.....
    .j.ijl..lklklnnknks......
    ...ijil.llklnnnnkns......
    ...iiiilnknknhnknkslll...
    .lljjiiinnnnkkknnssijjll.
    ljj.ij...snnwrwssqiij.jjl
    .............r...........
    """

PORTRAIT_WING = """
    ..lln...
    .ljjln..
    ljhijl..
    ljjijln.
    jjijjjl.
    j.ijjiln
    ..ijijji
    ..i.ijii
    ......ii
"""


# It hovers low, so that it stays in its own cell and clear of whoever stands behind.
SWOOP = 5


def sprites() -> dict[str, Pixels]:
    # The body rises as the wings push down.
    idle = [_bat(CALM, wing).moved(0, sink) for wing, sink in ((UP, 1), (LEVEL, 0), (DOWN, -1), (FOLDING, 0))]
    strike = [_bat(SHRIEKING, wing).moved(0, sink) for wing, sink in ((LEVEL, -3), (UP, 5), (DOWN, 2))]
    return {
        **numbered("vampire_bat.idle", idle),
        **numbered("vampire_bat.strike", strike),
        "vampire_bat.down": grid(CRUMPLED).outlined().standing().moved(0, 2),
        "vampire_bat.portrait": _bat(SHRIEKING, grid(PORTRAIT_WING, -11, BODY_TOP + 2)).cornered(),
    }


def _bat(body: Pixels, left_wing: Pixels) -> Pixels:
    return ((left_wing + left_wing.mirrored()).outlined() + body.outlined()).moved(0, SWOOP)
