"""The Long Water in spate: a camp, a toll house on an eyot, and from there two ways on to the Ferry Hall."""

from pathlib import Path

import numpy as np

from game.content.definitions import BARROW_SIDE
from game.mapmaking.fields import Field, Mask, grown
from game.mapmaking.noise import dice_for, noise
from game.mapmaking.planting import sow_flowers
from game.mapmaking.shapes import union
from game.mapmaking.tmx import MapObject
from tools.maps.sketching import MAPS, Sketch, building, pawn, stock, warden

SIZE = (86, 48)
TILESETS = ("ground", "water", "decor", "props", "trees", "groves", "wayside", "landmarks")
# Thieves have to pass the Warden's watch to get at the camp's store.
CAMP_STORE, TOLL_HOUSE = (23, 29), (38, 22)
SLIMES = {"Holm slime": (46, 9), "Reed slime": (48, 11)}
OBJECTS = (
    building("storehouse", "Camp Store", CAMP_STORE),
    building("house", "Drovers' Hut", (11, 22)),
    building("house", "Reed Cottage", (11, 17)),
    building("house", "Osier Cottage", (16, 22)),
    building("beacon", "Signal Fire", (22, 23)),
    building("storehouse", "Toll House", TOLL_HOUSE),
    building("hall", "Ferry Hall", (77, 21)),
    # It names no monster, so it sends all that the scenario lists.
    MapObject("barrow", "Carr Hollow", (5, 3), (BARROW_SIDE, BARROW_SIDE)),
    *(MapObject("monster", name, cell, properties={"kind": "pink_slime"}) for name, cell in SLIMES.items()),
    MapObject("pile", "barge's load", (45, 13), properties={"ware": "plank", "count": 12}),
    warden((24, 27)),
    pawn("Jory", (17, 26)),
    pawn("Sigrid", (20, 26), traits="handy"),
    pawn("Fenn", (14, 26), traits="fleet"),
    pawn("Maud", (18, 28), traits="green_thumb"),
    pawn("Osric", (20, 28)),
    pawn("Tilda", (15, 28)),
    *stock(CAMP_STORE, log=24, stone=8, bread=48),
    *stock(TOLL_HOUSE, fish=24, arms=2),
)

