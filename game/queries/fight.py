"""What a fighter can do now, and what the night will bring."""

from game.content.grid import Cell
from game.model.actors import Monster, Pawn
from game.model.clock import day_of, is_night
from game.model.fights import FighterTurn
from game.model.places import Barrow
from game.rules.combat import ranges, rounds
from game.rules.combat.monsters import raid_number, raiders
from game.rules.game import Game

GUARD_BLOCKS = rounds.GUARD_BLOCKS


def current_fighter(game: Game) -> tuple[Pawn, FighterTurn] | None:
    """The first with something left to do, else the last."""
    fighters = list(game.world.encounter.fighters.items()) if game.world.encounter else []
    if not fighters:
        return None
    pawn_id, turn = next((pair for pair in fighters if not (pair[1].moved and pair[1].acted)), fighters[-1])
    return game.world.pawns[pawn_id], turn


def combatants(game: Game) -> list[Pawn | Monster]:
    """In the order that they act."""
    encounter = game.world.encounter
    return [game.world.actor(each) for each in (*encounter.fighters, *encounter.others)] if encounter else []


def foes(game: Game) -> list[Monster]:
    return [actor for actor in combatants(game) if isinstance(actor, Monster)]


def moves(game: Game, actor: Pawn | Monster) -> dict[Cell, ranges.Path]:
    return {cell: path for cell, path in ranges.moves(game, actor, game.stats_of(actor).move).items() if path}


def can_strike(game: Game, cell: Cell, target: Pawn | Monster) -> bool:
    return ranges.can_strike(game, cell, target.cell)


def approach(game: Game, fighter: Pawn, targets: list[Monster]) -> ranges.Path:
    return ranges.approach(game, fighter, targets)


def next_raid(game: Game, barrow: Barrow) -> tuple[int, list[str]]:
    """The day on whose night the barrow next opens, and the kinds that will come."""
    day = day_of(game.world.tick) + is_night(game.world.tick)
    while raid_number(day) is None:
        day += 1
    return day, raiders(game, barrow, day)
