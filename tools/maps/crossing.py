"""The Long Water in spate: a camp on one bank, the Ferry Hall on the other, and two islets between them."""

from pathlib import Path

import numpy as np

from game.mapmaking.fields import Field, Mask, grown
from game.mapmaking.noise import dice_for, noise
from game.mapmaking.planting import sow_flowers
from game.mapmaking.shapes import union
from tools.maps.sketching import MAPS, Sketch, barrow, building, pawn, stock, warden

SIZE = (62, 44)
TILESETS = ("ground", "water", "decor", "props", "trees", "groves", "wayside", "landmarks")
OBJECTS = (
    building("storehouse", "Camp Store", (16, 22)),
    building("house", "Drovers' Hut", (11, 22)),
    building("beacon", "Signal Fire", (22, 23)),
    building("hall", "Ferry Hall", (53, 21)),
    barrow("vampire_bat", "Bat Hollow", (5, 3)),
    warden((24, 27)),
    pawn("Jory", (17, 26), traits="woodwise"),
    pawn("Sigrid", (20, 26), traits="handy"),
    pawn("Fenn", (14, 26), traits="fleet"),
    *stock((16, 22), log=30, plank=2, stone=4, bread=52),
)

# Each bank as (y, x). They are level beside the north islet, where the shortest bridge goes.
NEAR_BANK = (
    (0, 23),
    (4, 24),
    (8, 27),
    (11, 27),
    (15, 25),
    (19, 25.5),
    (24, 28),
    (29, 28),
    (35, 27),
    (40, 28),
    (44, 30),
)
FAR_BANK = ((0, 45), (4, 47), (8, 46), (11, 46), (15, 48), (20, 49), (24, 51), (29, 51), (34, 50), (39, 52), (44, 52))
NORTH_ISLET = ((36.5, 9.5, 2.6, 3.4), (37, 12.5, 1.5, 2.6))
SOUTH_ISLET = ((39.5, 37, 2.2, 2.6), (40, 39, 1.3, 2.2))
DROVE = ((-1, 29, 0.8), (5, 28.5, 0.8), (10, 26, 0.8), (18, 26.2, 0.9), (24, 27, 0.9), (29, 26.6, 1))
FERRY_ROAD = ((50, 26.6, 1), (52, 26.6, 1), (56, 26.4, 1), (59, 28, 0.9), (63, 28.5, 0.9))
TOWPATHS = (
    ((21, 26, 0.6), (20.5, 21, 0.6), (21.5, 16, 0.6), (23, 12, 0.6), (25.5, 9.6, 0.6)),
    ((48, 9.6, 0.6), (51, 12, 0.6), (52.3, 17, 0.6), (52, 22, 0.6), (52.4, 26.5, 0.6)),
)
BAT_RIDE = ((7, 8, 2), (13, 9, 1.7), (18, 12, 1.7), (21, 17, 1.7))
# Where the water runs fastest.
RACES = (
    ((30, -1, 1.2), (31, 6, 1), (30.3, 12, 1), (31.5, 19, 1.3), (34.5, 26, 0.9), (33, 34, 1.2), (35, 45, 1)),
    ((39, -1, 0.8), (42.5, 5, 1.2), (42.5, 13, 1), (44, 21, 1.1), (42.5, 29, 0.8), (45.5, 36, 1.2), (46, 45, 1)),
    ((37.5, 16, 0.6), (38, 22, 0.9), (38.5, 28, 0.5)),
)
LANDING = (48, 26, 52, 28)
# The posts that marked the ford.
OLD_PILES = ((28, 25), (30, 25), (33, 25), (29, 28), (32, 28), (36, 28), (41, 25), (44, 28), (45, 25))
FLOWER_DRIFTS = {
    "kingcups": ((24, 31, 0.5), (22.5, 36, 1.3), (24, 41, 0.6)),
    "oxeyes": ((9, 31, 0.5), (13, 30, 1), (17, 31, 0.3)),
    "lupins": ((8, 38, 0.5), (12, 41, 1), (16, 41, 0.3)),
}
LANDMARKS = {
    "willow": (
        *((24, 17), (22, 6), (26, 42), (26, 33), (36, 7), (37, 13), (39, 36), (49, 6), (53, 33), (55, 39), (50, 16)),
        *((21, 2), (47, 2), (54, 42)),
    ),
    "oak": ((59, 23), (54, 14)),
    "snag": ((31, 19), (43, 21), (33, 34), (35, 3)),
    "wet crag": ((32, 14), (42, 32), (41, 4)),
    "ferry": ((48, 29),),
    "boat": ((49, 24),),
    "cargo": ((52, 28), (58, 25)),
    "berries": ((7, 24), (8, 25), (9, 23), (6, 26), (8, 22), (6, 31), (5, 32), (6, 33), (25, 23), (10, 20)),
    "boulder": ((14, 19), (15, 20), (16, 19), (18, 20), (17, 18), (19, 18), (40, 39), (5, 8), (10, 7), (55, 31)),
    "dead tree": ((3, 4), (9, 3), (11, 5), (3, 8)),
}


def write(path: Path) -> None:
    sketch = Sketch("crossing", SIZE, OBJECTS, TILESETS)
    near, far = (np.interp(sketch.y, *np.transpose(bank)) for bank in (NEAR_BANK, FAR_BANK))
    # The banks hold still where a bridge is counted.
    freedom = np.clip(union(abs(sketch.y - 9.5), abs(sketch.y - 26.5)) / 3 - 0.6, 0, 1)
    river = np.maximum(near - sketch.x, sketch.x - far) + sketch.wobble("long water", 3.5) * 0.7 * freedom
    water = np.maximum(river, -sketch.ovals(*NORTH_ISLET, *SOUTH_ISLET))
    hollow = sketch.oval(7, 6.5, 5.5, 5.5)
    roads = sketch.strokes(DROVE, FERRY_ROAD, *TOWPATHS)
    glades = union(sketch.oval(18, 32, 13.5, 14.5, 4), sketch.oval(55, 27, 6, 8), hollow, river - 4.5)
    wood = union(glades + sketch.wobble("carr", 4) * 0.9, roads - 1.2, sketch.stroke(BAT_RIDE))
    dapple = sketch.dapple
    # Long streaks that run with the stream.
    braids = noise(dice_for("braids"), sketch.x - near * 0.8, sketch.y, (2.2, 11))

    sketch.layers.lay_ground(
        {
            "sunlight": (dapple > 0) & (wood < -1.5) & (hollow > 2),
            "shade": (wood + dapple * 0.8 > -0.6) | (hollow + dapple < 1),
            "gloom": (wood + dapple * 0.6 > 1.8) | (hollow + dapple * 1.5 < -2.5),
            "sand": water + sketch.wobble("bars", 6) * 1.3 < np.where(river < 0, 1.1, 2),
            "dirt": union(roads, sketch.ovals((23.5, 25.3, 2.6, 2), (18, 25.3, 2.4, 1), (12.5, 25.3, 1, 1))) < 0,
            "cobbles": sketch.oval(55, 26, 3.6, 1.9) < 0,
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