# Each bank as (y, x). They are level where a bridge is likely to meet them.
NEAR_BANK = (
    (0, 23),
    (4, 24),
    (9, 25.5),
    (15, 25),
    (19, 25.5),
    (24, 27),
    (28, 27),
    (31, 28),
    (35, 27.5),
    (40, 28),
    (44, 30),
)
FAR_BANK = ((0, 72), (5, 73.5), (10, 76), (15, 76), (19, 74.5), (24, 75), (29, 75), (34, 74), (39, 76), (44, 76))
TOLL_EYOT = ((40.5, 26, 4.7, 5.4), (42.5, 23, 2.4, 2.9), (39.5, 31, 2.2, 3))
HOLM = ((46, 11, 4.6, 4.4), (43.8, 13.7, 2.9, 2.4), (48.5, 13.3, 2.7, 2.1))
# A bar breaks each way in two, as work on a dragged stretch waits for all its planks.
BARS = ((60.5, 27, 1.7, 3.2), (61.2, 30, 1.2, 2.6), (63.5, 13, 1.7, 2.8), (63, 10.5, 1.2, 2))
SOUTH_ISLET = ((49.5, 39, 2.2, 2.2), (50, 41, 1.3, 2))
DROVE = ((-1, 29, 0.8), (5, 28.5, 0.8), (10, 26, 0.8), (18, 26.2, 0.9), (24, 27, 0.9), (28, 26.6, 1))
TOLL_ROAD = ((36.5, 26.6, 0.8), (40, 26.2, 1), (44.5, 26.6, 0.8))
FERRY_ROAD = ((74, 26.6, 1), (76, 26.6, 1), (80, 26.4, 1), (83, 28, 0.9), (87, 28.5, 0.9))
TOWPATHS = (
    ((21, 26, 0.6), (20.5, 21, 0.6), (21.5, 16, 0.6), (22.5, 12, 0.6)),
    ((21, 27, 0.6), (21.3, 31, 0.6), (22.5, 32.6, 0.7), (26, 32.6, 0.7)),
    ((43.4, 26, 0.5), (43.5, 21, 0.5)),
    ((77, 13.4, 0.6), (77.5, 15, 0.6), (76.6, 18, 0.6), (76, 22, 0.6), (76.4, 26.5, 0.6)),
)
MEADOW = (5, 27, 26, 39.5)
CLEARINGS = ((17, 25, 12, 7.5), (12.5, 19.5, 3.5, 3.5), (24, 40, 4, 3), (79, 27, 6, 8))
RAIDERS_RIDE = ((7, 8, 2), (13, 9, 1.7), (18, 12, 1.7), (21, 17, 1.7))
# Where the water runs fastest.
RACES = (
    ((29, -1, 1.2), (31, 6, 1), (30, 12, 1), (31, 19, 1.3), (32, 26, 0.9), (33, 34, 1.2), (37, 49, 1)),
    ((39, -1, 0.8), (37, 8, 1), (39, 17, 0.8), (48, 20, 1), (50, 27, 1.2), (46, 33, 0.8), (42, 49, 1)),
    ((52, -1, 0.8), (55, 5, 1.2), (55.5, 13, 1), (61, 20, 1.1), (66, 28, 0.8), (64, 36, 1.2), (58, 49, 1)),
    ((64, -1, 0.8), (66, 6, 1), (68, 13, 1), (66, 21, 1), (66, 28, 0.8)),
)
LANDING = (73, 26, 76, 28)
# Pairs of posts mark both ways: the ford, and an older one by the holm.
OLD_PILES = (
    *((x, y) for x in (28, 31, 34, 46, 49, 53, 56, 63, 66, 69) for y in (25, 28)),
    *((x, y) for x in (42, 44) for y in (17, 19)),
    *((x, y) for x in (52, 56, 59, 66, 70, 73) for y in (12, 14)),
)
FLOWER_DRIFTS = {
    "kingcups": ((20, 34, 0.5), (19, 37, 1.3), (20.5, 39, 0.6)),
    "oxeyes": ((9, 31, 0.5), (13, 30, 1), (17, 31, 0.3)),
    "lupins": ((6, 35, 0.5), (9, 38, 1), (13, 38, 0.3)),
}
LANDMARKS = {
    "willow": (
        *((24, 17), (22, 6), (27, 44), (39, 31), (42, 30), (49, 39), (75, 6), (77, 33), (79, 39), (79, 17)),
        *((21, 2), (74, 2), (78, 42)),
    ),
    "oak": ((83, 23), (80, 13)),
    "snag": ((30, 18), (64, 20), (32, 36), (36, 6), (65, 38), (56, 4)),
    "wet crag": ((33, 12), (53, 20), (54, 34), (66, 5), (42, 38)),
    "ferry": ((73, 29),),
    "boat": ((73, 24), (35, 30)),
    "wreck": ((48, 15),),
    "cargo": ((76, 28), (82, 25), (37, 24)),
    "berries": (
        *((7, 24), (8, 25), (9, 23), (8, 22), (25, 23)),
        *((22, 37), (23, 38), (24, 37), (22, 39), (24, 39), (23, 36), (23, 40), (25, 39)),
    ),
    "boulder": (
        *((26, 35), (27, 36), (26, 37), (27, 39), (27, 40), (28, 41)),
        *((16, 19), (18, 18), (50, 41), (5, 8), (10, 7), (79, 31)),
    ),
    "dead tree": ((3, 4), (9, 3), (11, 5), (3, 8), (43, 10), (48, 8)),
    "broken pillar": ((45, 8),),
}


