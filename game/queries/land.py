"""What the ground offers a building, and what may be built at all."""

from collections.abc import Iterator

import numpy as np

from game.content.definitions import BuildingKind, Outing, Place
from game.content.grid import Area, Cell, Feature
from game.rules.colony import goals, outings, placement
from game.rules.game import Game

_YIELDS = {
    Outing.FELL: "trees",
    Outing.PICK: "berry bushes",
    Outing.FISH: "cells of water",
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
    area = range_of(game, kind, footprint)
    outing = next((each.outing for each in kind.work.recipes if each.outing in _YIELDS), None) if kind.work else None
    if not area or not outing:
        return None
    found = outings.suitable(game, outing, area)
    return _YIELDS[outing], int(found.sum() - outings.suitable(game, outing, footprint.overlap(area)).sum())


def seams(game: Game, kind: BuildingKind) -> list[Cell]:
    """The ore that a mine could stand on."""
    found = np.argwhere(game.routes.features == Feature.ORE).tolist() if kind.place is Place.ORE else []
    return [(x, y) for x, y in found]


def goal_lines(game: Game) -> Iterator[tuple[str, str, bool]]:
    """Each goal's text, how far along it is, and whether it is met."""
    for index, goal in enumerate(game.world.scenario.goals):
        parts = goals.tallies(game, goal, game.world.tick)
        progress = ", ".join(f"{min(part.reached, part.needed)}/{part.needed}" for part in parts)
        yield goal.text, progress, index in game.world.goals_met
