"""The folder that a map maker begins from: a Tiled project, a blank map, and a small finished one."""

import os
import xml.etree.ElementTree as ET
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pygame

from game.content.definitions import Content
from game.content.loading import load_content
from game.content.paths import ASSETS
from game.mapmaking.autotile import Layers
from game.mapmaking.catalog import Catalog
from game.mapmaking.planting import DECOR, FEATURES, plant_forest, sow_flowers, strew
from game.mapmaking.shapes import Plan, union
from game.mapmaking.tile_kinds import BARE, TILE
from game.mapmaking.tmx import write_tmx
from game.storage.own_maps import SHIPPED_TILESETS, STARTER, STARTER_MAP
from tools.maps import things, tiled_project
from tools.maps.tiled_project import Value

WIDTH, HEIGHT = 48, 36
TILESETS = ("ground", "water", "decor", "props", "trees")
# Each has a layer, named after its terrain set.
BRUSHES = ("shade", "sand", "dirt", "rock", "water")

# A tile of the things tileset, the object's name, its cell, and the properties in which it differs from the tile.
Placed = tuple[str, str, tuple[int, int], dict[str, Value]]
MEADOW: Sequence[Placed] = (
    ("hall", "Hall", (17, 11), {}),
    ("beacon", "Beacon", (25, 13), {}),
    ("barrow", "Old Barrow", (39, 27), {"monster": "pink_slime"}),
    ("warden", "Warden", (24, 17), {}),
    *(("pawn", "", cell, {}) for cell in ((18, 16), (20, 17), (22, 16), (28, 17))),
    ("log", "", (18, 12), {"count": 30}),
    ("plank", "", (19, 12), {"count": 10}),
    ("stone", "", (20, 12), {"count": 10}),
    ("bread", "", (19, 13), {"count": 30}),
)
PROPS = {
    "berries": ((13, 20), (15, 21), (12, 22), (14, 23), (17, 23), (16, 25), (13, 25)),
    "boulder": ((33, 10), (38, 11), (31, 8)),
    "ore": ((35, 10), (36, 10), (36, 11)),
}


def write(folder: Path, content: Content) -> None:
    tiled_project.write(folder, content)
    things.write(folder, content)
    _write_map(folder / "blank.tmx", _blank(), (), content, scenario="")
    _write_map(folder / STARTER_MAP, _meadow(), MEADOW, content, scenario="starter.toml")


def _blank() -> Layers:
    layers = Layers(Catalog(ASSETS / "tilesets", TILESETS), WIDTH, HEIGHT, seed="starter")
    layers.lay_ground({})
    # Tiled's terrain brush paints nothing on empty cells, so each layer is filled with its set's clear tile.
    for material in BRUSHES:
        clear = layers.catalog.by_corners[material, (BARE, BARE, BARE, BARE)][0]
        layers.grids[material] = np.full((HEIGHT, WIDTH), clear)
    for name in (DECOR, FEATURES):
        layers.grids[name] = np.zeros((HEIGHT, WIDTH), np.int64)
    return layers


def _meadow() -> Layers:
    layers, plan = _blank(), Plan(WIDTH, HEIGHT)
    rough = plan.wobble("edges", 3)
    pond = plan.oval(23, 26, 4.5, 2.8) + rough * 0.5
    path = plan.stroke(((19.5, 15, 0.9), (21, 17, 0.9), (27, 17, 1), (33, 22, 0.8), (36, 30, 0.8), (40.5, 31, 1)))
    forest = union(plan.oval(24, 18, 16, 13, squareness=3), plan.oval(39, 29, 6, 5)) + rough
    crag = plan.oval(35.5, 7.5, 3.5, 2) + rough * 0.4
    earth = union(path, crag - 2.2) + rough * 0.2
    layers.lay_ground(
        {"shade": forest > -1, "sand": pond < 1.2, "dirt": earth < 0, "rock": crag < 0, "water": pond < 0}
    )
    lawn, wooded = plan.per_cell(union(pond - 2, earth - 1)) > 0, plan.per_cell(forest) > 0
    strew(layers, lawn & ~wooded, {"tufts": 0.08})
    sow_flowers(layers, lawn & ~wooded, drifts=20)
    plant_forest(layers, lawn & wooded, np.clip(plan.per_cell(forest) / 6, 0, 0.6))
    for kind, cells in PROPS.items():
        for x, y in cells:
            layers.put(FEATURES, x, y, kind)
    return layers


def _write_map(path: Path, layers: Layers, placed: Sequence[Placed], content: Content, scenario: str) -> None:
    write_tmx(path, layers, (), {"scenario": scenario})
    root = ET.parse(path).getroot()
    tilesets = root.findall("tileset")
    for tileset in tilesets:
        tileset.set("source", SHIPPED_TILESETS.decode() + Path(tileset.attrib["source"]).name)
    last = ET.parse(ASSETS / "tilesets" / f"{TILESETS[-1]}.tsx").getroot()
    first_gid = int(tilesets[-1].attrib["firstgid"]) + int(last.attrib["tilecount"])
    root.insert(1 + len(tilesets), ET.Element("tileset", firstgid=str(first_gid), source=f"{things.NAME}.tsx"))
    tiles = {thing.name: (gid, thing) for gid, thing in enumerate(things.things(content), first_gid)}
    for number, (tile, name, cell, properties) in enumerate(placed, 1):
        gid, thing = tiles[tile]
        element = ET.SubElement(root[-1], "object", {"id": str(number), "name": name, "gid": str(gid)})
        for side, cells in zip(("x", "y", "width", "height"), (*cell, *thing.cells), strict=True):
            element.set(side, str(cells * TILE))
        members = tiled_project.classes(content)[thing.class_name]
        tiled_project.add_properties(element, {key: members[key]._replace(value=v) for key, v in properties.items()})
    # Or a pile in the hall would be hidden behind it.
    root[-1].set("draworder", "index")
    root.set("nextobjectid", str(len(placed) + 1))
    tiled_project.write_xml(path, root)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    write(STARTER, load_content())
