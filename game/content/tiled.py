"""The one adapter around pytmx: a TMX file in, a `GameMap` out."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pytmx

from game.content.definitions import Content
from game.content.errors import BadInputError, blaming, known_id
from game.content.grid import Feature, Terrain
from game.content.map_art import MapArt, Picture, Scenery, Tile, TileLayer, with_its_files
from game.content.map_objects import MapObject, read_starts
from game.content.maps import GameMap
from game.content.scenario import free_play, read_scenario
from game.content.tmx_tree import PROPERTY_PREFIX, read_plain_tree

# pytmx has no annotations.
Tmx = Any

NO_TERRAIN = 255
ALIGNMENTS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


def load_map(path: Path, content: Content) -> GameMap:
    with blaming(path):
        return _convert(path, _parse(path), content)


def _parse(path: Path) -> Tmx:
    tmx = pytmx.TiledMap(invert_y=False)
    tmx.filename = str(path)
    try:
        tmx.parse_xml(read_plain_tree(path))
    except BadInputError:
        raise
    except Exception as error:  # pytmx raises bare exceptions, and whatever a malformed value causes.
        raise BadInputError(f"the map is malformed: {type(error).__name__}: {error}") from error
    tmx.layers.sort(key=lambda layer: int(layer.name.partition(":")[0]))
    return tmx


def _convert(path: Path, tmx: Tmx, content: Content) -> GameMap:
    art, size = _art(tmx), (tmx.width, tmx.height)
    terrain_of, terrain = np.full(tmx.maxgid, NO_TERRAIN, np.uint8), np.zeros(size, np.uint8)
    for gid in art.tiles:
        if name := _tile_properties(tmx, gid).get("terrain"):
            terrain_of[gid] = Terrain[known_id("terrain", name, (kind.name.lower() for kind in Terrain)).upper()]
    for grid in art.grids:
        np.copyto(terrain, terrain_of[grid], where=terrain_of[grid] != NO_TERRAIN)
    objects = [_map_object(tmx, layer, thing) for layer in tmx.objectgroups for thing in layer if _class_of(tmx, thing)]
    starts = read_starts(objects, size, content)
    beside = _ours(tmx.properties).get("scenario")
    scenario = read_scenario(path.parent / beside, content) if beside else free_play(content)
    return GameMap(path, terrain, art.features(size), starts, art, scenario)


def _art(tmx: Tmx) -> MapArt:
    art = MapArt(tmx.tilewidth, {}, tuple(art for layer in tmx.layers for art in _layer_art(tmx, layer)))
    art.tiles.update((gid, _tile(tmx, gid)) for gid in np.unique(art.grids).tolist() if gid)
    return with_its_files(art)


def _layer_art(tmx: Tmx, layer: Tmx) -> Iterator[TileLayer | Scenery]:
    offset = (layer.offsetx, layer.offsety)
    if isinstance(layer, pytmx.TiledTileLayer):
        yield TileLayer(np.array(layer.data, np.int32).T, offset, layer.opacity)
    elif isinstance(layer, pytmx.TiledImageLayer):
        picture = Picture(str(Path(tmx.filename).parent / layer.source), transparent=layer.trans)
        yield Scenery(picture, offset, None, layer.opacity)
    else:
        for thing in layer if layer.draworder == "index" else sorted(layer, key=lambda thing: thing.y):
            if thing.gid and not _class_of(tmx, thing):
                size = (thing.width, thing.height) if thing.width and thing.height else None
                yield Scenery(_picture(tmx, thing.gid), _top_left(tmx, layer, thing), size, layer.opacity)


def _ours(properties: dict[str, Any]) -> dict[str, str]:
    return {
        name.removeprefix(PROPERTY_PREFIX): value.strip()
        for name, value in properties.items()
        if name.startswith(PROPERTY_PREFIX) and value and value.strip()
    }


def _tile_properties(tmx: Tmx, gid: int) -> dict[str, str]:
    return _ours(tmx.tile_properties.get(gid, {}))


def _tile(tmx: Tmx, gid: int) -> Tile:
    ours, frames = _tile_properties(tmx, gid), tmx.tile_properties.get(gid, {}).get("frames")
    pictures = [_picture(tmx, frame.gid, flipped_like=gid) for frame in frames] if frames else [_picture(tmx, gid)]
    feature = known_id("feature", ours.get("feature", "none"), (kind.name.lower() for kind in Feature))
    shadow = ours.get("shadow", "")
    offset_x, offset_y = tmx.get_tileset_from_gid(gid).offset
    return Tile(
        frames=tuple(pictures),
        frame_ms=tuple(max(frame.duration, 1) for frame in frames or ()),
        offset=(int(offset_x), int(offset_y)),
        feature=Feature[feature.upper()],
        shadow=int(shadow) if shadow.isdecimal() else 0,
    )


def _picture(tmx: Tmx, gid: int, flipped_like: int | None = None) -> Picture:
    if gid >= len(tmx.images) or tmx.images[gid] is None:
        raise BadInputError(f"tile {tmx.tiledgidmap[gid]} is in none of the map's tilesets")
    file, rect, _ = tmx.images[gid]
    used = flipped_like or gid
    flip_x, flip_y, transposed = map(bool, dict(tmx.gidmap[tmx.tiledgidmap[used]])[used])
    return Picture(file, rect, tmx.get_tileset_from_gid(gid).trans, flip_x, flip_y, transposed)


def _class_of(tmx: Tmx, thing: Tmx) -> str:
    return str(thing.type or tmx.tile_properties.get(thing.gid, {}).get("type") or "").strip()


def _top_left(tmx: Tmx, layer: Tmx, thing: Tmx) -> tuple[float, float]:
    x, y = thing.x + layer.offsetx, thing.y + layer.offsety
    if not thing.gid:
        return x, y
    _picture(tmx, thing.gid)
    tileset = tmx.get_tileset_from_gid(thing.gid)
    across, down = ALIGNMENTS.get(getattr(tileset, "objectalignment", ""), ALIGNMENTS["bottomleft"])
    return x - across * (thing.width or tileset.tilewidth), y - down * (thing.height or tileset.tileheight)


def _map_object(tmx: Tmx, layer: Tmx, thing: Tmx) -> MapObject:
    x, y = _top_left(tmx, layer, thing)
    position = (x / tmx.tilewidth, y / tmx.tileheight)
    name = unicodedata.normalize("NFC", thing.name or "").strip()
    return MapObject(thing.id, name, _class_of(tmx, thing), position, _ours(thing.properties))
