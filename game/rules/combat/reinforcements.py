"""Fighters who were too far off when a fight began, and run to it while the clock stands still."""

from game.content.grid import steps_apart
from game.model.actors import Monster, Pawn
from game.model.clock import is_night
from game.model.fights import Encounter, Record, Walk
from game.rules.combat.ranges import Field, beside
from game.rules.combat.sight import tower_of
from game.rules.defence.muster import field_force
from game.rules.game import Game

# In steps, as the crow flies.
EARSHOT = 40
# Times a fighter's move.
RUNNING = 2


def within_call(game: Game, present: list[Pawn], foes: list[Monster]) -> list[Pawn]:
    """Those who are under arms out of doors, and have a way to the monsters."""
    tick, connects = game.world.tick, game.routes.pawns.connects
    return [
        pawn
        for pawn in field_force(game)
        if pawn not in present
        and pawn.exposed
        and ((pawn.warden and is_night(tick)) or tick < pawn.alarm_until)
        and any(steps_apart(pawn.cell, foe.cell) <= EARSHOT and connects(pawn.cell, foe.cell) for foe in foes)
    ]


def is_on_the_way(game: Game, encounter: Encounter, pawn: Pawn) -> bool:
    return pawn.fights and pawn.id in encounter.others and not tower_of(game, pawn)


def running_round(game: Game, pawn: Pawn, foes: list[Monster]) -> list[Record]:
    goals = 0
    for foe in foes:
        goals |= beside(game, foe)
    path = Field(game).towards(pawn, goals, RUNNING * game.stats_of(pawn).move)
    return [Walk(pawn.id, path)] if path else []
