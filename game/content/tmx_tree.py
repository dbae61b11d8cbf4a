"""Rewrites a TMX tree into the plain form that pytmx reads correctly, and refuses what it cannot be.

Left alone, pytmx silently drops templates and `class=`, ignores what groups pass on, and takes
a tileset's collision shapes for map objects.
"""

import base64
import copy
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.content.errors import BadInputError, as_id

MAX_SIDE = 512
MAX_OBJECTS = 50_000
MAX_FILE_MB = 64
LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
# pytmx lets a property overwrite its own fields, so ours are kept apart under a prefix.
PROPERTY_PREFIX = "our:"


def read_plain_tree(path: Path) -> Element:
    root = _parse(path)
    _check_shape(root)
    for index, tileset in enumerate(root):
        if tileset.tag == "tileset":
            root[index] = _embedded(tileset, path.parent)
    layers = list(_visible_layers(root, 0, 0, 1))
    root[:] = [child for child in root if child.tag not in LAYER_TAGS] + layers
    parse_template = cache(_parse)
    for index, layer in enumerate(layers):
        layer.set("name", f"{index}:{layer.get('name', '')}")
        if layer.tag == "layer":
            _check_data(layer, int(root.attrib["width"]), int(root.attrib["height"]))
        for thing in layer.findall("object"):
            if template := thing.attrib.pop("template", None):
                file = path.parent / template
                _apply_template(thing, parse_template(file), file.parent, root)
            if thing.get("visible") == "0":
                layer.remove(thing)
    for node in root.iter():
        _plain_names(node)
    return root


def _parse(path: Path) -> Element:
    if path.suffix.lower() in (".json", ".tmj", ".tsj", ".tj"):
        raise BadInputError(f"{path.name} is in Tiled's JSON format; save it as XML (.tmx, .tsx or .tx)")
    try:
        if path.stat().st_size > MAX_FILE_MB << 20:
            raise BadInputError(f"{path.name} is too large: the limit is {MAX_FILE_MB} MB")
        return ElementTree.parse(path).getroot()
    except OSError as error:
        raise BadInputError(f"cannot read {path.name}: {error.strerror}") from error
    except ElementTree.ParseError as error:
        raise BadInputError(f"{path.name} is not well-formed XML: {error}") from error


def _check_shape(root: Element) -> None:
    if root.tag != "map":
        raise BadInputError(f"this is a <{root.tag}> file, not a Tiled map")
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise BadInputError(f"the map is {orientation}; only orthogonal maps are supported")
    if root.get("infinite") == "1":
        raise BadInputError("the map is infinite; untick Infinite in Tiled's Map Properties")
    for name in ("width", "height", "tilewidth", "tileheight"):
        if not root.get(name, "").isdecimal() or int(root.attrib[name]) == 0:
            raise BadInputError(f"the map's {name} must be a whole number above 0, not '{root.get(name, '')}'")
    width, height = int(root.attrib["width"]), int(root.attrib["height"])
    if max(width, height) > MAX_SIDE:
        raise BadInputError(f"the map is too large: {width}x{height} cells, and the limit is {MAX_SIDE}x{MAX_SIDE}")
    if root.get("tilewidth") != root.get("tileheight"):
        raise BadInputError(f"tiles must be square, not {root.get('tilewidth')}x{root.get('tileheight')}")
    count = sum(1 for layer in root if layer.tag in LAYER_TAGS for _ in layer.iter("object"))
    if count > MAX_OBJECTS:
        raise BadInputError(f"the map has too many objects: {count:,}, and the limit is {MAX_OBJECTS:,}")


def _embedded(tileset: Element, folder: Path) -> Element:
    if source := tileset.get("source"):
        file, first_id = (folder / source).resolve(), tileset.attrib["firstgid"]
        tileset, folder = _parse(file), file.parent
        tileset.attrib.update(firstgid=first_id, file=str(file))
    if (sheet := tileset.find("image")) is not None and not {"width", "height"} <= sheet.attrib.keys():
        raise BadInputError(f"tileset '{tileset.get('name')}' does not give its image's size; save it again in Tiled")
    for image in tileset.iter("image"):
        image.set("source", str((folder / image.get("source", "")).resolve()))
    for wang_sets in tileset.findall("wangsets"):
        tileset.remove(wang_sets)
    for tile in tileset.findall("tile"):
        tile[:] = [child for child in tile if child.tag != "objectgroup"]
    return tileset


def _visible_layers(parent: Element, x: float, y: float, opacity: float) -> Iterator[Element]:
    for layer in parent:
        if layer.tag not in LAYER_TAGS or layer.get("visible") == "0":
            continue
        own_x, own_y = x + float(layer.get("offsetx", 0)), y + float(layer.get("offsety", 0))
        own_opacity = opacity * float(layer.get("opacity", 1))
        if layer.tag == "group":
            yield from _visible_layers(layer, own_x, own_y, own_opacity)
        elif layer.tag != "imagelayer" or layer.find("image[@source!='']") is not None:
            layer.attrib.update(offsetx=str(round(own_x)), offsety=str(round(own_y)), opacity=str(own_opacity))
            yield layer


def _check_data(layer: Element, width: int, height: int) -> None:
    """Count the cells without unpacking more than the map can hold."""
    name, data = layer.attrib["name"].partition(":")[2], layer.find("data")
    if data is None:
        raise BadInputError(f"layer '{name}' has no data")
    if data.get("encoding") is None:
        data.text = ",".join(tile.get("gid", "0") for tile in data)
        data.set("encoding", "csv")
        data[:] = []
    if (compression := data.get("compression")) not in (None, "", "zlib", "gzip"):
        raise BadInputError(f"layer '{name}' uses {compression}; choose CSV or zlib as the Tile Layer Format")
    if data.get("encoding") == "csv":
        cells = (data.text or "").count(",") + 1
    else:
        packed = base64.b64decode(data.text or "")
        unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
        cells = len(unpacker.decompress(packed, 4 * (width * height + 1)) if compression else packed) // 4
    if cells != width * height:
        amount = "more" if cells > width * height else "fewer"
        raise BadInputError(f"layer '{name}' has {amount} cells than the map's {width}x{height}")
    layer.attrib.update(width=str(width), height=str(height))


def _apply_template(thing: Element, template: Element, folder: Path, root: Element) -> None:
    original, tileset = template.find("object"), template.find("tileset")
    if original is None:
        raise BadInputError(f"the template of object {thing.get('id')} holds no object")
    inherited = dict(original.attrib)
    if tileset is not None and "gid" in inherited:
        file = str((folder / tileset.attrib["source"]).resolve())
        ours = next((node for node in root.findall("tileset") if node.get("file") == file), None)
        if ours is None:
            raise BadInputError(f"the template of object {thing.get('id')} uses a tileset that the map lacks")
        inherited["gid"] = str(int(inherited["gid"]) - int(tileset.attrib["firstgid"]) + int(ours.attrib["firstgid"]))
    thing.attrib = inherited | thing.attrib
    thing[:] = [*map(copy.deepcopy, original.findall("properties")), *thing]


def _plain_names(node: Element) -> None:
    if "class" in node.attrib:
        node.set("type", node.attrib.pop("class"))
    if node.tag == "property":
        node.attrib = {"name": PROPERTY_PREFIX + as_id(node.get("name", "")), "value": node.get("value", "")}
