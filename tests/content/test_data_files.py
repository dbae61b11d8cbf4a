"""A wrong entry in a data file or a scenario stops the start with the file, the entry and the cause."""

import shutil

import pytest

from game.content.errors import BadInputError
from game.content.loading import load_content
from game.content.paths import ASSETS
from game.content.scenario import free_play
from game.content.tiled import load_map
from game.simulation import Simulation
from tests.tmx import layer, thing, things, write_tmx

SCENARIO = """
title = "Ford"
[[goals]]
text = "Saw"
made = { " Plank " = 3 }
[unlocks]
Kiln = { day = 2 }
[raids]
monsters = ["Pink Slime"]
[dials]
Season_Days = "2"
"""


@pytest.mark.parametrize(
    ("file", "old", "new", "told"),
    [
        (
            "buildings",
            "log = 4, plank = 2, stone",
            "lgo = 4, plank = 2, stone",
            "[house]: cost: unknown ware 'lgo'; did you mean 'log'?",
        ),
        (
            "buildings",
            "log = 4, plank = 2, stone",
            "log = -4, plank = 2, stone",
            "[house]: cost: log must be 1 or more, not -4",
        ),
        ("buildings", "beds = 3", "bedz = 3", "[house]: unknown key 'bedz'; did you mean 'beds'?"),
        ("buildings", "ticks = 64", "tiks = 64", "[sawmill]: unknown key 'tiks'; did you mean 'ticks'?"),
        ("buildings", "ticks = 64", "ticks = 0", "[sawmill]: Expected `int` >= 1 - at `work.recipes[0].ticks`"),
        ("buildings", "outputs = { plank = 1 }", "outputs = { plonk = 1 }", "[sawmill]: outputs: unknown ware 'plonk'"),
        ("buildings", "outputs = { plank = 1 }", "outputs = { log = 2 }", "[sawmill]: log cannot be both"),
        (
            "buildings",
            '"chief_miner"',
            '"chef_miner"',
            "[deep_mine]: unknown rank 'chef_miner'; did you mean 'chief_miner'?",
        ),
        ("buildings", "work.range = 8\n", "", "[woodcutter]: a recipe with an `outing` needs a `range`"),
        ("buildings", '["road", "wall"]', '["road", "wal"]', "[gate]: unknown building 'wal'"),
        ("buildings", "[house]", "[house", "line"),
        (
            "ranks",
            '"Master miner",',
            '"M", becomes = "miner", after_days = 1,',
            "[miner]: its `becomes` chain loops: miner > chief_miner > master_miner > miner",
        ),
        ("ranks", 'becomes = "master_miner"', 'becomes = "master_mine"', "[chief_miner]: unknown rank 'master_mine'"),
        ("ranks", 'becomes = "chief_smith"', 'becomes = "chief_miner"', "[chief_miner]: a rank belongs to one trade"),
        ("wares", "target = 50", "target = -1", "[log]: Expected `int` >= 0 - at `target`"),
        ("traits", "quarrier = 130", "quarier = 130", "[stoneborn]: unknown trade 'quarier'"),
        ("gathering", 'ware = "stone"', 'ware = "rock"', "[boulder]: unknown ware 'rock'"),
        ("monsters", '= "slimelet"', '= "slimlet"', "[pink_slime]: unknown monster 'slimlet'"),
        ("monsters", "{actor} pops", "{it} pops", "[slimelet]: '{it} pops.' can hold only"),
        ("colony", '"pink_slime"', '"slime"', "[raids]: unknown monster 'slime'"),
        ("dials", "embers = 3", "embers = 0", "at `embers`"),
    ],
)
def test_a_wrong_entry_names_the_file_the_entry_and_the_cause(tmp_path, file, old, new, told):
    path = shutil.copytree(ASSETS / "data", tmp_path / "data") / f"{file}.toml"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(BadInputError) as caught:
        load_content(path.parent)
    assert str(caught.value).startswith(f"{path}: ") and told in str(caught.value)


def test_every_trade_has_three_ranks_and_every_ware_a_maker():
    content = load_content()
    assert {len(chain) for chain in content.trades.values()} == {3}
    assert all(content.makers.values())


def with_scenario(folder, text, *objects, encoding="utf-8"):
    if text is not None:
        (folder / "rules.toml").write_bytes(text.encode(encoding))
    named = '<properties><property name="scenario" value="rules.toml"/></properties>'
    return load_map(write_tmx(folder, named, layer([1] * 48), things(*objects)), load_content())


