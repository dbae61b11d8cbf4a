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
    nkknnnnkks nggknnkggs
    ngrknnkrgs ngrnhhnrgs
    nnnnhhnnss nkwkkkkwks
    .nkkkkkks. .kwmmmmwk.
    .snwsswsq. .skmrrmkq.
    ..swllwq.. ..swkkwq..
    ..sllnsq.. ..slnnsq..
    ...snsq... ...snsq...
    ...h..h... ..h....h..
    """,
    -5,
    BODY_TOP,
)

# The left wing: up, level, down and half folded.
WINGS = grids(
    """
    ..lln...... ........... ........... ...........
    .ljjlln.... ........... ........... ...........
    ljhjijln... ........... ........... ...........
    ljjijjjl... ....wl..... ........... ...........
    jjijhjiln.. ..lllln.... ........... .....wl....
    j.ijjijjl.. .ljhjiln... ........... ...llll....
    ..ijjijjln. ljhjijjlln. ......lln.. ..ljhiln...
    ..i.jijjjln ljjijhijjln ....lljjlln .ljhijjlln.
    ....i.ijjii jjijjjijjii ...ljhijjii .ljijjijjln
    .......iiii jiijjjijiii ..ljhijjiii .jjijjijjii
    .........ii j..ij.iiiii ..ljjijjiii .j.ij.iiiii
    ........... ...i...i..i .ljjijjii.i .j..i..i..i
    ........... ........... .ljjij.i... ...........
    ........... ........... .jj.ii..... ...........
    ........... ........... .j...i..... ...........
    ........... ........... .j......... ...........
    """,
    -14,
    BODY_TOP - 1,
)
UP, LEVEL, DOWN, FOLDING = WINGS

CRUMPLED = """
    ....ll..................
    ...ljln..l......n.......
    ..ljhjl..lhllnnhs.......
    .ljjijjn.lnnnnnns..lln..
    .ljijjjlnkknnnkkslljjln.
    ljjijjiinnnnhnnnsijjijjn
    jj.ii.iisnwkkkwsqii.ij.j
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
    return (left_wing + left_wing.mirrored()).outlined() + body.outlined()
