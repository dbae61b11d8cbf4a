"""Writes tile layers and objects as a Tiled 1.8 map."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.mapmaking.autotile import Layers
from game.mapmaking.tile_kinds import TILE

TILESET_FOLDER = "../assets/tilesets"


@dataclass(frozen=True)
class MapObject:
    type: str
    name: str
    cell: tuple[int, int]
    size: tuple[int, int] = (1, 1)
    properties: Mapping[str, str | int] = field(default_factory=dict)


def write_tmx(
    path: Path,
    layers: Layers,
    objects: Sequence[MapObject],
    properties: Mapping[str, str | int],
    tileset_folder: str = TILESET_FOLDER,
) -> None:
    size = {"width": str(layers.width), "height": str(layers.height)}
    root = ET.Element("map", version="1.8", tiledversion="1.8.2", orientation="orthogonal", renderorder="right-down")
    root.attrib |= size | {"tilewidth": str(TILE), "tileheight": str(TILE), "infinite": "0"}
    root.attrib |= {"nextlayerid": str(len(layers.grids) + 2), "nextobjectid": str(len(objects) + 1)}
    _add_properties(root, properties)
    for name, first_gid in layers.catalog.first_gids.items():
        ET.SubElement(root, "tileset", firstgid=str(first_gid), source=f"{tileset_folder}/{name}.tsx")
    for number, (name, grid) in enumerate(layers.grids.items(), 1):
        layer = ET.SubElement(root, "layer", {"id": str(number), "name": name} | size)
        rows = ",\n".join(",".join(map(str, row)) for row in grid.tolist())
        ET.SubElement(layer, "data", encoding="csv").text = f"\n{rows}\n"
    group = ET.SubElement(root, "objectgroup", id=str(len(layers.grids) + 1), name="objects")
    for number, thing in enumerate(objects, 1):
        element = ET.SubElement(group, "object", id=str(number), name=thing.name, type=thing.type)
        for side, cells in zip(("x", "y", "width", "height"), (*thing.cell, *thing.size), strict=True):
            element.set(side, str(cells * TILE))
        _add_properties(element, thing.properties)
    ET.indent(root, " ")
    path.write_bytes(ET.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def _add_properties(parent: ET.Element, properties: Mapping[str, str | int]) -> None:
    if properties:
        element = ET.SubElement(parent, "properties")
        for name, value in properties.items():
            typed = {"type": "int"} if isinstance(value, int) else {}
            ET.SubElement(element, "property", {"name": name, **typed, "value": str(value)})
