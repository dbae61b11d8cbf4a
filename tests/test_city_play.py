"""Random orders in a ward of a hundred, where most of the colony never hears of a change."""

import random

import pytest

from game.commands import building, colony, debug, labour, upkeep
from game.content.grid import Facing
from game.content.loading import load_content
from tests.caches import reloaded
from tests.invariants import check_invariants
from tools.benchmark import colonies

KINDS = [name for name, kind in load_content().buildings.items() if not kind.dragged]


def random_command(sim, rng):
    some = rng.choice(list(sim.world.buildings.values()))
    x, y = at = tuple(each + rng.randint(-10, 10) for each in some.area.centre)
    to = x + rng.randint(-7, 7), y + rng.randint(-7, 7)
    return rng.choice(
        [
            building.Place(rng.choice(KINDS), at, rng.choice(list(Facing))),
            building.Place(rng.choice(["wall", "wall", "road", "bridge"]), at, to=to),
            building.Place("wall", to, to=at),
            building.Gather(at, to),
            building.CancelArea(at, to),
            building.Demolish(some.name),
            colony.Pause(some.name, not some.paused),
            debug.Damage(some.name),
            upkeep.OrderArea(at, to),
            labour.SetPriority(rng.choice(list(sim.world.tasks)), rng.choice([10, 50, 80])),
            labour.SetSlots(some.name, 3),
        ]
    )


def meddle(seed, rounds):
    sim, rng = colonies.working(*colonies.WARD), random.Random(seed)
    for _ in range(rounds):
        for _ in range(4):
            sim.apply(random_command(sim, rng))
        check_invariants(sim)
        copy, ticks = reloaded(sim), rng.choice([5, 30, 90])
        for each in (sim, copy):
            for _ in range(ticks):
                each.step()
        assert copy.world == sim.world
        check_invariants(sim)


def test_a_ward_keeps_the_invariants_under_random_orders():
    meddle(0, 8)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 13))
def test_a_ward_keeps_them_for_days(seed):
    meddle(seed, 100)
