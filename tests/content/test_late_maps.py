from functools import cache

import numpy as np
import pytest
import tcod
from numpy.lib.stride_tricks import sliding_window_view

from game.content.grid import Area, Facing, Feature, Terrain
from game.content.loading import load_content
from game.content.paths import find_map
from game.content.tiled import load_map
from tests.scenes import Scene

FAR = 1000
BARROWS = {
    "pass": {"vampire_bat", "skeleton_archer", "troll"},
    "winter": {None, "wisp"},
    "throne": {"barrow_king", "skeleton_archer", "troll"},
}
every_map = pytest.mark.parametrize("name", BARROWS)


@cache
def start_of(name):
    return Scene.from_map(load_map(find_map(name), load_content()), load_content())


def of_kind(scene, kind):
    return [each for each in scene.world.buildings.values() if each.kind == kind]


def door(scene, kind):
    return of_kind(scene, kind)[0].entrance


def mouths(scene):
    return {each.monster: each.area.entrance(Facing.SOUTH) for each in scene.world.barrows.values()}


def steps_from(scene, start):
    """Eight-way steps to each cell that a settler can reach from `start`, or FAR."""
    size = scene.routes.terrain.shape
    reached = np.reshape([scene.routes.pawns.connects(start, cell) for cell in np.ndindex(size)], size)
    steps = np.full(size, FAR, np.int32)
    steps[start] = 0
    return tcod.path.dijkstra2d(steps, reached.astype(np.int32), 1, 1, out=steps)


def steps_beside(steps, wanted):
    """For each wanted cell, the steps to the nearest of its sides."""
    padded = np.pad(steps, 1, constant_values=FAR)
    return np.min([padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]], axis=0)[wanted]


def plots(scene, size):
    """Whether clear ground of that size, joined to the hall, has its top-left at each cell."""
    clear = (steps_from(scene, door(scene, "hall")) < FAR) & (scene.routes.terrain != Terrain.FORD)
    return sliding_window_view(clear & np.isin(scene.routes.features, (Feature.NONE, Feature.ORE)), size).all((2, 3))


@every_map
def test_every_door_and_person_can_be_reached_from_the_hall(name):
    scene = start_of(name)
    steps = steps_from(scene, door(scene, "hall"))
    doors = [each.entrance for each in scene.world.buildings.values() if scene.content.buildings[each.kind].entrance]
    assert sum(pawn.warden for pawn in scene.world.pawns.values()) == (name != "pass")
    assert all(steps[cell] < FAR for cell in (*doors, *(pawn.cell for pawn in scene.world.pawns.values())))


@every_map
def test_the_barrows_are_a_march_from_the_beacon(name):
    scene = start_of(name)
    steps = steps_from(scene, door(scene, "beacon"))
    assert set(mouths(scene)) == BARROWS[name]
    for monster, mouth in mouths(scene).items():
        assert steps[mouth] in (range(32, 37) if monster == "barrow_king" else range(22, 31)), monster


@every_map
def test_wood_berries_water_and_stone_lie_near_the_hall(name):
    scene = start_of(name)
    steps, terrain, features = steps_from(scene, door(scene, "hall")), scene.routes.terrain, scene.routes.features
    stone = (terrain == Terrain.ROCK) | (features == Feature.BOULDER)
    for wanted in (features == Feature.TREE, features == Feature.BERRIES, terrain == Terrain.WATER, stone):
        assert (steps_beside(steps, wanted) <= 14).sum() >= 8
    assert (steps_beside(steps, features == Feature.BERRIES) < FAR).all()


@every_map
def test_there_is_a_meadow_to_build_on(name):
    scene = start_of(name)
    grass = sliding_window_view(scene.routes.terrain == Terrain.GRASS, (20, 14)).all((2, 3))
    assert (plots(scene, (20, 14)) & grass).any()


def test_the_wall_closes_the_pass_even_with_every_tree_and_boulder_gone():
    scene = start_of("pass")
    passable = ~np.isin(scene.routes.terrain, (Terrain.ROCK, Terrain.WATER))
    for wall in of_kind(scene, "wall"):
        passable[wall.area.slices] = False

    def barrows_reached():
        steps = np.full(passable.shape, FAR, np.int32)
        steps[door(scene, "beacon")] = 0
        tcod.path.dijkstra2d(steps, passable.astype(np.int32), 1, 1, out=steps)
        return sum(steps[mouth] < FAR for mouth in mouths(scene).values())

    assert barrows_reached() == 3
    passable[of_kind(scene, "gate")[0].area.slices] = False
    assert barrows_reached() == 0


@pytest.mark.parametrize("corner", [(23, 21), (33, 23)])
def test_a_fisher_fits_on_the_winter_shore(corner):
    scene = start_of("winter")
    assert plots(scene, (3, 2))[corner]
    assert Terrain.WATER in scene.routes.terrain[Area(corner[0], corner[1] - 2, 3, 2).slices]


@pytest.mark.parametrize("corner", [(13, 29), (17, 28), (25, 28)])
def test_another_mine_fits_on_the_heath_seam(corner):
    scene = start_of("throne")
    assert plots(scene, (3, 4))[corner]
    assert Feature.ORE in scene.routes.features[Area(*corner, 3, 3).slices]