def write(path: Path) -> None:
    sketch = Sketch("crossing", SIZE, OBJECTS, TILESETS)
    near, far = (np.interp(sketch.y, *np.transpose(bank)) for bank in (NEAR_BANK, FAR_BANK))
    # The banks hold still where a bridge is counted.
    freedom = np.clip(union(abs(sketch.y - 13), abs(sketch.y - 26.5)) / 3 - 0.6, 0, 1)
    river = np.maximum(near - sketch.x, sketch.x - far) + sketch.wobble("long water", 3.5) * 0.7 * freedom
    water = np.maximum(river, -sketch.ovals(*TOLL_EYOT, *HOLM, *BARS, *SOUTH_ISLET))
    hollow = sketch.ovals((7, 6.5, 5.5, 5.5), (46, 11, 4.5, 4))
    roads = sketch.strokes(DROVE, TOLL_ROAD, FERRY_ROAD, *TOWPATHS)
    glades = union(sketch.ovals(*CLEARINGS), sketch.boxes(MEADOW) - 2, hollow, river - 4.5)
    wood = union(glades + sketch.wobble("carr", 4) * 0.9, roads - 1.2, sketch.stroke(RAIDERS_RIDE))
    dapple = sketch.dapple
    # Long streaks that run with the stream.
    braids = noise(dice_for("braids"), sketch.x - near * 0.8, sketch.y, (2.2, 11))

    sketch.layers.lay_ground(
        {
            "sunlight": (dapple > 0) & (wood < -1.5) & (hollow > 2),
            "shade": (wood + dapple * 0.8 > -0.6) | (hollow + dapple < 1),
            "gloom": (wood + dapple * 0.6 > 1.8) | (hollow + dapple * 1.5 < -2.5),
            "sand": water + sketch.wobble("bars", 6) * 1.3 < np.where(river < 0, 1.1, 2),
            "dirt": union(roads, sketch.ovals((23.5, 25.3, 2.6, 2), (17.5, 25.3, 1, 1), (12.5, 25.3, 1, 1))) < 0,
            "cobbles": sketch.oval(79, 26, 3.6, 1.9) < 0,
            "water": water < 0,
            "depths": water + sketch.wobble("channel", 4) * 1.4 + braids * 1.6 < -3.2,
        }
    )
    sketch.lay_pier("deck", sketch.inside(sketch.boxes(LANDING)))
    stream = sketch.free("water") & sketch.inside(water + 1)
    sketch.strew(stream, {"current": 0.05})
    sketch.strew(stream & sketch.inside(sketch.strokes(*RACES)), {"current": 0.8})
    sketch.litter({"old pile": OLD_PILES})
    _plant(sketch, sketch.per_cell(wood), sketch.inside(hollow), sketch.inside(river - 9))
    sketch.write(path)


def _plant(sketch: Sketch, wood: Field, hollow: Mask, riverside: Mask) -> None:
    lawn, water = sketch.lawn(), sketch.layers.terrain() == "water"
    sketch.strew(lawn & (wood < 0), {"tufts": 0.14})
    sow_flowers(sketch.layers, lawn & (wood < 0) & ~hollow, drifts=24)
    sketch.strew(lawn & (abs(wood) < 1.5), {"ferns": 0.18, "undergrowth": 0.14, "fallen log": 0.02})
    sketch.strew(lawn & hollow, {"barrow caps": 0.12, "bones": 0.1})
    sketch.drifts(lawn, FLOWER_DRIFTS)
    sketch.strew(sketch.free("sand"), {"pebbles": 0.1, "driftwood": 0.06})
    beds = sketch.inside(sketch.wobble("reed beds", 4) + 0.05) & (abs(sketch.rows - 26.5) > 3)
    sketch.strew(sketch.free("sand", "grass", "water") & beds & grown(grown(water)) & grown(~water), {"rushes": 0.9})
    trees = sketch.free("grass") & (wood > 0)
    sketch.plant(trees & ~riverside, {"oak": 4, "dark oak": 4, "birch": 1, "dark pine": 1, "willow": 1}, density=0.92)
    sketch.plant(trees & riverside, {"willow": 4, "dark oak": 2, "birch": 1}, density=0.7)
    sketch.place(LANDMARKS)


if __name__ == "__main__":
    write(MAPS / "crossing.tmx")
