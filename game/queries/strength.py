"""How a party compares with a band of monsters, roughly, in the units of a raid's size."""

from collections.abc import Iterable

from game.content.grid import steps_apart
from game.model.actors import Monster, Pawn
from game.model.clock import day_of
from game.queries.defence import needs_treatment
from game.queries.wording import counted
from game.rules.combat.raids import rank_on
from game.rules.combat.ranges import ALARM_RANGE
from game.rules.defence.muster import can_get_at, field_force, is_guard
from game.rules.game import Game

# A raw soldier is a match for a band of this size.
THREAT_PER_RECRUIT = 2.0
THREAT_PER_RANK = 0.15
# Each in raw soldiers.
WARDEN_WORTH = 2.5
LEVEL_WORTH, WARDEN_LEVEL_WORTH = 0.22, 0.5
# A tower doubles a shot.
GUARD_FACTOR = 2
# From so many times the guardians' strength, no warning is given.
AMPLE = 1.5


def threat_of(game: Game, band: Iterable[str]) -> int:
    hardened = 1 + THREAT_PER_RANK * rank_on(game, day_of(game.world.tick))
    return round(hardened * sum(game.content.monsters[kind].threat for kind in band))


def outmatches(game: Game, band: Iterable[str], party: Iterable[Pawn]) -> bool:
    return threat_of(game, band) > might_of(game, party)


def might_of(game: Game, party: Iterable[Pawn]) -> float:
    return THREAT_PER_RECRUIT * sum(_worth(game, pawn) for pawn in party)


def balance_in_words(game: Game, band: Iterable[str], party: Iterable[Pawn]) -> str:
    pawns = list(party)
    now, unhurt = int(might_of(game, pawns)), int(THREAT_PER_RECRUIT * sum(_whole_worth(game, each) for each in pawns))
    return f"Your strength is {now}{f' ({unhurt} unhurt)' * (unhurt > now)} to their {threat_of(game, band)}"


def party_in_words(game: Game, party: list[Pawn]) -> str:
    hurt = sum(needs_treatment(game, pawn) for pawn in party)
    soldiers = counted(sum(not pawn.warden for pawn in party), "soldier")
    if len(party) == 1 and party[0].warden:
        return f"The Warden would go alone{', and hurt' * hurt}."
    who = f"The Warden and {soldiers}" if any(pawn.warden for pawn in party) else soldiers
    return f"{who} would go{f', {hurt} of them hurt' * bool(hurt)}."


def prospect_of_a_march(game: Game, band: list[str], party: list[Pawn]) -> str:
    if outmatches(game, band, party):
        return f"{balance_in_words(game, band, party)}: arm, train or heal first."
    ample = might_of(game, party) >= AMPLE * threat_of(game, band)
    return f"{balance_in_words(game, band, party)}: {'ample' if ample else 'enough, but someone may fall'}."


def hunt_in_words(game: Game, monster: Monster) -> str:
    """The odds against it, and against those near enough to join in."""
    near = (each for each in game.world.monsters.values() if steps_apart(each.cell, monster.cell) <= ALARM_RANGE)
    rash = outmatches(game, band := [each.kind for each in near], field_force(game))
    odds = f"{party_in_words(game, field_force(game))} {balance_in_words(game, band, field_force(game))}"
    odds += ", so someone may fall." if rash else ", so you should win."
    if can_get_at(game, monster):
        return f"{'They are on their way. ' * monster.at_large}{odds}"
    wait = "They will go" if monster.at_large else "Sent now, they go"
    return f"There is no way to it yet. {wait} once there is, and whoever builds it will have to run. {odds}"


def _worth(game: Game, pawn: Pawn) -> float:
    return _whole_worth(game, pawn) * pawn.health / game.stats_of(pawn).health


def _whole_worth(game: Game, pawn: Pawn) -> float:
    if pawn.warden:
        return WARDEN_WORTH + WARDEN_LEVEL_WORTH * (game.content.colony.level_at(pawn.renown) - 1)
    return (1 + LEVEL_WORTH * pawn.level) * (GUARD_FACTOR if is_guard(game, pawn) else 1)
