"""How the player has narrowed and sorted one of the boards' lists."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from game.model.tasks import Task
from game.queries.lists import Listing, Sieve
from game.ui.latest import Latest

T = TypeVar("T")
TaskT = TypeVar("TaskT", bound=Task)

# More rows than this take some finding.
LONG = 60


class ListView:
    def __init__(self) -> None:
        self.sieve = Sieve()
        # It stays so, or its controls would come and go under the pointer.
        self.is_long = False
        self._listing: Latest[Listing[Any]] = Latest()
        self._rows: list[Any] = []

    def listing(self, moment: object, make: Callable[[Sieve], Listing[T]]) -> Listing[T]:
        listing = self._listing.get((moment, self.sieve), partial(make, self.sieve))
        self.is_long |= len(listing.rows) > LONG
        return listing

    def steadied(self, tasks: list[TaskT], held: bool) -> list[TaskT]:
        """While it is `held`, no row moves: one that ends keeps its place, and a new one goes last."""
        if held:
            known = {task.id for task in self._rows}
            tasks = [*self._rows, *(task for task in tasks if task.id not in known)]
        self._rows = tasks
        return tasks

    def change(self, **parts: str) -> None:
        self.sieve, self._rows = replace(self.sieve, **parts), []
