"""A save names its mods, and is loaded with exactly those."""

import shutil

import pytest

from game.cli.games import content_asked_for, open_game
from game.cli.main import main
from game.commands.colony import SetStockTarget
from game.content.errors import BadInputError
from game.content.loading import load_content
from game.storage import saves
from game.storage.library import Library
from game.storage.mod_shelf import mods_folder
from game.storage.playback import Playback
from tests.mods import SALT, write_mod
from tests.storage.games import hamlet, read, saved
from tests.tmx import layer, thing, things, write_tmx


@pytest.fixture
def salted(tmp_path):
    """A save, and the folder of its mod, which is not installed."""
    folder = write_mod("Salt", SALT, tmp_path)
    game = open_game(str(write_tmx(tmp_path, layer([1] * 48), things(thing("pawn")))), 0, [str(folder)]).game
    game.sim.apply(SetStockTarget("salt", 3))
    return saved(game, tmp_path / "a.save"), folder


def test_a_missing_mod_is_named_and_the_save_loads_under_the_same_rules_once_it_is_installed(salted, capsys):
    path, folder = salted
    for command in (["check"], ["run", "--ticks", "1"], ["replay", "--verify"]):
        assert main([*command, str(path)]) == 2
        assert f"{path}: it needs the mod 'salt', which is missing" in capsys.readouterr().err
    shutil.move(folder, mods_folder() / "SALT")
    recording = saves.read(path, content_asked_for(["beeswax"]))
    assert [mod.name for mod in recording.game.sim.content.mods] == ["salt"]
    assert "wax" not in recording.game.sim.content.wares and not Playback.of(recording).under_other_rules


def test_a_folder_on_the_command_line_finds_a_saves_mod_but_adds_none(salted):
    path, folder = salted
    assert open_game(str(path), None, [str(folder)]).game.sim.world.stock_targets == {"salt": 3}
    with pytest.raises(BadInputError, match="a save keeps its own mods, and 'beeswax' is not one of them"):
        open_game(str(path), None, [str(folder), "beeswax"])


def test_a_save_with_no_mods_takes_none_from_the_game_at_hand(tmp_path):
    write_mod("salt", SALT)
    path = saved(hamlet(), tmp_path / "a.save")
    assert saves.read(path, content_asked_for(["salt"])).game.sim.content is load_content()


def test_a_save_whose_mod_has_lost_a_ware_says_so_and_is_neither_set_aside_nor_given_up(salted):
    path, _ = salted
    write_mod("salt", {"data/wares.toml": ""})
    library = Library(path.parent)
    with pytest.raises(BadInputError, match=r"its mods \(salt\) may have changed: .* no ware 'salt'"):
        library.read(path)
    assert saves.make_way(path) is None and library.entries()[0].summary.mods == ("salt",)
    write_mod("salt", SALT)
    assert "salt" in read(path).game.sim.content.wares
