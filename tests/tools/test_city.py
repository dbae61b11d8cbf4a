"""The city's generator, and the map that it ships."""

from collections import Counter
from functools import cache

import numpy as np
import pytest

from game.commands.building import Place
from game.content.grid import Area
from game.content.loading import load_content
from game.content.maps import BuildingStart
from game.content.paths import find_map
from game.content.tiled import load_map
from game.mapmaking.planting import DECOR, FEATURES
from game.model.clock import TICKS_PER_DAY, TICKS_PER_HOUR
from game.model.tasks import WorkTask
from game.model.world import Outcome
from game.queries import people
from game.queries.why import why_waiting
from game.simulation import Simulation
from tools.maps.city import full_employment, write_city
from tools.maps.city_bridges import dress_bridges
from tools.maps.city_ground import QuickLayers
from tools.maps.city_streets import dress_streets

slow = pytest.mark.slow


@pytest.fixture(scope="module")
def city(tmp_path_factory):
    @cache
    def loaded(wards, size, raids=False):
        return load_map(write_city(tmp_path_factory.mktemp("city"), wards, size, raids=raids), load_content())

    return loaded


@pytest.mark.parametrize(
    ("wards", "size", "raids"),
    [
        (1, 128, False),
        *(pytest.param(*each, marks=slow) for each in ((4, 128, False), (10, 256, False), (10, 256, True))),
    ],
)
def test_everyone_has_a_bed_and_every_workplace_can_be_reached_and_worked(city, wards, size, raids):
    sim = Simulation.from_map(city(wards, size, raids), load_content())
    world, (beds, sleepers) = sim.world, people.beds_and_sleepers(sim)
    assert len(world.pawns) == 100 * wards and beds >= sleepers and bool(world.barrows) is raids
    assert not any(name[-1].isdigit() for name in sim.layout.actor_named)
    assert len(sim.layout.beacons) == len(sim.layout.of_kind["hall"]) == 1
    (region,) = sim.layout.peopled_regions
    assert all(region in sim.layout.approaches(each) for each in world.buildings.values())
    posts = [task for task in world.tasks.values() if isinstance(task, WorkTask)]
    assert len(posts) == 65 * wards
    assert [why.sentence for post in posts if (why := why_waiting(sim, post)).stuck] == []


@slow
@pytest.mark.parametrize(("wards", "size"), [(1, 128), (4, 128), (10, 256)])
def test_wards_are_alike_and_each_has_room_for_twenty_more_houses(city, wards, size):
    sim = Simulation.from_map(city(wards, size), load_content())
    held = {}
    for each in (each for each in sim.world.buildings.values() if not sim.kind_of(each).permanent):
        held.setdefault(each.name.split()[0], Counter())[each.kind] += 1
    assert len(held) == wards and all(kinds == held["Hallgarth"] for kinds in held.values())
    taken = (sim.layout.crowding > 0) | (sim.routes.features > 0) | (sim.routes.terrain > 0)
    for ward in held:
        square, found = Area(*sim.layout.building_named[f"{ward} Storehouse 1"].area.centre), 0
        for cell in square.grown(45).overlap(sim.world.bounds.grown(-4)).cells():
            if found < 20 and not taken[Area(*cell, 3, 4).slices].any() and not sim.check(Place("house", cell)):
                taken[Area(*cell, 4, 4).slices], found = True, found + 1
        assert found == 20, ward


@slow
def test_on_a_larger_map_the_same_city_stands_in_the_middle(city):
    small, large, margin = city(4, 128), city(4, 512), 192
    assert [(x + margin, y + margin) for x, y in (each.cell for each in small.starts)] == [
        each.cell for each in large.starts
    ]
    inner = Area(0, 0, 128, 128).grown(-2)
    moved = inner._replace(x=inner.x + margin, y=inner.y + margin)
    assert np.array_equal(small.terrain[inner.slices], large.terrain[moved.slices])
    assert np.array_equal(small.features[inner.slices], large.features[moved.slices])
    assert sum(isinstance(each, BuildingStart) for each in large.starts) > 400


@slow
def test_a_ward_keeps_itself_for_a_hundred_days_with_most_people_at_work(city):
    sim, busy = Simulation.from_map(city(1, 128), load_content()), []
    for order in full_employment():
        assert sim.apply(order) is None
    pawns = sim.world.pawns.values()
    while sim.world.tick < 100 * TICKS_PER_DAY:
        sim.step()
        sim.take_events()
        assert sim.world.outcome is Outcome.PLAYING
        if sim.world.tick % TICKS_PER_DAY == 8 * TICKS_PER_HOUR:
            busy.append(sum(bool(pawn.task) for pawn in pawns))
            assert sim.world.embers == 3 and len(pawns) == 100
            assert {(people.hunger_of(sim, each), people.rest_of(sim, each)) for each in pawns} == {("fed", "rested")}
    assert min(np.mean(busy[:16]), np.mean(busy[-16:])) > 70


@slow
def test_the_shipped_map_is_what_the_generator_writes(city):
    shipped, written = load_map(find_map("city"), load_content()), city(10, 256, True)
    assert shipped.starts == written.starts and shipped.scenario == written.scenario
    assert np.array_equal(shipped.terrain, written.terrain) and np.array_equal(shipped.features, written.features)


@pytest.mark.parametrize(("wards", "size"), [(0, 128), (11, 256), (5, 128), (1, 130), (1, 516)])
def test_a_city_that_would_not_fit_is_refused(tmp_path, wards, size):
    with pytest.raises(ValueError, match=r"wards|size"):
        write_city(tmp_path, wards, size)


def test_a_stepped_bridge_gets_sides_that_slope_evenly_and_change_no_terrain():
    layers, bridge = QuickLayers(12), np.zeros((12, 12), bool)
    layers.lay_ground({"water": ~bridge})
    for x, top in enumerate((2, 2, 2, 3, 5, 5), 3):
        bridge[top : top + 3, x] = True
    dress_bridges(layers, bridge)
    assert (layers.terrain() == "water").all()
    for side in ("north", "south"):
        laid = layers.grids[f"{side} parapets"][:, 3:9] > 0
        assert laid.any(axis=0).all() and abs(np.diff(laid.argmax(axis=0))).max() == 1


def test_dressing_the_streets_changes_no_terrain_and_keeps_off_buildings_and_doors():
    layers, (built, doors, paved) = QuickLayers(40), np.zeros((3, 40, 40), bool)
    built[4:7, 4:30], doors[7, 5:30:3], paved[14:27, 14:27] = True, True, True
    layers.lay_ground({"cobbles": paved})
    layers.put(DECOR, 0, 39, "tufts")
    layers.put(FEATURES, 39, 39, "oak")
    before = layers.terrain()
    dress_streets(layers, built, doors, paved, [(20, 20)])
    assert np.array_equal(layers.terrain(), before) and np.count_nonzero(layers.grids[FEATURES]) == 1
    assert not layers.grids[DECOR][built | doors].any()
    assert np.isin(layers.grids[DECOR], layers.catalog.by_kind["kitchen garden"]).any()
    assert layers.grids[DECOR][17:24, 17:24].all() and paved[layers.grids["market"] > 0].all()
