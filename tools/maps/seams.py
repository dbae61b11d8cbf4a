"""Bare, rusty hills round one green hollow, with a mine on each of three seams."""

from pathlib import Path

import numpy as np

from game.mapmaking.fields import Field, Mask, grown
from game.mapmaking.shapes import union
from tools.maps.sketching import MAPS, Sketch, barrow, building, pawn, stock, warden

SIZE = (60, 46)
OBJECTS = (
    building("hall", "Miners' Hall", (24, 19)),
    building("beacon", "Pit Light", (31, 21)),
    building("house", "Hawise's House", (19, 20)),
    building("mine", "West Adit", (10, 19)),
    building("deep_mine", "Long Drop", (29, 8)),
    building("ember_mine", "Ember Pit", (43, 26)),
    barrow("goblin", "Goblin Diggings", (53, 10)),
    barrow("pink_slime", "Sump Barrow", (7, 36)),
    warden((34, 25)),
    pawn("Hawise", (27, 24), trade="miner", rank=2),
    pawn("Gunnar", (24, 24), traits="stoneborn"),
    pawn("Petra", (29, 23), traits="quick_study"),
    pawn("Colm", (22, 25), traits="woodwise"),
    pawn("Tilda", (30, 26)),
    pawn("Stig", (36, 23), traits="stubborn"),
    *stock((24, 19), log=40, plank=16, stone=16, bread=56, arms=2),
)

BRINK = ((0, 11), (5, 12), (10, 10.5), (14, 7), (19, 5), (25, 4.5), (30, 3.5), (36, 4), (42, 6), (48, 4.5), (60, 5.5))
TRACKS = (
    ((11.5, 21.5, 0.7), (14, 23.5, 0.7), (20, 24, 0.8), (26.5, 24, 0.9), (33, 25, 0.9), (38, 25, 0.7)),
    ((38, 25, 0.7), (40.5, 29.5, 0.7), (44.5, 29.6, 0.8)),
    ((30, 24, 0.7), (29.8, 19, 0.7), (30.8, 15, 0.7), (30.5, 11, 0.8)),
)
# The ground that each mine has stripped, as x, y, half-width and half-height.
WORKINGS = ((9.5, 20, 6, 3.8), (30.5, 10, 6.5, 3.6), (46, 28, 5.5, 4.2))
CRAGS = ((1, 27, 3, 3.4), (57, 24, 4.5, 3), (54, 39, 5, 3), (44, 44, 5, 2.2), (19, 45, 5, 2), (58, 34, 3, 3))
PINEWOODS = ((19, 13, 5.5, 4.2), (40, 15, 5.5, 5), (42, 37, 3.6, 3.6), (13.5, 42, 3, 2))
WEST_SEAM = ((10, 19), (11, 20), (12, 20), (9, 20), (8, 19), (7, 20), (6, 19), (7, 19), (6, 20), (5, 21), (13, 19))
NORTH_SEAM = ((29, 9), (30, 10), (31, 9), (28, 9), (28, 10), (32, 10), (32, 8), (27, 8))
EAST_SEAM = ((43, 27), (44, 28), (45, 27), (46, 27), (46, 28), (42, 26), (47, 26))
LANDMARKS = {
    "ore": (*WEST_SEAM, *NORTH_SEAM, *EAST_SEAM),
    "pine": ((17, 19), (10, 27), (16, 35), (37, 21), (50, 21), (3, 17), (49, 34), (26, 15), (34, 42), (27, 43)),
    "berries": ((16, 26), (15, 27), (14, 26), (17, 27), (17, 32), (16, 33), (38, 30), (39, 32), (38, 33), (39, 34)),
    "boulder": (
        *((24, 15), (25, 16), (23, 17), (27, 14), (33, 16), (34, 17), (33, 14), (35, 18), (40, 22), (41, 23)),
        *((52, 15), (57, 15), (51, 11), (5, 41), (11, 40), (4, 31), (52, 26), (49, 40), (24, 43), (15, 17)),
    ),
    "dead tree": ((51, 13), (57, 11), (5, 36), (11, 37), (47, 22), (6, 25), (36, 9)),
}


def write(path: Path) -> None:
    sketch = Sketch("seams", SIZE, OBJECTS)
    dapple = sketch.dapple
    below = sketch.y - np.interp(sketch.x, *np.transpose(BRINK))
    water = sketch.ovals((12.5, 30.5, 3.6, 2.5), (14, 32, 2, 1.8)) + sketch.wobble("sump", 3) * 0.4
    woods = sketch.ovals(*PINEWOODS) + dapple * 0.6
    green = union(sketch.oval(28, 30, 13, 12, 3), woods - 0.5, water - 2) + dapple * 0.9
    crags = sketch.ovals(*CRAGS) + dapple * 0.6
    workings = sketch.ovals(*WORKINGS) + dapple * 0.6

    sketch.layers.lay_ground(
        {
            "sunlight": (dapple > -0.2) & (woods > 1),
            "shade": woods < 0,
            "dirt": (green > 0) | (sketch.strokes(*TRACKS) < 0),
            "cobbles": sketch.ovals((32.5, 23.2, 2.8, 2), (26.5, 23.3, 2.2, 1.2)) < 0,
            "ruins": workings < -1,
            "rock": crags < 0,
            "water": water < 0,
            "depths": water < -1,
        }
    )
    sketch.lay_cliff(BRINK)
    _plant(sketch, sketch.per_cell(woods), sketch.inside(below + 0.5))
    sketch.write(path)


def _plant(sketch: Sketch, woods: Field, heights: Mask) -> None:
    sketch.strew(sketch.lawn(), {"tufts": 0.12, "pebbles": 0.03})
    sketch.strew(sketch.free("grass") & grown(sketch.free("water")), {"reeds": 0.3})
    sketch.plant(sketch.free("grass") & (woods < 0), {"pine": 3, "dark pine": 1}, density=0.8)
    sketch.plant(sketch.free("dirt") & heights, {"pine": 2, "dead tree": 1}, density=0.12)
    sketch.place(LANDMARKS)


if __name__ == "__main__":
    write(MAPS / "seams.tmx")
