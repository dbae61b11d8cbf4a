"""Opens a slot in random colonies, leaves them alone, and compares what happens with the forecast.

pytest -m slow -s tests/test_forecast_accuracy.py
"""

import random
from itertools import count, islice
from typing import NamedTuple

import pytest

from game.commands.building import Gather, Place
from game.commands.debug import Damage, SetWear
from game.commands.labour import SetPriority, SetSlots
from game.commands.upkeep import FileOrder
from game.content.grid import Area, Facing
from game.model.clock import TICKS_PER_DAY, day_of
from game.model.tasks import ConstructionTask, OrderTask
from game.queries.forecast import forecast
from tests.scenes import NAMES, Scene

WIDTH, HEIGHT = 44, 32
STOCK = {"log": 44, "plank": 22, "stone": 24, "bread": 200, "grain": 30, "ore": 12, "charcoal": 8}
WORKPLACES = ("sawmill", "woodcutter", "mine", "kiln", "mill", "smelter", "forager", "quarry", "farm")
SITES = ("house", "house", "storehouse", "sawmill", "forester", "bakery", "kiln", "wall")
TRAITS = ((), (), ("diligent",), ("handy", "plodder"), ("fleet", "clumsy"))


class Trial(NamedTuple):
    error: float
    right_pawn: bool
    hauling: bool
    overnight: bool
    borrowed: bool


def colony(rng):
    rows = [rng.choices(".TBb#", (180, 10, 2, 3, 2), k=WIDTH) for _ in range(HEIGHT)]
    plots = rng.sample([(x, y) for x in range(2, WIDTH - 6, 7) for y in range(2, HEIGHT - 5, 6)], 12)
    kinds = [
        "storehouse",
        "house",
        *rng.choices(("house", "storehouse"), k=1),
        *rng.sample(WORKPLACES, rng.randint(1, 6)),
    ]
    built = {f"{kind} {number}": (kind, plots.pop()) for number, kind in enumerate(kinds)}
    for _, (left, top) in built.values():
        for x, y in Area(left, top, 4, 3).grown(2).cells():
            rows[y][x] = "."
    left, top = built.pop("storehouse 0")[1]
    rows[top][left] = "S"
    for place in range(rng.randint(3, len(NAMES))):
        rows[top + 4][left + place - 1] = "@"
    pawns = {name: {"traits": rng.choice(TRAITS)} for name in NAMES}
    return Scene.draw("\n".join(map("".join, rows)), STOCK, buildings=built, pawns=pawns), plots


def idle_on(scene, ticks):
    for _ in range(ticks):
        scene.step()


def trial(seed, orders):
    """None if the site was refused, was done before the click, or lacked goods, so that no time was forecast."""
    rng = random.Random(seed)
    scene, plots = colony(rng)
    for name in [name for name, each in scene.layout.building_named.items() if scene.kind_of(each).work]:
        scene.apply(SetSlots(name, rng.choice((1, 1, 2))))
    idle_on(scene, rng.randrange(TICKS_PER_DAY))
    if rng.random() < 0.25:
        scene.apply(Gather(corner := (rng.randrange(WIDTH), rng.randrange(HEIGHT)), (corner[0] + 8, corner[1] + 8)))
    for name in rng.sample(sorted(scene.layout.building_named), rng.choice((1, 1, 2, 3))) if orders else ():
        scene.apply(Damage(name) if rng.random() < 0.6 else SetWear(name, rng.uniform(0.3, 1)))
        scene.apply(FileOrder(name, priority=50))
    for x, y in plots[: rng.choice((0, 0, 1) if orders else (1, 1, 2, 3))]:
        kind = rng.choice(SITES)
        scene.apply(Place(kind, (x, y), Facing.SOUTH, (x + 4, y + 3) if kind == "wall" else None))
    idle_on(scene, rng.choice((0, 0, 20, 80, 200, 350)))
    sites = [task for task in scene.world.tasks.values() if isinstance(task, OrderTask if orders else ConstructionTask)]
    if not sites:
        return None
    site = rng.choice(sites)
    scene.apply(SetPriority(site.id, rng.choice((50, 50, 50, 80))))
    scene.apply(SetSlots(site.id, rng.choice((1, 1, 2))))
    said, began, hauling = forecast(scene, site), scene.world.tick, bool(site.children)
    if said.done_with_one_more is None:
        return None
    borrowed, there = "leaves" in said.costs, set(site.assignees)
    scene.apply(SetSlots(site.id, site.open_slots + 1))
    came = None
    while not site.finished and scene.world.tick < began + 10 * TICKS_PER_DAY:
        scene.step()
        if came is None and not site.has_free_slot:
            came = set(site.assignees) - there
    promised = said.done_with_one_more - began
    right_pawn = said.pawn.id in (came or ()) if said.pawn else came is None
    error = abs(scene.world.tick - said.done_with_one_more) / promised
    return Trial(error, right_pawn, hauling, day_of(scene.world.tick) > day_of(began), borrowed)


def measure(scenes, orders):
    trials = list(islice(filter(None, (trial(seed, orders) for seed in count())), scenes))
    on_time, named = sum(each.error <= 0.15 for each in trials), sum(each.right_pawn for each in trials)
    kinds = {kind: sum(getattr(each, kind) for each in trials) for kind in ("hauling", "overnight", "borrowed")}
    median = sorted(each.error for each in trials)[scenes // 2]
    print(f"\n{scenes} scenes {kinds}: {on_time} within 15% (median error {median:.1%}), {named} named the right pawn")
    assert all(number >= scenes // 5 for number in kinds.values())
    return on_time / scenes, named / scenes


@pytest.mark.slow
@pytest.mark.parametrize(("scenes", "orders"), [(1000, False), (500, True)], ids=["sites", "orders"])
def test_nine_forecasts_in_ten_are_on_time_and_nineteen_in_twenty_name_the_right_pawn(scenes, orders):
    on_time, named = measure(scenes, orders)
    assert on_time >= 0.9
    assert named >= 0.95
