"""Chooses where a building goes."""

import numpy as np

from game.commands.building import Place
from game.content.definitions import BuildingKind, Outing
from game.content.grid import Cell, Facing, Feature
from game.model.places import Building
from game.model.reasons import NothingInRange
from game.queries import defence, survey, work
from game.queries.survey import FAR, Counts, count_in
from game.simulation import Simulation

# How many cells of work on the land are enough, how many are too few, and how many steps enough is worth.
LAND = {
    Outing.FELL: (40, 8, 22),
    Outing.PLANT: (25, 8, 12),
    Outing.PICK: (14, 4, 30),
    Outing.FISH: (14, 5, 14),
    Outing.QUARRY: (8, 2, 10),
    Outing.SOW: (90, 24, 26),
}
STEPS_PER_OBSTACLE = 1.5
FIGHTING_ROOM = 3
TRIES = 12


def hub_of(sim: Simulation) -> Cell:
    """The door of a store that people can reach, else someone's cell."""
    doors = (sim.layout.door(store) for store in sim.layout.stores.values() if store.built)
    cells = [pawn.cell for pawn in sim.world.pawns.values()]
    return next((door for door in doors if any(sim.routes.pawns.connects(door, cell) for cell in cells)), cells[0])


def is_worked_out(sim: Simulation, building: Building) -> bool:
    """Trees and boulders are slow to come back, or never do."""
    kind, post = sim.kind_of(building), work.post_at(sim, building.id)
    if not kind.work or (outing := survey.outing_of(kind)) not in (Outing.FELL, Outing.QUARRY):
        return False
    assert outing is not None
    area = building.area.grown(kind.work.range).overlap(sim.world.bounds)
    stalled = post is not None and isinstance(post.obstacle, NothingInRange)
    return stalled or survey.work_on_the_land(sim, outing, area).sum() < LAND[outing][1] // 2


def best_site(sim: Simulation, kind_id: str) -> Place | None:
    """The nearest to the stores, once what the land offers and what must be cleared are allowed for."""
    if not sim.world.pawns:
        return None
    kind, steps = sim.content.buildings[kind_id], survey.steps_from(sim, hub_of(sim))
    width, depth = kind.size
    room = survey.building_land(sim)
    x, y = defence.heart_of(sim)
    room[max(0, x - FIGHTING_ROOM) : x + FIGHTING_ROOM + 1, y : y + 2 * FIGHTING_ROOM] = False
    fits = (count_in(room, kind.size) == width * depth) & survey.fitting_place(sim, kind)
    blocking = np.isin(sim.routes.features, (Feature.TREE, Feature.BOULDER))
    precious = np.isin(sim.routes.features, (Feature.BERRIES, Feature.ORE))
    cost = (
        STEPS_PER_OBSTACLE * count_in(blocking, kind.size)
        + 2 * count_in(precious, kind.size)
        + _land_cost(sim, kind, steps)
    )
    doors = {Facing.SOUTH: (width // 2, depth), Facing.NORTH: (width // 2, -1)}
    costs = np.array([np.where(fits, cost + np.roll(steps, (-dx, -dy), (0, 1)), FAR) for dx, dy in doors.values()])
    for index in costs.argsort(axis=None, kind="stable")[:TRIES]:
        way, x, y = map(int, np.unravel_index(index, costs.shape))
        place = Place(kind_id, (x, y), list(doors)[way])
        if costs[way, x, y] < FAR / 2 and sim.check(place) is None:
            return place
    return None


def _land_cost(sim: Simulation, kind: BuildingKind, steps: Counts) -> Counts:
    if not kind.work or (outing := survey.outing_of(kind)) is None:
        return np.zeros_like(steps)
    enough, least, worth = LAND[outing]
    found = survey.work_on_the_land(sim, outing, sim.world.bounds)
    # A wood opens up as it is felled. Anything else has to be beside open ground already.
    found &= count_in(steps < FAR, (1, 1), 4 if outing is Outing.FELL else 1) > 0
    for other in sim.layout.workplaces.values():
        if (theirs := sim.kind_of(other).work) and survey.outing_of(sim.kind_of(other)) is outing:
            found[other.area.grown(theirs.range - 2).overlap(sim.world.bounds).slices] = False
    near, whole = (count_in(found, kind.size, reach) for reach in (kind.work.range // 2, kind.work.range))
    share = np.minimum(1, whole / enough) + np.minimum(1, 3 * near / enough)
    return np.where(whole < least, FAR, np.rint(worth * (1 - share / 2))).astype(np.int64)
