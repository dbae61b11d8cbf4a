from collections import Counter

import numpy as np
import pytest
import tcod

from game.bot.fighter import fight_to_the_end
from game.commands.debug import SkipToDusk
from game.content.grid import Area, Facing, Feature, Terrain
from game.content.loading import load_content
from game.content.paths import find_map
from game.content.tiled import load_map
from game.model import events
from game.queries import goods
from tests.scenes import Scene

HALL, BEACON = Area(29, 15, 5, 4), Area(37, 18, 3, 3)
FAR = 1000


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
    assert goods.all_wares(scene) == {
        "log": 40,
        "plank": 16,
        "stone": 12,
        "bread": 32,
        "berries": 24,
        "arms": 2,
        "tools": 1,
    }
    barrows = [barrow.area.entrance(Facing.SOUTH) for barrow in world.barrows.values()]
    assert len(barrows) == 5
    doors = [scene.layout.building_named[name].entrance for name in ("Ember Hall", "Great Beacon")]
    places = (*doors, *barrows, *(pawn.cell for pawn in world.pawns.values()))
    assert all(scene.routes.walkers.connects(doors[0], place) for place in places)


def walks(valley, blocking=(Feature.TREE, Feature.BOULDER, Feature.BERRIES)):
    """Cells of walk from the hall's door, or FAR. Diagonals must not squeeze between two obstacles."""
    passable = ~np.isin(valley.terrain, (Terrain.WATER, Terrain.ROCK)) & ~np.isin(valley.features, blocking)
    passable[HALL.slices] = passable[BEACON.slices] = False

    def spread(cost, diagonal):
        tenths = np.full(valley.size, 10 * FAR, np.int32)
        tenths[HALL.entrance(Facing.SOUTH)] = 0
        return tcod.path.dijkstra2d(tenths, cost.astype(np.int32), 10, diagonal, out=tenths) / 10

    return spread(spread(passable, None) < FAR, 14)


def walks_to(valley, feature):
    walk = walks(valley)
    return [min(walk[side] for side in Area(*cell).beside()) for cell in np.argwhere(valley.features == feature)]


def is_buildable(valley, walk, area):
    return (walk[area.slices] < FAR).all() and (valley.terrain[area.slices] != Terrain.FORD).all()


def test_berries_and_boulders_lie_within_reach_of_the_hall(valley):
    bushes = walks_to(valley, Feature.BERRIES)
    assert sum(8 <= walk <= 16 for walk in bushes) >= 14
    assert sum(walk > 20 for walk in bushes) >= 10
    assert max(bushes) < FAR
    assert sum(walk <= 20 for walk in walks_to(valley, Feature.BOULDER)) >= 25


def test_bushes_plug_no_gap(valley):
    cut_off = (walks(valley) == FAR) & (walks(valley, blocking=(Feature.TREE, Feature.BOULDER)) < FAR)
    assert (valley.features[cut_off] == Feature.BERRIES).all()


@pytest.mark.parametrize("corner", [(5, 16), (9, 15), (13, 15), (68, 15)])
def test_a_mine_fits_over_the_ore(valley, corner):
    mine, walk = Area(*corner, 3, 3), walks(valley)
    assert is_buildable(valley, walk, mine)
    assert Feature.ORE in valley.features[mine.slices]
    assert walk[mine.entrance(Facing.SOUTH)] < FAR


@pytest.mark.parametrize("corner", [(43, 13), (50, 12)])
def test_a_quarry_fits_at_the_cliff_foot(valley, corner):
    assert is_buildable(valley, walks(valley), Area(*corner, 3, 4))
    assert (valley.terrain[Area(corner[0], corner[1] - 1, 3, 1).slices] == Terrain.ROCK).all()


def test_the_glade_has_room_for_two_farms_and_a_town(valley):
    walk = walks(valley)
    # Each is a farm and its lane above sixteen cells of field.
    for farm in (Area(29, 31, 4, 8), Area(33, 31, 4, 8)):
        assert is_buildable(valley, walk, farm)
        walk[farm.slices] = FAR
    plots = 0
    for y, x in np.ndindex(40, 56):
        # Three cells by three, with a lane in front and another down one side.
        plot = Area(x, y, 4, 4)
        if walk[x + 1, y + 3] <= 22 and is_buildable(valley, walk, plot):
            walk[plot.slices] = FAR
            plots += 1
    assert plots >= 25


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
