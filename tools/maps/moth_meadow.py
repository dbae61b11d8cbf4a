"""The example mod's map: an open meadow. It carries its tilesets, so that it can be copied anywhere."""

import shutil
from pathlib import Path

from game.mapmaking.planting import sow_flowers
from game.mapmaking.shapes import union
from game.mapmaking.tmx import write_tmx
from tools.art.beeswax import MOD
from tools.art.sheet import ASSETS
from tools.maps.sketching import Sketch, barrow, building, pawn, stock, warden

SIZE = (44, 30)
TILESETS = ("ground", "decor", "props", "trees")
OBJECTS = (
    building("hall", "Meadow Hall", (11, 8)),
    building("beacon", "Beacon", (19, 10)),
    barrow("great_moth", "Dusty Barrow", (37, 5)),
    warden((22, 15)),
    pawn("Mabyn", (12, 13), trade="beekeeper"),
    pawn("Colm", (15, 14), traits="handy"),
    pawn("Tove", (17, 13)),
    pawn("Hew", (24, 13), trade="soldier", weapon="bow"),
    *stock((11, 8), log=18, plank=12, stone=6, bread=30),
)
PATH = ((13.5, 12, 0.8), (14, 14.5, 0.7), (20.5, 14.5, 0.8), (27, 15, 0.7), (33, 11, 0.6), (38, 10, 0.55))
LANDMARKS = {
    "birch": ((9, 7), (7, 17), (30, 21), (17, 6), (33, 24)),
    "berries": ((6, 11), (7, 12), (5, 13), (7, 14), (9, 21), (11, 22), (10, 23), (13, 23)),
    "boulder": ((25, 5), (26, 6), (28, 5), (37, 19), (38, 20), (3, 22), (22, 26), (23, 25)),
    "dead tree": ((35, 5), (41, 7)),
}


def write(path: Path) -> None:
    sketch = Sketch("moth_meadow", SIZE, OBJECTS, TILESETS)
    mound, dapple = sketch.oval(38.5, 8, 4.6, 4.6), sketch.dapple
    sketch.layers.lay_ground(
        {
            "sunlight": (dapple > -0.4) & (mound > 0.8),
            "shade": mound + dapple < -0.5,
            "dirt": union(sketch.strokes(PATH), sketch.oval(20.5, 12.4, 3.1, 2.3)) < 0,
            "cobbles": sketch.ovals((20.5, 12.1, 2.5, 1.9), (13.5, 12.2, 1.8, 1.1)) < 0,
            "ruins": sketch.oval(38.5, 8.6, 1.7, 1.4) < 0,
        }
    )
    sunny = sketch.lawn() & ~sketch.inside(mound)
    sketch.strew(sunny, {"tufts": 0.12})
    sow_flowers(sketch.layers, sunny, drifts=120)
    sketch.strew(sketch.lawn() & ~sunny, {"barrow caps": 0.16})
    sketch.place(LANDMARKS)
    (tilesets := path.with_name("tilesets")).mkdir(exist_ok=True)
    for name in (f"{tileset}{suffix}" for tileset in TILESETS for suffix in (".tsx", ".png")):
        shutil.copyfile(ASSETS / "tilesets" / name, tilesets / name)
    write_tmx(path, sketch.layers, OBJECTS, {"scenario": f"{sketch.name}.toml"}, tilesets.name)


if __name__ == "__main__":
    write(MOD / "maps" / "moth_meadow.tmx")
