"""The tasks on offer in one region, kept in arrays so that choosing among thousands is one pass in C."""

from collections.abc import Iterable
from enum import IntEnum

import numpy as np

from game.content.grid import Cell, distances
from game.model.tasks import AnyCrewTask, Task, WorkTask
from game.rules.table import Table

# Having waited this long makes up for being one cell further away.
WAIT_TICKS_PER_CELL = 40
_RANK_WEIGHT = 1 << 40
_NEVER = np.iinfo(np.int64).max


class Grade(IntEnum):
    """The order within one priority. Building would take a post's worker anyway, so an idle pawn goes there first."""

    CHORE = 0
    POST = 1
    BUILDING = 2


def grade_of(task: Task) -> Grade:
    if isinstance(task, WorkTask):
        return Grade.POST
    return Grade.BUILDING if task.parent or isinstance(task, AnyCrewTask) else Grade.CHORE


class Offers:
    def __init__(self) -> None:
        self.building_work: set[int] = set()
        self.posts: set[int] = set()
        # Task id, x, y, priority, and the part of the score that does not depend on the pawn.
        self._table: Table[int] = Table(5)

    def __len__(self) -> int:
        return len(self._table.keys)

    @property
    def highest_priority(self) -> int:
        return int(self._table.columns[3].max())

    def post(self, task: Task, cell: Cell) -> None:
        grade = grade_of(task)
        rank = len(Grade) * task.priority + grade
        self._table.put(task.id, task.id, *cell, task.priority, 10 * task.waiting_since - _RANK_WEIGHT * rank)
        if grade is Grade.BUILDING:
            self.building_work.add(task.id)
        elif grade is Grade.POST:
            self.posts.add(task.id)

    def withdraw(self, task_id: int) -> None:
        self.building_work.discard(task_id)
        self.posts.discard(task_id)
        self._table.drop(task_id)

    def cell_of(self, task_id: int) -> Cell:
        _, x, y, _, _ = self._table[task_id]
        return x, y

    def above(self, priority: int) -> list[int]:
        """The tasks that strictly outrank `priority`, highest and then oldest first."""
        ids, _, _, priorities, standing = self._table.columns
        rows = np.flatnonzero(priorities > priority)
        return list(ids[rows[np.lexsort((ids[rows], standing[rows]))]].tolist())

    def best_for(self, cell: Cell, excluded: Iterable[int]) -> int | None:
        """The highest priority, then the closest with waiting allowed for, then the oldest."""
        if not self:
            return None
        ids, xs, ys, _, standing = self._table.columns
        scores = standing + WAIT_TICKS_PER_CELL * distances(xs, ys, cell)
        for task_id in excluded:
            if task_id in self._table:
                scores[self._table.row_of[task_id]] = _NEVER
        best = scores.min()
        return None if best == _NEVER else int(ids[scores == best].min())
