"""Opens what the command line calls a GAME: a map, or a save."""

import argparse
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.content.definitions import Content
from game.content.errors import BadInputError
from game.content.mod_maps import load_modded_map, maps_of_mods
from game.content.mods import Mod
from game.content.paths import find_map
from game.simulation import Simulation
from game.storage import saves
from game.storage.mod_shelf import find_mod
from game.storage.playthrough import Playthrough
from game.ui.mods import with_mods


class Opened(NamedTuple):
    game: Playthrough
    path: Path
    loaded: bool


def add_mod_argument(parser: argparse.ArgumentParser) -> None:
    about = "use this mod; give it again for more, and the later ones win"
    parser.add_argument("--mod", action="append", default=[], dest="mods", metavar="NAME_OR_FOLDER", help=about)


def content_asked_for(names_or_folders: Sequence[str]) -> Content:
    """The mods that are switched on in the window count for nothing here."""
    mods: dict[str, Mod] = {}
    for mod in map(find_mod, names_or_folders):
        if (first := mods.setdefault(mod.name, mod)).folder.resolve() != mod.folder.resolve():
            raise BadInputError(f"{mod.folder}: {first.folder} is also called '{mod.name}'; rename one of them")
    return with_mods(mods.values())


def open_game(name: str, seed: int | None, mods: Sequence[str] = (), *, digested: bool = True) -> Opened:
    """For a save, `mods` only say where to find its own."""
    content = content_asked_for(mods)
    path = find_map(name if Path(name).exists() else unicodedata.normalize("NFC", name), maps_of_mods(content))
    if not saves.is_save(path):
        game_map = load_modded_map(path, content)
        sim = Simulation.from_map(game_map, content, seed or 0)
        return Opened(Playthrough.begin(sim, game_map.art, digested=digested), path, loaded=False)
    game = saves.read(path, content).game
    kept = [mod.name for mod in game.sim.content.mods]
    if other := next((mod.name for mod in content.mods if mod.name not in kept), None):
        raise BadInputError(f"{path}: a save keeps its own mods, and '{other}' is not one of them; leave it out")
    if seed not in (None, game.sim.world.dice.seed):
        raise BadInputError(f"{path}: a save keeps its own seed, which is {game.sim.world.dice.seed}; leave --seed out")
    return Opened(game, path, loaded=True)
