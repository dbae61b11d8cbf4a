"""What to build, from the goals and the data: nothing here knows any map."""

from collections.abc import Iterator

from game.bot.newcomers import people_wanted
from game.bot.outlook import Outlook
from game.bot.schooling import best_rank
from game.content.definitions import Outing
from game.content.seasons import Season
from game.queries import defence, people, survey

HUNGRY_DAYS = 1.5
# So many mouths call for another gatherer of food, for a chain of workshops, and for another woodcutter.
MOUTHS_PER_GATHERER, MOUTHS_FOR_A_CHAIN, MOUTHS_PER_WOODCUTTER = 4.5, 7, 10

# A kind of building, and how many of it.
Wish = tuple[str, int]


def wishes(outlook: Outlook) -> Iterator[Wish]:
    """The most pressing first. A deadline brings its goal before growth."""
    yield from _to_live(outlook)
    if any(goal.by_day for goal in outlook.goals):
        yield from _for_goals(outlook)
        # Nearly anything else would take the bridge's planks.
        if outlook.to_bridge:
            return
    yield from _to_grow(outlook)
    if outlook.days_of_food > HUNGRY_DAYS:
        yield from _for_goals(outlook)
        yield from _for_defence(outlook)


def _to_live(outlook: Outlook) -> Iterator[Wish]:
    for ware in outlook.nightly_fuel:
        yield from _to_make(outlook, ware)
    for kind in _gatherers_of_food(outlook)[: max(1, round(len(outlook.world.pawns) / MOUTHS_PER_GATHERER))]:
        yield from _to_build(outlook, kind)
    for ware in outlook.asked_for:
        yield from _to_make(outlook, ware) if outlook.spare(ware) < 0 else ()


def _to_grow(outlook: Outlook) -> Iterator[Wish]:
    content, world, mouths = outlook.content, outlook.world, len(outlook.world.pawns)
    beds, sleepers = people.beds_and_sleepers(outlook.sim)
    growing = world.scenario.arrivals and mouths < people_wanted(outlook) and world.season is not Season.WINTER
    if beds < sleepers + (growing and outlook.days_of_food > HUNGRY_DAYS):
        home = max(
            (name for name, kind in content.buildings.items() if not kind.limit),
            key=lambda name: content.buildings[name].beds,
        )
        yield from _to_build(outlook, home, sum(each.usable for each in outlook.standing(home)) + 1)
    if mouths >= MOUTHS_FOR_A_CHAIN and not world.too_late_to_sow:
        for ware in content.foods:
            yield from _to_make(outlook, ware)
    if outlook.habits.trains and outlook.soldiers:
        yards = [name for name, kind in content.buildings.items() if kind.garrison and kind.garrison.trains]
        yield from _first_of(outlook, yards)
    for kind in _gatherers_of_food(outlook)[-1:] if outlook.lean_days or outlook.days_of_food < HUNGRY_DAYS else ():
        yield from _to_build(
            outlook, kind, round(mouths / MOUTHS_PER_GATHERER / (1 if outlook.long_winter_is_near else 1.5))
        )
    for ware in outlook.nightly_fuel:
        yield from ((kind, 1 + mouths // MOUTHS_PER_WOODCUTTER) for kind in content.makers[ware][:1])


def _for_goals(outlook: Outlook) -> Iterator[Wish]:
    for goal in outlook.goals:
        for kind, count in goal.built.items():
            yield from _to_build(outlook, kind, count)
    for ware in outlook.for_goals:
        yield from _to_make(outlook, ware)


def _for_defence(outlook: Outlook) -> Iterator[Wish]:
    if len(outlook.soldiers) > 1 and defence.next_raid(outlook.sim):
        yield from _first_of(outlook, outlook.content.infirmaries)
    if outlook.lacks_arms and outlook.barrows_to_seal:
        yield from _to_make(outlook, outlook.content.colony.arms)


def _gatherers_of_food(outlook: Outlook) -> list[str]:
    """Those that have work at this time of year."""
    kinds = [kind for ware in outlook.content.foods for kind in outlook.content.makers[ware]]
    outings = {kind: outing for kind in kinds if (outing := survey.outing_of(outlook.content.buildings[kind]))}
    return [
        kind
        for kind, outing in outings.items()
        if outing is not Outing.PICK or outlook.world.season is not Season.WINTER
    ]


def _first_of(outlook: Outlook, kinds: list[str]) -> Iterator[Wish]:
    for kind in kinds[:1]:
        yield from _to_build(outlook, kind)


def _to_make(outlook: Outlook, ware: str, path: tuple[str, ...] = ()) -> Iterator[Wish]:
    """The humblest workplace that makes it, after all that that needs."""
    content, works = outlook.content, outlook.makers(ware)
    if not works or ware in path:
        return
    kind = min(works, key=lambda kind: content.rungs[works[kind].worker].rank)
    trade, rank = content.rungs[works[kind].worker]
    schools = [name for name, each in content.buildings.items() if each.work and each.work.worker == trade]
    if rank > (best := best_rank(outlook.world.pawns.values(), trade)):
        yield from _first_of(outlook, schools)
        if rank > best + 1:
            return
    for recipe in (each for each in works[kind].recipes if ware in each.outputs):
        for needed in recipe.inputs:
            yield from _to_make(outlook, needed, (*path, ware))
    yield from _to_build(outlook, kind, path=(*path, ware))


def _to_build(outlook: Outlook, kind: str, count: int = 1, path: tuple[str, ...] = ()) -> Iterator[Wish]:
    if len(outlook.standing(kind)) < count:
        if unlock := outlook.world.scenario.unlocks.get(kind):
            for needed, many in unlock.built.items():
                yield from _to_build(outlook, needed, many, path)
        for ware, cost in outlook.content.buildings[kind].cost.items():
            yield from _to_make(outlook, ware, path) if outlook.spare(ware) < cost else ()
    yield kind, count
