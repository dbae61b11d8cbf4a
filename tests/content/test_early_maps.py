"""The first four campaign maps keep the promises that their stories make."""

from functools import cache

import numpy as np
import pytest
import tcod
from numpy.lib.stride_tricks import sliding_window_view

from game.content.grid import Area, Facing, Feature, Terrain
from game.content.loading import load_content
from game.content.maps import PileStart
from game.content.paths import find_map
from game.content.tiled import load_map
from game.rules.combat.raids import raid_on
from game.rules.upkeep.storms import is_storm_day
from tests.scenes import Scene

MAPS = ("firstlight", "crossing", "seams", "ruin")
FAR = 1000
# The piles that lie over the water.
PRIZES = {"crossing": ((38, 22), (39, 22), (45, 13))}


class Survey:
    def __init__(self, name):
        content = load_content()
        self.map = load_map(find_map(name), content)
        self.scene = Scene.from_map(self.map, content)
        self.buildings = dict(self.scene.layout.building_named)
        named = (goal.reach for goal in self.map.scenario.goals if goal.reach)
        self.beyond = {name: self.buildings.pop(name) for name in dict.fromkeys(named)}
        self.store = self.first("storehouse" if self.beyond else "hall")
        self.walkable = self.scene.routes.walkers.cost > 0
        self.from_store = self.steps_from(self.store.entrance)
        self.vacant = (self.from_store < FAR) & (self.map.features == Feature.NONE)

    def all(self, kind):
        return [building for building in self.buildings.values() if building.kind == kind]

    def first(self, kind):
        return self.all(kind)[0]

    def steps_from(self, cell):
        """A diagonal is one step, but cannot squeeze into ground that straight steps do not reach."""
        return spread(cell, spread(cell, self.walkable) < FAR, diagonal=1)

    def near_store(self, mask, steps):
        """How many cells of `mask` can be worked from within so many steps."""
        beside = sliding_window_view(np.pad(self.from_store, 1, constant_values=FAR), (3, 3)).min(axis=(2, 3))
        return np.count_nonzero(mask & (beside <= steps))

    def around(self, building, reach):
        area, mask = building.area, np.zeros(self.map.size, bool)
        wide = Area(area.x - reach, area.y - reach, area.width + 2 * reach, area.height + 2 * reach)
        mask[wide.overlap(Area(0, 0, *self.map.size)).slices] = True
        return mask


survey = cache(Survey)


def spread(cell, cost, diagonal=None):
    totals = np.full(cost.shape, FAR, np.int32)
    totals[cell] = 0
    return tcod.path.dijkstra2d(totals, cost.astype(np.int32), 1, diagonal, out=totals)


@pytest.mark.parametrize("name", MAPS)
def test_every_door_and_person_can_be_reached(name):
    land = survey(name)
    doors = [each.entrance for each in land.buildings.values() if each.kind not in ("wall", "brazier")]
    people = [pawn.cell for pawn in land.scene.world.pawns.values()]
    assert all(land.scene.routes.walkers.connects(land.store.entrance, cell) for cell in doors + people)
    assert sum(pawn.warden for pawn in land.scene.world.pawns.values()) == 1


@pytest.mark.parametrize("name", MAPS)
def test_the_stock_is_in_the_store(name):
    land = survey(name)
    piles = {start.cell for start in land.map.starts if isinstance(start, PileStart)}
    stock = piles - set(PRIZES.get(name, ()))
    assert stock
    assert stock <= set(land.store.area.cells())


@pytest.mark.parametrize("name", MAPS)
def test_each_barrow_is_a_fair_walk_from_the_beacon(name):
    land = survey(name)
    steps = land.steps_from(land.first("beacon").entrance)
    walks = [steps[barrow.area.entrance(Facing.SOUTH)] for barrow in land.scene.world.barrows.values()]
    assert 22 <= min(walks) <= max(walks) <= 30


@pytest.mark.parametrize("name", MAPS)
def test_wood_food_and_stone_lie_near_the_store(name):
    land = survey(name)
    terrain, features = land.map.terrain, land.map.features
    assert land.near_store(features == Feature.TREE, 14) >= 15
    assert land.near_store(features == Feature.BERRIES, 14) >= 8
    assert land.near_store((features == Feature.BOULDER) | (terrain == Terrain.ROCK), 14) >= 6
    assert land.near_store(terrain == Terrain.WATER, 14) >= 5


