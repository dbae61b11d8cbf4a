import re

import pytest
from msgspec.structs import replace

from game.content.loading import load_content, modded_content
from game.content.mods import read_mod
from game.content.paths import SHIPPED_MODS, shipped_maps
from game.content.scenario import Condition, free_play, read_scenario
from game.content.seasons import Season
from game.queries.help.manual import Manual, answers_first
from game.queries.help.page import plain
from game.queries.help.topics import written_topics
from game.rules.combat.odds import odds
from tests.scenes import Scene, amended


def manual_of(content=None, **changes):
    content = content or load_content()
    return Manual(content, amended(free_play(content), **changes))


@pytest.fixture(scope="module")
def manual():
    return manual_of(storms=True, arrivals=True, briefing="Keep the fire in.")


def told(manual, topic):
    """The page's facts by their labels, a line to each."""
    found, label = {}, ""
    for fact in manual.pages[topic].facts:
        label = fact.label or label
        found[label] = f"{found.get(label, '')}\n{plain(fact.text)}".strip()
    return found


def test_every_thing_has_a_page(manual):
    content = load_content()
    things = {"building": content.buildings, "ware": content.wares, "trade": content.trades, "trait": content.traits}
    things |= {"weapon": content.weapons, "monster": content.monsters, "ability": content.abilities}
    things |= {"relic": content.relics, "topic": written_topics()}
    assert set(manual.pages) == {f"{shelf}:{name}" for shelf, names in things.items() for name in names}
    assert all(page.about and len(page.facts) >= 2 for page in manual.pages.values())


def test_every_link_leads_somewhere_in_every_scenario():
    content = load_content()
    for path in shipped_maps().values():
        pages = Manual(content, read_scenario(path.with_suffix(".toml"), content)).pages
        assert {link for page in pages.values() for link in page.links} <= pages.keys()


def test_no_fact_of_a_topic_is_lost_or_left_unfilled(manual):
    for name, topic in written_topics().items():
        facts = told(manual, f"topic:{name}")
        assert topic.facts.keys() - facts.keys() <= {"No newcomers", "No winter", "This game"}
        assert not re.search(r"[][{}]", "".join(facts.values()))


def test_a_game_of_one_season_says_so():
    content = load_content()
    facts = told(Manual(content, read_scenario(shipped_maps()["ruin"].with_suffix(".toml"), content)), "topic:seasons")
    assert facts["This game"].startswith("It is autumn throughout.") and not {"The year", "Winter"} & facts.keys()


def test_a_search_brings_the_fact_that_answers_it_to_the_top(manual):
    page = manual.pages["topic:wear"]
    assert answers_first(page, "gust").facts[0].label == "Storms"
    assert answers_first(page, "repair").facts == answers_first(page, "").facts == page.facts


def test_the_topics_type_no_figure_and_name_no_key():
    for topic in written_topics().values():
        words = " ".join((topic.about, *topic.facts.values()))
        assert not re.search(r"\d|\b(Esc|Enter|Shift|Ctrl|Space|Tab|[Pp]ress|key)\b", words)


def test_a_ware_says_what_makes_and_uses_it(manual):
    facts = told(manual, "ware:charcoal")
    assert facts["Made by"] == "Kiln: 1 charcoal from 2 logs in 1 h 55 min"
    assert re.findall(r"^\w+", facts["Used by"], re.M) == ["Smelter", "Smithy", "Smithy", "Brazier", "Beacon"]
    assert "Gathering trees by hand: 2 logs in 3 h" in told(manual, "ware:log")["Made by"]
    assert told(manual, "ware:tools")["Builds"] == "Ember mine"


def test_an_unlock_is_told_from_both_ends():
    manual = manual_of(unlocks={"smithy": Condition(day=3, built={"smelter": 1}, made={"iron": 2})})
    assert told(manual, "building:smithy")["Unlocked by"] == "day 3, 1 finished smelter and 2 iron made"
    assert told(manual, "building:smelter")["Unlocks"] == told(manual, "ware:iron")["Unlocks"] == "Smithy"


