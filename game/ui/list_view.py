"""How the player has narrowed and sorted one of the boards' lists."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from game.queries.lists import Listing, Sieve
from game.ui.latest import Latest

T = TypeVar("T")

# More rows than this take some finding.
LONG = 60


class ListView:
    def __init__(self) -> None:
        self.sieve = Sieve()
        # It stays so, or its controls would come and go under the pointer.
        self.is_long = False
        self._listing: Latest[Listing[Any]] = Latest()

    def listing(self, moment: object, make: Callable[[Sieve], Listing[T]]) -> Listing[T]:
        listing = self._listing.get((moment, self.sieve), partial(make, self.sieve))
        self.is_long |= len(listing.rows) > LONG
        return listing

    def change(self, **parts: str) -> None:
        self.sieve = replace(self.sieve, **parts)
