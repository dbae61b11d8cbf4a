"""Nothing in a mod may lead to a file outside its folder and the game's assets."""

import codecs
import os
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from xml.etree import ElementTree

from game.content.errors import BadInputError, as_id, blaming
from game.content.paths import ASSETS

TILED_SUFFIXES = (".tmx", ".tsx", ".tx")
MAX_TILED_MB = 16
# By the element that names a file. Only files with these endings have been looked into.
SUFFIXES = {"tileset": ".tsx", "object": ".tx", "image": ".png", "property": ".toml"}


def check_within(folder: Path, path: Path) -> None:
    real = Path(os.path.realpath(path))
    if not any(real.is_relative_to(root.resolve()) for root in (folder, ASSETS)):
        raise BadInputError("it leads outside the mod's folder and the game's assets")


def check_names_in(folder: Path, file: Path) -> None:
    """One of Tiled's, before the map's reader follows anything in it."""
    for tag, name in _names_in(file):
        written = Path(PureWindowsPath(name).as_posix())
        with blaming(f"'{name}'"):
            for start in {file.parent, file.resolve().parent}:
                check_within(folder, start / written)
            if any(part.startswith(".") and part != ".." for part in written.parts):
                raise BadInputError("a hidden file is no part of a mod")
            if written.suffix.lower() != SUFFIXES[tag]:
                raise BadInputError(f"in a mod, it must be a {SUFFIXES[tag]} file")


def _names_in(file: Path) -> Iterator[tuple[str, str]]:
    try:
        if file.stat().st_size > MAX_TILED_MB << 20:
            raise BadInputError(f"it is too large: the limit in a mod is {MAX_TILED_MB} MB")
        root = ElementTree.fromstring(file.read_bytes().removeprefix(codecs.BOM_UTF8).lstrip())
    except OSError as error:
        raise BadInputError(f"cannot read it: {error.strerror}") from error
    except (ValueError, LookupError, ElementTree.ParseError) as error:
        raise BadInputError(f"it is not well-formed XML: {error}") from error
    for node in (each for each in root.iter() if each.tag in SUFFIXES):
        is_scenario = node.tag == "property" and as_id(node.get("name", "")) == "scenario"
        scenario = (node.get("value") or node.text or "").strip() if is_scenario else ""
        yield from ((node.tag, name) for name in (node.get("source"), node.get("template"), scenario) if name)
