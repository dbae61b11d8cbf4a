"""Finds files: the shipped data, a map by its name, and what a map refers to."""

from collections.abc import Mapping
from pathlib import Path, PureWindowsPath

from game.content.errors import BadInputError, as_id, folded, unknown

_PACKAGE = Path(__file__).parents[1]
# Inside the package when installed, else in the checkout.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
ASSETS = _ROOT / "assets"
SHIPPED_MAPS = _ROOT / "maps"
SHIPPED_MODS = ASSETS / "mods"
FIRST_MAP = "valley"


def shipped_maps() -> dict[str, Path]:
    paths = sorted(SHIPPED_MAPS.glob("*.tmx"), key=lambda path: (path.stem != FIRST_MAP, path.stem))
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


def beside(folder: Path, written: str) -> Path:
    """The file that a map names. One made on Windows or a Mac may differ from it in letter case, or in its accents."""
    try:
        path = folder / written
        return (path if path.exists() else _spelt_otherwise(folder, written) or path).resolve()
    except OSError as error:
        raise BadInputError(f"cannot read {written}: {error.strerror}") from error


def _spelt_otherwise(folder: Path, written: str) -> Path | None:
    path = folder
    for part in PureWindowsPath(written).as_posix().split("/"):
        others = sorted(path.glob("*")) if not (path / part).exists() else ()
        path = next((other for other in others if folded(other.name) == folded(part)), path / part)
    return path if path.exists() else None
