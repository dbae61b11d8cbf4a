"""The scenarios of mods: maps of their own, and new rules for shipped maps."""

from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import msgspec

from game.content.definitions import Content
from game.content.errors import BadInputError, as_id, blaming, unknown
from game.content.loading import load_content
from game.content.maps import GameMap
from game.content.mods import Mod, check_within
from game.content.paths import shipped_maps
from game.content.scenario import read_scenario
from game.content.tiled import load_map
from game.content.tmx_tree import MAX_FILE_MB


def maps_of_mods(content: Content) -> dict[str, Path]:
    return {name: path for mod in content.mods for name, path in mod.files("maps", ".tmx").items()}


def load_modded_map(path: Path, content: Content) -> GameMap:
    for mod in content.mods:
        if path.resolve().is_relative_to(mod.folder.resolve()):
            _check_names_in(path, mod, set())
    return with_modded_scenario(load_map(path, content), content)


def with_modded_scenario(game_map: GameMap, content: Content) -> GameMap:
    """A shipped map, with the scenario of the last mod that has one for it."""
    name = game_map.path.stem
    for mod in reversed(content.mods):
        if (path := _replacements(mod).get(name)) and shipped_maps()[name].resolve() == game_map.path.resolve():
            return replace(game_map, scenario=msgspec.structs.replace(read_scenario(path, content), name=name))
    return game_map


def scenarios_of(mod: Mod, content: Content) -> list[GameMap]:
    own = [load_modded_map(path, content) for path in mod.files("maps", ".tmx").values()]
    used = {game_map.scenario.name for game_map in own}
    for name, path in mod.files("maps", ".toml").items():
        if path.stem not in used and name not in _replacements(mod):
            cause = unknown("shipped map", path.stem, shipped_maps())
            raise BadInputError(f"{path}: none of the mod's maps has it as its `scenario` property; {cause}")
    return own + [load_modded_map(shipped_maps()[name], content) for name in _replacements(mod)]


def check_shipped_maps(content: Content) -> None:
    """That takes a while, and a mod can spoil one only by changing a building's size or a trade's ranks."""
    usual = load_content()
    resized = any(kind.size != content.buildings[name].size for name, kind in usual.buildings.items())
    if resized or not usual.trades.items() <= content.trades.items():
        with blaming(f"{content.mods[-1].folder}: it spoils a shipped map"):
            for path in shipped_maps().values():
                load_map(path, content)


def _replacements(mod: Mod) -> dict[str, Path]:
    own, shipped = mod.files("maps", ".tmx"), shipped_maps()
    return {name: path for name, path in mod.files("maps", ".toml").items() if name in shipped and name not in own}


def _check_names_in(path: Path, mod: Mod, seen: set[Path]) -> None:
    """Follows tilesets and templates before the map's reader does. That refuses whatever is missing or too large."""
    if path in seen or not path.is_file() or path.stat().st_size > MAX_FILE_MB << 20:
        return
    seen.add(path)
    try:
        root = ElementTree.parse(path).getroot()
    except (OSError, ValueError, LookupError, ElementTree.ParseError) as error:
        raise BadInputError(f"{path}: cannot read it as one of Tiled's XML files: {error}") from error
    for node in root.iter():
        is_scenario = node.tag == "property" and as_id(node.get("name", "")) == "scenario"
        scenario = (node.get("value") or node.text or "").strip() if is_scenario else ""
        for name in filter(None, (node.get("source"), node.get("template"), scenario)):
            with blaming(f"{path}: '{name}'"):
                check_within(mod.folder, named := path.parent / name.replace("\\", "/"))
                if node.tag == "image" and named.suffix.lower() != ".png":
                    raise BadInputError("a mod's images must be PNG")
            if node.tag in ("tileset", "object") and named.resolve().is_relative_to(mod.folder.resolve()):
                _check_names_in(named.resolve(), mod, seen)
