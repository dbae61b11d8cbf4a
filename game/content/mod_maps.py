"""The scenarios of mods: maps of their own, and new rules for shipped maps."""

from dataclasses import replace
from pathlib import Path

import msgspec

from game.content.definitions import Content
from game.content.errors import BadInputError, blaming, unknown
from game.content.loading import load_content
from game.content.maps import GameMap
from game.content.mods import Mod
from game.content.paths import shipped_maps
from game.content.scenario import read_scenario
from game.content.tiled import load_map


def maps_of_mods(content: Content) -> dict[str, Path]:
    return {name: path for mod in content.mods for name, path in mod.files("maps", ".tmx").items()}


def load_modded_map(path: Path, content: Content) -> GameMap:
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
