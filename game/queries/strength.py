"""How a party compares with a band of monsters, roughly, in the units of a raid's size."""

from collections.abc import Iterable

from game.content.grid import steps_apart
from game.model.actors import Monster, Pawn
from game.model.clock import day_of
from game.queries.defence import needs_treatment
from game.queries.wording import counted
from game.rules.combat.raids import rank_on
from game.rules.combat.ranges import ALARM_RANGE
from game.rules.defence.garrisons import all_garrisons, halt_of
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


def outmatches(game: Game, band: Iterable[str], party: Iterable[Pawn], *, at_home: bool = False) -> bool:
    return threat_of(game, band) > might_of(game, party, at_home=at_home)


def might_of(game: Game, party: Iterable[Pawn], *, at_home: bool = False, unhurt: bool = False) -> float:
    """At home, a tower's open slots are taken to be filled by nightfall."""
    pawns = list(party)
    towers = (each for each in all_garrisons(game) if not each.trains and not halt_of(game, each)) if at_home else ()
    spare = [pawn for pawn in pawns if not (pawn.warden or is_guard(game, pawn))]
    coming = spare[: sum(each.open_slots - len(each.assignees) for each in towers)]

    def worth(pawn: Pawn) -> float:
        factor = GUARD_FACTOR if is_guard(game, pawn) or pawn in coming else 1
        return factor * _worth(game, pawn) * (1 if unhurt else pawn.health / game.stats_of(pawn).health)

    return THREAT_PER_RECRUIT * sum(map(worth, pawns))


def balance_in_words(game: Game, band: Iterable[str], party: list[Pawn], *, at_home: bool = False) -> str:
    now, unhurt = (int(might_of(game, party, at_home=at_home, unhurt=each)) for each in (False, True))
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
    if pawn.warden:
        return WARDEN_WORTH + WARDEN_LEVEL_WORTH * (game.content.colony.level_at(pawn.renown) - 1)
    return 1 + LEVEL_WORTH * pawn.level
