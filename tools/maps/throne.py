"""The Barrow King: the last green ground on an ashen heath, and the old way that leads from it to his door."""

from pathlib import Path

import numpy as np

from game.mapmaking.fields import Field, Mask, grown
from game.mapmaking.planting import strew
from game.mapmaking.shapes import Plan, union
from game.mapmaking.tmx import MapObject, write_tmx
from tools.art.sheet import ASSETS
from tools.maps.dressing import Landscape

WIDTH, HEIGHT = 64, 56
VETERAN: dict[str, str | int] = {"trade": "soldier", "attack": 1, "health": 1}

OBJECTS = (
    MapObject("building", "Last Hall", (24, 39), (5, 4), {"kind": "hall"}),
    MapObject("building", "Last Beacon", (31, 39), (3, 3), {"kind": "beacon"}),
    MapObject("building", "West House", (22, 45), (3, 3), {"kind": "house"}),
    MapObject("building", "Middle House", (26, 46), (3, 3), {"kind": "house"}),
    MapObject("building", "South House", (27, 50), (3, 3), {"kind": "house"}),
    MapObject("building", "Sawmill", (19, 39), (4, 3), {"kind": "sawmill"}),
    MapObject("building", "Fisher", (22, 50), (3, 2), {"kind": "fisher"}),
    MapObject("building", "Muster Yard", (30, 45), (4, 3), {"kind": "training_yard"}),
    MapObject("building", "Ash Mine", (21, 29), (3, 2), {"kind": "mine"}),
    MapObject("barrow", "King's Barrow", (31, 6), (3, 3), {"monster": "barrow_king"}),
    MapObject("barrow", "Archers' Howe", (14, 13), (3, 3), {"monster": "skeleton_archer"}),
    MapObject("barrow", "Troll Mound", (48, 14), (3, 3), {"monster": "troll"}),
    MapObject("warden", "Warden", (30, 38)),
    MapObject("pawn", "Ulric", (29, 37), properties={**VETERAN, "weapon": "spear"}),
    MapObject("pawn", "Gytha", (34, 37), properties={**VETERAN, "weapon": "spear"}),
    MapObject("pawn", "Wren", (35, 40), properties={**VETERAN, "weapon": "bow"}),
    MapObject("pawn", "Dunstan", (23, 37), properties={"trade": "miner", "rank": 1, "traits": "stoneborn"}),
    MapObject("pawn", "Maud", (25, 44), properties={"traits": "hearthwise"}),
    MapObject("pawn", "Leof", (19, 43), properties={"traits": "woodwise"}),
    MapObject("pawn", "Thea", (28, 44), properties={"traits": "green_thumb"}),
    MapObject("pawn", "Perrin", (30, 43), properties={"traits": "quick_study, clumsy"}),
    MapObject("pawn", "Orla", (22, 43), properties={"traits": "diligent, fears_the_dark"}),
    MapObject("pawn", "Ivo", (34, 43)),
    MapObject("pawn", "Brida", (25, 49)),
    MapObject("pile", "hall logs", (25, 40), properties={"ware": "log", "count": 40}),
    MapObject("pile", "hall planks", (26, 40), properties={"ware": "plank", "count": 24}),
    MapObject("pile", "hall stone", (27, 40), properties={"ware": "stone", "count": 24}),
    MapObject("pile", "hall bread", (28, 40), properties={"ware": "bread", "count": 90}),
    MapObject("pile", "hall iron", (25, 41), properties={"ware": "iron", "count": 4}),
    MapObject("pile", "hall tools", (26, 41), properties={"ware": "tools", "count": 2}),
    MapObject("pile", "hall arms", (27, 41), properties={"ware": "arms", "count": 3}),
    MapObject("pile", "hall emberstone", (28, 41), properties={"ware": "emberstone", "count": 1}),
)

