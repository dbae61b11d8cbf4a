"""Unpacks tile layers, in any of Tiled's encodings and never past their size, and lays them on one grid."""

import base64
import math
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.content.errors import BadInputError, blaming
from game.content.grid import Area

MAX_SIDE = 512
MAX_CELLS = 64 * MAX_SIDE**2
GID = np.dtype("<u4")
# All but the bit that turns hexagonal tiles, which can be left over in any map.
GID_BITS = 0xEFFF_FFFF

Gids = NDArray[np.uint32]


class _Patch(NamedTuple):
    """A whole layer, or a chunk of an infinite one."""

    layer: Element
    area: Area
    text: str


def check_sides(what: str, width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise BadInputError(f"{what} is too large: {width}x{height} cells, and the limit is {MAX_SIDE}x{MAX_SIDE}")


def lay_cells(root: Element, layers: Sequence[Element]) -> tuple[Area, dict[Element, Gids]]:
    """The map's bounds among Tiled's cells, and each layer's gids within them, indexed [x, y].

    An infinite map is cut to what is painted on it, as Tiled cuts it when Infinite is unticked.
    """
    bounds, infinite = Area(0, 0, int(root.attrib["width"]), int(root.attrib["height"])), root.get("infinite") == "1"
    patches = [patch for layer in layers for patch in _patches(layer, int(root.attrib["tilewidth"]), bounds, infinite)]
    _check_total(sum(patch.area.width * patch.area.height for patch in patches))
    if infinite:
        bounds = _painted(patches) or bounds
        check_sides("the map", bounds.width, bounds.height)
        _check_total(len(layers) * bounds.width * bounds.height)
    grids = {layer: np.zeros((bounds.width, bounds.height), np.uint32) for layer in layers}
    for patch in patches:
        part = patch.area.overlap(bounds)
        grids[patch.layer][part.within(bounds).slices] = _unpacked(patch)[part.within(patch.area).slices]
    return bounds, grids


def _check_total(cells: int) -> None:
    if cells > MAX_CELLS:
        raise BadInputError(f"the map has too many layers: they hold {cells:,} cells, and the limit is {MAX_CELLS:,}")


def _patches(layer: Element, tile_size: int, bounds: Area, infinite: bool) -> Iterator[_Patch]:
    x, y = (_take_whole_cells(layer, offset, tile_size) for offset in ("offsetx", "offsety"))
    if (data := layer.find("data")) is None:
        raise BadInputError(f"layer '{layer.get('name', '')}' has no data")
    chunks = data.findall("chunk")
    if not chunks and (not infinite or (data.text or "").strip()):
        check_sides("the map", bounds.width, bounds.height)
        yield _Patch(layer, Area(x, y, bounds.width, bounds.height), data.text or "")
    for chunk in chunks:
        left, top, width, height = (int(chunk.attrib[name]) for name in Area._fields)
        if min(width, height) < 1:
            raise BadInputError(f"layer '{layer.get('name', '')}' has a chunk of {width}x{height} cells")
        check_sides("a chunk", width, height)
        yield _Patch(layer, Area(x + left, y + top, width, height), chunk.text or "")


def _take_whole_cells(layer: Element, offset: str, tile_size: int) -> int:
    """A tile counts in the cell where most of it is seen. The layer keeps what is left of its offset."""
    pixels = int(layer.attrib[offset])
    cells = int(math.copysign(math.ceil(abs(pixels) / tile_size - 0.5), pixels))
    layer.set(offset, str(pixels - cells * tile_size))
    return cells


def _painted(patches: Sequence[_Patch]) -> Area | None:
    corners = []
    for patch in patches:
        if len(cells := np.argwhere(_unpacked(patch))):
            for x, y in (cells.min(axis=0).tolist(), cells.max(axis=0).tolist()):
                corners.append((patch.area.x + x, patch.area.y + y))
    if not corners:
        return None
    xs, ys = zip(*corners, strict=True)
    return Area.between((min(xs), min(ys)), (max(xs), max(ys)))


def _unpacked(patch: _Patch) -> Gids:
    data, (_, _, width, height) = patch.layer.find("data"), patch.area
    assert data is not None
    with blaming(f"layer '{patch.layer.get('name', '')}'"):
        try:
            gids = _decoded(patch.text, data.get("encoding", "csv"), data.get("compression", ""), width * height + 1)
        except (ValueError, OverflowError, zlib.error, zstandard.ZstdError) as error:
            raise BadInputError(f"its data is malformed: {error}") from error
        if len(gids) != width * height:
            amount = "more" if len(gids) > width * height else "fewer"
            raise BadInputError(f"it has {amount} cells than its {width}x{height}")
    return (gids & np.uint32(GID_BITS)).reshape(height, width).T


def _decoded(text: str, encoding: str, compression: str, most: int) -> Gids:
    if encoding == "csv":
        return np.array([int(gid) for gid in text.split(",", most)[:most] if gid.strip()], np.uint32)
    if encoding != "base64" or compression not in ("", "zlib", "gzip", "zstd"):
        raise BadInputError(f"it uses {compression or encoding}; choose CSV as the Tile Layer Format")
    packed, size = base64.b64decode(text), most * GID.itemsize
    if compression == "zstd":
        packed = zstandard.ZstdDecompressor().stream_reader(packed).read(size)
    elif compression:
        packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, size)
    return np.frombuffer(packed[:size], GID)
