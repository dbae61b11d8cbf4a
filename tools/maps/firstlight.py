"""The tutorial's map: a hilltop meadow in blossom, with a tarn that spills over the brink."""

from pathlib import Path

import numpy as np

from game.mapmaking.fields import Field, Mask, grown
from game.mapmaking.planting import sow_flowers
from game.mapmaking.shapes import union
from tools.maps.sketching import MAPS, Sketch, barrow, building, pawn, stock, warden

SIZE = (48, 38)
TILESETS = ("ground", "water", "cliffs", "waterfall", "decor", "props", "trees", "groves", "wayside")
OBJECTS = (
    building("hall", "Watch Hall", (11, 9)),
    building("beacon", "Old Watch-fire", (18, 11)),
    barrow("pink_slime", "Meadow Mound", (40, 9)),
    warden((21, 15)),
    pawn("Wren", (12, 14), traits="woodwise"),
    pawn("Osric", (15, 15), traits="handy"),
    pawn("Linnea", (17, 14), traits="green_thumb"),
    pawn("Hob", (23, 13)),
    *stock((11, 9), log=26, plank=8, stone=8, bread=40),
)

# The hilltop's edge as (x, y). It is level at the waterfall.
BRINK = ((0, 25), (3, 27), (5, 28), (11, 28), (14, 30), (20, 31), (26, 30.5), (31, 31), (37, 29), (42, 26), (48, 24))
FALL_LEFT, FALL_ROW, FALL_WIDTH = 7, 28, 3
OUTFLOW = ((7, 21, 1.2), (8.5, 24, 1.1), (8.5, 26, 1.3), (8.5, 29, 1.3))
BECK = ((8.5, 31, 1.6), (8.5, 32.5, 2.4), (10, 35, 1.5), (8, 40, 1.6))
PATHS = (
    ((13.5, 13, 0.8), (14, 15, 0.7), (19.5, 15, 0.8)),
    ((14, 14.8, 0.7), (12.3, 16, 0.65), (11, 18, 0.65)),
    (
        (20, 14.8, 0.8),
        (24, 15.5, 0.7),
        (28, 13.5, 0.65),
        (33, 14.5, 0.7),
        (37, 16, 0.75),
        (40.5, 15.5, 0.75),
        (41.5, 13, 0.7),
    ),
)
FLOWER_DRIFTS = {
    "oxeyes": ((15, 18, 0.5), (19, 19.5, 1.2), (24, 18.5, 0.4)),
    "lupins": ((14, 25, 0.4), (17, 27.5, 1.3), (22, 28.5, 0.5)),
    "poppies": ((24, 24, 0.5), (28, 22.5, 1.5), (31, 19, 0.6)),
    "kingcups": ((11, 16.5, 0.4), (13, 20.5, 0.9), (11, 26, 0.6)),
    "buttercups": ((25, 28, 0.8), (29, 27, 1.3), (32, 24, 0.5)),
    "bluebells": ((28, 7, 0.8), (33, 8.5, 1.6), (35, 12, 0.6)),
}
# Where the birchwood turns to blossom, as x, y, half-width and half-height.
CHERRY_GROVES = ((6, 7, 4, 3.5), (26, 4, 5, 2.6), (45, 21, 3, 2.5))
MAY_GROVES = ((15, 4.5, 3, 2.5), (35, 4.5, 2.5, 2.5), (1, 14, 2, 2.5))
LANDMARKS = {
    "birch": ((9, 9), (3, 17), (4, 24), (33, 20), (34, 21), (36, 26), (31, 9), (44, 19)),
    "cherry": ((23, 8), (8, 16), (35, 24), (29, 10), (33, 28), (16, 9), (5, 25)),
    "may": ((40, 21), (33, 11), (12, 27)),
    "berries": ((24, 9), (25, 10), (26, 9), (27, 11), (25, 12), (24, 11), (26, 7), (22, 10), (11, 22), (11, 24)),
    "boulder": ((7, 12), (8, 13), (6, 14), (9, 11), (5, 13), (7, 14), (4, 16), (38, 13), (44, 14), (43, 16), (38, 25)),
    "dead tree": ((38, 9), (44, 10)),
}


