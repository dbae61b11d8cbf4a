"""The debug key that begins a game again from its map's files, and its mods', as they are now."""

from dataclasses import replace

import msgspec

from game.content.errors import BadInputError
from game.content.mod_maps import load_modded_map
from game.content.mods import read_mod
from game.simulation import Simulation
from game.storage.playthrough import Playthrough
from game.ui.glimpses import view_of
from game.ui.keeper import Keeper
from game.ui.mods import with_mods


def reload_map(keeper: Keeper) -> None:
    """With the same seed and view. A map that has gone wrong is told of, and the game goes on."""
    assert keeper.current is not None
    game, view = keeper.current.game, msgspec.structs.replace(view_of(keeper.current.session), selected=None)
    if (path := keeper.map_paths.get(game.colony)) is None or not path.parent.exists():
        keeper.warn("There is no map file to reload: this game came from a save, or from the sandbox.", seconds=5)
        return

    def announce() -> None:
        assert keeper.current is not None
        keeper.current.session.debugging = True
        keeper.current.session.notices.confirm(f"{path.name} is reloaded.")

    try:
        content = with_mods(read_mod(mod.folder) for mod in game.sim.content.mods)
        game_map = load_modded_map(path, content)
        again = Playthrough.begin(Simulation.from_map(game_map, content, game.sim.world.dice.seed), game_map.art)
        keeper.map_paths[again.colony] = path
        keeper.play(replace(again, view=view), announce)
    except BadInputError as error:
        keeper.warn(f"{error}.")
