"""Settlers who work by day, and bear arms only for a raid's night."""

from game.model.actors import Pawn
from game.model.clock import DUSK, TICKS_PER_HOUR, day_of, since_dawn
from game.rules.combat.raids import raid_on
from game.rules.defence import soldiers
from game.rules.game import Game

# Time enough to fetch arms and stand to with the soldiers.
CALL_UP = DUSK - 2 * TICKS_PER_HOUR


def at_work(game: Game) -> list[Pawn]:
    """Those of the militia who have no arms just now."""
    return [pawn for pawn in game.world.pawns.values() if pawn.militia and not (pawn.weapon or pawn.enlisting)]


def arms_for_one_more(game: Game, pawn: Pawn) -> bool:
    has_a_set = bool(pawn.weapon or pawn.enlisting or pawn.militia)
    return has_a_set or soldiers.arms_to_spare(game, pawn) > len(at_work(game))


def call_up_militia(game: Game) -> None:
    tick = game.world.tick
    if tick % soldiers.HAND_OUT_EVERY_TICKS:
        return
    members = [pawn for pawn in game.world.pawns.values() if pawn.militia]
    wanted = bool(members) and since_dawn(tick) >= CALL_UP and raid_on(game, day_of(tick)) is not None
    for pawn in members:
        armed = pawn.weapon or pawn.enlisting
        if armed and not wanted:
            soldiers.discharge(game, pawn)
        elif wanted and pawn.militia and armed != pawn.militia and (armed or soldiers.arms_to_spare(game, pawn) > 0):
            soldiers.enlist(game, pawn, pawn.militia)
