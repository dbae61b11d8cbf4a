"""The Long Winter: one clearing on the shore of a lake, in a spruce forest that hides two barrows."""

from pathlib import Path

import numpy as np

from game.mapmaking.fields import Field, Mask, grown
from game.mapmaking.planting import DECOR, strew
from game.mapmaking.shapes import Plan, union
from game.mapmaking.tmx import MapObject, write_tmx
from tools.art.sheet import ASSETS
from tools.maps.dressing import Landscape

WIDTH, HEIGHT = 56, 48

OBJECTS = (
    MapObject("building", "Lake Hall", (20, 23), (5, 4), {"kind": "hall"}),
    MapObject("building", "Lake Beacon", (29, 25), (3, 3), {"kind": "beacon"}),
    MapObject("building", "Old House", (16, 25), (3, 3), {"kind": "house"}),
    MapObject("barrow", "Marshlight Howe", (45, 6), (3, 3), {"monster": "wisp"}),
    MapObject("barrow", "Toadstool Barrow", (7, 6), (3, 3)),
    MapObject("warden", "Warden", (27, 25)),
    MapObject("pawn", "Sigrid", (21, 28), properties={"traits": "green_thumb"}),
    MapObject("pawn", "Torvald", (18, 29), properties={"traits": "woodwise, glutton"}),
    MapObject("pawn", "Runa", (24, 28), properties={"traits": "frugal"}),
    MapObject("pawn", "Eskil", (26, 23), properties={"traits": "green_thumb, dreamer"}),
    MapObject("pawn", "Inga", (26, 29), properties={"traits": "hearthwise"}),
    MapObject("pawn", "Stig", (33, 28), properties={"traits": "handy"}),
    MapObject("pawn", "Tove", (29, 30)),
    MapObject("pawn", "Gunnar", (34, 25)),
    MapObject("pile", "hall logs", (21, 24), properties={"ware": "log", "count": 24}),
    MapObject("pile", "hall planks", (22, 24), properties={"ware": "plank", "count": 16}),
    MapObject("pile", "hall stone", (23, 24), properties={"ware": "stone", "count": 14}),
    MapObject("pile", "hall bread", (21, 25), properties={"ware": "bread", "count": 54}),
    MapObject("pile", "hall arms", (22, 25), properties={"ware": "arms", "count": 2}),
)

INLET = ((24, -2, 1), (26, 3, 1.1), (23.5, 7, 1.1), (26, 12, 1.4))
OUTLET = ((36, 17, 1.6), (42, 19, 1.3), (47, 18.8, 1.3), (50, 23, 1.3), (49, 28, 1.2), (53, 33, 1.3), (58, 34, 1.3))
FORD_COLUMNS = (43, 45)
WISP_TRACK = ((31, 28.5, 0.8), (36, 27.5, 0.7), (43, 24.5, 0.7), (44.2, 19, 0.8), (44, 14, 0.6), (46.5, 9, 0.7))
SLIME_TRACK = ((20, 28, 0.7), (15, 29, 0.6), (13.5, 24, 0.6), (14.5, 18, 0.6), (11, 13, 0.6), (8.5, 9, 0.7))
LANE = ((20, 28, 0.7), (23, 27.7, 0.9), (27, 28.6, 0.8), (31, 28.5, 0.9))
SHORE_WALK = ((27, 28.5, 0.6), (26.3, 25, 0.6), (27, 21.5, 0.7))
# Gaps in the canopy, as x, y, half-width and half-height.
GLADES = ((5, 39, 2.4, 2.8), (50, 42, 2.8, 2.6), (34, 4, 2.6, 2.4), (17, 4, 2, 2.4))
LANDMARKS = {
    "berries": (
        *((16, 31), (15, 33), (17, 33), (16, 35), (14, 35), (17, 37), (15, 37), (16, 39), (18, 31), (13, 32)),
        *((17, 22), (18, 20), (16, 20), (19, 22), (36, 25), (38, 24), (39, 28), (41, 27), (40, 30), (42, 30)),
        *((41, 33), (40, 35), (42, 36), (40, 38), (20, 44), (23, 44), (26, 45), (34, 44)),
    ),
    "boulder": (
        *((12, 27), (11, 29), (12, 30), (12, 22), (11, 28), (19, 18), (20, 19), (17, 17), (39, 21), (40, 22)),
        *((31, 16), (6, 12), (12, 10)),
    ),
    "standing stone": ((43, 8), (49, 8), (42, 11), (50, 11)),
    "broken stone": ((48, 13),),
    "dead tree": ((5, 7), (11, 7), (4, 11), (13, 12), (44, 5)),
    "autumn birch": ((29, 15), (15, 21), (41, 23), (37, 11), (19, 13), (43, 33), (4, 38), (51, 41), (35, 3)),
    "autumn oak": ((30, 16),),
}
STUMPS = ((14, 30), (14, 38), (18, 41), (42, 28), (39, 41), (15, 23))


