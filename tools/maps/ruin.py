"""Stormhaven: a cobbled harbour town on a grey coast, with every roof but the hall's broken by the gales."""

from pathlib import Path

import numpy as np

from game.mapmaking.fields import Field, Mask
from game.mapmaking.shapes import union
from tools.maps.sketching import MAPS, Sketch, barrow, building, pawn, stock, warden

SIZE = (60, 47)
TILESETS = ("ground", "sea", "decor", "props", "trees", "barrens", "wayside", "landmarks")
# Timber once stopped the gaps in the town's stone wall.
PALISADE = ((18, 18), (19, 18), (20, 18), (45, 26), (46, 26), (47, 26))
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
    *(building("wall", f"Old Wall {n}", cell, damaged="true") for n, cell in enumerate(PALISADE, 1)),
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

# The waterline as (x, y). It runs under the quay's edge.
COAST = ((0, 39), (5, 38), (10, 35.5), (15, 35), (18, 33.8), (46, 33.8), (51, 33), (54, 29), (57, 26), (60, 25))
# Paving as left, top, right and bottom: High Street, the market, the two wynds and the waterfront.
STREETS = ((15, 23, 48, 25), (23, 21, 37, 26), (23.5, 25, 25.5, 31), (34, 25, 36, 31), (16, 31, 47, 34))
QUAY_AND_MOLE = ((17, 33, 47, 34), (43, 34, 46, 42), (33, 40, 46, 42), (32, 39, 35, 42))
JETTIES = ((22, 34, 24, 38), (29, 34, 31, 36))
LANES = (
    ((16, 24, 0.8), (11, 24, 0.8), (6, 26, 0.7), (-1, 25, 0.7)),
    ((42.5, 23, 0.7), (42.3, 18, 0.65), (43.4, 14, 0.7)),
    ((23, 22, 0.6), (22.5, 17, 0.6), (18.5, 15.4, 0.8)),
    ((17, 32.5, 0.7), (13, 33.4, 0.7)),
    ((47, 24, 0.8), (51, 23.5, 0.7), (54, 21, 0.6), (54.5, 17, 0.55), (55.5, 13, 0.6)),
)
BARROW_RIDE = ((10, 13, 2), (14, 16.5, 1.8), (18, 16, 2))
CRAGS = ((17.5, 11, 3, 2), (58.5, 23, 3, 2.6), (2, 37.5, 3.5, 2))
# Floors whose houses are gone, and the barrows' thresholds.
OLD_FLOORS = ((50, 28, 1.8, 1.5), (9.5, 11.8, 1.8, 1.4), (55.5, 11.8, 1.8, 1.4))
FLOTSAM = {
    "bollard": ((19, 33), (26, 33), (33, 33), (40, 33), (43, 37), (38, 40), (45, 41)),
    "old pile": ((29, 37), (30, 38), (29, 39), (11, 37), (11, 39)),
    "planks": ((31, 37), (28, 38), (13, 41), (19, 42), (20, 40), (37, 37), (50, 38), (49, 40)),
}
LANDMARKS = {
    "old wall": (
        *((16, 18), (17, 18), (13, 26), (14, 26), (15, 26), (43, 26), (44, 26), (48, 26), (49, 26), (51, 26)),
        *((27, 26), (28, 26), (31, 26), (49, 21), (50, 21), (51, 21)),
    ),
    "broken pillar": ((15, 22), (48, 22), (32, 39), (36, 21)),
    "fallen pillar": ((30, 20), (50, 28), (34, 41)),
    "cargo": ((24, 32), (41, 32), (17, 32), (44, 38)),
    "wreck": ((16, 41),),
    "boat": ((25, 36), (40, 36)),
    "beached boat": ((9, 34), (49, 32)),
    "wet crag": ((6, 41), (8, 42), (55, 33), (57, 31), (52, 39), (13, 42)),
    "oak": (
        *((16, 20), (14, 19), (15, 18), (21, 19), (20, 7), (19, 8), (18, 7), (17, 6), (16, 8), (14, 30), (11, 27)),
        *((45, 30), (53, 26), (10, 29), (51, 17), (48, 6), (47, 4), (30, 19), (36, 19), (37, 18), (41, 18), (22, 27)),
    ),
    "berries": ((20, 16), (21, 14), (15, 16), (17, 26), (19, 26), (21, 26), (38, 26), (40, 26), (41, 27)),
    "boulder": ((15, 13), (20, 12), (20, 10), (14, 11), (48, 30), (12, 27), (52, 12), (57, 14)),
    "dead tree": ((6, 9), (12, 8), (52, 8), (58, 9), (51, 29)),
}


