"""What must hold in any game, between any two commands or ticks, beyond what loading a save checks."""

from collections import Counter

from game.content.dials import FULL_WEAR
from game.model.fights import ActorTurn, TurnComplete
from game.model.tasks import ConstructionTask, GarrisonTask, HaulTask, OrderTask, Post, Status, WorkTask
from game.model.upkeep import OrderKind
from game.rules.upkeep.orders import cost_of, kind_wanted
from game.rules.upkeep.standing_orders import is_covered
from game.storage.soundness import check_sound
from tests.caches import check_caches


def check_invariants(sim):
    check_sound(sim.world, sim.content)
    _check_tasks(sim.world)
    _check_goods(sim.world)
    _check_actors(sim)
    _check_sites(sim)
    _check_upkeep(sim)
    _check_defence(sim)
    check_caches(sim)


def _check_tasks(world):
    held = Counter(pawn for task in world.tasks.values() for pawn in task.assignees)
    assert all(count == 1 for count in held.values())
    assert set(held) == {pawn.id for pawn in world.pawns.values() if pawn.task}
    for task in world.tasks.values():
        assert bool(task.assignees) == (task.status in (Status.CLAIMED, Status.IN_PROGRESS))
        assert (task.status is Status.BLOCKED) == (task.obstacle is not None and not task.assignees)
    jobs = Counter(piece for task in world.tasks.values() for piece in task.effort if piece)
    assert all(count == 1 for count in jobs.values())
    for task in world.tasks.values():
        assert set(task.expected) <= world.pawns.keys() - set(task.assignees)
        if isinstance(task, WorkTask):
            workers = [cycle.worker for cycle in task.cycles if cycle.worker]
            assert len(workers) == len(set(workers)) and set(workers) <= set(task.assignees)
            assert all(pawn.ranks.get(task.trade, 0) >= task.rank for pawn in map(world.pawns.get, task.assignees))
            assert world.buildings[task.building].built


def _check_goods(world):
    hauls = [task for task in world.tasks.values() if isinstance(task, HaulTask)]
    haulers = {haul.assignees[0] for haul in hauls if haul.assignees}
    workers = {pawn for task in world.tasks.values() if isinstance(task, Post) for pawn in task.assignees}
    assert haulers <= world.transfers.keys() <= haulers | workers


def _check_actors(sim):
    world = sim.world
    names = [each.name for each in (*world.pawns.values(), *world.monsters.values(), *world.buildings.values())]
    assert len(names) == len(set(names))
    for pawn in world.pawns.values():
        assert sim.routes.pawns.is_open(pawn.cell)
    assert sum(isinstance(record, ActorTurn | TurnComplete) for record in world.crawl) <= 1
    if not world.crawl:
        assert all(monster.health > 0 for monster in world.monsters.values())
        assert not world.encounter or all(world.pawns[fighter].health > 0 for fighter in world.encounter.fighters)


def _check_sites(sim):
    """A run never stands still for goods that it has not asked for, nor asks for more than it lacks."""
    for job in (task for task in sim.world.tasks.values() if isinstance(task, ConstructionTask)):
        sites = [sim.world.buildings[piece] for piece in job.effort]
        lacking = sum((Counter(sim.kind_of(site).cost) - Counter(site.stock) for site in sites), Counter())
        hauls = [child for child in sim.tasks.children(job) if isinstance(child, HaulTask)]
        assert sum((Counter({haul.ware: haul.count}) for haul in hauls), Counter()) <= lacking
        assert all(haul.destination in job.effort for haul in hauls)
        assert job.children or not (job.obstacle and lacking)
        assert not (job.children and job.assignees)


def _check_upkeep(sim):
    """`_check_tasks` has shown that a building has one job at most."""
    for order in (task for task in sim.world.tasks.values() if isinstance(task, OrderTask)):
        building = sim.world.buildings[order.building]
        assert (order.target, list(order.effort)) == (building.name, [building.id])
        assert kind_wanted(sim, building) is (OrderKind.REPAIR if order.work is OrderKind.OVERHAUL else order.work)
        asked = sum((Counter({haul.ware: haul.count}) for haul in sim.tasks.children(order)), Counter(order.delivered))
        assert asked == Counter(cost_of(sim, building, order.work))
        assert not (order.children and order.assignees)
    for building in sim.world.buildings.values():
        assert 0 <= building.wear <= FULL_WEAR
        assert building.built or not building.damaged
        assert building.declined or sim.tasks.has(building.id) or not is_covered(sim, building)
        if building.damaged:
            assert all(building.id not in (pawn.inside, pawn.bed) for pawn in sim.world.pawns.values())
            assert not (building.fire and building.fire.lit)


def _check_defence(sim):
    world = sim.world
    for pawn in world.pawns.values():
        post = world.tasks.get(pawn.task)
        assert post is None or isinstance(post, GarrisonTask) == bool(pawn.weapon)
        assert pawn.health <= sim.stats_of(pawn).health and all(1 <= level <= 3 for level in pawn.levels.values())
        assert pawn.inside not in sim.layout.towers or pawn.inside == post.building
    for task in (each for each in world.tasks.values() if isinstance(each, GarrisonTask)):
        roster = world.buildings[task.building].roster
        assert 0 <= roster.counter < roster.max_counter <= task.open_slots
        assert roster.pupil in (None, *task.assignees)
    assert world.sortie or not any(monster.guards for monster in world.monsters.values())
    if encounter := world.encounter:
        assert list(encounter.intents) == [each for each in encounter.others if each in world.monsters]
