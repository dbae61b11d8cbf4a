"""Finds tiles in the .tsx files, by their type or by their corners, and numbers them for a map."""

import xml.etree.ElementTree as ET
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from game.mapmaking.tile_kinds import Corners

TILESETS = ("ground", "water", "cliffs", "waterfall", "decor", "props", "trees")


class Catalog:
    def __init__(self, folder: Path, tilesets: Sequence[str] = TILESETS) -> None:
        self.first_gids: dict[str, int] = {}
        self.by_kind: dict[str, list[int]] = defaultdict(list)
        self.by_corners: dict[tuple[str, Corners], list[int]] = defaultdict(list)
        self.terrain: dict[int, str] = {}
        first_gid = 1
        for name in tilesets:
            root = ET.parse(folder / f"{name}.tsx").getroot()
            self.first_gids[name] = first_gid
            self._index(root, first_gid)
            first_gid += int(root.attrib["tilecount"])

    def _index(self, root: ET.Element, first_gid: int) -> None:
        for tile in root.iterfind("tile"):
            gid = first_gid + int(tile.attrib["id"])
            if kind := tile.get("type"):
                self.by_kind[kind].append(gid)
            for terrain in tile.iterfind("properties/property[@name='terrain']"):
                self.terrain[gid] = terrain.attrib["value"]
        for wangset in root.iterfind("wangsets/wangset"):
            for tile in wangset.iterfind("wangtile"):
                colors = tile.attrib["wangid"].split(",")
                top_right, bottom_right, bottom_left, top_left = (int(color) - 1 for color in colors[1::2])
                corners = (top_left, top_right, bottom_left, bottom_right)
                self.by_corners[wangset.attrib["name"], corners].append(first_gid + int(tile.attrib["tileid"]))
