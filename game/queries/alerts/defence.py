"""Alerts about raids, the march on a barrow, the wounded and the dead."""

from collections.abc import Iterator

from game.model.actors import Pawn
from game.model.clock import NIGHTFALL, TICKS_PER_DAY, TICKS_PER_HOUR, since_dawn
from game.queries import defence, remedies
from game.queries.alerts.alert import MOST_NAMES, Alert, Urgency, ids_of, names_in_brief
from game.queries.marching import arrival_in_words
from game.queries.strength import AMPLE, balance_in_words, might_of, outmatches, threat_of
from game.queries.wording import counted, listed
from game.rules.combat.raids import rank_on, sealed_count
from game.rules.defence.sealing import objection
from game.rules.forecast.cast import is_crowded
from game.rules.game import Game

# 18:00.
LAST_CHANCE_TO_ARM = NIGHTFALL - 4 * TICKS_PER_HOUR


def raid(game: Game) -> Iterator[Alert]:
    if raiders := [each for each in game.world.monsters.values() if each.raider]:
        advice = f"{defence.band_in_words(game, (each.kind for each in raiders)).capitalize()}. They leave at dawn."
        yield Alert("raiders", Urgency.WARNING, "moon", "A raid is out", advice, raiders[0].id)
    if (tonight := defence.raid_tonight(game)) is None or since_dawn(game.world.tick) >= NIGHTFALL:
        return
    what, band = "A great raid" if tonight.great else "A raid", defence.band_in_words(game, tonight.kinds)
    title = f"{what} from the {defence.direction_of(game, tonight.barrow)} at 22:00"
    force = [*game.layout.fighters.values(), *defence.still_to_arm(game)]
    advice = f"{band.capitalize()}, from {tonight.barrow.name}. You have {_force_in_words(game, force)}."
    advice = f"{advice} {defence.rank_in_words(game, rank)}" if (rank := rank_on(game, tonight.day)) else advice
    # It errs towards arming, as a raid cannot be put off.
    close = might_of(game, force, at_home=True) < AMPLE * threat_of(game, tonight.kinds)
    # A city is too wide to be held from its beacon, and thieves never go there.
    wide, thieving = is_crowded(game), any(game.content.monsters[kind].steals for kind in tonight.kinds)
    muster = remedies.muster_against(game, tonight.barrow) if wide or (thieving and not game.world.muster) else None
    risky = outmatches(game, tonight.kinds, force, at_home=True)
    enlist = remedies.enlist(game) if close else None
    remedy: remedies.Remedy | None = (muster or enlist) if wide else (enlist or muster)
    balance = balance_in_words(game, tonight.kinds, force, at_home=True)
    odds = f"{balance}, so {'someone may fall' if risky else 'it will be close' if close else 'you should hold'}."
    advice += f" {odds}{' Thieves make for the stores.' * thieving}"
    if idle := next((each for each in game.layout.towers.values() if each.paused and each.usable), None):
        advice, remedy = (
            f"{advice} {idle.name} is paused, and not counted.",
            remedies.Resume(f"Resume {idle.name}", idle.name),
        )
    last_chance = risky and enlist and since_dawn(game.world.tick) >= LAST_CHANCE_TO_ARM
    urgency = Urgency.DANGER if last_chance else Urgency.WARNING
    yield Alert("raid", urgency, "moon", title, advice, tonight.barrow.id, remedy, is_news=True)


def _force_in_words(game: Game, force: list[Pawn]) -> str:
    militia = sum(bool(pawn.militia) for pawn in force)
    soldiers = sum(not (pawn.warden or pawn.militia) for pawn in force)
    parts = [counted(soldiers, "soldier")] * bool(soldiers) + [f"{militia} of the militia"] * bool(militia)
    parts = parts or ["no soldiers"]
    if warden := defence.warden_of(game):
        health = f", at {warden.health} health of {game.stats_of(warden).health},"
        return f"the Warden{health if defence.wounds_of(game, warden) else ''} and {' and '.join(parts)}"
    return listed(parts)


def sealing(game: Game) -> Iterator[Alert]:
    world = game.world
    unmet = (goal for place, goal in enumerate(world.scenario.goals) if place not in world.goals_met)
    if world.sortie:
        barrow = world.barrows[world.sortie.barrow]
        advice = f"Its guardians are {defence.band_in_words(game, defence.guardians_of(game, barrow))}."
        advice = f"{advice} {arrival_in_words(game, barrow)}".strip()
        yield Alert("sortie", Urgency.NOTE, "seal", f"Marching on {barrow.name}", advice, barrow.id)
    elif world.scenario.goals and not any(goal.sealed and goal.sealed > sealed_count(game) for goal in unmet):
        return
    elif ready := [each for each in world.barrows.values() if not objection(game, each)]:
        party = defence.marching_party(game)
        if weak := next(
            (each for each in ready if not outmatches(game, defence.guardians_of(game, each), party)), None
        ):
            advice = f"There is an emberstone in stock, and your party is a match for the guardians of {weak.name}."
            yield Alert("seal", Urgency.NOTE, "seal", "A barrow can be sealed", advice, weak.id)
        else:
            advice = "There is an emberstone in stock, but the guardians are stronger: arm, train or heal first."
            yield Alert("seal", Urgency.NOTE, "seal", "Too weak to seal a barrow", advice, ready[0].id)


def wounded(game: Game) -> Iterator[Alert]:
    hurt = [
        pawn
        for pawn in game.world.pawns.values()
        if pawn.health and 2 * defence.wounds_of(game, pawn) >= game.stats_of(pawn).health
    ]
    if hurt and not game.world.monsters:
        wards = [
            each for kind in game.content.infirmaries for each in game.layout.of_kind[kind].values() if each.usable
        ]
        cure = "They go to the infirmary by day, while there is salve." if wards else "An infirmary heals far faster."
        advice, names = (
            f"A night's rest heals {game.world.dials.rest_heals}. {cure}",
            names_in_brief([each.name for each in hurt]),
        )
        remedy = None if wards else remedies.build(game, *game.content.infirmaries)
        yield Alert("wounded", Urgency.NOTE, "heart", f"Badly hurt: {names}", advice, hurt[0].id, remedy, ids_of(hurt))


def mourning(game: Game) -> Iterator[Alert]:
    if dead := [each for each in game.world.chronicle.deaths if game.world.tick - each.tick < TICKS_PER_DAY]:
        title = f"The hold mourns {names_in_brief([each.name for each in dead])}"
        graves = tuple(dict.fromkeys(each.cell for each in dead))
        epitaphs = " ".join(map(defence.epitaph, dead[:MOST_NAMES])) + " Grief slows nobody."
        yield Alert("mourning", Urgency.NOTE, "skull", title, epitaphs, dead[0].cell, None, graves)