@pytest.mark.parametrize("name", MAPS)
def test_there_is_room_to_build_near_the_store(name):
    land = survey(name)
    corners = np.argwhere(sliding_window_view(land.vacant, (18, 14)).all(axis=(2, 3)))
    plots = [Area(x, y, 18, 14).slices for x, y in corners.tolist()]
    assert any(
        land.from_store[plot].min() <= 8 and (land.map.terrain[plot] == Terrain.GRASS).mean() > 0.8 for plot in plots
    )


def bridge_cells(land, start, end):
    """The fewest that join the two cells."""
    cost = np.where(land.map.terrain == Terrain.WATER, FAR, land.walkable).astype(np.int32)
    totals = np.full(cost.shape, FAR * FAR, np.int32)
    totals[start] = 0
    return tcod.path.dijkstra2d(totals, cost, 1, None, out=totals)[end] // FAR


def test_the_ford_is_the_shorter_way_on_and_the_wreck_makes_the_other_the_cheaper():
    land = survey("crossing")
    toll, ferry = (land.beyond[name].entrance for name in ("Toll House", "Ferry Hall"))
    (wreck,) = (each for each in land.map.starts if isinstance(each, PileStart) and each.ware == "plank")
    by_ford = bridge_cells(land, toll, ferry)
    by_wreck = bridge_cells(land, toll, wreck.cell) + bridge_cells(land, wreck.cell, ferry)
    assert (bridge_cells(land, land.store.entrance, toll), by_ford, by_wreck) == (9, 25, 26)
    assert 2 * by_wreck - wreck.count == 2 * by_ford - 10


def test_the_toll_house_holds_fish_and_arms_and_slimes_guard_only_the_wreck():
    land = survey("crossing")
    world, walkers = land.scene.world, land.scene.routes.walkers
    assert world.buildings[land.beyond["Toll House"].id].stock == {"fish": 24, "arms": 2}
    assert [walkers.connects(each.cell, PRIZES["crossing"][-1]) for each in world.monsters.values()] == [True, True]
    assert not any(walkers.connects(land.store.entrance, cell) for cell in PRIZES["crossing"])


def test_the_crossings_storms_and_great_raid_come_on_the_days_that_its_briefing_gives():
    scene = survey("crossing").scene
    days = range(1, max(goal.by_day or 0 for goal in scene.world.scenario.goals) + 1)
    assert [day for day in days if is_storm_day(scene, day)] == [2, 4, 6] == list(days[1::2])
    assert [day for day in days if (raid := raid_on(scene, day)) and raid.great] == [4]


@pytest.mark.parametrize("kind", ["mine", "deep_mine", "ember_mine"])
def test_each_mine_stands_on_a_seam_of_its_own(kind):
    land = survey("seams")
    mine = land.first(kind)
    assert Feature.ORE in land.map.features[mine.area.slices]
    assert 12 <= land.from_store[mine.entrance] <= 20
    others = [each for each in land.buildings.values() if each.kind.endswith("mine") and each is not mine]
    assert min(land.steps_from(mine.entrance)[other.entrance] for other in others) > 15


def test_a_second_mine_fits_beside_the_first():
    land, plot = survey("seams"), Area(6, 19, 3, 2)
    assert Feature.ORE in land.map.features[plot.slices]
    assert all(land.from_store[cell] < FAR for cell in (*plot.cells(), plot.entrance(Facing.SOUTH)))


def test_stormhaven_is_broken_but_for_its_hall_and_beacon():
    starts = [start for start in survey("ruin").map.starts if hasattr(start, "damaged")]
    assert {start.kind for start in starts if not start.damaged} == {"hall", "beacon"}


def test_each_of_stormhavens_workshops_has_its_work_in_range():
    land = survey("ruin")
    terrain, features = land.map.terrain, land.map.features
    assert np.count_nonzero(land.around(land.first("woodcutter"), 6) & (features == Feature.TREE)) >= 20
    assert Terrain.WATER in terrain[land.around(land.first("fisher"), 3)]
    assert Terrain.ROCK in terrain[land.around(land.first("quarry"), 1)]
    one, other = (land.around(farm, 4) & land.vacant & (terrain == Terrain.GRASS) for farm in land.all("farm"))
    assert min(np.count_nonzero(one & ~other), np.count_nonzero(other & ~one)) >= 24
