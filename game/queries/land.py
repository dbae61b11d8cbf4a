"""What the ground offers a building, and what may be built at all."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import chain

import numpy as np

from game.content.definitions import BuildingKind, Outing, Place
from game.content.grid import SIDES, Area, Cell, Facing, Feature, Terrain, nearest_in, steps_apart
from game.content.seasons import Season
from game.model.clock import TICKS_PER_DAY
from game.model.places import Building, Growth
from game.queries.defence import bearing, heart_of
from game.queries.survey import outing_of
from game.queries.wording import counted, listed, span, wares_in_words, whole_hours
from game.queries.yields import harvest_in, land_yields
from game.rules.colony import outings, placement
from game.rules.game import Game

FARTHEST_SPOT = 16
# Rows of the ground behind it.
HIDDEN_BY_ROOF, HIDDEN_BY_BEACON = 2, 5
# A workplace is well placed with so much to work on, within so many cells.
ENOUGH_AT_HAND, AT_HAND = 4, 4
# So many trees last a camp for long, and so many more are worth one more cell of walking.
ENOUGH_TREES, TREES_A_CELL = 60, 4
LEAST_LOSS = 10
_GROUND = {
    Terrain.GRASS: "Grass. It can be built on, sown or planted.",
    Terrain.DIRT: "A track, paving or a jetty. People walk it no faster than grass, and a road is faster.",
    Terrain.SAND: "Sand. It is a little slower than grass.",
    Terrain.FORD: "A ford. People wade it slowly.",
    Terrain.WATER: "Water. It takes a bridge to cross, and a fisher can work it.",
    Terrain.ROCK: "Rock. Nobody can cross it, and a quarry can work it.",
}
_GROWING = {
    Growth.STUMP: "A stump. It sprouts in {}",
    Growth.SAPLING: "A sapling. It is a tree in {}",
    Growth.BARE_BUSH: "Picked bare. It bears again in {}",
    Growth.STUBBLE: "A field, waiting to be sown",
    Growth.CROP: "A sown field. It is ripe in {}",
    Growth.RIPE_CROP: "A ripe field, waiting to be reaped",
    Growth.FISHED: "Fished out. The fish are back in {}",
}
RUN_LENGTH = 4
_YIELDS = {
    Outing.FELL: "trees",
    Outing.PICK: "berry bushes",
    Outing.FISH: "places to fish",
    Outing.QUARRY: "cells of rock",
    Outing.PLANT: "places to plant",
    Outing.SOW: "cells to sow",
}


def gatherable_at(game: Game, cell: Cell) -> Feature | None:
    return game.land.gatherable_at(cell)


def prohibition(game: Game, kind: str) -> str | None:
    return placement.prohibition(game, kind)


def range_of(game: Game, kind: BuildingKind, footprint: Area) -> Area | None:
    cells = kind.work.range if kind.work else kind.garrison.range if kind.garrison and kind.garrison.damage else 0
    return footprint.grown(cells).overlap(game.world.bounds) if cells else None


def prospects(game: Game, kind: BuildingKind, footprint: Area) -> tuple[str, int] | None:
    """What a workplace there would work on, and how much of it there is."""
    area, outing = range_of(game, kind, footprint), outing_of(kind)
    if not area or not outing or outing not in _YIELDS:
        return None
    if outing in (Outing.PICK, Outing.FISH):
        return _YIELDS[outing], sum(not footprint.holds(cell) for cell in chain(*harvest_in(game, kind, area)))
    found = outings.suitable(game, outing, area)
    return _YIELDS[outing], int(found.sum() - outings.suitable(game, outing, footprint.overlap(area)).sum())


def what_is_left(game: Game, camp: Building) -> str:
    """For a workplace that uses its land up."""
    kind = game.kind_of(camp)
    found = prospects(game, kind, camp.area) if outing_of(kind) is Outing.FELL else None
    return f"{counted(found[1], 'tree')} in range" if found else ""


def lasting_yield(game: Game, kind: BuildingKind, footprint: Area) -> str:
    """To follow the count of what is in range."""
    most = land_yields(game, kind, footprint)
    if kind.work and outing_of(kind) is Outing.FELL and (trees := prospects(game, kind, footprint)):
        felled = {ware: count * trees[1] for ware, count in kind.work.round[-1].outputs.items()}
        return f", for {wares_in_words(game.content, felled)} in all"
    if most is None or not kind.work or not kind.work.outputs:
        return ""
    return f", for at most {game.content.wares[kind.work.outputs[0]].counted(round(most))} a day"


def seams(game: Game, kind: BuildingKind) -> list[Cell]:
    """The ore that a mine could stand on."""
    found = np.argwhere(game.routes.features == Feature.ORE).tolist() if kind.place is Place.ORE else []
    return [(x, y) for x, y in found]


def way_to_a_seam(game: Game, kind: BuildingKind, start: Cell) -> str:
    """Nothing if one is close enough to be seen."""
    nearest = nearest_in(game.routes.features == Feature.ORE, start) if kind.place is Place.ORE else None
    if nearest is None or (steps := steps_apart(start, nearest)) <= AT_HAND:
        return ""
    return f"The nearest seam is {steps} cells to the {bearing(start, nearest)}."


def good_spot(game: Game, kind: BuildingKind) -> Area | None:
    """Open ground close to the colony's heart, clear of other buildings, and beside what it works on."""
    bounds, heart, routes = game.world.bounds, heart_of(game), game.routes
    outing = outing_of(kind)
    work = outings.suitable(game, outing, bounds) if outing else np.zeros_like(routes.features, bool)
    taken = np.zeros_like(work)
    for building in game.world.buildings.values():
        x, y, width, height = building.area
        behind = HIDDEN_BY_BEACON if building.id in game.layout.beacons else HIDDEN_BY_ROOF
        taken[Area(x - 1, y - behind, width + 2, height + behind + HIDDEN_BY_ROOF + 1).overlap(bounds).slices] = True
    taken |= routes.features != Feature.NONE
    # A crown hides the cell behind its trunk.
    taken[:, :-1] |= routes.features[:, 1:] == Feature.TREE

    def cost(area: Area) -> float:
        at_hand = min(ENOUGH_AT_HAND, int(work[area.grown(AT_HAND).overlap(bounds).slices].sum()))
        # Trees are used up, so a camp needs many.
        woods = range_of(game, kind, area) if outing is Outing.FELL else None
        lasting = min(ENOUGH_TREES, int(work[woods.slices].sum())) if woods else 0
        return math.dist(area.centre, heart) + 3 * (int(taken[area.slices].sum()) - at_hand) - lasting / TREES_A_CELL

    corners = Area(*heart).grown(FARTHEST_SPOT).overlap(bounds).cells()
    for area in sorted(filter(bounds.covers, (kind.footprint(cell, Facing.SOUTH) for cell in corners)), key=cost):
        fits = not placement.objection(game, kind, (area.x, area.y), Facing.SOUTH)
        if fits and routes.pawns.region(area.entrance(Facing.SOUTH)) in game.layout.peopled_regions:
            return area
    return None


