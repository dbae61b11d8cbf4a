"""The one adapter around pytmx: a TMX file in, a `GameMap` out."""

import cmath
import math
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pytmx
from numpy.typing import NDArray

from game.content.definitions import Content
from game.content.errors import BadInputError, blaming, known_id
from game.content.grid import Feature, Terrain
from game.content.map_art import ImageFiles, MapArt, Picture, Scenery, Tile, TileLayer, check_art
from game.content.map_objects import MapObject, is_meant_as_class, read_starts
from game.content.maps import GameMap
from game.content.paths import beside
from game.content.scenario import free_play, read_scenario
from game.content.tmx_cells import Gids
from game.content.tmx_tree import PROPERTY_PREFIX, WHITE, read_plain_tree

# pytmx has no annotations.
Tmx = Any
Pair = tuple[float, float]

NO_TERRAIN = 255
ALIGNMENTS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


def load_map(path: Path, content: Content) -> GameMap:
    with blaming(path):
        try:
            reading = _Reading(path)
        except BadInputError:
            raise
        except Exception as error:  # pytmx raises bare exceptions, and whatever a malformed value causes.
            raise BadInputError(f"the map is malformed: {type(error).__name__}: {error}") from error
        art, size = reading.art, reading.size
        check_art(art)
        starts = read_starts(reading.objects, size, content)
        name = reading.properties.get("scenario")
        scenario = read_scenario(beside(path.parent, name), content) if name else free_play(content)
        return GameMap(path, reading.terrain(), art.features(size), starts, art, scenario)


def _ours(properties: dict[str, Any]) -> dict[str, str]:
    return {
        name.removeprefix(PROPERTY_PREFIX): value.strip()
        for name, value in properties.items()
        if name.startswith(PROPERTY_PREFIX) and value and value.strip()
    }


class _Used(NamedTuple):
    """A tile as a layer or an object uses it."""

    tileset: Tmx
    gid: int
    flips: tuple[bool, ...]
    tint: str

    def __str__(self) -> str:
        return f"tile {self.gid - self.tileset.firstgid} of tileset '{self.tileset.name}'"


