"""The Long Water in spate: a camp on one bank, the Ferry Hall on the other, and two islets between them."""

from pathlib import Path

import numpy as np

from game.mapmaking.fields import Field, Mask, grown
from game.mapmaking.planting import sow_flowers
from game.mapmaking.shapes import union
from tools.maps.sketching import MAPS, Sketch, barrow, building, pawn, stock, warden

SIZE = (62, 44)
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
FAR_BANK = ((0, 45), (4, 47), (8, 46), (11, 46), (15, 48), (20, 49), (24, 48), (29, 48), (34, 50), (39, 52), (44, 52))
NORTH_ISLET = ((36.5, 9.5, 2.6, 3.4), (37, 12.5, 1.5, 2.6))
SOUTH_ISLET = ((39.5, 37, 2.2, 2.6), (40, 39, 1.3, 2.2))
DROVE = ((-1, 29, 0.8), (5, 28.5, 0.8), (10, 26, 0.8), (18, 26.2, 0.9), (24, 27, 0.9), (29, 26.6, 1))
FERRY_ROAD = ((47, 26.6, 1), (52, 26.6, 1), (56, 26.4, 1), (59, 28, 0.9), (63, 28.5, 0.9))
TOWPATHS = (
    ((21, 26, 0.6), (20.5, 21, 0.6), (21.5, 16, 0.6), (23, 12, 0.6), (25.5, 9.6, 0.6)),
    ((48, 9.6, 0.6), (51, 12, 0.6), (52.3, 17, 0.6), (51.2, 22, 0.6), (52, 26.5, 0.6)),
)
BAT_RIDE = ((7, 8, 2), (13, 9, 1.7), (18, 12, 1.7), (21, 17, 1.7))
LANDMARKS = {
    "oak": ((23, 19), (22, 6), (26, 42), (36, 7), (37, 13), (39, 36), (50, 6), (53, 33), (59, 23), (55, 39), (54, 14)),
    "berries": ((7, 24), (8, 25), (9, 23), (6, 26), (8, 22), (6, 31), (5, 32), (6, 33), (23, 21), (24, 20)),
    "boulder": ((14, 19), (15, 20), (16, 19), (18, 20), (17, 18), (19, 18), (40, 39), (5, 8), (10, 7), (51, 30)),
    "dead tree": ((3, 4), (9, 3), (11, 5), (3, 8)),
}


def write(path: Path) -> None:
    sketch = Sketch("crossing", SIZE, OBJECTS)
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

    sketch.layers.lay_ground(
        {
            "sunlight": (dapple > 0) & (wood < -1.5) & (hollow > 2),
            "shade": (wood + dapple * 0.8 > -0.6) | (hollow + dapple < 1),
            "gloom": (wood + dapple * 0.6 > 1.8) | (hollow + dapple * 1.5 < -2.5),
            "sand": water + sketch.wobble("bars", 6) * 1.3 < np.where(river < 0, 1.1, 2),
            "dirt": union(roads, sketch.ovals((23.5, 25.3, 2.6, 2), (18, 25.3, 2.4, 1), (12.5, 25.3, 1, 1))) < 0,
            "cobbles": union(sketch.oval(55.5, 25.6, 3.2, 1.7), sketch.box(48, 25, 54, 28)) < 0,
            "water": water < 0,
            "depths": water + sketch.wobble("channel", 4) * 1.2 < -2.4,
        }
    )
    _plant(sketch, sketch.per_cell(wood), sketch.inside(hollow))
    sketch.write(path)


def _plant(sketch: Sketch, wood: Field, hollow: Mask) -> None:
    lawn, water = sketch.lawn(), sketch.free("water")
    sketch.strew(lawn & (wood < 0), {"tufts": 0.14})
    sow_flowers(sketch.layers, lawn & (wood < 0) & ~hollow, drifts=24)
    sketch.strew(lawn & (abs(wood) < 1.5), {"ferns": 0.18, "undergrowth": 0.14, "fallen log": 0.02})
    sketch.strew(lawn & hollow, {"barrow caps": 0.12, "bones": 0.1})
    sketch.strew(sketch.free("sand", "grass") & grown(water), {"reeds": 0.4, "pebbles": 0.1})
    sketch.plant(sketch.free("grass") & (wood > 0), {"oak": 4, "dark oak": 3, "birch": 1}, density=0.92)
    sketch.place(LANDMARKS)


if __name__ == "__main__":
    write(MAPS / "crossing.tmx")
