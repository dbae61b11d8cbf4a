"""Which bushes and water are ready, and how much they can give day after day, however many hands are sent."""

from typing import NamedTuple

import numpy as np

from game.content.definitions import BuildingKind, Outing
from game.content.grid import Area, Cell, Mask
from game.model.places import Building, Growth
from game.queries.survey import outing_of, work_on_the_land
from game.rules.colony import outings
from game.rules.game import Game

_RESTS_AS = {Outing.FISH: Growth.FISHED, Outing.PICK: Growth.BARE_BUSH}


class Harvest(NamedTuple):
    ready: list[Cell]
    resting: list[Cell]


def harvest_in(game: Game, kind: BuildingKind, area: Area) -> Harvest:
    outing = outing_of(kind)
    if outing is None or outing not in _RESTS_AS:
        return Harvest([], [])
    found = _sources(game, outing, area)
    resting = (game.land.growth[area.slices] == _RESTS_AS[outing]) | outings.is_out_of_season(game, outing)
    return Harvest(_cells(found & ~resting, area), _cells(found & resting, area))


def land_yields(game: Game, kind: BuildingKind, footprint: Area, itself: Building | None = None) -> float | None:
    """A day, with what lies in another's range shared out. None if it is not the land that sets the limit."""
    dials, outing = game.world.dials, outing_of(kind)
    if not kind.work or outing is None or outing not in _RESTS_AS:
        return None
    area = footprint.grown(kind.work.range).overlap(game.world.bounds)
    sharers = np.ones((area.width, area.height))
    for other in (game.world.buildings[each] for each in game.layout.ranges.touching(area)):
        if other is not itself and not other.paused and outing_of(game.kind_of(other)) is outing:
            sharers[outings.range_of(game, other).overlap(area).within(area).slices] += 1
    sources = _sources(game, outing, area)
    sources[footprint.overlap(area).within(area).slices] = False
    rest_days = dials.berry_days if outing is Outing.PICK else dials.fish_days
    each_gives = sum(kind.work.round[-1].outputs.values())
    return float((sources / sharers).sum()) * each_gives / rest_days if rest_days else None


def _sources(game: Game, outing: Outing, area: Area) -> Mask:
    """Ready or resting, so long as someone can stand beside them."""
    found: Mask = work_on_the_land(game, outing, area) | (game.land.growth[area.slices] == _RESTS_AS[outing])
    reached = np.zeros_like(found)
    for region in game.layout.peopled_regions:
        reached |= outings.beside(game, area, region)
    return found & reached


def _cells(mask: Mask, area: Area) -> list[Cell]:
    return [(area.x + x, area.y + y) for x, y in np.argwhere(mask).tolist()]
