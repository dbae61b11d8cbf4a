"""Finds the shortest bridge to a place that a goal names."""

from collections.abc import Iterator

import numpy as np
import tcod.path

from game.bot.outlook import Outlook
from game.bot.siting import hub_of
from game.commands.building import Place
from game.content.definitions import Place as Ground
from game.content.grid import Cell, Terrain
from game.queries import survey

# A cell of bridge is worth so many steps of walking.
WATER_STEPS = 40
SPAN = 2


def bridge_kind(outlook: Outlook) -> str | None:
    """If any goal needs one."""
    kinds = (name for name, kind in outlook.content.buildings.items() if kind.place is Ground.WATER)
    return next(kinds, None) if any(goal.reach for goal in outlook.goals) else None


def next_spans(outlook: Outlook) -> Iterator[Place]:
    """A short stretch at a time, as a run waits for all its materials."""
    kind = bridge_kind(outlook)
    if kind is None or sum(not each.built for each in outlook.standing(kind)) > SPAN:
        return
    for goal in outlook.goals:
        if cells := _water_on_the_way(outlook, goal.reach)[:SPAN] if goal.reach else []:
            adjoining = abs(cells[0][0] - cells[-1][0]) + abs(cells[0][1] - cells[-1][1]) < SPAN
            yield Place(kind, cells[0], to=cells[-1] if adjoining else cells[0])


def _water_on_the_way(outlook: Outlook, name: str) -> list[Cell]:
    sim, area = outlook.sim, survey.area_named(outlook.sim, name)
    water = sim.routes.terrain == Terrain.WATER
    for building in sim.world.buildings.values():
        water[building.area.slices] = False
    cost = np.where(water, WATER_STEPS, (sim.routes.pawns.cost > 0) | (water != (sim.routes.terrain == Terrain.WATER)))
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost.astype(np.int8), cardinal=1, diagonal=0))
    finder.add_root(hub_of(sim))
    end = next(filter(sim.routes.pawns.is_open, area.beside()), None) if area else None
    return [(x, y) for x, y in finder.path_to(end).tolist() if water[x, y]] if end else []