class _Reading:
    def __init__(self, path: Path) -> None:
        tree = read_plain_tree(path)
        self._tmx = tmx = pytmx.TiledMap(invert_y=False)
        # It would cut up whole sheets, by sizes that may be out of date, and miscount those with a margin.
        tmx.reload_images = lambda: None
        tmx.parse_xml(tree.root)
        self.size, self.properties = (tmx.width, tmx.height), _ours(tmx.properties)
        # By Tiled's own gid: pytmx leaves out some flips of a tile.
        self._described: dict[int, dict[str, Any]] = {
            tmx.tiledgidmap[gid]: described for gid, described in tmx.tile_properties.items()
        }
        self._images, self._ids, self._terrains = ImageFiles(), dict[_Used, int](), [NO_TERRAIN]
        self._tiles: dict[int, Tile] = {}
        self.objects: list[MapObject] = []
        layers = sorted(tmx.layers, key=lambda layer: int(layer.name))
        drawn = tuple(each for layer in layers for each in self._read_layer(layer, tree.gids))
        self.art = MapArt(tmx.tilewidth, self._tiles, drawn, self._images.files)

    def terrain(self) -> NDArray[np.uint8]:
        terrain_of, terrain = np.array(self._terrains, np.uint8), np.zeros(self.size, np.uint8)
        for grid in self.art.grids:
            np.copyto(terrain, terrain_of[grid], where=terrain_of[grid] != NO_TERRAIN)
        return terrain

    # Layers

    def _read_layer(self, layer: Tmx, gids: dict[str, Gids]) -> Iterator[TileLayer | Scenery]:
        offset, opacity = (layer.offsetx, layer.offsety), float(layer.opacity)
        if isinstance(layer, pytmx.TiledTileLayer):
            grid = gids.pop(layer.name)
            distinct = np.unique(grid)
            ids = [self._tile_id(self._tmx.register_gid_check_flags(gid), layer) for gid in distinct.tolist()]
            yield TileLayer(np.array(ids, np.int32)[np.searchsorted(distinct, grid)], offset, opacity)
        elif isinstance(layer, pytmx.TiledImageLayer):
            picture = Picture(self._images.name_of(layer.source), transparent=layer.trans, tint=_tint(layer.tintcolor))
            across, down = (getattr(layer, name, "0") == "1" for name in ("repeatx", "repeaty"))
            yield Scenery(picture, offset, None, opacity, repeats=(across, down))
        else:
            self.objects += (self._map_object(layer, thing) for thing in layer if self._class_of(thing))
            for thing in layer if layer.draworder == "index" else sorted(layer, key=lambda thing: thing.y):
                if thing.gid and not self._class_of(thing):
                    yield self._scenery(layer, thing)

    # Tiles

    def _used(self, renumbered: int, layer: Tmx) -> _Used:
        tmx, gid = self._tmx, self._tmx.tiledgidmap[renumbered]
        if not any(tileset.firstgid <= gid for tileset in tmx.tilesets):
            raise BadInputError(f"tile {gid} is in none of the map's tilesets")
        flips = tuple(map(bool, dict(tmx.gidmap[gid])[renumbered]))
        return _Used(tmx.get_tileset_from_gid(renumbered), gid, flips, layer.tintcolor)

    def _tile_id(self, renumbered: int, layer: Tmx) -> int:
        if not renumbered:
            return 0
        if (used := self._used(renumbered, layer)) not in self._ids:
            frames, ours = self._frames(used), _ours(self._described.get(used.gid, {}))
            with blaming(used):
                if _ours(used.tileset.properties).get("objects_only") == "true":
                    raise BadInputError(
                        "it is painted on a tile layer; erase it, and use Insert Tile on an object layer"
                    )
                self._ids[used] = len(self._terrains)
                self._tiles[self._ids[used]] = self._tile(used, frames, ours)
                self._terrains.append(_member(Terrain, ours["terrain"]) if "terrain" in ours else NO_TERRAIN)
        return self._ids[used]

    def _tile(self, used: _Used, frames: list[Picture], ours: dict[str, str]) -> Tile:
        (x, y), size, shadow = map(int, used.tileset.offset), None, ours.get("shadow", "")
        if getattr(used.tileset, "tilerendersize", "") == "grid":
            side, (width, height) = self._tmx.tilewidth, self._size_of(frames[0])
            size = _fitted(used.tileset, (width, height), (side, side))
            x, y = round(x * size[0] / width + (side - size[0]) / 2), round(y * size[1] / height - (side - size[1]) / 2)
        return Tile(
            frames=tuple(frames),
            frame_ms=tuple(max(frame.duration, 1) for frame in self._described.get(used.gid, {}).get("frames", ())),
            offset=(x, y),
            feature=Feature(_member(Feature, ours.get("feature", "none"))),
            shadow=int(shadow) if shadow.isdecimal() else 0,
            size=size,
        )

    def _frames(self, used: _Used) -> list[Picture]:
        gids = [self._tmx.tiledgidmap[frame.gid] for frame in self._described.get(used.gid, {}).get("frames", ())]
        return [self._picture(used._replace(gid=gid)) for gid in gids or [used.gid]]

    def _picture(self, used: _Used) -> Picture:
        tileset, described = used.tileset, self._described.get(used.gid, {})
        if source := described.get("source"):
            file, transparent = self._images.name_of(source), described["trans"]
            width, height = self._images.sizes[file]
            sides = int(described.get("part_width", width)), int(described.get("part_height", height))
            rect = (int(described.get("x", 0)), int(described.get("y", 0)), *sides)
        elif tileset.source and (found := self._place_in_sheet(tileset, used.gid - tileset.firstgid)):
            file, transparent, rect = self._images.name_of(tileset.source), tileset.trans, found
        else:
            raise BadInputError(f"tile {used.gid} is in none of the map's tilesets")
        flip_x, flip_y, transposed = used.flips
        return Picture(file, rect, transparent, flip_x, flip_y, transposed, _tint(used.tint))

    def _place_in_sheet(self, tileset: Tmx, index: int) -> tuple[int, int, int, int] | None:
        width, height = self._images.sizes[self._images.name_of(tileset.source)]
        xs = range(tileset.margin, width - tileset.tilewidth + 1, tileset.tilewidth + tileset.spacing)
        ys = range(tileset.margin, height - tileset.tileheight + 1, tileset.tileheight + tileset.spacing)
        if index >= len(xs) * len(ys):
            return None
        return xs[index % len(xs)], ys[index // len(xs)], tileset.tilewidth, tileset.tileheight

    def _size_of(self, picture: Picture) -> Pair:
        return picture.rect[2:] if picture.rect else self._images.sizes[picture.file]

    # Objects

    def _class_of(self, thing: Tmx) -> str:
        inherited = self._tile_of(thing).get("type", "")
        return str(thing.type or "").strip() or (inherited.strip() if is_meant_as_class(inherited) else "")

    def _tile_of(self, thing: Tmx) -> dict[str, Any]:
        return self._described.get(self._tmx.tiledgidmap.get(thing.gid), {})

    def _map_object(self, layer: Tmx, thing: Tmx) -> MapObject:
        if thing.gid:
            corners = _corners(*self._box(self._used(thing.gid, layer), thing))
        elif points := getattr(thing, "points", None):
            corners = [(x - thing.x, y - thing.y) for x, y in points]
        else:
            corners = _corners((0, 0), (thing.width, thing.height))
        x, y = _top_left(layer, thing, corners)
        position = (x / self._tmx.tilewidth, y / self._tmx.tileheight)
        name = unicodedata.normalize("NFC", thing.name or "").strip()
        return MapObject(thing.id, name, self._class_of(thing), position, _ours(thing.properties))

    def _scenery(self, layer: Tmx, thing: Tmx) -> Scenery:
        used = self._used(thing.gid, layer)
        picture, (corner, box) = self._frames(used)[0], self._box(used, thing)
        own = self._size_of(picture)
        size = _fitted(used.tileset, own, box)
        x, y = (
            corner[axis] + (box[axis] - size[axis]) / 2 + int(used.tileset.offset[axis]) * size[axis] / own[axis]
            for axis in (0, 1)
        )
        position = _top_left(layer, thing, _corners((x, y), size))
        opacity = float(layer.opacity) * getattr(thing, "opacity", 1)
        return Scenery(picture, position, size, opacity, thing.rotation % 360)

    def _box(self, used: _Used, thing: Tmx) -> tuple[Pair, Pair]:
        """A tile object's top-left corner from its origin, and its size, before it is turned."""
        sized = thing.width and thing.height
        width, height = (thing.width, thing.height) if sized else self._size_of(self._picture(used))
        across, down = ALIGNMENTS.get(getattr(used.tileset, "objectalignment", ""), ALIGNMENTS["bottomleft"])
        return (-across * width, -down * height), (width, height)


def _member(kinds: type[Terrain | Feature], text: str) -> int:
    return kinds[known_id(kinds.__name__.lower(), text, (kind.name.lower() for kind in kinds)).upper()]


def _tint(color: str) -> str | None:
    return None if color == WHITE else color


def _fitted(tileset: Tmx, size: Pair, box: Pair) -> Pair:
    if getattr(tileset, "fillmode", "") != "preserve-aspect-fit":
        return box
    scale = min(box[0] / size[0], box[1] / size[1])
    return size[0] * scale, size[1] * scale


def _corners(top_left: Pair, size: Pair) -> list[Pair]:
    return [(top_left[0] + across, top_left[1] + down) for across in (0, size[0]) for down in (0, size[1])]


def _top_left(layer: Tmx, thing: Tmx, corners: list[Pair]) -> Pair:
    """Of the upright box around `corners`, once they are turned about the object's origin."""
    origin = complex(thing.x + layer.offsetx, thing.y + layer.offsety)
    turned = [origin + complex(*corner) * cmath.rect(1, math.radians(thing.rotation)) for corner in corners]
    # Rounded, or a quarter turn could leave it a hair short of its cell.
    return round(min(each.real for each in turned), 3), round(min(each.imag for each in turned), 3)
