"""Whatever is ordered, however tangled, is either done or told to the player as something only they can mend."""

import random

import pytest

from game.commands.building import DemolishArea, Gather, Place
from game.commands.labour import OpenSlotEverywhere, SetPriority
from game.content.grid import Facing
from game.model.clock import TICKS_PER_DAY
from game.model.tasks import Status
from tests.scenes import Scene

WIDTH, HEIGHT = 20, 14


def tangle(seed):
    rng = random.Random(seed)
    rows = [rng.choices(".TB#~", (80, 8, 2, 5, 5), k=WIDTH) for _ in range(HEIGHT)]
    rows[:5] = [list(start) + row[6:] for start, row in zip(("S.....", *["......"] * 3, "@@@@@@"), rows, strict=False)]
    scene = Scene.draw("\n".join(map("".join, rows)), {"log": 400, "plank": 99, "stone": 99, "bread": 400})

    def cell():
        return rng.randrange(WIDTH), rng.randrange(HEIGHT)

    for _ in range(14):
        x, y = at = cell()
        orders = [
            *[Place("wall", at, to=cell()), Place("wall", at), Place("house", at, rng.choice(list(Facing)))] * 2,
            *[Place("road", at, to=cell()), Place("gate", at), OpenSlotEverywhere()],
            *[Gather(at, (x + 2, y + 2)), DemolishArea(at, (x + 2, y + 2))],
            SetPriority(rng.choice([0, *scene.world.tasks]), rng.choice([10, 80])),
        ]
        scene.apply(rng.choice(orders))
        scene.run(rng.choice([0, 0, 5, 150]))
    return scene


def check_it_comes_to_rest(seed):
    scene = tangle(seed)
    tasks, door = scene.world.tasks, scene.layout.building_named.get("Storehouse 1")
    scene.until(lambda: all(task.status is Status.BLOCKED for task in tasks.values()), limit=12 * TICKS_PER_DAY)
    assert not tasks or any(scene.why(task).stuck for task in tasks.values() if task.parent is None)
    cells = [pawn.cell for pawn in scene.world.pawns.values()]
    if door and door.id in scene.world.buildings:
        cells.append(door.entrance)
    assert len({scene.routes.pawns.region(cell) for cell in cells}) == 1


@pytest.mark.parametrize("seed", range(15))
def test_tangled_orders_come_to_rest_with_nobody_shut_in(seed):
    check_it_comes_to_rest(seed)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(15, 600))
def test_many_tangled_orders_come_to_rest_with_nobody_shut_in(seed):
    check_it_comes_to_rest(seed)