def write(path: Path) -> None:
    sketch = Sketch("ruin", SIZE, OBJECTS, TILESETS)
    sketch.substitute(gloom="leaf mould", sand="shingle")
    dapple = sketch.dapple
    streets, quay, jetties = sketch.boxes(*STREETS), sketch.boxes(*QUAY_AND_MOLE), sketch.boxes(*JETTIES)
    # The shore wanders only beyond the ends of the quay.
    wild = np.clip(abs(sketch.x - 32.5) / 3 - 5, 0, 1)
    sea = np.interp(sketch.x, *np.transpose(COAST)) - sketch.y + sketch.wobble("coast", 3) * 0.7 * wild
    haunts = sketch.ovals((9.5, 11.5, 4.5, 5), (55.5, 11.5, 4.5, 5))
    crags = sketch.ovals(*CRAGS) + dapple * 0.3
    lanes = sketch.strokes(*LANES)
    common = union(sketch.oval(35, 18.5, 21, 15.5, 5), haunts, sketch.stroke(BARROW_RIDE))
    wood = union(common + sketch.wobble("hanger", 4) * 0.8, sea - 5, lanes - 1.2, sketch.oval(13.5, 22.5, 2.5, 2.5))

    sketch.layers.lay_ground(
        {
            "sunlight": (dapple > 0.5) & (wood < -3) & (streets > 5),
            "shade": (wood + dapple * 1.5 > -2) | (haunts + dapple < 1) | (streets + dapple * 2 < 2.4) & (sea > 3),
            "gloom": (wood + dapple * 1.2 > -0.4) & (haunts + dapple > 0),
            "sand": (sea + dapple * 0.6 < 2.6) & (abs(sketch.x - 32) > 13),
            "dirt": lanes < 0,
            "cobbles": streets < 0,
            "ruins": sketch.ovals(*OLD_FLOORS) + dapple * 0.4 < 0,
            "rock": crags < 0,
            "water": sea < 0,
            "depths": np.maximum(sea + 4.5, 2 - quay) + sketch.wobble("swell", 4) * 1.5 < 0,
        }
    )
    sketch.lay_pier("flags", sketch.inside(quay))
    sketch.lay_pier("deck", sketch.inside(jetties))
    _plant(sketch, sketch.per_cell(wood), sketch.inside(haunts))
    _wreck(sketch, sketch.inside(streets - 1), sketch.inside(sea + 1.5) & ~sketch.inside(union(quay, jetties) - 1.2))
    sketch.plant(sketch.inside(crags + 0.3), {"grey crag": 1})
    sketch.place(LANDMARKS)
    sketch.write(path)


def _plant(sketch: Sketch, wood: Field, haunts: Mask) -> None:
    lawn = sketch.lawn()
    sketch.strew(lawn, {"tufts": 0.08, "dry tufts": 0.08, "leaves": 0.06})
    sketch.strew(lawn & sketch.inside(sketch.wobble("heath", 4) + 0.45), {"heather": 0.5, "gorse": 0.12})
    sketch.strew(lawn & sketch.inside(sketch.wobble("leaf drifts", 5) + 0.3), {"leaves": 0.6})
    sketch.strew(lawn & (abs(wood) < 2), {"leaves": 0.4, "mushrooms": 0.05, "fallen log": 0.04})
    sketch.strew(lawn & haunts, {"barrow caps": 0.14, "bones": 0.07})
    sketch.plant(sketch.free("grass") & (wood > 0), {"oak": 4, "birch": 1, "dark pine": 3}, density=0.92)


def _wreck(sketch: Sketch, town: Mask, open_sea: Mask) -> None:
    """Strew what the gales have thrown about."""
    sketch.strew(sketch.free("dirt", "grass") & town, {"slates": 0.08, "planks": 0.06, "leaves": 0.12})
    sketch.strew(sketch.free("dirt") & town, {"puddle": 0.04})
    sketch.strew(sketch.free("sand"), {"wrack": 0.3, "driftwood": 0.08, "planks": 0.06})
    sketch.strew(open_sea, {"whitecap": 0.22})
    sketch.litter(FLOTSAM)


if __name__ == "__main__":
    write(MAPS / "ruin.tmx")
