"""The shape of an alert."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from game.content.grid import Cell
from game.model.actors import Pawn
from game.model.places import Building
from game.queries.remedies import Remedy
from game.queries.wording import and_others, listed

MOST_NAMES = 3
# So many who share a trouble are counted, and none of them is named.
MANY = 5


class Urgency(IntEnum):
    NOTE = 0
    WARNING = 1
    DANGER = 2


class Alert(NamedTuple):
    # The same for as long as it is the same trouble.
    name: str
    urgency: Urgency
    icon: str
    title: str
    advice: str
    place: int | Cell | None = None
    remedy: Remedy | None = None
    # Of all who share the trouble, for the player to step through.
    places: tuple[int | Cell, ...] = ()
    # The advice and the remedy for each of those, where they differ.
    accounts: tuple[tuple[str, Remedy | None], ...] = ()
    # A way to be rid of it without mending anything.
    dismissal: Remedy | None = None
    # As it first appears, it takes the place of whichever is being read.
    is_news: bool = False

    def about(self, place: int | Cell | None) -> "Alert":
        if not self.accounts or place is None or place not in self.places:
            return self
        advice, remedy = self.accounts[self.places.index(place)]
        return self._replace(advice=advice, remedy=remedy)


def ids_of(things: Iterable[Pawn | Building]) -> tuple[int, ...]:
    return tuple(each.id for each in things)


def names_in_brief(names: list[str]) -> str:
    return listed(names) if len(names) < MOST_NAMES else and_others(names[0], len(names) - 1)
