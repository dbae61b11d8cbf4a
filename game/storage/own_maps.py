"""The maps that the player makes, and the starter that they begin from."""

import os
from itertools import count
from pathlib import Path

from game.content.errors import BadInputError
from game.content.paths import ASSETS, SHIPPED_MAPS
from game.storage.files import user_folder

STARTER = SHIPPED_MAPS / "starter"
STARTER_MAP, STARTER_PROJECT = "starter.tmx", "emberhold.tiled-project"
SHIPPED_TILESETS = b"../../assets/tilesets/"


def maps_folder() -> Path:
    return user_folder() / "maps"


def own_maps() -> list[Path]:
    """By folder and name. Hidden ones are left out, such as the `._` twins that a Mac leaves on other disks."""
    folder = maps_folder()
    found = (
        Path(parent, name) for parent, _, names in os.walk(folder) for name in names if name.lower().endswith(".tmx")
    )
    shown = (path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts))
    return sorted(shown, key=lambda path: [part.casefold() for part in path.parts])


def write_starter(folder: Path | None = None) -> Path:
    """With its own tilesets, so that the folder can be moved or shared. Nothing is ever overwritten."""
    names = (maps_folder() / ("my-map" if number == 1 else f"my-map-{number}") for number in count(1))
    copies = {path.relative_to(STARTER): path for path in STARTER.rglob("*") if path.is_file()}
    copies |= {Path("tilesets", path.name): path for path in (ASSETS / "tilesets").iterdir()}
    try:
        folder = folder or next(name for name in names if not name.exists())
        if taken := next((name for name in sorted(copies) if (folder / name).exists()), None):
            raise BadInputError(f"{folder}: it already holds {taken}; name a new folder")
        for name, original in copies.items():
            data = original.read_bytes()
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(data.replace(SHIPPED_TILESETS, b"tilesets/") if name.suffix == ".tmx" else data)
    except OSError as error:
        raise BadInputError(f"{folder or maps_folder()}: cannot write the starter there: {error.strerror}") from error
    return folder
