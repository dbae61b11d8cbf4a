"""The page of a kind of building."""

from collections.abc import Iterator

from game.content.definitions import BuildingKind, Content, Outing, Place, Workplace
from game.content.dials import Dials
from game.content.scenario import Scenario
from game.model.clock import NIGHT_TICKS, WORK_TICKS_PER_DAY
from game.queries.help.page import Fact, Page, Shelf, fact, facts, joined, link, text
from game.queries.help.phrases import amounts, condition_in_words, named, number_of, recipe_in_words, see_also
from game.queries.survey import outing_of
from game.queries.wording import counted, span
from game.rules.colony.placement import ROCK_REACH, SHORE_REACH
from game.rules.upkeep.condition import in_steps

PLACES = {
    Place.LAND: "",
    Place.WATER: "On water",
    Place.SHORE: f"Within {SHORE_REACH} cells of water",
    Place.ROCK: f"Within {ROCK_REACH} cells of a cliff or a boulder",
    Place.ORE: "On or beside an ore seam",
}


def building_page(content: Content, scenario: Scenario, name: str) -> Page:
    kind = content.buildings[name]
    found = [
        *(_work(content, kind.work) if kind.work else ()),
        *_services(content, scenario.dials, kind),
        *_raising(content, scenario, name),
        *_strength(scenario.dials, kind),
        *see_also(*_topics(kind)),
    ]
    return Page(Shelf.BUILDING, name, kind.label, f"icon.{name}", kind.about, found, kind.group)


def _work(content: Content, work: Workplace) -> Iterator[Fact]:
    yield from facts("Makes" if work.outputs else "Does", (recipe_in_words(content, each) for each in work.recipes))
    trade, rank = content.rungs[work.worker]
    worker = link(Shelf.TRADE, trade, content.ranks[work.worker].label)
    rule = ", or a higher rank" if rank else ". Anyone can take it up"
    yield from fact("Worked by", worker, f"{rule}. It has {counted(work.posts, 'post')}.")
    if work.range:
        yield from fact("Range", counted(work.range, "cell"))
    suppliers = (maker for recipe in work.recipes for ware in recipe.inputs for maker in content.makers[ware])
    yield from fact("Supplied by", named(content, Shelf.BUILDING, *dict.fromkeys(suppliers)))
    buyers = (name for ware in work.outputs for name in users_of(content, ware) if name not in content.makers[ware])
    yield from fact("Supplies", named(content, Shelf.BUILDING, *dict.fromkeys(buyers)))


def users_of(content: Content, ware: str) -> list[str]:
    """The kinds that work it up, burn it or hand it out."""

    def uses(kind: BuildingKind) -> bool:
        inputs = (each for recipe in (kind.work.recipes if kind.work else ()) for each in recipe.inputs)
        return ware in (*inputs, *kind.fuel, *kind.heals, *kind.overhauls)

    return [name for name, kind in content.buildings.items() if uses(kind)]


def _services(content: Content, dials: Dials, kind: BuildingKind) -> Iterator[Fact]:
    if kind.beds:
        yield from fact("Beds", str(kind.beds))
    if kind.store:
        yield from fact("Stores", "Any amount of every ware")
    if kind.fuel:
        nightly = (
            link(Shelf.WARE, ware, f"{round(NIGHT_TICKS / ticks, 1):g} {content.wares[ware].many}")
            for ware, ticks in kind.fuel.items()
        )
        yield from fact("Burns", joined(nightly, " or "), f" a night, and {dials.winter_fuel_percent}% of it in winter")
        yield from fact("Lights", counted(kind.light_radius, "cell") + _by_tier(dials, kind, kind.light_radius))
    if kind.beacon:
        cost = number_of(dials.dark_hours_per_ember, "dark hour")
        yield from fact("Embers", f"{dials.embers}. One is lost for every {cost} of a night.")
    if garrison := kind.garrison:
        yield from fact("Holds", counted(garrison.posts, "soldier"))
        if garrison.damage:
            shot = f"{garrison.damage} damage{_by_tier(dials, kind, garrison.damage)}"
            yield from fact("Shoots", f"{shot}, at up to {counted(garrison.range, 'cell')}")
        if garrison.trains:
            yield from fact("A lesson", f"{span(dials.lesson_minutes)} and {dials.lesson_food} food, for one level")
    yield from facts("Heals", (text(f"{n} health for ", amounts(content, {ware: 1})) for ware, n in kind.heals.items()))
    yield from fact("An overhaul", amounts(content, kind.overhauls), ", besides its materials")
    if kind.step_ticks:
        yield from fact("Walking", f"{span(kind.step_ticks)} a cell")


def _strength(dials: Dials, kind: BuildingKind) -> list[Fact]:
    blows = f"{counted(kind.strength, 'blow')} in a night{_by_tier(dials, kind, kind.strength)}"
    return [] if kind.permanent else fact("Breaks at", blows)


def _by_tier(dials: Dials, kind: BuildingKind, base: int) -> str:
    worn, tuned = in_steps(base, dials.worn_efficiency), in_steps(base, dials.tuned_efficiency)
    return f" ({worn} when worn, {tuned} when tuned)" if kind.pool else ""


def _raising(content: Content, scenario: Scenario, name: str) -> Iterator[Fact]:
    kind = content.buildings[name]
    labour = f"{span(max(1, round(kind.build_days * WORK_TICKS_PER_DAY)))} of one person's work"
    yield from fact("Costs", joined((amounts(content, kind.cost, ", "), labour)), *[", a cell"] * kind.dragged)
    size = "Dragged out in a line" if kind.dragged else f"{kind.size[0]} by {kind.size[1]} cells"
    limit = f"At most {kind.limit} in a colony" if kind.limit else ""
    notes = (
        f"Under {kind.group} in the build bar",
        size,
        PLACES[kind.place],
        limit,
        "It is never demolished" * kind.permanent,
    )
    yield from fact("Placing", joined(notes, ". ", ". "), ".")
    if condition := scenario.unlocks.get(name):
        yield from fact("Unlocked by", condition_in_words(content, condition))
    opened = (other for other, needs in scenario.unlocks.items() if name in needs.built)
    yield from fact("Unlocks", named(content, Shelf.BUILDING, *opened))


def _topics(kind: BuildingKind) -> list[str]:
    bearing = {
        "slots": kind.work,
        "targets": kind.work and kind.work.outputs,
        "food": outing_of(kind) in (Outing.PICK, Outing.FISH),
        "seasons": outing_of(kind) in (Outing.FELL, Outing.PLANT, Outing.SOW),
        "beds": kind.beds,
        "beacon": kind.beacon,
        "light": kind.fuel,
        "training": kind.garrison,
        "soldiers": kind.heals,
        "wear": kind.pool or kind.overhauls,
    }
    return [topic for topic, bears in bearing.items() if bears] or ["building"]
