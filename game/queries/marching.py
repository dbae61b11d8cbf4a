"""When a march would reach its barrow."""

from game.content.grid import distance
from game.model.clock import NIGHTFALL, is_night, next_dawn, since_dawn, time_of_day
from game.model.places import Barrow
from game.rules.defence.muster import field_force
from game.rules.defence.sealing import staging_cell, warden_of
from game.rules.game import Game
from game.rules.routes.walking import ticks_to_walk

ROUNDED_TO = 10


def arrival_in_words(game: Game, barrow: Barrow) -> str:
    """Nothing once the guardians are awake."""
    world, sortie = game.world, game.world.sortie
    if (sortie and sortie.woke_guardians) or (ticks := ticks_to_arrive(game, barrow)) is None:
        return ""
    start = next_dawn(world.tick) if is_night(world.tick) else world.tick
    arrival = -(-(start + ticks) // ROUNDED_TO) * ROUNDED_TO
    if since_dawn(start) + arrival - start >= NIGHTFALL:
        return "They cannot get there by nightfall, which calls them home until dawn."
    return f"They {'set out at dawn, and ' * is_night(world.tick)}get there at about {time_of_day(arrival)}."


def ticks_to_arrive(game: Game, barrow: Barrow) -> int | None:
    """The Warden fetches the stone, and only then do the soldiers set out."""
    warden, sortie, goal = warden_of(game), game.world.sortie, staging_cell(game, barrow)
    if warden is None:
        return None
    stone = warden.cell
    if pickup := game.world.pickups.get(warden.id):
        stone = game.goods.cell_of(pickup.source)
    elif not (sortie and sortie.has_stone):
        cells = (each.cell for each in game.goods.supplies(game.content.colony.seal))
        stone = min(cells, key=lambda cell: distance(cell, warden.cell), default=stone)
    walks = (ticks_to_walk(game, pawn, stone if pawn is warden else pawn.cell, goal) for pawn in field_force(game))
    return ticks_to_walk(game, warden, warden.cell, stone) + max(walks, default=0)