def write(path: Path) -> None:
    sketch = Sketch("firstlight", SIZE, OBJECTS, TILESETS)
    below = sketch.y - np.interp(sketch.x, *np.transpose(BRINK))
    # The banks must meet the waterfall's sides exactly, so they stop wandering near it.
    freedom = np.clip(abs(sketch.y - FALL_ROW) / 5 - 0.4, 0, 1)
    water = union(sketch.ovals((6.8, 20, 4.2, 2.7)), sketch.strokes(OUTFLOW, BECK))
    water += sketch.wobble("tarn", 3) * 0.4 * freedom
    mound = sketch.oval(41.5, 13, 4.6, 5)
    meadow = union(sketch.oval(23, 20, 20, 13, 3), mound - 0.6, water - 1.2) + sketch.wobble("eaves", 4) * 0.9
    wood = np.where(below < 0, union(meadow, -below - 1), union(below - 5, water - 0.7))
    dapple = sketch.dapple

    sketch.layers.lay_ground(
        {
            "sunlight": (dapple > -0.45) & (wood < -0.8) & (mound > 0.8) & (below < 0),
            "shade": (wood + dapple > 1.5) | (mound + dapple < -0.8) | (below > 1.5),
            "gloom": below + dapple > 5,
            "sand": (sketch.oval(10.5, 19, 2.2, 2.4) < 0) & (water < 1.2),
            "dirt": union(sketch.strokes(*PATHS), sketch.oval(19.5, 13.4, 3.1, 2.3)) < 0,
            "cobbles": sketch.ovals((19.5, 13.1, 2.5, 1.9), (13.5, 13.2, 1.8, 1.1)) < 0,
            "ruins": sketch.oval(41.5, 12.6, 1.7, 1.4) < 0,
            "water": water < 0,
            "depths": water < -1.3,
        }
    )
    sketch.lay_cliff(BRINK)
    sketch.layers.lay_waterfall(FALL_LEFT, FALL_ROW, FALL_WIDTH)
    _plant(sketch, sketch.per_cell(wood), sketch.inside(mound), sketch.inside(below))
    sketch.write(path)


def _plant(sketch: Sketch, wood: Field, mound: Mask, hilltop: Mask) -> None:
    lawn, grass, water = sketch.lawn(), sketch.free("grass"), sketch.free("water")
    sunny = lawn & (wood < 0) & ~mound & hilltop
    sketch.strew(sunny, {"tufts": 0.1})
    sow_flowers(sketch.layers, sunny, drifts=28)
    sketch.drifts(lawn & hilltop, FLOWER_DRIFTS)
    sketch.strew(lawn & (wood > -0.5), {"ferns": 0.15, "bluebells": 0.3})
    sketch.strew(lawn & mound, {"barrow caps": 0.16, "bones": 0.04})
    sketch.strew(grass & grown(water) & hilltop, {"rushes": 0.35, "kingcups": 0.2})
    sketch.strew(water & ~grown(~water) & (sketch.rows < 22), {"lily pads": 0.4})
    trees = grass & (wood > 0) & hilltop
    cherries, mays = (sketch.inside(sketch.ovals(*groves)) for groves in (CHERRY_GROVES, MAY_GROVES))
    sketch.plant(trees & ~cherries & ~mays, {"birch": 12, "oak": 3, "may": 1}, density=0.8)
    sketch.plant(trees & cherries, {"cherry": 5, "birch": 1}, density=0.8)
    sketch.plant(trees & mays, {"may": 4, "birch": 1}, density=0.8)
    sketch.plant(grass & (wood > 0) & ~hilltop, {"dark pine": 5, "dark oak": 2, "pine": 1})
    sketch.place(LANDMARKS)
    sketch.strew(grass & hilltop & sketch.near("cherry"), {"petals": 0.8})


if __name__ == "__main__":
    write(MAPS / "firstlight.tmx")