# The great mound's top-left cell, and its width.
MOUND = ((25, 0), 15)
WAY = ((32.5, 9, 1.7), (32.5, 22, 1.5), (32.5, 31, 1.3), (32.5, 37, 0.8))
SIDE_WAYS = (
    ((32, 22.5, 0.8), (24, 22, 0.7), (16, 20, 0.7), (15.5, 16, 1.2)),
    ((33, 22.5, 0.8), (41, 23, 0.7), (49, 21, 0.7), (49.5, 17, 1.2)),
)
LANES = (
    ((16.5, 44.6, 0.6), (21, 43, 0.7), (26.5, 43.7, 0.9), (32.5, 42.6, 0.9)),
    ((23.5, 43, 0.6), (23.4, 38, 0.6), (23.2, 35, 0.6)),
    ((25.5, 44, 0.6), (25.4, 49, 0.6), (25.5, 53, 0.6)),
)
MINERS_TRACK = ((23.2, 36, 0.8), (22.5, 32, 0.9), (14, 32.3, 0.7))
SEAM = ((12, 30.5, 1.8), (17, 29.5, 2.2), (23, 30, 2), (27, 29, 1.6))
# x, y, half-width and half-height.
POOLS = (
    *((23.5, 16.5, 3.4, 2), (21.5, 18, 2, 1.3), (41.5, 17.5, 2.8, 2.2), (43.5, 29, 4.4, 2.2), (47, 30.6, 2.6, 1.6)),
    *((7, 23, 3.4, 2.2), (56, 26, 2.4, 1.6), (45, 8, 3, 1.6), (18.5, 7, 2.4, 1.4), (5, 37, 2, 1.4), (59, 50, 2, 1.5)),
)
TORS = ((15.5, 12, 4.4, 1.8), (50.5, 12.6, 5, 2), (54.5, 15, 2, 2.4), (13, 26.4, 4, 1.5), (37.5, 33.5, 1.6, 1.3))
LANDMARKS = {
    "standing stone": (
        *((x, y) for x in (29, 35) for y in (16, 19, 25, 28, 31, 34) if (x, y) not in ((35, 19), (29, 28), (35, 34))),
        *((27, 14), (37, 14), (25, 11), (39, 11), (12, 17), (17, 18)),
    ),
    "broken stone": ((35, 19), (29, 28), (35, 34), (26, 24), (39, 21), (21, 23), (45, 24), (13, 20)),
    "ore": (
        *((13, 30), (14, 29), (15, 30), (14, 31), (17, 29), (18, 30), (19, 29), (18, 28), (22, 29), (22, 30)),
        *((25, 29), (26, 30), (27, 29), (26, 28), (20, 30), (24, 30)),
    ),
    "boulder": (
        *((26, 35), (27, 34), (27, 36), (20, 35), (19, 34), (38, 35), (39, 35), (40, 34), (18, 35)),
        *((46, 17), (52, 18), (53, 20), (47, 19), (10, 29)),
    ),
    "berries": (
        *((19, 46), (20, 45), (17, 46), (31, 51), (33, 50), (32, 53), (34, 52), (31, 49), (26, 37), (28, 37)),
        *((20, 37), (18, 38), (36, 52), (38, 53)),
    ),
    "autumn oak": ((21, 36), (40, 53)),
}


def write(path: Path) -> None:
    plan = Plan(WIDTH, HEIGHT)
    land = Landscape(WIDTH, HEIGHT, seed="throne")
    green = union(plan.oval(26, 45.5, 17.5, 10.3, squareness=2.6), plan.oval(44, 45, 13, 8.8, squareness=3.5))
    green = union(green, plan.oval(47, 37, 5, 2.8), plan.oval(56, 43, 3.5, 4), plan.oval(44, 53, 6, 3))
    green += plan.wobble("blight", 3.5) * 0.8
    ways = union(*map(plan.stroke, (WAY, *SIDE_WAYS)), plan.oval(32.5, 11.5, 5.6, 3.4), plan.oval(32.5, 22.5, 3, 2.3))
    pools = union(*(plan.oval(*pool) for pool in POOLS)) + plan.wobble("pools", 2.8) * 0.85
    rim = -plan.oval(32, 32, 31, 30.5, squareness=4) + plan.wobble("rim", 4) * 1.4
    rock = union(np.maximum(rim, 3 - green), *(plan.oval(*tor) for tor in TORS))

    land.cover(_materials(plan, green, ways, pools, rock))
    land.lay_picture("great mound", *MOUND)
    thickets = plan.wobble("thickets", 7) + np.clip(rim / 9, 0, 1) - 0.55
    _dress(land, *map(plan.per_cell, (green, union(ways, plan.stroke(SEAM) - 0.5), rock, thickets)))
    write_tmx(path, land, OBJECTS, {"scenario": "throne.toml"})