def test_a_scenario_is_read_as_people_type_it_and_leaves_the_other_defaults(tmp_path):
    scenario = with_scenario(tmp_path, SCENARIO).scenario
    assert (scenario.title, scenario.goals[0].made, list(scenario.unlocks)) == ("Ford", {"plank": 3}, ["kiln"])
    assert (scenario.raids.monsters, scenario.raids.first_size) == (("pink_slime",), 2)
    assert (scenario.dials.season_days, scenario.dials.embers, scenario.arrivals) == (2, 3, True)
    assert with_scenario(tmp_path, SCENARIO.replace("\n", "\r\n"), encoding="utf-8-sig").scenario == scenario


def test_a_map_with_no_scenario_is_free_play(tmp_path):
    assert load_map(write_tmx(tmp_path, layer([1] * 48)), load_content()).scenario == free_play(load_content())


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (None, "cannot read it"),
        ("titel = 'x'", "unknown key 'titel'; did you mean 'title'?"),
        ("[dials]\nseason_day = 2", "[dials]: unknown dial 'season_day'; did you mean 'season_days'?"),
        ("[dials]\nembers = 99", "[dials]: embers must be a whole number from 1 to 9, not 99"),
        ("[dials]\ncrop_days = nan", "crop_days must be a number from 0.01 to 1,000, not nan"),
        ("[dials]\nworn_treshold = 0.5", "unknown dial 'worn_treshold'; did you mean 'worn_threshold'?"),
        ("[dials]\nstorm_wear = 20", "storm_wear must be a number from 0 to 1, not 20"),
        ("[dials]\nstorm_wear = 'lots'", "storm_wear must be a number from 0 to 1, not 'lots'"),
        ("[dials]\ntuned_threshold = 0.7", "tuned_threshold must be from 0 to below worn_threshold (0.6), not 0.7"),
        ("[dials]\nworn_threshold = 0.1", "worn_threshold must be from above tuned_threshold (0.1) to 1, not 0.1"),
        ("storm_wear = 0", "storm_wear is a dial: put it under [dials]"),
        ("[dials]\nstorms = false", "storms is not a dial: put it at the top"),
        ("[raids]\nfirst_sise = 1", "[raids]: unknown key 'first_sise'; did you mean 'first_size'?"),
        ("[[goals]]\ntext = 'x'", "goal 1: it needs one of"),
        ("[[goals]]\ntext = 'x'\nmade = { irn = 1 }", "goal 1: unknown ware 'irn'; did you mean 'iron'?"),
        ("[unlocks]\nmil = { day = 2 }", "[unlocks] mil: unknown building 'mil'"),
        ("[raids]\nmonsters = ['dragon']", "[raids]: unknown monster 'dragon'"),
    ],
)
def test_a_wrong_scenario_names_the_file_and_the_cause(tmp_path, text, told):
    with pytest.raises(BadInputError) as caught:
        with_scenario(tmp_path, text)
    assert "rules.toml: " in str(caught.value) and told in str(caught.value)


def test_a_pawn_on_a_map_has_its_trade_rank_and_traits(tmp_path):
    game_map = with_scenario(
        tmp_path, "", thing("pawn", trade=" Miner", rank="2.0", traits="Quick Study, glutton,"), thing("pawn")
    )
    first, second = Simulation.from_map(game_map, load_content()).world.pawns.values()
    assert (first.trade, first.rank, first.traits) == ("miner", 2, ("quick_study", "glutton"))
    assert (second.trade, second.rank, second.traits) == (None, 0, ())


@pytest.mark.parametrize(
    ("properties", "told"),
    [
        ({"trade": "minor"}, "did you mean 'miner'?"),
        ({"trade": "miner", "rank": 3}, "'rank' must be a number from 0 to 2"),
        ({"rank": 1}, "a 'rank' needs a 'trade'"),
        ({"trade": "soldier", "attack": 4}, "'attack' must be a number from 0 to 3"),
        ({"trade": "soldier", "weapon": "bwo"}, "did you mean 'bow'?"),
        ({"defence": 1}, "need the trade 'soldier'"),
        ({"traits": "handie"}, "did you mean 'handy'?"),
    ],
)
def test_a_wrong_trade_rank_or_trait_is_an_error(tmp_path, properties, told):
    with pytest.raises(BadInputError, match=told.replace("?", "")):
        with_scenario(tmp_path, "", thing("pawn", **properties))
