"""Bare, rusty hills round one green hollow, with a mine on each of three seams."""

from pathlib import Path

import numpy as np

from game.content.grid import Area
from game.mapmaking.fields import Field, Mask, grown
from game.mapmaking.noise import dice_for, noise
from game.mapmaking.shapes import union
from tools.maps.sketching import MAPS, Sketch, barrow, building, pawn, stock, warden

SIZE = (60, 46)
TILESETS = ("ground", "water", "rusty_cliffs", "decor", "props", "trees", "barrens", "wayside", "landmarks")
OBJECTS = (
    building("hall", "Miners' Hall", (24, 19)),
    building("beacon", "Pit Light", (31, 21)),
    building("house", "Hawise's House", (19, 20)),
    building("mine", "West Adit", (10, 19)),
    building("deep_mine", "Long Drop", (29, 8)),
    building("ember_mine", "Ember Pit", (43, 26)),
    # From either, the way to the hall leads past the beacon, where the fighters muster.
    barrow("vampire_bat", "Slag Barrow", (53, 10)),
    barrow("goblin", "Goblin Diggings", (53, 37)),
    warden((34, 25)),
    pawn("Hawise", (27, 24), trade="miner", rank=2),
    # Only Petra ranks up quickly, and she digs at half speed, so that no pupil simply takes Hawise's place.
    pawn("Petra", (29, 23), traits="quick_study,fears_the_dark"),
    pawn("Gunnar", (24, 24), traits="stoneborn,stubborn"),
    pawn("Colm", (22, 25), traits="woodwise,stubborn"),
    pawn("Tilda", (30, 26), traits="green_thumb,stubborn"),
    *stock((24, 19), log=30, plank=16, stone=16, bread=130, arms=2),
)

BRINK = ((0, 11), (5, 12), (10, 10.5), (14, 7), (19, 5), (25, 4.5), (30, 3.5), (36, 4), (42, 6), (48, 4.5), (60, 5.5))
TRACKS = (
    ((11.5, 21.5, 0.7), (14, 23.5, 0.7), (20, 24, 0.8), (26.5, 24, 0.9), (33, 25, 0.9), (38, 25, 0.7)),
    ((38, 25, 0.7), (40.5, 29.5, 0.7), (44.5, 29.6, 0.8)),
    ((30, 24, 0.7), (29.8, 19, 0.7), (30.8, 15, 0.7), (30.5, 11, 0.8)),
)
# The ground that each mine has stripped, as x, y, half-width and half-height.
WORKINGS = ((9.5, 20, 6, 3.8), (30.5, 10, 6.5, 3.6), (46, 28, 5.5, 4.2))
SCREES = (
    ((45, 8.5, 0.5), (46, 11, 1.5)),
    ((2, 14, 0.6), (2.5, 17, 1.4)),
    ((53, 27, 0.5), (54, 31, 1.5)),
    ((38, 44, 1.5), (35, 44.5, 0.8)),
)
CRAGS = ((1, 27, 3, 3.4), (57, 24, 4.5, 3), (60, 43, 3, 3), (44, 44, 5, 2.2), (19, 45, 5, 2), (58, 34, 3, 3))
PINEWOODS = ((19, 13, 5.5, 4.2), (40, 15, 5.5, 5), (42, 37, 3.6, 3.6), (13.5, 42, 3, 2))
WEST_SEAM = ((10, 19), (11, 20), (12, 20), (9, 20), (8, 19), (7, 20), (6, 19), (7, 19), (6, 20), (5, 21), (13, 19))
NORTH_SEAM = ((29, 9), (30, 10), (31, 9), (28, 9), (28, 10), (32, 10), (32, 8), (27, 8))
EAST_SEAM = ((43, 27), (44, 28), (45, 27), (46, 27), (46, 28), (42, 26), (47, 26))
HEATH = {
    "heather": ((19, 36, 0.4), (22, 39, 0.9), (27, 39.5, 0.2)),
    "buttercups": ((29, 38, 0.1), (33, 37, 0.7), (35, 33, 0.1)),
    "gorse": ((19, 28, 0.1), (18.5, 33, 0.3)),
}
RAILS = (
    ((11, 20), (11, 23), (16, 23), (16, 24), (21, 24)),
    ((30, 10), (30, 13), (29, 13), (29, 19)),
    ((44, 28), (44, 31), (51, 31)),
    ((11, 23), (3, 23)),
)
# The middle of each heap's foot. It blocks three cells by two.
SPOIL_HEAPS = ((5, 17), (8, 15), (25, 11), (50, 29), (47, 24), (48, 17), (31, 44))
LANDMARKS = {
    "spoil heap": SPOIL_HEAPS,
    "ore cart": ((4, 23), (50, 31), (29, 16)),
    "ore": (*WEST_SEAM, *NORTH_SEAM, *EAST_SEAM),
    "pine": ((17, 19), (10, 27), (16, 35), (37, 21), (50, 21), (8, 37), (26, 15), (34, 42), (27, 43)),
    "berries": ((16, 26), (15, 27), (14, 26), (17, 27), (17, 32), (16, 33), (38, 30), (39, 32), (38, 33), (39, 34)),
    "boulder": (
        *((24, 15), (25, 16), (23, 17), (27, 14), (33, 16), (34, 17), (33, 14), (35, 18), (40, 22), (41, 23)),
        *((52, 15), (57, 15), (51, 11), (5, 41), (11, 40), (4, 31), (52, 26), (15, 17)),
    ),
    "dead tree": ((51, 13), (57, 11), (5, 36), (11, 37), (44, 22), (6, 27)),
}


