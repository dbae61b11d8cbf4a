"""Collects tiles and writes them as a PNG with a Tiled .tsx beside it."""

import xml.etree.ElementTree as ET
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pygame

from game.mapmaking.tile_kinds import TILE, Corners
from tools.art.terrain.pixels import Image, blank

FRAMES = 4
FRAME_MILLISECONDS = 220

WANG_COLORS = (("No {}", "#689a48"), ("Fringe of {}", "#ffd447"), ("Full {}", "#c4363f"))


@dataclass
class Tile:
    image: Image
    kind: str = ""
    properties: dict[str, str | int] = field(default_factory=dict)
    frames: int = 1


@dataclass
class Tileset:
    name: str
    columns: int
    size: tuple[int, int] = (TILE, TILE)
    tiles: list[Tile] = field(default_factory=list)
    wangsets: dict[str, dict[int, Corners]] = field(default_factory=dict)

    def add(self, frames: Sequence[Image], kind: str = "", **properties: str | int) -> int:
        """Add a tile, animated if it has several frames, and return its id. Map generators find it by `kind`."""
        first = len(self.tiles)
        self.tiles.append(Tile(frames[0], kind, properties, len(frames)))
        self.tiles.extend(Tile(frame) for frame in frames[1:])
        return first

    def add_wang(self, material: str, corners: Corners, frames: Sequence[Image], terrain: str = "") -> None:
        properties = {"terrain": terrain} if terrain else {}
        self.wangsets.setdefault(material, {})[self.add(frames, "", **properties)] = corners

    def end_row(self) -> None:
        while len(self.tiles) % self.columns:
            self.add([blank(*self.size)])

    def write(self, folder: Path) -> None:
        self.end_row()
        width, height = self.size
        sheet = blank(self.columns * width, len(self.tiles) // self.columns * height)
        for index, tile in enumerate(self.tiles):
            row, column = divmod(index, self.columns)
            sheet[row * height : (row + 1) * height, column * width : (column + 1) * width] = tile.image
        sheet_size = (sheet.shape[1], sheet.shape[0])
        pygame.image.save(pygame.image.frombytes(sheet.tobytes(), sheet_size, "RGBA"), folder / f"{self.name}.png")
        root = self._describe(sheet_size)
        ET.indent(root, " ")
        (folder / f"{self.name}.tsx").write_bytes(ET.tostring(root, "UTF-8", xml_declaration=True) + b"\n")

    def _describe(self, sheet_size: tuple[int, int]) -> ET.Element:
        width, height = self.size
        root = ET.Element("tileset", version="1.8", tiledversion="1.8.2", name=self.name)
        root.attrib |= _text(tilewidth=width, tileheight=height, tilecount=len(self.tiles), columns=self.columns)
        if width > TILE:
            # Tiled aligns an oversized tile with its cell's left side; this centres it instead.
            ET.SubElement(root, "tileoffset", _text(x=(TILE - width) // 2, y=0))
        ET.SubElement(root, "image", _text(source=f"{self.name}.png", width=sheet_size[0], height=sheet_size[1]))
        for index, tile in enumerate(self.tiles):
            if tile.kind or tile.properties or tile.frames > 1:
                root.append(_describe_tile(index, tile))
        if self.wangsets:
            ET.SubElement(root, "wangsets").extend(_describe_wangset(*item) for item in self.wangsets.items())
        return root


def _text(**values: object) -> dict[str, str]:
    return {name: str(value) for name, value in values.items()}


def _describe_tile(index: int, tile: Tile) -> ET.Element:
    element = ET.Element("tile", id=str(index))
    if tile.kind:
        element.set("type", tile.kind)
    if tile.properties:
        properties = ET.SubElement(element, "properties")
        for name, value in tile.properties.items():
            typed = {"type": "int"} if isinstance(value, int) else {}
            ET.SubElement(properties, "property", _text(name=name, **typed, value=value))
    if tile.frames > 1:
        animation = ET.SubElement(element, "animation")
        for frame in range(tile.frames):
            ET.SubElement(animation, "frame", _text(tileid=index + frame, duration=FRAME_MILLISECONDS))
    return element


def _describe_wangset(material: str, tiles: dict[int, Corners]) -> ET.Element:
    element = ET.Element("wangset", _text(name=material, type="corner", tile=max(tiles)))
    for label, color in WANG_COLORS:
        ET.SubElement(element, "wangcolor", _text(name=label.format(material), color=color, tile=-1, probability=1))
    for index, corners in tiles.items():
        top_left, top_right, bottom_left, bottom_right = (level + 1 for level in corners)
        wang_id = f"0,{top_right},0,{bottom_right},0,{bottom_left},0,{top_left}"
        ET.SubElement(element, "wangtile", _text(tileid=index, wangid=wang_id))
    return element
