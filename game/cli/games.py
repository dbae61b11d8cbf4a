"""Opens what the command line calls a GAME: a map, or a save."""

from pathlib import Path
from typing import NamedTuple

from game.content.errors import BadInputError
from game.content.loading import load_content
from game.content.paths import find_map
from game.content.tiled import load_map
from game.simulation import Simulation
from game.storage import saves
from game.storage.playthrough import Playthrough


class Opened(NamedTuple):
    game: Playthrough
    path: Path
    loaded: bool


def open_game(name: str, seed: int | None, *, digested: bool = True) -> Opened:
    path, content = find_map(name), load_content()
    if not saves.is_save(path):
        game_map = load_map(path, content)
        sim = Simulation.from_map(game_map, content, seed or 0)
        return Opened(Playthrough.begin(sim, game_map.art, digested=digested), path, loaded=False)
    game = saves.read(path, content).game
    if seed not in (None, game.sim.world.dice.seed):
        raise BadInputError(f"{path}: a save keeps its own seed, which is {game.sim.world.dice.seed}; leave --seed out")
    return Opened(game, path, loaded=True)
