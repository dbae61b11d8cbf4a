"""Who lives in the city."""

from collections.abc import Iterator, Sequence
from itertools import cycle, product

from game.content.definitions import Content
from game.content.grid import Cell
from game.mapmaking.noise import Dice, dice_for, pick
from game.mapmaking.tmx import MapObject
from tools.maps.city_lots import Lot

PEOPLE_PER_WARD, SOLDIERS_PER_WARD = 100, 3
SURNAME_STARTS = ("Ash", "Black", "Brad", "Cold", "Fair", "Hart", "Hazel", "Kirk", "Marsh", "Oak", "Red", "Thorn")
SURNAME_ENDS = ("by", "combe", "den", "ford", "ley", "well", "wick", "wood")
SHARE_WITH_TRAITS = 0.3


def names(content: Content) -> Iterator[str]:
    """No two alike."""
    surnames = ["".join(parts) for parts in product(SURNAME_STARTS, SURNAME_ENDS)]
    everyone = [" ".join(parts) for parts in product(content.colony.names, surnames)]
    return (everyone[index] for index in dice_for("city names").permutation(len(everyone)))


def people_of(lots: Sequence[Lot], content: Content, names: Iterator[str], *, guarded: bool) -> list[MapObject]:
    """A hand at each workplace's door who knows its trade, and the rest at home. The Warden stands by the beacon."""
    dice, people = dice_for(lots[-1].name), []

    def add(cell: Cell, **properties: str | int) -> None:
        people.append(MapObject("pawn", next(names), cell, properties=properties | _traits(content, dice)))

    for lot in lots:
        kind = content.buildings[lot.kind]
        if kind.beacon:
            people.append(MapObject("warden", "Warden", lot.door))
        elif kind.work:
            add(lot.door, trade=content.rungs[kind.work.worker][0], rank=pick(dice, (0, 1, 1, 2)))
        elif lot.kind == "tower":
            add(lot.door, trade="soldier", weapon="bow", attack=1)
    soldiers = sum(each.properties.get("trade") == "soldier" for each in people)
    homes = cycle(lot.door for lot in lots if lot.kind == "house")
    for _ in range(SOLDIERS_PER_WARD - soldiers if guarded else 0):
        add(next(homes), trade="soldier", health=1)
    while len(people) < PEOPLE_PER_WARD:
        add(next(homes))
    return people


def _traits(content: Content, dice: Dice) -> dict[str, str | int]:
    return {"traits": pick(dice, list(content.traits))} if dice.random() < SHARE_WITH_TRAITS else {}
