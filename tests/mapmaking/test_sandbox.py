import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from game.bot.fighter import fight_to_the_end
from game.commands.debug import SkipToDusk
from game.content.errors import BadInputError
from game.content.grid import Feature, Terrain
from game.content.loading import load_content
from game.mapmaking.generate import Options, generate
from game.mapmaking.sandbox.difficulties import DIFFICULTIES
from game.mapmaking.sandbox.lands import LANDS
from game.mapmaking.sandbox.layout import lay_out
from game.model import events
from game.model.clock import TICKS_PER_DAY
from game.queries import goods
from tests.mapmaking.promises import check_promises, generated
from tests.scenes import Scene
from tests.steward import valley

TINY = [
    Options(1, 48, "valley"),
    Options(2, 48, "lakes", "easy"),
    Options(3, 48, "highlands", "hard"),
    Options(4, 48, "forest", peaceful=True),
]


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return {options.land: generated(tmp_path_factory.mktemp("sandbox"), options) for options in TINY}


def begun(game_map):
    return Scene.from_map(game_map, load_content())


@pytest.mark.parametrize("options", TINY, ids=lambda options: options.land)
def test_even_the_smallest_map_keeps_its_promises(tiny, options):
    check_promises(tiny[options.land], options)


def test_normal_begins_as_the_valley_does(tiny):
    ours, theirs = tiny["valley"].scenario, valley().scenario
    assert (ours.raids, ours.dials, ours.unlocks) == (theirs.raids, theirs.dials, theirs.unlocks)
    assert goods.all_wares(begun(tiny["valley"])) == goods.all_wares(begun(valley()))


def test_each_difficulty_is_harder_than_the_last(tiny):
    maps = [tiny[land] for land in ("lakes", "valley", "highlands")]
    for measure in (
        lambda each: each.scenario.raids.largest_size,
        lambda each: -each.scenario.dials.embers,
        lambda each: -goods.all_wares(begun(each))["bread"],
    ):
        easy, normal, hard = map(measure, maps)
        assert easy < normal < hard


def test_a_peaceful_game_is_won_by_growing(tiny):
    goal = tiny["forest"].scenario.goals[-1]
    assert (goal.people, goal.sealed) == (20, None)


def test_the_seed_picks_the_land_unless_one_is_named():
    assert {Options(seed).chosen_land.label for seed in range(30)} == {land.label for land in LANDS.values()}
    assert Options(land=" Lakes").chosen_land is LANDS["lakes"]


def test_the_difficulty_leaves_the_land_as_it_is():
    easy, hard = (lay_out(Options(5, difficulty=each)) for each in ("easy", "hard"))
    assert easy.barrows == hard.barrows
    assert (easy.trails, easy.seam) == (hard.trails, hard.seam)
    assert lay_out(Options(6)).trails != easy.trails


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"size": 47}, "from 48 to 256, not 47"),
        ({"size": 257}, "from 48 to 256, not 257"),
        ({"land": "lake"}, "did you mean 'lakes'"),
        ({"difficulty": "x"}, "choose from easy, hard, normal"),
    ],
)
def test_wrong_options_are_refused(wrong, cause):
    with pytest.raises(BadInputError, match=cause):
        Options(**wrong)


@pytest.mark.slow
@pytest.mark.parametrize("land", LANDS)
@pytest.mark.parametrize(
    ("size", "seeds"), [(48, 15), (55, 4), (64, 6), (72, 4), (80, 15), (112, 2), (160, 1), (256, 1)]
)
def test_many_maps_keep_their_promises(tmp_path, land, size, seeds):
    for seed in range(seeds):
        options = Options(seed, size, land, list(DIFFICULTIES)[seed % 3], peaceful=seed % 7 == 6)
        print(options)
        check_promises(generated(tmp_path, options), options)


@pytest.mark.slow
def test_the_lands_differ(tmp_path):
    maps = {land: generated(tmp_path, Options(land=land)) for land in LANDS}

    def richest(count):
        return max(maps, key=lambda land: np.sum(count(maps[land])))

    assert richest(lambda each: each.terrain == Terrain.WATER) == "lakes"
    assert richest(lambda each: each.terrain == Terrain.ROCK) == "highlands"
    assert richest(lambda each: each.features == Feature.TREE) == "forest"


@pytest.mark.slow
@pytest.mark.parametrize("land", LANDS)
def test_a_raid_from_the_farthest_barrow_arrives_in_the_night(tmp_path, land):
    game_map = generated(tmp_path, Options(size=160, land=land))
    nearer = {barrow.name for barrow in begun(game_map).world.barrows.values() if barrow.monster != "barrow_king"}
    starts = [replace(each, monster="pink_slime") if hasattr(each, "monster") else each for each in game_map.starts]
    scene = begun(replace(game_map, starts=tuple(each for each in starts if getattr(each, "name", "") not in nearer)))
    scene.apply(SkipToDusk())
    while scene.world.tick < TICKS_PER_DAY and not scene.seen(events.EncounterBegan):
        scene.step()
        fight_to_the_end(scene)
    assert scene.seen(events.EncounterBegan)


@pytest.mark.slow
def test_another_process_with_other_arithmetic_writes_the_same_bytes(tmp_path):
    generate(tmp_path / "here" / "wild.tmx", Options(9, land="highlands"))
    program = "import sys, pathlib; from game.mapmaking.generate import *; "
    program += "generate(pathlib.Path(sys.argv[1]), Options(9, land='highlands'))"
    plain = " ".join(np.show_config("dicts")["SIMD Extensions"].get("found", []))
    environment = os.environ | {"PYTHONHASHSEED": "7", "NPY_DISABLE_CPU_FEATURES": plain}
    subprocess.run([sys.executable, "-c", program, tmp_path / "there" / "wild.tmx"], env=environment, check=True)
    for name in ("wild.tmx", "wild.toml"):
        assert (tmp_path / "here" / name).read_bytes() == (tmp_path / "there" / name).read_bytes()
