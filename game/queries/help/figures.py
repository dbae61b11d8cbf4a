"""What the written topics can quote, by the names that assets/help.toml gives in braces."""

from collections.abc import Callable

from game.content.definitions import BuildingKind, Content
from game.content.scenario import Scenario
from game.content.seasons import Season
from game.content.warfare import TOP_LEVEL
from game.model import clock
from game.model.tasks import LOAD_UNITS
from game.queries.help.page import Shelf, Text, joined
from game.queries.help.phrases import named, stats_in_words
from game.queries.strength import THREAT_PER_RECRUIT, WARDEN_WORTH
from game.queries.wording import listed, span, with_article
from game.rules.colony.arrivals import APPLICANTS
from game.rules.colony.outings import FIELDS_PER_POST
from game.rules.combat.abilities import OFFERED
from game.rules.combat.odds import GUARD_BLOCKS
from game.rules.combat.raids import FIRST_REGULAR_DAY
from game.rules.combat.ranges import ENCOUNTER_RANGE
from game.rules.combat.reinforcements import EARSHOT
from game.rules.defence.militia import CALL_UP
from game.rules.labour.stretches import STRETCH_UNITS


def figures(content: Content, scenario: Scenario) -> dict[str, object]:
    """What this game has none of is None, or empty."""
    colony, dials = content.colony, scenario.dials

    def buildings(wanted: Callable[[BuildingKind], object]) -> Text:
        kinds = (name for name, kind in content.buildings.items() if wanted(kind))
        return named(content, Shelf.BUILDING, *kinds, last=" or ")

    ranks = zip(colony.monster_ranks, sorted(scenario.raids.ranks_from), strict=False)
    obstacles = (each for each in content.gatherables.values() if each.blocks)
    moths = (name for name, kind in content.monsters.items() if kind.loves_light)
    return {
        "dials": dials,
        "colony": colony,
        "raids": scenario.raids,
        "clock": clock,
        "dawn": 0,
        "storms": dials if scenario.storms else None,
        "lightning": dials if scenario.storms and dials.lightning_percent else None,
        "briefing": " ".join(scenario.briefing.split()) or None,
        "arrivals": dials if scenario.arrivals else None,
        "no_arrivals": None if scenario.arrivals else "Nobody",
        "winter": clock.day_of(clock.ticks_to_winter(0, scenario)) if Season.WINTER in scenario.seasons else None,
        "seasons": listed(scenario.seasons) if len(set(scenario.seasons)) > 1 else None,
        "only_season": scenario.seasons[0].value if len(set(scenario.seasons)) == 1 else None,
        "no_winter": None if Season.WINTER in scenario.seasons else "No winter",
        "recruit_strength": round(THREAT_PER_RECRUIT),
        "warden_strength": round(THREAT_PER_RECRUIT * WARDEN_WORTH),
        "fields": FIELDS_PER_POST,
        "call_up": CALL_UP,
        "earshot": EARSHOT,
        "load": LOAD_UNITS,
        "stretch": STRETCH_UNITS,
        "clearing": joined(f"{span(each.work_ticks)} for {with_article(each.label)}" for each in obstacles),
        "applicants": APPLICANTS,
        "top_level": TOP_LEVEL,
        "offered": OFFERED,
        "guard_blocks": GUARD_BLOCKS,
        "encounter_range": ENCOUNTER_RANGE,
        "first_regular_day": FIRST_REGULAR_DAY,
        "warden": stats_in_words(colony.warden),
        "renown": joined(map(str, colony.warden_levels)),
        "ranks": joined(f"{word} from day {day}" for word, day in ranks),
        "foods": named(content, Shelf.WARE, *content.foods),
        "fuels": named(content, Shelf.WARE, *content.fuels, last=" or "),
        "arms": named(content, Shelf.WARE, colony.arms),
        "seal": named(content, Shelf.WARE, colony.seal),
        "weapons": named(content, Shelf.WEAPON, *content.weapons, last=" or "),
        "abilities": named(content, Shelf.ABILITY, *content.abilities),
        "relics": named(content, Shelf.RELIC, *content.relics),
        "raiders": named(content, Shelf.MONSTER, *scenario.raids.monsters),
        "light_lovers": named(content, Shelf.MONSTER, *moths),
        "gatherables": joined(each.plural for each in content.gatherables.values()),
        "kitchens": buildings(lambda kind: kind.work and set(kind.work.outputs) & set(content.foods)),
        "homes": buildings(lambda kind: kind.beds),
        "stores": buildings(lambda kind: kind.store),
        "beacons": buildings(lambda kind: kind.beacon),
        "fires": buildings(lambda kind: kind.fuel),
        "towers": buildings(lambda kind: kind.garrison and kind.garrison.damage),
        "yards": buildings(lambda kind: kind.garrison and kind.garrison.trains),
        "infirmaries": buildings(lambda kind: kind.heals),
        "carpenters": buildings(lambda kind: kind.overhauls),
    }
