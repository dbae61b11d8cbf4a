"""Whose turn it is to be looked at, among the chunks near the view."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice

from game.content.grid import Area
from game.ui.camera import Point
from game.ui.draw.chunks import from_the_middle

# Of those that have come near, or are known to have changed.
URGENT_PER_FRAME = 6

# Looks at a chunk, and returns what that cost.
Visit = Callable[[Point], int]


class Rota:
    def __init__(self) -> None:
        self.span = Area(0, 0, 0, 0)
        # The first has waited longest.
        self._queue: deque[Point] = deque()
        # An ordered set.
        self._urgent: dict[Point, None] = {}
        self._stamp: object = None
        self._visits_owed = 0
        self._debt = 0

    def follow(self, span: Area, stamp: object) -> None:
        """Every chunk is owed a visit when `stamp` changes."""
        if span != self.span:
            arrived = [chunk for chunk in from_the_middle(span) if not self.span.holds(chunk)]
            self.span, self._queue = span, deque([*filter(span.holds, self._queue), *arrived])
            self._urgent = dict.fromkeys([*filter(span.holds, self._urgent), *arrived])
        if stamp != self._stamp:
            self._stamp, self._visits_owed = stamp, len(self._queue)

    def hurry(self, chunks: Iterable[Point]) -> None:
        self._urgent |= dict.fromkeys(filter(self.span.holds, chunks))

    def visit_some(self, visit: Visit, budget: int) -> None:
        """What it spends over its budget is paid off in the frames that follow."""
        for chunk in list(islice(self._urgent, URGENT_PER_FRAME)):
            visit(chunk)
            del self._urgent[chunk]
        budget -= self._debt
        while budget > 0 and self._visits_owed and self._queue and not self._urgent:
            budget -= visit(self._queue[0])
            self._queue.rotate(-1)
            self._visits_owed -= 1
        self._debt = max(0, -budget)

    def visit_all(self, visit: Visit) -> None:
        for chunk in self._queue if self._visits_owed else self._urgent:
            visit(chunk)
        self._urgent, self._visits_owed = {}, 0
