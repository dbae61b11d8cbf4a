"""Logs, planks and stone: as icons, carried overhead and heaped on the ground."""

from tools.art.figures.pixels import Pixels, grid, grids, numbered
from tools.art.figures.poses import CARRY_HEIGHT
from tools.art.sheet import Point

ICONS = grids("""
    .......oot.. ..cccccccccc ...wwllll...
    .....ooottt. .cyyooyyyyyo ..wllllllln.
    ...oootttbtb cyyyyyyooyot .wllllllnss.
    .oootttbttbb ooooooooott. .nlllllnsssq
    .ccytttttbb. .bbbbbbbbbbc .nnnnlnssssq
    cyooytbbbb.. .cyyyyyooyyo lnnnnnnswlln
    cocyotbb.... cyyooyyyyyot nnsnnnsqlnns
    yoyoobb..... ooooooooott. nnnsnnsqnnss
    .yoob....... ............ .sssssqqssq.
    ............ ............ ............
""")

LOG_LOAD = """
    ..........ot........
    .oooooooootooooccy..
    ootttbtttttttocooyo.
    tttttttbbttttyocyoo.
    btbbtttttttbbyooyoo.
    .bbbbbbbbbbbbbyooo..
"""
PLANK_LOAD = """
    ..ccccccccccccccccccyy
    ..yyyooyyyyyyyyoyyyyoo
    ..tttttttttttttttttttt
    ccccccccccccccccccyy..
    yyyyyyyyooyyyyyyyyoo..
"""
STONE_LOAD = """
    ....wwlll.......
    ..wwllllllns....
    .wlllllllnssswl.
    .nlllllnnsssllln
    lnnnnsnnnssqnnss
    nnnnsnnnsssqnssq
    .ssssssssqqqssq.
"""

LOG = """
    ..oot.
    .otttb
    .ccytb
    cyyyob
    cytyo.
    yyyoo.
    .ooo..
"""
PLANK = """
    ccccccccccccc
    cyyooyyyyyyyy
    yyyyyyyyooyyy
    ooooooooooott
"""
BLOCK = """
    .wllll
    wlllls
    nnnnss
    nnnnsq
    ssssq.
"""

# Where the pieces of a small, a medium and a large heap lie, in drawing order.
LOG_HEAPS = (
    ((0, 0), (6, 0)),
    ((0, 0), (6, 0), (3, -5)),
    ((0, 0), (6, 0), (12, 0), (3, -5), (9, -5)),
)
PLANK_HEAPS = (
    ((0, 0),),
    ((0, 0), (2, -4)),
    ((0, 0), (2, -3), (0, -6), (1, -9)),
)
STONE_HEAPS = (
    ((0, -1), (5, 0)),
    ((3, -4), (0, 0), (7, 0)),
    ((4, -8), (8, -4), (1, -4), (10, 0), (0, 0), (5, 1)),
)


def sprites() -> dict[str, Pixels]:
    drawn: dict[str, Pixels] = {}
    for name, icon, load, piece, heaps in zip(
        ("log", "plank", "stone"),
        ICONS,
        (LOG_LOAD, PLANK_LOAD, STONE_LOAD),
        (LOG, PLANK, BLOCK),
        (LOG_HEAPS, PLANK_HEAPS, STONE_HEAPS),
        strict=True,
    ):
        drawn[f"ware.{name}"] = icon.outlined().cornered()
        drawn[f"load.{name}"] = grid(load).outlined().standing().moved(0, -CARRY_HEIGHT - 1)
        drawn |= numbered(f"pile.{name}", [_heap(grid(piece), places) for places in heaps])
    return drawn


def _heap(piece: Pixels, places: tuple[Point, ...]) -> Pixels:
    # Plum between the pieces and ink only around the whole keeps a heap from turning into a lattice.
    seamed = sum((piece.outlined("p").moved(*place) for place in places), Pixels())
    solid = sum((piece.moved(*place) for place in places), Pixels())
    return (solid.outlined() + seamed.where(lambda x, y: (x, y) in solid.letters)).standing()
