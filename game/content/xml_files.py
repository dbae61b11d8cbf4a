"""Reads Tiled's XML files a block at a time, so that one past a limit is refused before it fills the memory."""

import codecs
from collections.abc import Callable
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.content.errors import BadInputError

MAX_FILE_MB = 64
MAX_OBJECTS = 50_000
MAX_ELEMENTS = 12 * MAX_OBJECTS
MAX_DEPTH = 100
BLOCK_BYTES = 1 << 16
JSON_SUFFIXES = (".json", ".tmj", ".tsj", ".tj")


def read_xml(path: Path, check_root: Callable[[Element], None] = lambda _: None) -> Element:
    """`check_root` sees the root's attributes before the rest is read."""
    if path.suffix.lower() in JSON_SUFFIXES:
        raise BadInputError(f"{path.name} is in Tiled's JSON format; save it as XML (.tmx, .tsx or .tx)")
    reader = _Reader(path.name, check_root)
    try:
        if path.stat().st_size > MAX_FILE_MB << 20:
            raise BadInputError(f"{path.name} is too large: the limit is {MAX_FILE_MB} MB")
        with path.open("rb") as file:
            block = file.read(BLOCK_BYTES).removeprefix(codecs.BOM_UTF8).lstrip()
            while block:
                reader.parser.Parse(block)
                block = file.read(BLOCK_BYTES)
        reader.parser.Parse(b"", True)
    except OSError as error:
        raise BadInputError(f"cannot read {path.name}: {error.strerror}") from error
    except expat.ExpatError as error:
        raise BadInputError(f"{path.name} is not well-formed XML: {error}") from error
    return reader.tree.close()


class _Reader:
    """Builds the tree, with `class` under its older name `type`, and a layer's <tile> elements as CSV."""

    def __init__(self, name: str, check_root: Callable[[Element], None]) -> None:
        self.tree, self.parser = TreeBuilder(), expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler, self.parser.EndElementHandler = self._start, self._end
        self.parser.CharacterDataHandler, self.parser.EntityDeclHandler = self._text, self._refuse_entity
        self._name, self._check_root = name, check_root
        self._open: list[str] = []
        self._elements = self._objects = 0
        self._cells = bytearray()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._is_cell(tag):
            self._cells += attributes.get("gid", "0").encode() + b","
        else:
            if "class" in attributes:
                attributes["type"] = attributes.pop("class")
            element = self.tree.start(tag, attributes)
            if not self._open:
                self._check_root(element)
            self._count(tag)
        self._open.append(tag)

    def _end(self, tag: str) -> None:
        self._open.pop()
        if not self._is_cell(tag):
            element = self.tree.end(tag)
            if self._cells:
                element.text = self._cells[:-1].decode()
                self._cells.clear()

    def _text(self, text: str) -> None:
        if not self._cells:
            self.tree.data(text)

    def _is_cell(self, tag: str) -> bool:
        return tag == "tile" and bool(self._open) and self._open[-1] in ("data", "chunk")

    def _count(self, tag: str) -> None:
        self._elements += 1
        self._objects += tag == "object" and "tileset" not in self._open
        if self._objects > MAX_OBJECTS:
            raise BadInputError(f"the map has too many objects: the limit is {MAX_OBJECTS:,}")
        if self._elements > MAX_ELEMENTS:
            raise BadInputError(f"{self._name} has too many XML elements: the limit is {MAX_ELEMENTS:,}")
        if len(self._open) > MAX_DEPTH:
            raise BadInputError(f"{self._name} is nested too deeply: the limit is {MAX_DEPTH} levels")

    def _refuse_entity(self, *_: object) -> None:
        raise BadInputError(f"{self._name} declares an XML entity, which Tiled never does")
