"""The long lists, counted by group, narrowed and sorted. A row's words are not worked out until it shows."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from game.content.grid import Cell, distance
from game.model.actors import Pawn
from game.model.tasks import (
    AnyTask,
    ClearTask,
    ConstructionTask,
    DeconstructionTask,
    GarrisonTask,
    HaulTask,
    OrderTask,
    WorkTask,
)
from game.queries import people, task_tree, upkeep, work
from game.rules.game import Game

T = TypeVar("T")

ALL, POSTS = "All", "Posts"
_TASK_GROUPS: dict[type, str] = {
    **{WorkTask: POSTS, GarrisonTask: POSTS, ConstructionTask: "Sites", DeconstructionTask: "Sites"},
    **{OrderTask: "Orders", HaulTask: "Hauls", ClearTask: "Marks"},
}
_PEOPLE_GROUPS = (POSTS, "Hauling", "Building", "Idle", "Off duty", "Armed", "In want")
_PURSUITS: dict[type, str] = {WorkTask: POSTS, HaulTask: "Hauling", ClearTask: "Hauling"}
TASK_ORDERS: dict[str, Callable[[AnyTask], Any]] = {
    "Task": lambda task: task.target or "",
    "Workers": lambda task: -len(task.assignees),
    "Waited": lambda task: (bool(task.assignees), task.waiting_since),
    "Who, or why not": lambda task: (not task.obstacle, bool(task.assignees), type(task.obstacle).__name__),
}
PEOPLE_ORDERS: dict[str, Callable[[Pawn], Any]] = {
    "Name": lambda pawn: pawn.name,
    "Trade": lambda pawn: (not (trade := pawn.trade or pawn.weapon or ""), trade, -pawn.ranks.get(trade, 0)),
    "Traits": lambda pawn: (not pawn.traits, pawn.traits),
}


@dataclass(frozen=True)
class Sieve:
    group: str = ALL
    # Each must begin a word of a row, in any letter case: "mill" finds no sawmill.
    words: str = ""
    # The heading to sort by. With none, a list has its own order.
    order: str = ""


class Listing(NamedTuple, Generic[T]):
    rows: list[T]
    # Of the rows that have the words.
    counts: dict[str, int]


def task_listing(game: Game, sieve: Sieve) -> Listing[AnyTask]:
    rows = with_words(task_tree.in_tree_order(game), sieve, lambda task: task.target or "")
    groups = [_TASK_GROUPS[type(task)] for task in rows]
    return _sifted(rows, groups, tuple(_TASK_GROUPS.values()), sieve, TASK_ORDERS)


def order_listing(game: Game, sieve: Sieve) -> Listing[OrderTask]:
    rows = with_words(upkeep.orders(game), sieve, lambda order: order.target or "")
    groups = [work.ORDER_VERBS[each.work] for each in rows]
    return _sifted(rows, groups, tuple(work.ORDER_VERBS.values()), sieve, TASK_ORDERS)


def people_listing(game: Game, sieve: Sieve, near: Cell | None = None) -> Listing[Pawn]:
    """Words are looked for in a pawn's name, title, traits and place of work."""
    world, traits = game.world, game.content.traits

    def text_of(pawn: Pawn) -> str:
        place = world.tasks[pawn.task].target if pawn.task else ""
        gifts = [traits[each].label for each in pawn.traits]
        return f"{pawn.name} {people.title_of(game, pawn)} {place or ''} {' '.join(gifts)}"

    def group_of(pawn: Pawn) -> str:
        if pawn.rough_nights or pawn.fed_until < world.tick:
            return "In want"
        if pawn.weapon:
            return "Armed"
        if pawn.task:
            return _PURSUITS.get(type(world.tasks[pawn.task]), "Building")
        return "Idle" if work.is_idle(game, pawn) else "Off duty"

    rows = with_words(list(world.pawns.values()), sieve, text_of)
    if near:
        rows.sort(key=lambda pawn: distance(pawn.cell, near))
    return _sifted(rows, list(map(group_of, rows)), _PEOPLE_GROUPS, sieve, PEOPLE_ORDERS)


def with_words(rows: list[T], sieve: Sieve, text_of: Callable[[T], str]) -> list[T]:
    if not sieve.words:
        return rows
    found = [(row, f" {text_of(row)}".casefold()) for row in rows]
    for word in sieve.words.casefold().split():
        start = f" {word}"
        found = [pair for pair in found if start in pair[1]]
    return [row for row, _ in found]


def _sifted(
    rows: list[T], groups: list[str], names: tuple[str, ...], sieve: Sieve, orders: Mapping[str, Callable[[Any], Any]]
) -> Listing[T]:
    """`groups` holds each row's."""
    counts = {ALL: len(rows), **dict.fromkeys(names, 0), **Counter(groups)}
    if sieve.group != ALL:
        rows = [row for row, group in zip(rows, groups, strict=True) if group == sieve.group]
    if sieve.order:
        rows.sort(key=orders[sieve.order])
    return Listing(rows, counts)
