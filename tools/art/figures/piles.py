"""Wares heaped on the ground, in three sizes."""

from tools.art.figures.pixels import Pixels, named
from tools.art.sheet import Point

PIECES = {
    "log": """
    ..oot.
    .otttb
    .ccytb
    cyyyob
    cytyo.
    yyyoo.
    .ooo..
    """,
    "plank": """
    ccccccccccccc
    cyyooyyyyyyyy
    yyyyyyyyooyyy
    ooooooooooott
    """,
    "stone": """
    .wllll
    wlllls
    nnnnss
    nnnnsq
    ssssq.
    """,
    "charcoal ore iron fish": """
    ....... ..lx.. ......... ...vv.....
    ..nss.. .lfxs. .wwwwwwl. .aavvvv..a
    .nsqqq. lnxtsq .wllllls. akaaaavvav
    nsqqkqq nnssxq nwannnssq lwwwwll.av
    sqkqqkk .xsqq. sssssssqq ..lla....v
    """,
    "emberstone berries bread": """
    ...... ...oot... ..........
    ...wg. ..o...t.. ..........
    ..wgex .ohr5hrt. ..........
    .wgeex .hrmhrmr. ...eeeex..
    .geexr xrmrrmrrm .eecxecxxt
    .geexr ooooooott exxcxxcxtt
    tbexrb .tbtbtbb. dxxxxxxttb
    bbbbpp .ttttbbb. .ddooootb.
    """,
    "grain flour": """
    ...c... .......
    .c.gy.g .......
    cgycgyo .w.w.c.
    .gcgyg. ..wcl..
    .ygyoo. ..ttb..
    ..yyo.. .wwwcl.
    ..rrm.. wwwwccl
    ..yyo.. wwowccl
    .cyoyo. wwoccll
    cyoyoyo cwwccln
    yoyooot .lllln.
    """,
    "salve": """
    .yyyoo.
    yrhwhrt
    .orrrt.
    .btthb.
    oyootjb
    oyottbb
    .tttbb.
    """,
}

Places = tuple[Point, ...]

# Where the pieces of a small, a medium and a large heap lie, in drawing order.
_UPRIGHT = (((0, 0),), ((0, -2), (6, 0)), ((5, -5), (0, -1), (10, -1), (5, 2)))
HEAPS: dict[str, tuple[Places, ...]] = {
    "log": (((0, 0), (6, 0)), ((0, 0), (6, 0), (3, -5)), ((0, 0), (6, 0), (12, 0), (3, -5), (9, -5))),
    "plank": (((0, 0),), ((0, 0), (2, -4)), ((0, 0), (2, -3), (0, -6), (1, -9))),
    "stone": (((0, -1), (5, 0)), ((3, -4), (0, 0), (7, 0)), ((4, -8), (8, -4), (1, -4), (10, 0), (0, 0), (5, 1))),
    "charcoal": (
        ((0, -1), (4, 0)),
        ((3, -3), (0, 0), (6, 0)),
        ((5, -6), (2, -3), (8, -3), (0, 0), (10, 0), (5, 1)),
    ),
    "ore": (((0, -1), (6, 0)), ((3, -4), (0, 0), (7, 0)), ((5, -7), (2, -4), (8, -3), (0, 0), (11, 0), (5, 1))),
    "iron": (((0, 0),), ((0, 0), (2, -4)), ((0, 0), (9, 0), (2, -4), (8, -4), (5, -8))),
    "emberstone": (((0, 0),), ((0, -2), (5, 0)), ((5, -5), (0, -1), (10, -2), (3, 2), (8, 2))),
    "fish": (((0, 0),), ((0, -4), (2, 0)), ((2, -8), (5, -4), (-2, -3), (3, 1))),
    "berries": (((0, 0),), ((0, -2), (7, 0)), ((4, -6), (0, 0), (9, 0))),
    "bread": (((0, 0),), ((0, -3), (5, 0)), ((4, -8), (8, -4), (0, -3), (4, 1))),
    "grain": _UPRIGHT,
    "flour": _UPRIGHT,
    "salve": (((0, 0),), ((0, -2), (8, 0)), ((4, -6), (0, 0), (8, 0))),
}

# Loose tools and blades would make a tangle, so a chest and a rack fill up instead.
STANDS = {
    "tools.0 tools.1 tools.2": """
    .............. .............. .....wlll.....
    .............. .............. ...wlnnnnl....
    .wlll......... .wlll.....w.l. wlll.kot..lw.l
    .lnnn......... .lnnn.....l.l. lnnn..ot...l.l
    .nsss......... .nsss.....nln. nsss..ot.w.nln
    ..ot.......... ..ot.......n.. .ot...ot.ln.n.
    .botpppppppbb. .botpppppplnb. botpppotplnpnb
    .yyyyyyyyyyoo. .yyyyyyyyyyoo. yyyyyyyyyyyyoo
    .otttkkkttttb. .otttkkkttttb. ottttkkktttttb
    .oooooooooott. .oooooooooott. oooooooooooott
    .tbbbbbbbbbbb. .tbbbbbbbbbbb. tbbbbbbbbbbbbb
    """,
    "arms.0 arms.1 arms.2": """
    ....g..... ...g........... ...g....g....w..
    ....b..... ...b........... ...b....b...wln.
    ..gggee... .gggee......... .gggeegggee..l..
    o...wl...o o..wl........o. o..wl...wl...t.o
    oooowlooot ooowloooooooot. ooowlooowlooottt
    t...wl...b t..wl..gggggge. t..wl...wgggggge
    t...wl...b t..wl..gxrrrme. t..wl...wgxrrrme
    t...wl...b t..wl..grrgrme. t..wl...wgrrgrme
    t...w....b t..w...grgwgme. t..w....wgrgwgme
    ooooooooot ooooooogrrgrme. ooooooooogrrgrme
    tb......tb tb......grrme.. tb........grrme.
    .......... .........gme... ...........gme..
    """,
}


def piles() -> dict[str, list[Pixels]]:
    pieces, stands = named(PIECES), named(STANDS)
    heaped = {ware: [_heap(pieces[ware], places) for places in sizes] for ware, sizes in HEAPS.items()}
    return heaped | {
        ware: [stands[f"{ware}.{size}"].outlined().standing() for size in range(3)] for ware in ("tools", "arms")
    }


def _heap(piece: Pixels, places: Places) -> Pixels:
    # Plum between the pieces and ink only around the whole keeps a heap from turning into a lattice.
    seamed = sum((piece.outlined("p").moved(*place) for place in places), Pixels())
    solid = sum((piece.moved(*place) for place in places), Pixels())
    return (solid.outlined() + seamed.where(lambda x, y: (x, y) in solid.letters)).standing()