def write(path: Path) -> None:
    sketch = Sketch("seams", SIZE, OBJECTS, TILESETS)
    sketch.substitute(gloom="ochre", sand="rust", ruins="scree", rock="talus")
    dapple = sketch.dapple
    below = sketch.y - np.interp(sketch.x, *np.transpose(BRINK))
    water = sketch.ovals((12.5, 30.5, 3.6, 2.5), (14, 32, 2, 1.8)) + sketch.wobble("sump", 3) * 0.4
    woods = sketch.ovals(*PINEWOODS) + dapple * 0.6
    green = union(sketch.oval(28, 31, 12.5, 11, 2.4), woods + 1.2, water - 1.6) + dapple * 1.5
    crags = sketch.ovals(*CRAGS) + dapple * 0.6
    strata = noise(dice_for("strata"), sketch.x, sketch.y + sketch.x * 0.25 + dapple, (13, 3))
    workings = sketch.ovals(*WORKINGS) + dapple * 0.6

    sketch.layers.lay_ground(
        {
            "sunlight": (dapple > -0.2) & (woods > 0.5),
            "shade": woods < -2.6,
            "gloom": green > 0,
            "sand": (green > 1.2)
            & ((strata > 0.15) | (crags < 1.6) | (abs(below - 3) + dapple < 2) | (workings < 0.6)),
            "dirt": sketch.strokes(*TRACKS) < 0,
            "cobbles": sketch.ovals((32.5, 23.2, 2.8, 2), (26.5, 23.3, 2.2, 1.2)) < 0,
            "ruins": (workings < -1.2) | (sketch.strokes(*SCREES) + dapple * 0.4 < 0),
            "rock": crags < 0,
            "water": water < 0,
            "depths": water < -1,
        }
    )
    sketch.lay_cliff(BRINK)
    _plant(sketch, sketch.per_cell(woods), sketch.inside(below + 0.5), sketch.inside(crags + 0.3))
    sketch.write(path)


def _plant(sketch: Sketch, woods: Field, heights: Mask, crags: Mask) -> None:
    bare = sketch.free("dirt") & (sketch.layers.grids["dirt"] == 0) & (sketch.layers.grids["cobbles"] == 0)
    grass = sketch.free("grass")
    sketch.strew(sketch.lawn(), {"tufts": 0.1, "pebbles": 0.03, "dry tufts": 0.05})
    sketch.drifts(sketch.lawn(), HEATH)
    sketch.strew(bare, {"shale": 0.1, "dry tufts": 0.07, "bones": 0.004})
    sketch.strew(grown(bare) & grown(grass) & (bare | grass), {"dry tufts": 0.3, "gorse": 0.12})
    sketch.strew(
        bare & (sketch.layers.grids["ruins"] == 0) & sketch.inside(sketch.wobble("heath", 4) + 0.5), {"heather": 0.55}
    )
    sketch.strew(grass & grown(sketch.free("water")), {"rushes": 0.35})
    for line in RAILS:
        sketch.lay_rails(line)
    sketch.litter({"spill": [cell for x, y in SPOIL_HEAPS for cell in Area(x - 1, y - 1, 3, 2).cells()]})
    sketch.plant((grass | bare) & (woods < 0), {"pine": 3, "dark pine": 1}, density=0.7)
    sketch.plant(bare & heights, {"pine": 3, "dead tree": 1, "rusty crag": 3}, density=0.16)
    sketch.plant(crags, {"rusty crag": 1}, density=0.7)
    sketch.place(LANDMARKS)


if __name__ == "__main__":
    write(MAPS / "seams.tmx")