def good_run(game: Game, kind: str, start: Building) -> Area | None:
    """A few open cells in a line from its door, as nearly towards the colony's heart as may be."""
    (x, y), heart = game.layout.door(start), heart_of(game)
    ends = [(x + dx * (RUN_LENGTH - 1), y + dy * (RUN_LENGTH - 1)) for dx, dy in SIDES]

    def is_free(cell: Cell) -> bool:
        refused = placement.objection(game, game.content.buildings[kind], cell, Facing.SOUTH)
        return (
            not refused
            and game.routes.pawns.is_open(cell)
            and not (game.land.gatherable_at(cell) or game.land.plot_at(cell))
        )

    runs = (Area.between((x, y), end) for end in sorted(ends, key=lambda end: math.dist(end, heart)))
    return next((run for run in runs if all(map(is_free, run.cells()))), None)


def to_clear(game: Game, areas: Iterable[Area]) -> str:
    """What building there would have to clear first, and how long that takes one person."""
    features = filter(None, (game.land.obstacle_at(cell) for area in areas for cell in area.cells()))
    found = Counter(game.content.gatherables[feature] for feature in features)
    if not found:
        return ""
    what = listed(counted(count, kind.label.lower(), kind.plural) for kind, count in found.items())
    hours = span(sum(kind.work_ticks * count for kind, count in found.items()))
    return f"{what} to clear first: {hours} of work"


def what_it_would_bar(game: Game, kind: BuildingKind, footprint: Area) -> str:
    """A wall is meant to, and a corner of a few cells is no loss."""
    cells = game.enclosures.cells_parted_by(footprint) if kind.entrance else 0
    return f"It would block the only way to {cells} cells of land." if cells >= LEAST_LOSS else ""


def ground_at(game: Game, cell: Cell) -> str:
    if not game.world.bounds.holds(cell):
        return ""
    if (
        game.world.season is Season.WINTER
        and game.routes.terrain[cell] == Terrain.GRASS
        and not regrowth_at(game, cell)
    ):
        return "Grass, under snow. It can be built on."
    return f"{growing}." if (growing := regrowth_at(game, cell)) else _GROUND[Terrain(game.routes.terrain[cell])]


def regrowth_at(game: Game, cell: Cell) -> str:
    """What is growing or resting there, and for how long."""
    if (plot := game.land.plot_at(cell)) is None or plot.growth not in _GROWING:
        return ""
    if plot.growth is Growth.BARE_BUSH and game.world.season is Season.WINTER:
        return "Bare until spring"
    left = plot.ticks_needed - plot.ticks_grown
    if left <= 0 and plot.growth in (Growth.STUMP, Growth.SAPLING):
        return "A tree would be in the way here, so none grows"
    return _GROWING[plot.growth].format(
        whole_hours(left) if left < 2 * TICKS_PER_DAY else f"{left // TICKS_PER_DAY} days"
    )
