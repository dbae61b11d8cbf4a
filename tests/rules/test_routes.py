import heapq
import random

import numpy as np
import pytest

from game.commands.labour import SendPawn
from game.content.grid import DIRECTIONS, Area
from game.rules.routes import search
from game.rules.routes.flood import Flood
from game.rules.routes.network import Network
from tests.caches import same_regions
from tests.scenes import Scene


def step_cost(cost, cell, step):
    """None for a step that is off the map, blocked, or cuts a corner."""
    (x, y), (dx, dy) = cell, step
    if not (0 <= x + dx < cost.shape[0] and 0 <= y + dy < cost.shape[1]):
        return None
    if not (cost[x + dx, y + dy] and cost[x + dx, y] and cost[x, y + dy]):
        return None
    return int(cost[x + dx, y + dy]) * (14 if dx and dy else 10)


def plain_a_star(cost, start, goal):
    queue, done = [(0, 0, start)], set()
    while queue:
        _, spent, cell = heapq.heappop(queue)
        if cell == goal:
            return spent
        if cell not in done:
            done.add(cell)
            for step in DIRECTIONS:
                if more := step_cost(cost, cell, step):
                    near = (cell[0] + step[0], cell[1] + step[1])
                    guess = 10 * max(abs(near[0] - goal[0]), abs(near[1] - goal[1]))
                    heapq.heappush(queue, (spent + more + guess, spent + more, near))
    return None


@pytest.mark.parametrize("seed", range(12))
def test_routes_and_regions_agree_with_a_plain_search_as_the_map_changes(seed):
    rng = random.Random(seed)
    costs = [0, 0, 0, 4, 5, 6, 6, 6, 10]
    network = Network(np.array([[rng.choice(costs) for _ in range(11)] for _ in range(16)], np.uint8))
    for _ in range(60):
        changed = Area(rng.randrange(16), rng.randrange(11))
        network.set_cost(changed, np.array([[rng.choice(costs)]], np.uint8))
        start, goal = rng.sample([tuple(cell) for cell in np.argwhere(network.cost).tolist()], 2)
        route, best = network.route(start, goal), plain_a_star(network.cost, start, goal)
        assert (route is None) == (best is None)
        if route is not None:
            cell, spent = start, 0
            for dx, dy in (DIRECTIONS[step] for step in reversed(route.steps)):
                spent += step_cost(network.cost, cell, (dx, dy))
                cell = (cell[0] + dx, cell[1] + dy)
            assert (cell, spent) == (goal, best)


@pytest.mark.parametrize("seed", range(4))
def test_on_a_large_map_local_answers_are_those_of_the_whole_as_it_changes(seed, monkeypatch):
    rng, costs = random.Random(seed), [0] * (3 + seed) + [4, 5, 6, 6, 6, 6, 6, 6, 10]
    network = Network(np.array(rng.choices(costs, k=70 * 60), np.uint8).reshape(70, 60))
    network.routes_kept = 100
    starts = rng.sample(network.bounds.grown(-8).cells(), 30)
    trips = [((x, y), (x + rng.randint(-8, 8), y + rng.randint(-8, 8))) for x, y in starts]
    for _ in range(25):
        for _ in range(6):
            area = Area(rng.randrange(67), rng.randrange(57), *rng.choice([(1, 1), (1, 1), (3, 2), (1, 3)]))
            before, paint = network.labels.copy(), rng.choice([costs, [0], [6]])
            cost = np.array(rng.choices(paint, k=area.width * area.height), np.uint8).reshape(area[2:])
            change = network.set_cost(area, cost)
            told = (change and change.relabelled) or area
            assert all(told.holds(cell) for cell in np.argwhere(network.labels != before))
        whole = Network(network.cost)
        assert same_regions(network.labels, whole.labels)
        ours = [network.route(*trip) for trip in trips]
        with monkeypatch.context() as patch:
            patch.setattr(search, "SMALLEST_WINDOW", 512)
            assert ours == [whole.route(*trip) for trip in trips]


def test_nobody_slips_between_two_corners():
    scene = Scene.draw("""
        @.#..
        ..#..
        .#...
    """)
    assert scene.routes.pawns.route((0, 0), (4, 0)) is None


@pytest.mark.parametrize(("ground", "ticks"), [(".", 3), ("=", 5)])
def test_the_time_to_cross_a_cell(ground, ticks):
    scene = Scene.draw("@" + ground * 10 + ".")
    road = scene.place("road", (11, 0))
    assert scene.until(lambda: any(road.effort.values())) == 10 * ticks + 1


def test_a_road_is_quicker_than_grass():
    scene = Scene.draw("@" + "." * 12)
    road = scene.place("road", (0, 0), to=(11, 0))
    scene.until(lambda: road.finished and scene.pawn("Ada").cell == (0, 0))
    scene.run(3)
    last = scene.place("road", (12, 0))
    assert scene.until(lambda: any(last.effort.values())) == 11 * 2 + 1


def test_a_walker_goes_round_a_wall_that_went_up_on_the_way():
    picture = """
        ..............................
        @.......................@.....
        ..............................
    """
    scene = Scene.draw(picture, piles=[((24, 1), "log", 1)])
    wall, road = scene.place("wall", (25, 1)), scene.place("road", (29, 1))
    scene.do(SendPawn("Ada", road.id))
    ada = scene.pawn("Ada")
    scene.until(lambda: wall.finished)
    assert ada.cell[0] < 24
    while not road.finished:
        scene.step()
        assert scene.routes.pawns.can_step(ada.came_from, ada.cell)


def test_a_route_may_cross_every_cell_of_the_map():
    assert len(Network(np.ones((9, 1), np.uint8)).route((0, 0), (8, 0)).steps) == 8


@pytest.mark.parametrize("seed", range(10))
def test_a_flood_of_bits_reaches_what_a_plain_search_does(seed):
    rng = random.Random(seed)
    scene = Scene.draw("\n".join("".join(rng.choices("...#", k=11)) for _ in range(7)))
    network = scene.routes.pawns
    start = rng.choice([cell for cell in scene.world.bounds.cells() if network.is_open(cell)])
    flood, seen, edge = Flood(network.bitmap, start), {start}, {start}
    for steps in range(1, 12):
        near = ((cell, (cell[0] + dx, cell[1] + dy)) for cell in edge for dx, dy in DIRECTIONS)
        edge = {to for cell, to in near if scene.world.bounds.holds(to) and network.can_step(cell, to)} - seen
        seen |= edge
        assert set(network.bitmap.cells(flood.ring(steps))) == edge
        assert network.bitmap.bits_of_many(edge) == flood.ring(steps)
        assert all(len(flood.path_to(network.bitmap.bits([cell]), steps)) == steps for cell in edge)
