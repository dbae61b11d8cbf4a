"""What a page of help is made of."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple


class Shelf(StrEnum):
    """A page's topic is its shelf and a name, as in `ware:log`."""

    TOPIC = "topic"
    BUILDING = "building"
    WARE = "ware"
    TRADE = "trade"
    TRAIT = "trait"
    WEAPON = "weapon"
    MONSTER = "monster"
    ABILITY = "ability"
    RELIC = "relic"

    @property
    def label(self) -> str:
        return {Shelf.TOPIC: "How to play", Shelf.ABILITY: "Abilities"}.get(self, f"{self.title()}s")


class Span(NamedTuple):
    words: str
    # The topic that it leads to, if it is a link.
    link: str = ""


Text = tuple[Span, ...]


class Fact(NamedTuple):
    label: str
    text: Text


class Page(NamedTuple):
    shelf: Shelf
    name: str
    title: str
    # A sprite's name.
    picture: str
    about: str
    facts: Sequence[Fact]
    # What else a player might call it.
    keywords: str = ""

    @property
    def topic(self) -> str:
        return f"{self.shelf}:{self.name}"

    @property
    def links(self) -> list[str]:
        return [span.link for fact in self.facts for span in fact.text if span.link]


def text(*parts: str | Text) -> Text:
    return tuple(span for part in parts if part for span in ((Span(part),) if isinstance(part, str) else part))


def link(shelf: Shelf, name: str, words: str) -> Text:
    return (Span(words, f"{shelf}:{name}"),)


def joined(items: Iterable[str | Text], last: str = " and ", between: str = ", ") -> Text:
    kept = [item for item in items if item]
    parts = [part for item in kept for part in (between, item)][1:]
    if len(kept) > 1:
        parts[-2] = last
    return text(*parts)


def fact(label: str, *parts: str | Text) -> list[Fact]:
    """There is none if any part is empty, so that a page never says "Made by" and then nothing."""
    return [Fact(label, text(*parts))] if all(parts) else []


def facts(label: str, lines: Iterable[str | Text]) -> list[Fact]:
    """One under another, with the label on the first."""
    return [Fact("" if place else label, text(line)) for place, line in enumerate(filter(None, lines))]


def plain(spans: Text) -> str:
    return "".join(span.words for span in spans)
