"""A mod's folder: what it holds, and whether it keeps within its limits."""

import difflib
import os
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.content.errors import BadInputError, as_id, blaming, known_id
from game.content.image_sizes import PNG_SIGNATURE
from game.content.mod_bounds import TILED_SUFFIXES, check_names_in, check_within
from game.content.toml_files import convert, read_toml

MANIFEST = "mod.toml"
PARTS = ("data", "sprites", "themes", "maps")
MAX_FILES = 2000
MAX_PICTURE_SIDE = 2048
MAX_MEGAPIXELS = 32
PNG_SIZE = struct.Struct(">16xII")


class Mod(NamedTuple):
    """As its folder was when it was read. After any edit it reads as another, so it can be a cache's key."""

    name: str
    title: str
    about: str
    folder: Path
    edition: int

    def files(self, part: str, suffix: str) -> dict[str, Path]:
        """Those in one of its PARTS, by id."""
        found: dict[str, Path] = {}
        for folder in (each for each in visible_in(self.folder) if as_id(each.name) == part and each.is_dir()):
            for path in (each for each in visible_in(folder) if each.suffix.lower() == suffix):
                if (first := found.setdefault(as_id(path.stem), path)) != path:
                    raise BadInputError(f"{path}: {first.name} has the same name, as letter case does not count")
        return found


Mods = tuple[Mod, ...]


def visible_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__MACOSX")))
    except OSError as error:
        raise BadInputError(f"{folder}: cannot read it: {error.strerror}") from error


def read_mod(folder: Path) -> Mod:
    folder = Path(os.path.abspath(folder))  # noqa: PTH100 - a linked folder goes by the link's name
    manifest = next((path for path in visible_in(folder) if path.name.lower() == MANIFEST), None)
    if manifest is None:
        inner = next(folder.glob(f"*/{MANIFEST}"), None)
        hint = f"; move {inner.parent.name} up a level" if inner else ""
        raise BadInputError(f"{folder}: it is not a mod, as it has no {MANIFEST}{hint}")
    edition = hash(tuple(_checked_files(folder)))
    _check_layout(folder, manifest)
    table = read_toml(manifest, dict[str, object])
    with blaming(manifest):
        words = {known_id("key", key, ("title", "about")): _text(key, value) for key, value in table.items()}
    return Mod(as_id(folder.name), words.get("title") or folder.name, words.get("about", ""), folder, edition)


def _text(key: str, value: object) -> str:
    with blaming(key):
        return " ".join(convert(value, str).split())


def _check_layout(folder: Path, manifest: Path) -> None:
    """Anything else is the modder's own business, but these would be passed over in silence."""
    for path in visible_in(folder):
        if path.suffix.lower() == ".toml" and path != manifest:
            raise BadInputError(f"{path}: it belongs in one of the mod's folders: {', '.join(PARTS)}")
        near = difflib.get_close_matches(name := as_id(path.name), PARTS, n=1, cutoff=0.8)
        if path.is_dir() and near and name not in PARTS:
            raise BadInputError(f"{path}: unknown folder '{path.name}'; did you mean '{near[0]}'?")


def _checked_files(folder: Path) -> Iterator[tuple[Path, int, int]]:
    """Each with its size and its time of change."""
    paths, pixels = visible_in(folder), 0
    for path in paths:
        if len(paths) > MAX_FILES:
            raise BadInputError(f"{folder}: it has too many files: the limit is {MAX_FILES:,}")
        with blaming(path):
            check_within(folder, path)
            if path.is_dir():
                paths += visible_in(path)
                continue
            if not path.is_file():
                raise BadInputError("it is not a file")
            if path.suffix.lower() in TILED_SUFFIXES:
                check_names_in(folder, path)
            pixels += _pixels_in(path) if path.suffix.lower() == ".png" else 0
        if pixels > MAX_MEGAPIXELS * 1_000_000:
            raise BadInputError(f"{folder}: its images are too large: the limit is {MAX_MEGAPIXELS} megapixels in all")
        yield path, path.stat().st_size, path.stat().st_mtime_ns


def _pixels_in(path: Path) -> int:
    """From its first bytes, so that nothing is unpacked."""
    try:
        with path.open("rb") as file:
            head = file.read(PNG_SIZE.size)
    except OSError as error:
        raise BadInputError(f"cannot read it: {error.strerror}") from error
    if len(head) < PNG_SIZE.size or not head.startswith(PNG_SIGNATURE):
        raise BadInputError("it is not a PNG image; export it as one")
    width, height = map(int, PNG_SIZE.unpack(head))
    if max(width, height) > MAX_PICTURE_SIDE:
        raise BadInputError(f"it is too large: {width}x{height} pixels, and the limit is {MAX_PICTURE_SIDE} on a side")
    return width * height