@pytest.mark.parametrize(("mark", "kind"), [("t", "troll"), ("i", "wisp")])
def test_the_blows_to_kill_a_monster_are_those_of_a_real_fight(manual, mark, kind):
    scene = Scene.draw(f"s{mark}")
    soldier, [monster] = scene.pawn("Gil"), scene.world.monsters.values()
    damage, percent = odds(scene, soldier, soldier.cell, monster)
    line = rf"Spear: {-(-monster.health // damage)} hits? at {percent}% each"
    assert re.search(line, told(manual, f"monster:{kind}")["To kill it takes"])


def test_figures_follow_the_dials():
    manual = manual_of(dials={"embers": 7, "dark_hours_per_ember": 1, "worn_efficiency": 0.5})
    assert told(manual, "topic:beacon")["Embers"].startswith("There are 7. One is lost for every 1 dark hour of")
    assert told(manual, "building:beacon")["Lights"] == "10 cells (5 when worn, 11 when tuned)"
    assert "works at 50%" in told(manual, "topic:wear")["Tiers"]


def test_what_a_scenario_lacks_is_left_out():
    manual = manual_of(storms=False, arrivals=False, seasons=(Season.SUMMER,))
    assert "Storms" not in told(manual, "topic:wear") and "Winter" not in told(manual, "topic:seasons")
    assert "Newcomers" not in told(manual, "topic:beds") and "No newcomers" in told(manual, "topic:beds")


def test_a_mod_s_things_appear_and_are_linked():
    manual = manual_of(modded_content((read_mod(SHIPPED_MODS / "beeswax"),)))
    assert {"building:apiary", "trade:beekeeper"} <= {page.topic for page in manual.search("wax")}
    assert {"building:apiary", "building:beacon"} <= set(manual.pages["ware:wax"].links)
    assert "3 wax" in told(manual, "building:beacon")["Burns"]
    assert "monster:great_moth" in manual.pages["topic:light"].links


def test_a_game_without_some_kinds_has_no_link_to_them():
    content = load_content()
    kept = {name: kind for name, kind in content.buildings.items() if not kind.garrison and name != "smithy"}
    manual = manual_of(replace(content, buildings=kept))
    assert {link for page in manual.pages.values() for link in page.links} <= manual.pages.keys()
    assert told(manual, "ware:arms")["Made by"].startswith("Nothing.")


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("saw", "building:sawmill"),
        ("  TRÖLL ", "monster:troll"),
        ("trolls", "monster:troll"),
        ("mine", "building:mine"),
        ("loaf", "ware:bread"),
        ("stuck", "topic:stalls"),
        ("forecast", "topic:slots"),
        ("how do I rename", "topic:controls"),
        ("select many", "topic:controls"),
        ("How do I beat a wisp?", "monster:wisp"),
        ("what makes planks", "ware:plank"),
        ("what uses iron", "ware:iron"),
        ("how do I get more people", "topic:beds"),
        ("how do I keep charcoal", "topic:beacon"),
        ("how many berries", "ware:berries"),
        ("take off", "topic:slots"),
        ("pin", "topic:slots"),
        ("heal", "topic:soldiers"),
        ("work hours", "topic:start"),
        ("midnight", "topic:start"),
        ("rails", "topic:building"),
        ("how do I move a worker", "topic:slots"),
        ("diagonal", "topic:fights"),
        ("does anything carry over", "topic:start"),
        ("unpin", "topic:slots"),
        ("what happens if the warden dies", "topic:warden"),
        ("harder goal", "topic:start"),
        ("what does nominal mean", "topic:wear"),
        ("troll xylophone", "monster:troll"),
    ],
)
def test_search_puts_the_likeliest_page_first(manual, typed, first):
    assert manual.search(typed)[0].topic == first


@pytest.mark.parametrize("typed", ["", "zzz", "zzz qqq", "(*[\\", "\0"])
def test_search_can_find_nothing(manual, typed):
    assert manual.search(typed) == []


def test_the_scenario_s_own_words_are_found_and_lightning_that_never_strikes_is_not():
    content = load_content()
    manual = Manual(content, read_scenario(shipped_maps()["crossing"].with_suffix(".toml"), content))
    assert [page.topic for page in manual.search("flood")] == ["topic:start"]
    assert "Lightning" not in dict(manual.pages["topic:wear"].facts)


def test_a_phrase_of_the_games_own_finds_the_page_that_has_it():
    assert manual_of().search("no more orders")[0].topic == "topic:start"
