"""What lies about a building, and which of its looks it has."""

import pytest
from msgspec.structs import replace

from game.content.grid import Facing, Feature, Terrain
from game.ui.camera import TILE
from game.ui.draw.buildings import finished_name
from game.ui.draw.dooryards import EARTH_DEPTH, PROP_DEPTH, Dooryards
from tests.scenes import yard

pytestmark = pytest.mark.usefixtures("display")

WEST, DOOR, EAST = (7, 4), (9, 5), (11, 4)


@pytest.fixture
def scene():
    return yard(buildings={"home": ("house", (8, 2))})


def cells_with(depth, scene, dooryards=None):
    figures = (dooryards or Dooryards(scene)).figures(list(scene.layout.of_kind["house"].values()))
    return [(each.rect.centerx // TILE, each.rect.centery // TILE) for each in figures if each.depth == depth]


def test_a_house_has_worn_earth_at_its_door_and_a_prop_at_either_side(scene):
    assert (cells_with(EARTH_DEPTH, scene), cells_with(PROP_DEPTH, scene)) == ([DOOR], [WEST, EAST])


def test_nothing_lies_on_water(scene, monkeypatch):
    terrain = scene.routes.terrain.copy()
    terrain[WEST] = terrain[DOOR[0] + 1, DOOR[1]] = Terrain.WATER
    monkeypatch.setattr(scene.routes, "terrain", terrain)
    assert (cells_with(EARTH_DEPTH, scene), cells_with(PROP_DEPTH, scene)) == ([], [EAST])


def test_a_prop_gives_way_to_a_tree_that_grows_there_later(scene):
    dooryards = Dooryards(scene)
    assert EAST in cells_with(PROP_DEPTH, scene, dooryards)
    scene.routes.features[EAST] = Feature.TREE
    assert cells_with(PROP_DEPTH, scene, dooryards) == [WEST]


def test_two_houses_a_cell_apart_have_one_prop_between_them():
    scene = yard(buildings={"home": ("house", (8, 2)), "next door": ("house", (12, 2))})
    assert cells_with(PROP_DEPTH, scene).count(EAST) == 1


def test_a_group_that_a_mod_has_made_up_gets_the_common_props(scene, monkeypatch):
    odd = replace(scene.content.buildings["house"], group="{Odd} things")
    monkeypatch.setitem(scene.content.buildings, "house", odd)
    assert cells_with(PROP_DEPTH, scene) == [WEST, EAST]


def test_the_houses_of_a_terrace_are_not_all_alike(scene):
    assert len({finished_name(scene, "house", (x, 20), Facing.SOUTH) for x in range(0, 36, 3)}) == 3
