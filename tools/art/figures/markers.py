"""Markers that float over the world. Pale or gold bubbles keep them readable on leaves and roofs alike."""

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
    ...NNN...
    ....N....
""")

CHOP, MINE, DEMOLISH, WAITING, BLOCKED = grids(
    """
    ..t..s. .qqqq.. ww...ww .bbbbb. ..www..
    .qqqss. qs.tqq. www.www .xeeex. ..www..
    .qqqss. ...t.qq .wwwww. ..xex.. ..www..
    ..tqss. ..tt..q ..www.. ...x... ...w...
    ..t..s. .tt...q .wwwww. ..n.n.. .......
    ..t.... tt..... www.www .neeen. ...w...
    ..t.... t...... ww...ww .bbbbb. .......
    """,
    1,
    1,
)

SLEEP = grid("""
    .....wwwww
    ........w.
    .......w..
    ......w...
    zzzz.wwwww
    ..z.......
    .z........
    zzzz......
""")


def sprites() -> dict[str, Pixels]:
    gold, parchment, crimson = (BUBBLE.swapped({"L": fill, "N": shade}) for fill, shade in ("ge", "wl", "rm"))
    markers = {
        "chop": gold + CHOP,
        "mine": gold + MINE,
        "demolish": crimson + DEMOLISH,
        "waiting": parchment + WAITING,
        "blocked": parchment + BLOCKED.swapped({"w": "r"}),
        "sleep": SLEEP,
    }
    return {f"mark.{name}": marker.outlined().standing() for name, marker in markers.items()}
