"""The mods that are installed: the shipped ones, and those in the player's folder."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from game.content.definitions import Content
from game.content.errors import BadInputError, as_id, unknown
from game.content.loading import modded_content
from game.content.mods import Mod, read_mod, visible_in
from game.content.paths import SHIPPED_MODS
from game.storage.files import user_folder


def mods_folder() -> Path:
    return user_folder() / "mods"


def installed_mods() -> dict[str, Path]:
    """The player's copy of a shipped mod takes its place."""
    shelves = (shelf for shelf in (SHIPPED_MODS, mods_folder()) if shelf.is_dir())
    return {as_id(path.name): path for shelf in shelves for path in visible_in(shelf) if path.is_dir()}


def find_mod(name_or_folder: str) -> Mod:
    installed, path = installed_mods(), Path(name_or_folder)
    if as_id(name_or_folder) in installed:
        return read_mod(installed[as_id(name_or_folder)])
    if name_or_folder and path.is_dir():
        return read_mod(path)
    if path.is_file():
        raise BadInputError(f"{path}: a mod is a folder; unpack it, or name the folder that holds its mod.toml")
    if len(path.parts) > 1:
        raise BadInputError(f"{path}: no such folder")
    raise BadInputError(f"no such folder, and {unknown('mod', name_or_folder, installed)}")


def folders_at_hand(at_hand: Content) -> dict[str, Path]:
    """A game's mod may have been given as a folder, and be on no shelf."""
    return installed_mods() | {mod.name: mod.folder for mod in at_hand.mods}


def missing_mods(names: Iterable[str], folders: dict[str, Path]) -> str:
    """In words, or empty."""
    missing = [f"'{name}'" for name in names if name not in folders]
    if len(missing) > 1:
        return f"it needs the mods {' and '.join(missing)}, which are missing"
    return f"it needs the mod {missing[0]}, which is missing" if missing else ""


def content_with(names: Sequence[str], at_hand: Content) -> Content:
    """Of exactly those mods."""
    if list(names) == [mod.name for mod in at_hand.mods]:
        return at_hand
    folders = folders_at_hand(at_hand) if names else {}
    if missing := missing_mods(names, folders):
        raise BadInputError(f"{missing} from {mods_folder()}")
    return modded_content(tuple(read_mod(folders[name]) for name in names))
