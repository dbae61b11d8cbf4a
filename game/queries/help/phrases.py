"""Links to the game's things, and the phrases that several kinds of page share."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol

from game.content.definitions import Content, Recipe
from game.content.scenario import Condition
from game.content.warfare import Stats
from game.queries.help.page import Fact, Shelf, Text, fact, joined, link, text
from game.queries.wording import capitalised, counted, span


class _Labelled(Protocol):
    @property
    def label(self) -> str: ...


def title_of(content: Content, shelf: Shelf, name: str) -> str:
    if shelf is Shelf.WARE:
        return capitalised(content.wares[name].many)
    labelled: dict[Shelf, Mapping[str, _Labelled]] = {
        Shelf.BUILDING: content.buildings,
        Shelf.TRADE: content.ranks,
        Shelf.TRAIT: content.traits,
        Shelf.WEAPON: content.weapons,
        Shelf.MONSTER: content.monsters,
        Shelf.ABILITY: content.abilities,
        Shelf.RELIC: content.relics,
    }
    return labelled[shelf][name].label


def named(content: Content, shelf: Shelf, *names: str | None, last: str = " and ") -> Text:
    return joined((link(shelf, name, title_of(content, shelf, name)) for name in names if name), last)


def amounts(content: Content, wares: Mapping[str, int], last: str = " and ") -> Text:
    return joined((link(Shelf.WARE, ware, content.wares[ware].counted(n)) for ware, n in wares.items()), last)


def recipe_in_words(content: Content, recipe: Recipe) -> Text:
    inputs, outputs = amounts(content, recipe.inputs), amounts(content, recipe.outputs)
    used = inputs and text(" from ", inputs)
    if not outputs:
        return text(f"It takes {span(recipe.ticks)} to {recipe.outing or 'work'} once", used)
    return text(outputs, used, f" in {span(recipe.ticks)}")


def condition_in_words(content: Content, condition: Condition) -> Text:
    return joined(_parts_of(content, condition))


def _parts_of(content: Content, condition: Condition) -> Iterator[str | Text]:
    if condition.day:
        yield f"day {condition.day}"
    if condition.people:
        yield counted(condition.people, "person", "people")
    if condition.sealed:
        yield link(Shelf.TOPIC, "barrows", f"{counted(condition.sealed, 'barrow')} sealed")
    if condition.slain:
        yield f"{counted(condition.slain, 'monster')} slain"
    if condition.tuned:
        yield link(Shelf.TOPIC, "wear", f"{counted(condition.tuned, 'building')} tuned")
    if condition.levels:
        yield link(Shelf.TOPIC, "training", f"{counted(condition.levels, 'level')} of training")
    if condition.reach:
        yield f"a way to {condition.reach}"
    for name, count in condition.built.items():
        kind = content.buildings[name]
        yield link(Shelf.BUILDING, name, f"{count} finished {kind.label.lower() if count == 1 else kind.plural}")
    for wares, state in ((condition.made, " made"), (condition.stock, " in stock")):
        yield from (text(amounts(content, {ware: count}), state) for ware, count in wares.items())
    if condition.most_dead is not None:
        yield f"at most {condition.most_dead} dead"


def stats_in_words(stats: Stats) -> str:
    blow = f"{stats.damage} damage, {stats.hit_percent}% to hit"
    reach = f", at up to {stats.range} cells" * (stats.range > 1)
    evasion = f" It is {stats.evasion} points harder to hit." * bool(stats.evasion)
    return f"{stats.health} health. Moves {counted(stats.move, 'cell')}. {blow}{reach}.{evasion}"


def shares(percents: Iterable[tuple[str, int]]) -> list[Fact]:
    """Those that differ from the usual."""
    return [each for label, share in percents if share != 100 for each in fact(label, f"{share}% of the usual")]


def see_also(*topics: str) -> list[Fact]:
    """The links are left without words, for the manual to fill in with the pages' titles."""
    return fact("See also", joined((link(Shelf.TOPIC, name, "") for name in topics), ", "))


def number_of(amount: float, noun: str) -> str:
    return f"{round(amount, 2):g} {noun}{'s' * (amount != 1)}"
