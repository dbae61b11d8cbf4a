"""The page of a ware: what makes it, and what uses it."""

from collections.abc import Iterator

from game.content.definitions import Content
from game.content.scenario import Scenario
from game.queries.goods import food_worth, purposes
from game.queries.help.buildings import users_of
from game.queries.help.page import Page, Shelf, Text, fact, facts, link, text
from game.queries.help.phrases import named, recipe_in_words, see_also, title_of
from game.queries.wording import listed, span


def ware_page(content: Content, scenario: Scenario, name: str) -> Page:
    kind = content.wares[name]
    built = (each for each, building in content.buildings.items() if name in building.cost)
    opened = (each for each, needs in scenario.unlocks.items() if name in (*needs.made, *needs.stock))
    per_head = f", and {kind.target_per_head} more for each person" * bool(kind.target_per_head)
    found = [
        *facts("Made by", list(_sources(content, name)) or ["Nothing. There is only what the map holds."]),
        *facts("Used by", _uses(content, scenario, name)),
        *fact("As food", _as_food(content, name)),
        *fact("Builds", named(content, Shelf.BUILDING, *built)),
        *fact("Unlocks", named(content, Shelf.BUILDING, *opened)),
        *fact("Stock target", f"At first {kind.target}{per_head}"),
        *see_also("targets", *["food"] * kind.food, *["light"] * (name in content.fuels)),
    ]
    return Page(
        Shelf.WARE, name, title_of(content, Shelf.WARE, name), f"ware.{name}", _about(content, name), found, kind.one
    )


def _as_food(content: Content, name: str) -> str:
    worth = food_worth(content, content.buildings).get(name)
    return (
        f"One makes {worth:.3g} food in the end. It cannot be eaten as it is."
        if worth and name not in content.foods
        else ""
    )


def _about(content: Content, name: str) -> str:
    served = purposes(content, name)
    return f"For {listed(served)}." if served else "Nothing uses it."


def _sources(content: Content, name: str) -> Iterator[Text]:
    for maker in content.makers[name]:
        work = content.buildings[maker].work
        for recipe in work.recipes if work else ():
            if name in recipe.outputs:
                yield text(named(content, Shelf.BUILDING, maker), ": ", recipe_in_words(content, recipe))
    for source in content.gatherables.values():
        if source.ware == name:
            haul = f"{content.wares[name].counted(source.count)} in {span(source.work_ticks)}"
            yield text(link(Shelf.TOPIC, "building", "Gathering"), f" {source.plural} by hand: {haul}")


def _uses(content: Content, scenario: Scenario, name: str) -> Iterator[Text]:
    for user in users_of(content, name):
        kind, building = content.buildings[user], named(content, Shelf.BUILDING, user)
        for recipe in kind.work.recipes if kind.work else ():
            if name in recipe.inputs:
                yield text(building, ": ", recipe_in_words(content, recipe))
        if name in kind.fuel:
            yield text(building, f": one burns for {span(kind.fuel[name])}")
        if name in kind.heals:
            yield text(building, f": one heals {kind.heals[name]}")
        if name in kind.overhauls:
            yield text(building, f": {kind.overhauls[name]} for each overhaul")
    if content.wares[name].food:
        yield text(link(Shelf.TOPIC, "food", "Supper"), f": each person eats {scenario.dials.food_per_day:g} a day")
    if content.wares[name].patches:
        yield text(link(Shelf.TOPIC, "wear", "Repairs"), " of what was built with it")
    if name == content.colony.arms:
        yield text(
            link(Shelf.TOPIC, "soldiers", "Soldiers"),
            ": one each, as a ",
            named(content, Shelf.WEAPON, *content.weapons, last=" or "),
        )
    if name == content.colony.seal:
        yield text(link(Shelf.TOPIC, "barrows", "Sealing"), ": one for each barrow")
