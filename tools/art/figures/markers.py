"""Markers that float over the world. Bubbles and bright rims keep them readable on leaves and roofs alike."""

from tools.art.figures.pixels import Pixels, grid, grids

BUBBLE = grid("""
    .LLLLLLL.
    LLLLLLLLL
    LLLLLLLLL
    LLLLLLLLL
    LLLLLLLLL
    LLLLLLLLL
    LLLLLLLLL
    LLLLLLLLN
    .NLLLLLN.
    ....N....
""")

CHOP, MINE, DEMOLISH, WAITING, BLOCKED = grids(
    """
    w...e.. ..www.. w.....w bbbbbbb ..rrm..
    wwllll. .wllll. ww...ww .xeeex. ..rrm..
    wwllll. wl.e.ll .ww.ww. ..xex.. ..rrm..
    wwl.e.. w..e..l ..www.. ...x... ...r...
    w...e.. ...e... .ww.ww. ..nen.. .......
    ....e.. ...e... ww...ww .neeen. ..rrm..
    ....e.. ...e... w.....w bbbbbbb ..rrm..
    """,
    1,
    1,
)

PICK, HUNGRY, PAUSED, IDLE, FULL, NOBODY = grids(
    """
    ...565. ....... ....... ..vvv.. rrrrrrr ..www..
    ..545.. .ooooo. .uu.uu. .vv.vv. ...b... ..www..
    .hr.hr. occccco .uu.uu. ....vv. ..bbb.. ..www..
    .rr.rr. btttttb .uu.uu. ...vv.. .bbbbb. .......
    ...hr.. tttttbb .uu.uu. ...v... bbbbbbb .wwwww.
    hr.rr.. .tttbb. .uu.uu. ....... ..bbb.. wwwwwww
    rr..... ..bbb.. ....... ...v... ..bbb.. wwwwwww
    """,
    1,
    1,
)

MEND = grid(
    """
    ...ww..
    ..ww...
    ..wl..w
    ..wllwl
    .wllll.
    wll....
    ll.....
    """,
    1,
    1,
)

# These two lie on a cell, and differ in outline: one is round, and one has a waist.
READY, RESTING = grids(
    """
    ..www.. eeeeeee
    .wwwww. .gyyyg.
    wwwww1w ..gyg..
    w1ww11w ...y...
    w1111ww ..gyg..
    .w11ww. .gyyyg.
    ..www.. eeeeeee
    """
)

SLEEP = grid("""
    ....wwwww
    .......ww
    ......ww.
    .....ww..
    ....wwwww
    .........
    cccc.....
    ..cc.....
    .cc......
    cccc.....
""")


def sprites() -> dict[str, Pixels]:
    dark, parchment, crimson = (BUBBLE.swapped({"L": fill, "N": shade}) for fill, shade in ("kk", "wl", "rm"))
    orders = {"chop": dark + CHOP, "mine": dark + MINE, "pick": dark + PICK, "mend": dark + MEND}
    notices = {
        "demolish": crimson + DEMOLISH,
        "waiting": parchment + WAITING,
        "blocked": parchment + BLOCKED,
        "hungry": parchment + HUNGRY,
        "paused": parchment + PAUSED,
        "idle": parchment + IDLE,
        "full": parchment + FULL,
        "nobody": crimson + NOBODY,
        "sleep": SLEEP,
        "ready": READY,
        "resting": RESTING,
    }
    return {
        f"mark.{name}": marker.outlined(rim).standing()
        for markers, rim in ((orders, "g"), (notices, "k"))
        for name, marker in markers.items()
    }
