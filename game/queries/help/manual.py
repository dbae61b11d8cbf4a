"""All the pages of one game, and the search among them."""

import re
import unicodedata

from game.content.definitions import Content
from game.content.scenario import Scenario
from game.queries.help.buildings import building_page
from game.queries.help.page import Fact, Page, Shelf, Span, plain
from game.queries.help.people import trade_page, trait_page
from game.queries.help.topics import topic_pages, written_topics
from game.queries.help.wares import ware_page
from game.queries.help.warfare import ability_page, monster_page, relic_page, weapon_page

# So that a question finds what its nouns would.
IDLE_WORD = re.compile(
    "how|what|why|who|where|a|an|the|i|my|it|is|are|do|does|can|to|of|for|in|not|more|get|makes?|uses?|unlocks?|beat"
    "|many|much|when|should|with|on|and|there|enough|if|happens?|means?|after|still|will|you|me|did|was|be"
)


class Manual:
    def __init__(self, content: Content, scenario: Scenario) -> None:
        writers = (
            (building_page, content.buildings),
            (ware_page, content.wares),
            (trade_page, content.trades),
            (trait_page, content.traits),
            (weapon_page, content.weapons),
            (monster_page, content.monsters),
            (ability_page, content.abilities),
            (relic_page, content.relics),
        )
        things = (write(content, scenario, name) for write, names in writers for name in names)
        self.pages = {page.topic: _with_titles(page) for page in (*topic_pages(content, scenario), *things)}
        self._words = {topic: _words_by_weight(page) for topic, page in self.pages.items()}

    def on_shelf(self, shelf: Shelf) -> list[Page]:
        return [page for page in self.pages.values() if page.shelf is shelf]

    def search(self, typed: str) -> list[Page]:
        """The pages that have every typed word, those that it names first. Failing any, those that have the most."""
        wanted, phrase, missing, ranks = _wanted(typed), _words(typed), {}, {}
        for topic, tiers in self._words.items():
            places = [_place_of(word, tiers) for word in wanted]
            # "pin" means pinning, whatever the pink slime's name begins with.
            named = all(f" {word} " in f"{tiers[0]}{tiers[1]} " for word in wanted)
            missing[topic] = places.count(len(tiers))
            quoted = len(phrase) > 2 and any(f" {' '.join(phrase)}" in tier for tier in tiers)
            ranks[topic] = tiers[0].split() != wanted, not quoted, not named, sum(places)
        fewest = min(missing.values())
        found = (topic for topic in ranks if missing[topic] == fewest < len(wanted))
        return [self.pages[topic] for topic in sorted(found, key=ranks.__getitem__)]


def answers_first(page: Page, typed: str) -> Page:
    """The facts that have most of the typed words lead, unless the page is named for them."""
    wanted, groups = _wanted(typed), list[list[Fact]]()
    for each in page.facts:
        groups += [[]] * bool(each.label or not groups)
        groups[-1].append(each)

    def lacking(words: str) -> int:
        return sum(_place_of(word, (" " + " ".join(_words(words)),)) for word in wanted)

    if lacking(page.title):
        groups.sort(key=lambda group: lacking(" ".join(f"{label} {plain(spans)}" for label, spans in group)))
    return page._replace(facts=[each for group in groups for each in group])


def _wanted(typed: str) -> list[str]:
    words = _words(typed)
    return [word for word in words if not IDLE_WORD.fullmatch(word)] or words


def _with_titles(page: Page) -> Page:
    def worded(span: Span) -> Span:
        return span if span.words else span._replace(words=written_topics()[span.link.partition(":")[2]].title)

    return page._replace(facts=[Fact(label, tuple(map(worded, spans))) for label, spans in page.facts])


def _words_by_weight(page: Page) -> tuple[str, ...]:
    body = " ".join(f"{label} {plain(spans)}" for label, spans in page.facts if label != "See also")
    tiers = page.title, f"{page.keywords} {page.shelf}", page.about, body
    return tuple(" " + " ".join(_words(tier)) for tier in tiers)


def _place_of(word: str, tiers: tuple[str, ...]) -> int:
    """The first tier that has it, or else one past the last. A plural finds its singular."""
    singular = f" {word.removesuffix('s')} "
    return next((n for n, tier in enumerate(tiers) if f" {word}" in tier or singular in f"{tier} "), len(tiers))


def _words(typed: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", typed.casefold())
    return re.findall(r"\w+", "".join(each for each in letters if not unicodedata.combining(each)))
