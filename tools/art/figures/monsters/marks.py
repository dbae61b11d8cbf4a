"""What a fight puts on a cell: a flare, grave-fire, healing and a grave. Fire and light have no ink outline."""

from tools.art.figures.pixels import Pixels, grid, grids, numbered

TORCH = grid(
    """
    .........dot
    ......dootb.
    .pbldottb...
    pbbnttb.....
    .ppn........
    """,
    -4,
    1,
)
FLAMES = grids(
    """
    ....e.... ..g...... ......g.. .........
    ......... .....x... ......... ...x....e
    ...x..... ....xx... .e...x... ...xx....
    ...xx.... ....xex.. ....xx... ..xex....
    ..xex..x. .x.xeex.. ...xex... ..xeex...
    ..xeex.x. .xxegex.. ..xeeex.x x.xegex..
    .xeggexx. .xeggeex. x.xegexx. .xeggex.x
    xeegggeex xegggggex xxegggeex xeggggeex
    xeggwggex xegwwggex xeggwwgex xegwwggex
    xegwwwgex xegwwwgex xegwwwgex xegwwwgex
    .xegwgex. .xegwgex. .xegwgex. .xegwgex.
    ..xeeex.. ..xeeex.. ..xeeex.. ..xeeex..
    """,
    -6,
    -7,
)
# It kindles in a ring, leaps, shows a skull and tears apart. It is mostly violet, since pink reads as slime.
DOOM = grids(
    """
    ................ .......i........ ..i.....i....i.. ..j.....j.......
    ................ .......ii....... ..i....iji...i.. ..j....jj....j..
    ................ ......iji....... .iji..ijji..iji. .......ij....j..
    ................ ..i...ijji...... .iji.ijwwji.iji. ....j...i...ji..
    ................ ..ii.ijjji...i.. .ijjijwwwwjijji. ...jj.......i...
    ................ .iji.ijhjji.ii.. iijjwwwwwwwwjjii ...ij....j......
    ................ .ijiijjhhji.iji. iijwwwwwwwwwwjii .j..i...jjj.....
    ................ .ijjijhhhjjijji. iijwkkkwwkkkwjii .jj.....ijj...j.
    .......j........ iijjjjhhhhjjjjii iijwkkiwwikkwjii .ji......i...jj.
    ...j...i....j... iijjjhhhhhhjjjii .iijwwwkkwwwjii. .i....j......ij.
    ...i..iji...i... iiijhhhhhhhhjiii .iiijjwwwwjjiii. .....jj.......i.
    ..ijiiijjiiiji.. .iijjhhhhhhjjii. ..iiijwiwiwiii.. .....ii...j.....
    .iijjjhhhhjjjii. .iiijjhhhhjjiii. .i.iiijijijii.i. ..i.......ji....
    .iiijjhhhhjjiii. ..iiijjjjjjiii.. ..i.iiiiiiii.i.. .iji..i...ii..i.
    ..iiiiijjiiiii.. ...iiiiiiiiii... ...iiiiiiiiii... ..ii.ijji...ii..
    ....iiiiiiii.... .....iiiiii..... .....iiiiii..... ......ii........
    """,
    -8,
    -8,
)
# A sparkle's life, from a speck to a star and back.
SPARKLES = grids(
    """
    ....... ...5... ....... .......
    ....... ...6... ...5... .......
    ...5... ..5w5.. ...6... .......
    ..5w5.. 56www65 .56w65. ...6...
    ...5... ..5w5.. ...6... .......
    ....... ...6... ...5... .......
    ....... ...5... ....... .......
    """,
    -3,
    -3,
)
# Where each sparkle starts, and its age in the first frame.
SPARKLE_STARTS = ((-4, 3, 0), (4, 6, -1), (1, -1, 1), (-2, 9, -2), (6, 0, 2), (-7, -1, 2))
GRAVE = """
    ...do...
    ...do...
    dddddoot
    otoootbb
    ...ot...
    ...ot...
    ...ot.w.
    ...otwgw
    ..5ob.w.
    .545tb4.
    443tbb33
"""


def sprites() -> dict[str, Pixels]:
    return {
        **numbered("flare", [TORCH.outlined() + flame for flame in FLAMES]),
        **numbered("doom", [frame.outlined("p") for frame in DOOM]),
        **numbered("heal", [_heal(frame) for frame in range(4)]),
        "grave": grid(GRAVE).outlined().standing(),
    }


def _heal(frame: int) -> Pixels:
    alive = [(x, y, age + frame) for x, y, age in SPARKLE_STARTS if 0 <= age + frame < len(SPARKLES)]
    # The dark rim keeps green in view on grass.
    return sum((SPARKLES[age].moved(x, y - 3 * frame) for x, y, age in alive), Pixels()).outlined("2")
