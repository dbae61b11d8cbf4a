"""The written topics of assets/help.toml, with this game's figures filled in."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, reduce

from game.content.definitions import Content
from game.content.fields import Definition
from game.content.paths import ASSETS
from game.content.scenario import Scenario
from game.content.toml_files import read_entries
from game.model.clock import time_of_day
from game.queries.help.figures import figures
from game.queries.help.page import Page, Shelf, Text, fact, link
from game.queries.help.phrases import number_of, see_also
from game.queries.wording import span

MARKUP = re.compile(r"\[(?P<words>.*?)\]\((?P<topic>\w+)\)|\{(?P<figure>[\w.]+):?(?P<form>.*?)\}|[^[{]+")


class Topic(Definition, frozen=True):
    title: str
    picture: str
    about: str
    keywords: str
    see: tuple[str, ...]
    facts: dict[str, str]


@cache
def written_topics() -> dict[str, Topic]:
    return read_entries(ASSETS / "help.toml", Topic)


def topic_pages(content: Content, scenario: Scenario) -> Iterator[Page]:
    known = figures(content, scenario)
    for name, topic in written_topics().items():
        found = [each for label, words in topic.facts.items() for each in fact(label, *_filled(words, known))]
        yield Page(
            Shelf.TOPIC, name, topic.title, topic.picture, topic.about, found + see_also(*topic.see), topic.keywords
        )


def _filled(words: str, known: Mapping[str, object]) -> Iterator[str | Text]:
    for part in MARKUP.finditer(words):
        if part["topic"]:
            yield link(Shelf.TOPIC, part["topic"], part["words"])
        elif part["figure"]:
            first, *fields = part["figure"].split(".")
            yield "" if known[first] is None else _worded(reduce(getattr, fields, known[first]), part["form"])
        else:
            yield part[0]


def _worded(figure: object, form: str) -> str | Text:
    match figure, form:
        case str() | tuple(), "":
            return figure
        case int(ticks), "clock":
            return time_of_day(ticks)
        case int(ticks), "span":
            return span(ticks)
        case int(number) | float(number), "%":
            return f"{number:.0%}"
        case int(number) | float(number), noun:
            return number_of(number, noun) if noun else f"{number:g}"
    raise TypeError(f"{figure!r} cannot be worded as '{form}'")
