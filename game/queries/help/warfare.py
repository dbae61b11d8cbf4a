"""The pages of monsters, weapons, abilities and relics."""

from collections.abc import Iterator

from game.content.definitions import Content
from game.content.scenario import Scenario
from game.content.warfare import TOP_LEVEL, MonsterKind
from game.queries.help.page import Fact, Page, Shelf, Text, fact, facts, link, text
from game.queries.help.phrases import named, see_also, shares, stats_in_words
from game.queries.wording import capitalised, counted, span
from game.rules.combat.abilities import OFFERED
from game.rules.combat.odds import GUARD_BLOCKS, LEAST_CHANCE, TOO_CLOSE

WARDEN = link(Shelf.TOPIC, "warden", "The Warden")


def monster_page(content: Content, scenario: Scenario, name: str) -> Page:
    kind = content.monsters[name]
    found = [
        *fact("How to beat it", kind.answer),
        *fact("Figures", stats_in_words(kind.stats)),
        *facts("To kill it takes", _blows_to_kill(content, scenario, kind)),
        *fact("Renown", WARDEN, f" gains {kind.renown} by being in the fight where it dies."),
        *facts("Beware", _powers(content, kind)),
        *facts("Comes", _origins(content, scenario, name)),
        *_ranks(content, scenario, kind),
        *fact("Its barrow holds", named(content, Shelf.RELIC, kind.relic)),
        *see_also("fights", "raids", "light"),
    ]
    return Page(Shelf.MONSTER, name, kind.label, f"{name}.idle.0", kind.about, found, "enemy")


def _blows_to_kill(content: Content, scenario: Scenario, kind: MonsterKind) -> Iterator[Text]:
    """For fighters with no levels."""
    strikers = [(WARDEN, content.colony.warden)]
    strikers += [(named(content, Shelf.WEAPON, name), weapon.stats) for name, weapon in content.weapons.items()]
    for who, stats in strikers:
        if stats.damage:
            bonus = 0 if kind.loves_light else scenario.dials.firelight_damage
            dark, lit = (-(-kind.stats.health // (stats.damage + more)) for more in (0, bonus))
            chance = max(LEAST_CHANCE, stats.hit_percent - kind.stats.evasion)
            yield text(who, f": {counted(dark, 'hit')} at {chance}% each", f", or {lit} in firelight" * (lit < dark))


def _powers(content: Content, kind: MonsterKind) -> Iterator[str | Text]:
    sentences = (
        (kind.flies, "It flies over walls and water."),
        (kind.heavy, "No spear stops it, and nothing throws it."),
        (kind.loves_light, "Firelight does not weaken it."),
        (kind.heals, f"Each of its hits heals it by {kind.heals}."),
        (kind.pushes, f"Its blow throws a person {counted(kind.pushes, 'cell')}."),
        (kind.wrecks, f"A blow at a building counts as {kind.wrecks}."),
        (kind.steals, f"It carries off up to {kind.steals} goods."),
        (kind.drinks, f"A gulp takes {span(kind.drinks)} of a fire's fuel."),
        (kind.doom, f"Its grave-fire deals {kind.doom} on the marked ground."),
    )
    yield " ".join(sentence for holds, sentence in sentences if holds)
    if kind.splits_into:
        yield text("At its first wound it splits off: ", named(content, Shelf.MONSTER, kind.splits_into))
    if kind.summons:
        yield text("It raises: ", named(content, Shelf.MONSTER, kind.summons))


def _origins(content: Content, scenario: Scenario, name: str) -> Iterator[str | Text]:
    kind = content.monsters[name]
    parents = [each for each, other in content.monsters.items() if name in (other.splits_into, other.summons)]
    if kind.sends:
        sent = named(content, Shelf.MONSTER, *kind.sends)
        yield text("Only when you march on its barrow, which is sealed last. Until then that sends: ", sent)
    elif kind.relic or name in scenario.raids.monsters or not parents:
        share = f"It counts as {max(1, kind.threat)} in a raid's size."
        yield f"From a barrow that holds it, as a rule from day {kind.from_day}. {share}"
    if parents:
        yield text("With: ", named(content, Shelf.MONSTER, *parents))


def _ranks(content: Content, scenario: Scenario, kind: MonsterKind) -> Iterator[Fact]:
    colony = content.colony
    for rank, (word, day) in enumerate(zip(colony.monster_ranks, sorted(scenario.raids.ranks_from), strict=False), 1):
        stats = kind.stats.grown(colony.monster_growth, rank, rank, rank)
        figures = f"{stats.health} health, {stats.damage} damage, {stats.hit_percent}% to hit"
        yield from fact(capitalised(word), f"From day {day}: {figures}")


def weapon_page(content: Content, scenario: Scenario, name: str) -> Page:
    weapon, colony = content.weapons[name], content.colony
    trained = weapon.stats.grown(colony.soldier_growth, TOP_LEVEL, TOP_LEVEL, TOP_LEVEL)
    shoots = weapon.stats.range > 1 and not weapon.reaches
    found = [
        *fact(weapon.soldier, stats_in_words(weapon.stats)),
        *fact("Fully trained", stats_in_words(trained)),
        *fact("Guarding", f"Takes {GUARD_BLOCKS} off every blow until the next turn."),
        *fact("Up close", f"{TOO_CLOSE} points less likely to hit a monster alongside." * shoots),
        *fact("Needs", named(content, Shelf.WARE, colony.arms), ". A change of weapon is free."),
        *see_also("soldiers", "training", "fights"),
    ]
    return Page(Shelf.WEAPON, name, weapon.label, f"icon.{name}", weapon.about, found, weapon.soldier)


def ability_page(content: Content, scenario: Scenario, name: str) -> Page:
    ability = content.abilities[name]
    # Each level spent brings one more of the list on offer.
    level = 2 + max(0, list(content.abilities).index(name) + 1 - OFFERED)
    reachable = level - 2 < len(content.colony.warden_levels)
    found = [
        *fact("Used by", WARDEN, ", in place of a strike"),
        *fact("How often", f"Once in {counted(ability.cooldown, 'round')}"),
        *fact("Range", counted(ability.range, "cell")),
        *fact("Power", str(ability.power or "")),
        *fact("Unlocked by", f"It is on offer from level {level}." if reachable else "No level offers it."),
        *see_also("warden", "fights"),
    ]
    return Page(Shelf.ABILITY, name, ability.label, f"icon.{name}", ability.about, found)


def relic_page(content: Content, scenario: Scenario, name: str) -> Page:
    relic = content.relics[name]
    keepers = named(
        content, Shelf.MONSTER, *(each for each, kind in content.monsters.items() if kind.relic == name), last=" or "
    )
    found = [
        *fact("Won by", "Sealing the barrow of the ", keepers),
        *shares(
            (
                ("Work speed", relic.work_percent),
                ("Building speed", relic.build_percent),
                ("Blows to break", relic.strength_percent),
                ("Wear", relic.wear_percent),
                ("Fuel burnt", relic.fuel_percent),
            )
        ),
        *fact("Firelight", f"{counted(relic.extra_rings, 'cell')} further" * bool(relic.extra_rings)),
        *fact("Each hit heals", str(relic.heals_on_hit or "")),
        *fact("Walking", f"{span(-relic.extra_step_ticks)} less for each cell" * bool(relic.extra_step_ticks)),
        *fact("Lasts", "For the rest of the game, for the whole colony"),
        *see_also("barrows"),
    ]
    return Page(Shelf.RELIC, name, relic.label, f"icon.{name}", relic.about, found)
