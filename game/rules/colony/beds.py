"""Who sleeps where."""

import numpy as np

from game.content.grid import coordinates, distances
from game.model.actors import Pawn
from game.model.clock import NIGHTFALL, since_dawn
from game.model.tasks import WorkTask
from game.rules.defence.muster import is_guard
from game.rules.game import Game

_FAR = 1 << 40


def sleepers(game: Game) -> list[Pawn]:
    """The Warden keeps watch, and guards sleep in their tower by day."""
    return [pawn for pawn in game.world.pawns.values() if not pawn.warden and not is_guard(game, pawn)]


def bed_count(game: Game) -> int:
    """Those that someone can walk to."""
    layout, region = game.layout, game.routes.pawns.region
    houses = (house for house in layout.shelters.values() if house.usable)
    return sum(game.kind_of(house).beds for house in houses if region(layout.door(house)) in layout.peopled_regions)


def share_out_beds(game: Game) -> None:
    """Each nightfall, each takes the free bed nearest their work. Those who slept rough longest choose first."""
    world, door = game.world, game.layout.door
    if since_dawn(world.tick) != NIGHTFALL:
        return
    for pawn in world.pawns.values():
        pawn.bed = None
    houses = [house for house in game.layout.shelters.values() if house.usable]
    doors, region = [door(house) for house in houses], game.routes.pawns.region
    (xs, ys), free = coordinates(doors), [game.kind_of(house).beds for house in houses]
    # By region, what each house adds to the way there: it is out of reach, or has filled up.
    detours = {
        each: np.array([_FAR * (region(cell) != each) for cell in doors], np.int64)
        for each in game.layout.peopled_regions
    }
    for pawn in sorted(sleepers(game), key=lambda pawn: -pawn.rough_nights) if houses else ():
        task = world.tasks[pawn.task] if pawn.task else None
        near = door(world.buildings[task.building]) if isinstance(task, WorkTask) else pawn.cell
        detour = detours[region(pawn.cell)]
        if not detour[nearest := (distances(xs, ys, near) + detour).argmin()]:
            pawn.bed = houses[nearest].id
            free[nearest] -= 1
            detour[nearest] = _FAR * (not free[nearest])
