from collections import Counter

import pytest

from game.bot.fighter import fight_to_the_end
from game.commands.debug import SkipToDusk
from game.content.definitions import load_content
from game.content.grid import Facing, Feature, Terrain
from game.content.paths import find_map
from game.content.tiled import load_map
from game.model import events
from game.queries import goods
from tests.scenes import Scene


@pytest.fixture(scope="module")
def valley():
    return load_map(find_map("valley"), load_content())


def test_the_valley_holds_what_a_first_game_needs(valley):
    scene = Scene.from_map(valley, load_content())
    world = scene.world
    assert min(valley.size) >= 64
    assert {Terrain.WATER, Terrain.FORD, Terrain.ROCK} <= set(valley.terrain.flat)
    assert {Feature.TREE, Feature.BOULDER} <= set(valley.features.flat)
    assert Counter(pawn.warden for pawn in world.pawns.values()) == {False: 6, True: 1}
    assert goods.all_wares(scene) == {"log": 40, "plank": 16, "stone": 12}
    (barrow,) = world.barrows.values()
    doors = [scene.layout.building_named[name].entrance for name in ("Ember Hall", "Great Beacon")]
    places = (*doors, barrow.area.entrance(Facing.SOUTH), *(pawn.cell for pawn in world.pawns.values()))
    assert all(scene.routes.walkers.connects(doors[0], place) for place in places)


def first_night(valley, seed):
    scene = Scene.from_map(valley, load_content(), seed)
    scene.apply(SkipToDusk())
    while not scene.seen(events.EncounterEnded) or (scene.world.monsters and not scene.seen(events.Fell)):
        scene.step()
        fight_to_the_end(scene)
    return scene


def test_the_first_raid_arrives_as_one_group_and_harms_no_settler(valley):
    scene = first_night(valley, seed=0)
    assert len(scene.seen(events.EncounterBegan)) == 1
    assert len(scene.seen(events.Died)) == 3
    assert len(scene.world.pawns) == 7


@pytest.mark.slow
def test_the_automatic_warden_nearly_always_wins_the_first_night(valley):
    nights = [first_night(valley, seed) for seed in range(200)]
    wins = sum(not night.seen(events.Fell) for night in nights)
    turns = sum(len(night.seen(events.TurnCompleted)) + 1 for night in nights) / len(nights)
    print(f"{wins} wins of {len(nights)}, in {turns:.1f} turns on average")
    assert wins >= 190
