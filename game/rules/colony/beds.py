"""Who sleeps where."""

from game.content.grid import distance
from game.model.actors import Pawn
from game.model.clock import NIGHTFALL, since_dawn
from game.model.tasks import WorkTask
from game.rules.defence.muster import is_guard
from game.rules.game import Game


def sleepers(game: Game) -> list[Pawn]:
    """The Warden keeps watch, and guards sleep in their tower by day."""
    return [pawn for pawn in game.world.pawns.values() if not pawn.warden and not is_guard(game, pawn)]


def bed_count(game: Game) -> int:
    return sum(game.kind_of(house).beds for house in game.layout.shelters.values() if house.usable)


def share_out_beds(game: Game) -> None:
    """Each nightfall, each takes the free bed nearest their work. Those who slept rough longest choose first."""
    world, door = game.world, game.layout.door
    if since_dawn(world.tick) != NIGHTFALL:
        return
    for pawn in world.pawns.values():
        pawn.bed = None
    free = {house.id: game.kind_of(house).beds for house in game.layout.shelters.values() if house.usable}
    doors = {house: door(world.buildings[house]) for house in free}
    for pawn in sorted(sleepers(game), key=lambda pawn: -pawn.rough_nights):
        task = world.tasks[pawn.task] if pawn.task else None
        near = door(world.buildings[task.building]) if isinstance(task, WorkTask) else pawn.cell
        houses = (house for house, beds in free.items() if beds and game.routes.pawns.connects(pawn.cell, doors[house]))
        pawn.bed = min(houses, key=lambda house: distance(near, doors[house]), default=None)
        if pawn.bed:
            free[pawn.bed] -= 1
