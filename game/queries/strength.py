"""How a party compares with a band of monsters, roughly, in the units of a raid's size."""

from collections.abc import Iterable

from game.model.actors import Pawn
from game.model.clock import day_of
from game.rules.combat.raids import rank_on
from game.rules.game import Game

# A raw soldier is a match for a band of this size.
THREAT_PER_RECRUIT = 2.0
THREAT_PER_RANK = 0.15
# Each in raw soldiers.
WARDEN_WORTH = 2.5
LEVEL_WORTH = 0.22


def threat_of(game: Game, band: Iterable[str]) -> int:
    hardened = 1 + THREAT_PER_RANK * rank_on(game, day_of(game.world.tick))
    return round(hardened * sum(game.content.monsters[kind].threat for kind in band))


def outmatches(game: Game, band: Iterable[str], party: Iterable[Pawn]) -> bool:
    return threat_of(game, band) > THREAT_PER_RECRUIT * sum(_worth(game, pawn) for pawn in party)


def _worth(game: Game, pawn: Pawn) -> float:
    whole = WARDEN_WORTH if pawn.warden else 1 + LEVEL_WORTH * pawn.level
    return whole * pawn.health / game.stats_of(pawn).health