def write(path: Path) -> None:
    plan = Plan(WIDTH, HEIGHT)
    land = Landscape(WIDTH, HEIGHT, seed="winter")
    lake = union(plan.oval(29, 15.5, 9.5, 5.6), plan.oval(23.5, 17.5, 3.5, 3), plan.oval(34, 18.5, 4, 3.4))
    lake = np.maximum(lake + plan.wobble("lake", 3.5) * 0.6, -plan.oval(30.3, 16.2, 2.3, 1.6))
    water = union(lake, plan.stroke(INLET), plan.stroke(OUTLET))
    haunts = union(plan.oval(46.5, 10.5, 5.8, 6), plan.oval(8.5, 10.5, 5.8, 6))
    tor = union(plan.oval(9.5, 24.5, 2.6, 3), plan.oval(7.5, 27, 2.6, 2))
    clearing = union(plan.oval(28.5, 33.5, 15, 12.5, squareness=3.2), plan.oval(14, 27, 4.5, 7), haunts)
    rides = union(plan.stroke(WISP_TRACK), plan.stroke(SLIME_TRACK)) - 1.4
    forest = union(clearing + plan.wobble("spruces", 3.5) * 0.9, rides, lake - 1.3, water - 0.5, tor - 0.8)
    forest = union(forest, *(plan.oval(*glade) for glade in GLADES))

    land.cover(_materials(plan, water, forest, haunts, tor))
    _dress(land, *map(plan.per_cell, (lake, forest, haunts, tor, plan.wobble("stands", 7))))
    write_tmx(path, land, OBJECTS, {"scenario": "winter.toml"})


def _materials(plan: Plan, water: Field, forest: Field, haunts: Field, tor: Field) -> dict[str, Mask]:
    dapple = plan.wobble("glade", 5) * 0.9 + plan.wobble("fine glade", 2.4) * 0.75
    tracks = union(*map(plan.stroke, (WISP_TRACK, SLIME_TRACK, LANE, SHORE_WALK)), plan.oval(30.5, 27.3, 3.2, 2.3))
    return {
        "sunlight": (dapple > 0.3) & (forest < -2.5) & (haunts > 3),
        "shade": (forest + dapple * 1.3 > -1.6) & (water + dapple * 0.5 > 1) | (haunts + dapple < 2),
        "gloom": (forest + dapple * 0.6 > 0.6) | (haunts + dapple * 2 < -2.5),
        "sand": (plan.oval(29, 21.5, 8, 2.6) < 0) & (water + dapple * 0.3 < 1.4),
        "dirt": tracks + plan.wobble("verges", 2.5) * 0.2 < 0,
        "cobbles": union(plan.oval(30.5, 27.1, 2.6, 2), plan.oval(22.5, 27.2, 1.8, 1)) < 0,
        "ruins": plan.oval(46.5, 9.8, 3, 2.2) + dapple * 0.5 < 0,
        "rock": tor < 0,
        "water": water < 0,
        "depths": water + plan.wobble("depths", 3) * 0.3 < -1.2,
        "ford": (plan.x > FORD_COLUMNS[0]) & (plan.x < FORD_COLUMNS[1]),
    }


def _dress(land: Landscape, lake: Field, forest: Field, haunts: Field, tor: Field, stands: Field) -> None:
    terrain, free = land.terrain(), ~land.around(OBJECTS)
    lawn, grass, water = land.lawn() & free, (terrain == "grass") & free, terrain == "water"
    strew(land, lawn, {"tufts": 0.1, "pebbles": 0.012})
    land.drift(lawn & (forest < 0) & (forest > -4), "bilberries", 14)
    land.drift(lawn & (forest < -2) & (haunts > 0), "daisies", 7)
    land.drift(lawn & (forest < -2) & (haunts > 0), "ferns", 5)
    land.drift(lawn & (forest < -2) & (haunts > 0), "leaves", 10)
    verge = {"ferns": 0.14, "cones": 0.14, "mushrooms": 0.07, "stump": 0.015, "fallen log": 0.02}
    strew(land, lawn & (abs(forest) < 1.5), verge)
    strew(land, lawn & (haunts < 0), {"barrow caps": 0.2, "bones": 0.05})
    strew(land, grass & grown(water), {"reeds": 0.45, "pebbles": 0.1})
    land.drift(water & ~grown(~water) & (lake > -2.2), "lily pads", 4)
    land.place({"stump": STUMPS, "leaves": LANDMARKS["autumn birch"]}, DECOR)

    wooded = grass & (forest > 0)
    land.stand(wooded & (forest < 1.5), ("spruce", "young spruce"))
    land.stand(wooded & (forest >= 1.5), ("spruce",) * 7 + ("dark pine",), share=0.93)
    land.stand(wooded & (stands > 0.45), ("young spruce",), share=0.6)
    land.stand(wooded & (lake < 3.2), ("larch", "larch", "autumn birch"), share=0.5)
    land.stand(wooded & (forest < 2) & (haunts > 3), ("larch",), share=0.1)
    land.raise_crags(tor < 0, "low crag", ("crag", "bluff"))
    land.place(LANDMARKS)


if __name__ == "__main__":
    write(ASSETS.parent / "maps" / "winter.tmx")