def _materials(plan: Plan, green: Field, ways: Field, pools: Field, rock: Field) -> dict[str, Mask]:
    dapple = plan.wobble("heath", 6) * 0.9 + plan.wobble("fine heath", 2.4) * 0.6
    decay = plan.wobble("decay", 1.7)
    pond = union(plan.oval(18, 50.5, 3.6, 2.5), plan.oval(16, 49, 2.2, 1.7))
    burnt = union(ways - 0.9, pools - 0.9, rock - 1.2, plan.oval(32.5, 7, 12, 9))
    return {
        "shade": (green < 0) & (plan.x + dapple * 3 < 17),
        "sunlight": (green < 1) & (plan.x > 18) & ((dapple > 0.5) | (green + dapple * 1.5 > -1)),
        "withered": green + decay * 0.5 > -0.1,
        "heath": green + decay * 0.5 + dapple * 0.9 > 0.9,
        "ash": (green + dapple * 1.6 > 2.8) & ((plan.wobble("heather", 6) + decay * 0.3 < 0.25) | (burnt < 1)),
        "cinders": (green > 2) & (burnt + dapple < 0),
        "scree": (union(plan.stroke(SEAM), plan.stroke(MINERS_TRACK)) + dapple * 0.5 < 0) & (green > 0),
        "dirt": (union(*map(plan.stroke, LANES)) + decay * 0.2 < 0),
        "flagstones": ways + decay * 1.05 < 0,
        "cobbles": union(plan.oval(32.5, 41, 2.9, 2.3), plan.oval(26.5, 43.2, 2, 1)) < 0,
        "mire": pools < 0,
        "water": pond + dapple * 0.3 < 0,
        "depths": pond < -1.1,
    }


def _dress(land: Landscape, green: Field, ways: Field, rock: Field, thickets: Field) -> None:
    terrain, free = land.terrain(), ~land.around(OBJECTS)
    lawn, grass = land.lawn() & free, (terrain == "grass") & free
    waste = (terrain == "dirt") & (green > 1) & (ways > 0.3) & free & (land.grids["mire"] == 0)
    waste &= land.grids["great mound"] == 0
    strew(land, grass & (green < 1.5) & (land.grids["dirt"] == 0), {"tufts": 0.1, "leaves": 0.03})
    strew(land, grass & (abs(green) < 1), {"dead grass": 0.3})
    for kind, drifts in (("poppies", 7), ("daisies", 6)):
        land.drift(lawn, kind, drifts)
    strew(land, grass & grown(terrain == "water"), {"reeds": 0.45})
    strew(land, waste, {"dead grass": 0.09, "bones": 0.035, "pebbles": 0.02, "ribs": 0.012})
    strew(land, waste & (land.grids["ash"] == 0), {"heather": 0.4})
    strew(land, waste & (land.grids["cinders"] > 0), {"embers": 0.07, "barrow caps": 0.04})
    strew(land, waste & (ways < 3), {"bones": 0.1, "old arms": 0.06})

    columns, rows = np.indices(green.shape)[::-1]
    wood = grass & (np.hypot((columns - 10) / 6.5, (rows - 43) / 7.5) < 1)
    land.stand(wood | grass & (rows > 53), ("oak", "oak", "birch", "pine", "pine"))
    dead = ("charred tree", "charred tree", "bleached tree")
    clear = waste & (ways > 3) & ~grown(grown(~free | (land.grids["great mound"] > 0)))
    land.stand(clear & (thickets < 0), dead, share=0.55)
    land.stand(clear, dead[1:], share=0.06)
    crags = (rock < 0) & free & (land.grids["great mound"] == 0)
    land.place({"low black crag": [(x, y) for y, x in np.argwhere(crags).tolist()]})
    land.raise_crags(crags, "low black crag", ("black crag", "black crag", "black peak"))
    land.place(LANDMARKS)


if __name__ == "__main__":
    write(ASSETS.parent / "maps" / "throne.tmx")
