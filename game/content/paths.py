"""Where the shipped data lives: inside the package when installed, else in the checkout."""

from collections.abc import Mapping
from pathlib import Path

from game.content.errors import BadInputError, as_id, unknown

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
ASSETS = _ROOT / "assets"
SHIPPED_MODS = ASSETS / "mods"
FIRST_MAP = "valley"


def shipped_maps() -> dict[str, Path]:
    paths = sorted((_ROOT / "maps").glob("*.tmx"), key=lambda path: (path.stem != FIRST_MAP, path.stem))
    return {path.stem: path for path in paths}


def find_map(name_or_path: str, more: Mapping[str, Path] | None = None) -> Path:
    """`more` are the maps of mods."""
    shipped, path = {**shipped_maps(), **(more or {})}, Path(name_or_path)
    if as_id(name_or_path) in shipped:
        return shipped[as_id(name_or_path)]
    if path.exists():
        return path
    if path.suffix or len(path.parts) > 1:
        raise BadInputError(f"{path}: no such file")
    raise BadInputError(f"no such file, and {unknown('map', name_or_path, shipped)}")
