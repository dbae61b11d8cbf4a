"""Rewrites a TMX tree into the plain form that pytmx reads correctly, and refuses what it cannot be.

Left alone, pytmx silently drops templates, ignores what groups pass on, takes a tileset's collision
shapes for map objects, and unpacks a layer however large it turns out.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content.errors import BadInputError, as_id, blaming
from game.content.paths import beside
from game.content.tmx_cells import GID_BITS, Gids, check_sides, lay_cells
from game.content.xml_files import read_xml

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
# pytmx lets a property overwrite its own fields, so ours are kept apart under a prefix.
PROPERTY_PREFIX = "our:"
# Left free for the tiles of the map's last tileset, when a template brings another.
TILESET_ROOM = 1 << 20
WHITE = "ffffff"


class PlainTree(NamedTuple):
    """Its layers are the visible ones, ungrouped, and each is named by its place from the bottom."""

    root: Element
    # The tile layers' cells, by name. In the tree they are left empty.
    gids: dict[str, Gids]


class _Look(NamedTuple):
    """What a group passes on."""

    x: float = 0
    y: float = 0
    opacity: float = 1
    tint: str = WHITE

    def under(self, layer: Element) -> "_Look":
        alpha, *color = bytes.fromhex(layer.get("tintcolor", WHITE).lstrip("#").rjust(8, "f"))
        return _Look(
            self.x + float(layer.get("offsetx", 0)),
            self.y + float(layer.get("offsety", 0)),
            self.opacity * float(layer.get("opacity", 1)) * (alpha / 255),
            bytes(ours * its // 255 for ours, its in zip(bytes.fromhex(self.tint), color, strict=True)).hex(),
        )


def read_plain_tree(path: Path) -> PlainTree:
    root = read_xml(path, _check_shape)
    layers = list(_visible_layers(root, _Look()))
    gids = _take_cells(root, layers)
    tilesets = [_embedded(tileset, path.parent) for tileset in root.findall("tileset")]
    root[:] = [*root.findall("properties"), *tilesets, *layers]
    read_template = cache(lambda name: _template(beside(path.parent, name), root))
    for index, layer in enumerate(layers):
        layer.set("name", str(index))
        _find_images(layer, path.parent)
        for thing in layer.findall("object"):
            if name := thing.attrib.pop("template", None):
                with blaming(f"object {thing.get('id')}"):
                    original = read_template(name)
                thing.attrib, thing[:] = original.attrib | thing.attrib, [*original, *thing]
            if "gid" in thing.attrib:
                thing.set("gid", str(int(thing.attrib["gid"]) & GID_BITS))
        layer[:] = [child for child in layer if child.get("visible") != "0"]
    # A set, because a template's properties stand in the tree once for each of its objects.
    for node in set(root.iter("property")):
        node.attrib = {"name": PROPERTY_PREFIX + as_id(node.get("name", "")), "value": node.get("value", "")}
    return PlainTree(root, {layer.attrib["name"]: grid for layer, grid in gids.items()})


def _check_shape(root: Element) -> None:
    if root.tag != "map":
        raise BadInputError(f"this is a <{root.tag}> file, not a Tiled map")
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        way_out = "choose Orthogonal as the Orientation in Tiled's Map Properties"
        raise BadInputError(f"the map is {orientation}, and only orthogonal maps can be played; {way_out}")
    for name in ("width", "height", "tilewidth", "tileheight"):
        if not root.get(name, "").isdecimal() or int(root.attrib[name]) == 0:
            raise BadInputError(f"the map's {name} must be a whole number above 0, not '{root.get(name, '')}'")
    if root.get("infinite") != "1":
        check_sides("the map", int(root.attrib["width"]), int(root.attrib["height"]))
    if root.get("tilewidth") != root.get("tileheight"):
        raise BadInputError(f"tiles must be square, not {root.get('tilewidth')}x{root.get('tileheight')}")


def _visible_layers(parent: Element, inherited: _Look) -> Iterator[Element]:
    for layer in parent:
        if layer.tag not in LAYER_TAGS or layer.get("visible") == "0":
            continue
        look = inherited.under(layer)
        if layer.tag == "group":
            yield from _visible_layers(layer, look)
        elif layer.tag != "imagelayer" or any(image.get("source") or len(image) for image in layer.findall("image")):
            layer.attrib.update(offsetx=str(round(look.x)), offsety=str(round(look.y)))
            layer.attrib.update(opacity=str(look.opacity), tintcolor=look.tint)
            # Tiled leaves out its default, and pytmx assumes the other.
            layer.attrib.setdefault("draworder", "topdown")
            yield layer


def _take_cells(root: Element, layers: list[Element]) -> dict[Element, Gids]:
    """The map becomes a finite one whose top-left cell is (0, 0)."""
    bounds, gids = lay_cells(root, [layer for layer in layers if layer.tag == "layer"])
    root.attrib.update(width=str(bounds.width), height=str(bounds.height))
    for layer in layers:
        if layer in gids:
            layer.attrib.update(width="1", height="1")
            del layer[:]
            SubElement(layer, "data", encoding="csv").text = "0"
        else:
            for offset, cells in (("offsetx", bounds.x), ("offsety", bounds.y)):
                layer.set(offset, str(int(layer.attrib[offset]) - cells * int(root.attrib["tilewidth"])))
    return gids


def _embedded(tileset: Element, folder: Path) -> Element:
    if source := tileset.get("source"):
        file, first_id = beside(folder, source), tileset.attrib["firstgid"]
        tileset, folder = read_xml(file), file.parent
        if tileset.tag != "tileset":
            raise BadInputError(f"{file.name} is a <{tileset.tag}> file, not a tileset")
        tileset.attrib.update(firstgid=first_id, file=str(file))
    _find_images(tileset, folder)
    tileset[:] = [child for child in tileset if child.tag != "wangsets"]
    for tile in tileset.findall("tile"):
        tile[:] = [child for child in tile if child.tag != "objectgroup"]
        # pytmx overwrites these with the size of the whole image.
        tile.attrib |= {f"part_{side}": tile.attrib[side] for side in ("width", "height") if side in tile.attrib}
    return tileset


def _find_images(owner: Element, folder: Path) -> None:
    for image in owner.iter("image"):
        if len(image):
            raise BadInputError("an image is embedded in the map or a tileset; save it as a PNG file, and use that")
        # The size that Tiled last saw may be absent or out of date. Like Tiled, the game goes by the file.
        image.attrib.update(source=str(beside(folder, image.get("source", ""))), width="0", height="0")


def _template(file: Path, root: Element) -> Element:
    """Its object, with its tile numbered as in the map."""
    template = read_xml(file)
    original, tileset = template.find("object"), template.find("tileset")
    if original is None:
        raise BadInputError(f"the template {file.name} holds no object")
    if tileset is not None and "gid" in original.attrib:
        source, known = str(beside(file.parent, tileset.attrib["source"])), root.findall("tileset")
        ours = next((each for each in known if each.get("file") == source), None)
        if ours is None:
            first_id = max((int(each.attrib["firstgid"]) for each in known), default=0) + TILESET_ROOM
            root.append(ours := _embedded(Element("tileset", firstgid=str(first_id), source=source), file.parent))
        shift = int(ours.attrib["firstgid"]) - int(tileset.attrib["firstgid"])
        original.set("gid", str(int(original.attrib["gid"]) + shift))
    return original
