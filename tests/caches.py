"""Every index and cache of a running game, against a game rebuilt from its data and against plain recomputation."""

from collections import Counter

import msgspec
import numpy as np

from game.content.grid import DIRECTIONS, Area, distance
from game.model.tasks import LOAD_UNITS, HaulTask, Purpose
from game.model.world import World
from game.rules.colony.skills import pace_of
from game.rules.colony.workplaces import workplace_of
from game.rules.economy.requests import Requests
from game.rules.routes.regions import label_regions
from game.simulation import Simulation
from tests import plain


def reloaded(sim):
    """The same game with every index rebuilt from its plain data."""
    return Simulation(msgspec.json.decode(msgspec.json.encode(sim.world), type=World), sim.content)


def same_regions(ours, theirs):
    pairs = np.unique(ours.astype(np.int64) << 32 | theirs)
    return len(pairs) == len(np.unique(ours)) == len(np.unique(theirs)) and np.array_equal(ours > 0, theirs > 0)


def check_caches(sim):
    fresh = reloaded(sim)
    assert fresh.world.tasks == sim.world.tasks
    assert fresh.world == sim.world
    assert fresh.world.state_hash() == sim.world.state_hash()
    assert not fresh.events
    _check_routes(sim, fresh)
    _check_layout(sim, fresh)
    _check_labour(sim, fresh)
    _check_economy(sim)


def _check_routes(sim, fresh):
    for ours, theirs in ((sim.routes.pawns, fresh.routes.pawns), (sim.routes.walkers, fresh.routes.walkers)):
        assert np.array_equal(ours._layers, theirs._layers) and ours.cheapest == theirs.cheapest
        assert same_regions(ours.labels, label_regions(ours.cost > 0))
    network = sim.routes.pawns
    for trip in list(network._known)[:3]:
        assert network._known[trip] == fresh.routes.pawns.route(*trip)
    for pawn in sim.world.pawns.values():
        cell = pawn.cell
        for dx, dy in (DIRECTIONS[step] for step in reversed(pawn.route)):
            assert network.can_step(cell, cell := (cell[0] + dx, cell[1] + dy))
        assert pawn.id in sim.routes._under_way or not pawn.route


def _check_layout(sim, fresh):
    layout, network = sim.layout, sim.routes.pawns
    assert layout.actor_named == fresh.layout.actor_named
    assert list(layout.fighters.values()) == [pawn for pawn in sim.world.pawns.values() if pawn.fights]
    assert layout.peopled_regions == {network.region(pawn.cell) for pawn in sim.world.pawns.values()}
    assert np.array_equal(layout.crowding, fresh.layout.crowding)
    assert layout.building_at == fresh.layout.building_at
    assert layout.buildings_touching(sim.world.bounds) == list(sim.world.buildings.values())
    assert np.array_equal(sim.land.growth, fresh.land.growth)
    assert [list(turn.values()) for turn in sim.land._turns] == [list(turn.values()) for turn in fresh.land._turns]
    for building, cells in layout._benches.items():
        assert cells == fresh.layout.benches(sim.world.buildings[building])
    for building, places in layout._approaches.items():
        assert places == layout.within_reach(network.by_region(layout.sides(sim.world.buildings[building])))
    for homes_only, doors in layout._doors.items():
        for pawn in list(sim.world.pawns.values())[:3]:
            assert doors.nearest(pawn.cell, None) is plain.nearest_roof(sim, pawn.cell, homes_only)
    for site_id, (enclosure, trapped) in sim.enclosures._known.items():
        site = sim.world.buildings[site_id]
        pockets, around = plain.pockets(sim, site), (enclosure.look.window if enclosure.look else Area(0, 0, 0, 0))
        assert pockets == {cell for cell in around.cells() if enclosure.holds(cell) and not site.area.holds(cell)}
        assert trapped == fresh.enclosures.trapped_by(fresh.world.buildings[site_id])


def _check_labour(sim, fresh):
    for worker, pace in sim.paces.items():
        pawn = sim.world.pawns[worker]
        post = sim.world.tasks[pawn.task]
        if (cycle := post.cycle_of(worker)) and sim.world.tick < pace.until:
            assert pace[:-1] == pace_of(sim, pawn, post, workplace_of(sim, post).recipes[cycle.recipe])[:-1]
    assert _places(sim) == _places(fresh)
    for pawn in sim.world.pawns.values():
        assert sim.tasks.next_for(pawn) == fresh.tasks.next_for(fresh.world.pawns[pawn.id])


def _places(sim):
    tasks = sim.world.tasks
    return {task: sorted(cells.values()) for task, cells in sim.tasks.index.places.items() if tasks[task].has_free_slot}


def _check_economy(sim):
    world, supplies = sim.world, plain.supplies(sim)
    assert sorted(each for ware in sim.content.wares for each in sim.goods.supplies(ware)) == supplies
    assert Counter({ware: sim.goods.in_stock(ware) for ware in sim.content.wares}) == plain.stock(sim)
    hauls = [task for task in world.tasks.values() if isinstance(task, HaulTask) and not task.assignees]
    book = Requests(sim)
    for haul in hauls:
        book.note(haul)
    book.catch_up()
    shares = plain.match([request for job in book.of_job.values() for request in job.values()], supplies)
    for haul in hauls:
        if haul.purpose is Purpose.STORE:
            cell = sim.goods.cell_of(haul.source)
            centre = world.buildings[haul.source].area.centre if haul.source in world.buildings else cell
            stores = (
                each for each in sim.layout.stores.values() if each.usable and not sim.tasks.is_condemned(each.id)
            )
            near = [each for each in stores if sim.routes.pawns.connects(cell, sim.layout.door(each))]
            assert haul.destination == min(near, key=lambda each: distance(centre, each.area.centre)).id
        else:
            source, count = shares.get(haul.id, [(None, 0)])[0]
            assert (haul.source, haul.matched) == (source, min(count, LOAD_UNITS))
