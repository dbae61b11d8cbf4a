"""Stormhaven: a cobbled harbour town on a grey coast, with every roof but the hall's broken by the gales."""

from pathlib import Path

import numpy as np

from game.mapmaking.fields import Field, Mask
from game.mapmaking.shapes import union
from tools.maps.sketching import MAPS, Sketch, barrow, building, pawn, stock, warden

SIZE = (60, 47)
# What is left of the town wall.
OLD_WALL = (
    *((x, 18) for x in (17, 18, 19, 20)),
    *((47, y) for y in (26, 27, 28, 29)),
    *((x, 26) for x in (45, 46)),
    *((13, y) for y in (26, 27, 28)),
    *((x, 26) for x in (14, 15)),
)
OBJECTS = (
    building("hall", "Harbour Hall", (25, 18)),
    building("beacon", "Harbour Light", (32, 20)),
    building("house", "Netmaker's House", (16, 28), damaged="true"),
    building("house", "Pilot's House", (20, 28), damaged="true"),
    building("house", "Chandler's House", (37, 28), damaged="true"),
    building("house", "Cooper's House", (41, 28), damaged="true"),
    building("woodcutter", "Wood Yard", (12, 21), damaged="true"),
    building("sawmill", "Shipwrights' Saw", (17, 20), damaged="true"),
    building("fisher", "Fish Shed", (12, 31), damaged="true"),
    building("farm", "Town Farm", (44, 20), damaged="true"),
    building("farm", "Top Farm", (41, 11), damaged="true"),
    building("mill", "Gale Mill", (38, 20), damaged="true"),
    building("bakery", "Great Oven", (30, 28), damaged="true"),
    building("quarry", "Mole Quarry", (17, 13), damaged="true"),
    building("carpenter", "Boat Shop", (26, 28), damaged="true"),
    building("brazier", "Market Brazier", (23, 22), damaged="true"),
    building("brazier", "Quay Brazier", (36, 33), damaged="true"),
    *(building("wall", f"Old Wall {n}", cell, damaged="true") for n, cell in enumerate(OLD_WALL, 1)),
    barrow("pink_slime", "Weeping Barrow", (8, 8)),
    barrow("vampire_bat", "Wreckers' Barrow", (54, 8)),
    warden((35, 24)),
    pawn("Hilde", (26, 23), traits="hearthwise"),
    pawn("Perrin", (29, 24), traits="handy"),
    pawn("Runa", (31, 23), traits="green_thumb"),
    pawn("Eskil", (24, 25), traits="woodwise"),
    pawn("Maud", (28, 25)),
    pawn("Wat", (32, 25), traits="glutton"),
    *stock((25, 18), log=30, plank=14, stone=12, fish=42, tools=2, arms=2),
)

# The waterline as (x, y). It is level along the quay.
COAST = ((0, 39), (5, 38), (10, 35.5), (15, 35), (18, 34), (47, 34), (51, 33), (54, 29), (57, 26), (60, 25))
# Paving as left, top, right and bottom: High Street, the market, the two wynds and the quay.
STREETS = ((15, 23, 48, 25), (23, 21, 37, 26), (23.5, 25, 25.5, 31), (34, 25, 36, 31), (16, 31, 47, 34))
MOLE = ((43, 34, 46, 42), (33, 40, 46, 42))
LANES = (
    ((16, 24, 0.8), (11, 24, 0.8), (6, 26, 0.7), (-1, 25, 0.7)),
    ((42.5, 23, 0.7), (42.3, 18, 0.65), (43.4, 14, 0.7)),
    ((23, 22, 0.6), (22.5, 17, 0.6), (18.5, 15.4, 0.8)),
    ((17, 32.5, 0.7), (13, 33.4, 0.7)),
    ((47, 24, 0.8), (51, 23.5, 0.7), (54, 21, 0.6)),
)
CRAGS = ((17.5, 11, 3, 2), (58.5, 23, 3, 2.6), (2, 37.5, 3.5, 2))
LANDMARKS = {
    "oak": (
        (15, 21),
        (16, 20),
        (14, 19),
        (15, 18),
        (21, 19),
        (20, 7),
        (19, 8),
        (18, 7),
        (17, 6),
        (16, 8),
        (14, 28),
        (14, 30),
        (44, 30),
        (52, 27),
        (10, 29),
        (52, 17),
    ),
    "berries": ((20, 16), (21, 14), (15, 16), (17, 26), (19, 26), (21, 26), (38, 26), (40, 26), (42, 26)),
    "boulder": ((15, 13), (20, 12), (20, 10), (14, 11), (48, 30), (49, 28), (12, 27), (16, 18), (52, 12), (57, 14)),
    "dead tree": ((6, 9), (12, 8), (52, 8), (58, 9), (50, 31)),
}


def write(path: Path) -> None:
    sketch = Sketch("ruin", SIZE, OBJECTS)
    dapple = sketch.dapple
    streets, mole = (union(*(sketch.box(*box) for box in boxes)) for boxes in (STREETS, MOLE))
    wild = np.clip(abs(sketch.x - 32.5) / 3 - 5, 0, 1)
    sea = np.interp(sketch.x, *np.transpose(COAST)) - sketch.y + sketch.wobble("coast", 3) * 0.7 * wild
    water = np.maximum(sea, -mole)
    haunts = sketch.ovals((9.5, 11.5, 4.5, 5), (55.5, 11.5, 4.5, 5))
    lanes = sketch.strokes(*LANES)
    common = union(sketch.oval(35, 18, 21, 16.5, 5), haunts, sketch.stroke(((10, 13, 2), (14, 16.5, 1.8), (18, 16, 2))))
    wood = union(common + sketch.wobble("hanger", 4) * 0.8, sea - 5, lanes - 1.2, sketch.oval(13.5, 22.5, 2.5, 2.5))

    sketch.layers.lay_ground(
        {
            "shade": (wood + dapple > -2) | (dapple > 0.35) | (haunts < 1),
            "gloom": (wood + dapple * 0.6 > 1.4) | (haunts + dapple * 1.5 < -2),
            "sand": (sea + dapple * 0.6 < 2.4) & (wild > 0),
            "dirt": lanes < 0,
            "cobbles": union(streets, mole) < 0,
            "rock": sketch.ovals(*CRAGS) + dapple * 0.3 < 0,
            "water": water < 0,
            "depths": water + sketch.wobble("swell", 4) < -2.6,
        }
    )
    _plant(sketch, sketch.per_cell(wood), sketch.inside(haunts))
    sketch.write(path)


def _plant(sketch: Sketch, wood: Field, haunts: Mask) -> None:
    lawn = sketch.lawn()
    sketch.strew(lawn, {"tufts": 0.1, "leaves": 0.04})
    sketch.strew(lawn & (abs(wood) < 2), {"leaves": 0.4, "mushrooms": 0.05, "fallen log": 0.04})
    sketch.strew(lawn & haunts, {"barrow caps": 0.14, "bones": 0.07})
    sketch.plant(sketch.free("grass") & (wood > 0), {"oak": 4, "birch": 1, "dark pine": 3}, density=0.92)
    sketch.place(LANDMARKS)


if __name__ == "__main__":
    write(MAPS / "ruin.tmx")
