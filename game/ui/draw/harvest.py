"""Marks the water and the bushes in a workplace's range: a tick where they are ready, an hourglass where they rest."""

from typing import NamedTuple

import numpy as np

from game.content.definitions import BuildingKind, Outing
from game.content.grid import Area, Cell, Mask
from game.content.seasons import Season
from game.model.places import Growth
from game.queries import survey
from game.simulation import Simulation
from game.ui.camera import TILE, cell_centre
from game.ui.draw.sprites import sprite
from game.ui.session import Session
from game.ui.widgets.hud import Hud

_RESTS_AS = {Outing.FISH: Growth.FISHED, Outing.PICK: Growth.BARE_BUSH}


class Harvest(NamedTuple):
    ready: list[Cell]
    resting: list[Cell]


def harvest_in(sim: Simulation, kind: BuildingKind, area: Area) -> Harvest:
    outing = survey.outing_of(kind)
    if outing is None or outing not in _RESTS_AS:
        return Harvest([], [])
    resting = sim.land.growth[area.slices] == _RESTS_AS[outing]
    found = survey.work_on_the_land(sim, outing, area) | resting
    if outing is Outing.FISH:
        found &= _beside_footing(sim, area)
    elif sim.world.season is Season.WINTER:
        resting = found
    return Harvest(_cells(found & ~resting, area), _cells(found & resting, area))


def draw_harvest(hud: Hud, session: Session, kind: BuildingKind, area: Area) -> None:
    camera = session.camera
    # From afar a mark would be larger than its cell.
    if camera.shrink > 1:
        return
    zoom, (left, top) = camera.unit_zoom, cell_centre((0, 0)) - camera.view.topleft
    for name, cells in zip(Harvest._fields, harvest_in(session.sim, kind, area), strict=True):
        image = hud.crisp(sprite(f"mark.{name}"), camera.mark_scale).image
        dx, dy = left * zoom - image.width / hud.scale / 2, top * zoom - image.height / hud.scale / 2
        hud.blit_many([(image, (x * TILE * zoom + dx, y * TILE * zoom + dy)) for x, y in cells])


def _beside_footing(sim: Simulation, area: Area) -> Mask:
    """Nobody fishes in open water."""
    wider = area.grown(1)
    known, footing = wider.overlap(sim.world.bounds), np.zeros((wider.width, wider.height), np.bool_)
    footing[known.within(wider).slices] = sim.routes.pawns.cost[known.slices] > 0
    return footing[:-2, 1:-1] | footing[2:, 1:-1] | footing[1:-1, :-2] | footing[1:-1, 2:]


def _cells(mask: Mask, area: Area) -> list[Cell]:
    return [(area.x + x, area.y + y) for x, y in np.argwhere(mask).tolist()]
