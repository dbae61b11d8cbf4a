"""The tasks on offer in one region, kept in arrays so that choosing among thousands is one pass in C."""

from collections.abc import Iterable
from enum import IntEnum

import numpy as np

from game.content.grid import Cell, distances
from game.model.tasks import AnyCrewTask, Task, WorkTask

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
        self._row_of: dict[int, int] = {}
        self.building_work: set[int] = set()
        self.posts: set[int] = set()
        # Task id, x, y, priority, and the part of the score that does not depend on the pawn.
        self._table = np.zeros((5, 16), np.int64)

    def __len__(self) -> int:
        return len(self._row_of)

    @property
    def highest_priority(self) -> int:
        return int(self._table[3, : len(self)].max())

    def post(self, task: Task, cell: Cell) -> None:
        row = self._row_of.setdefault(task.id, len(self._row_of))
        if row == self._table.shape[1]:
            self._table = np.concatenate([self._table, np.zeros_like(self._table)], axis=1)
        grade = grade_of(task)
        rank = len(Grade) * task.priority + grade
        self._table[:, row] = (task.id, *cell, task.priority, 10 * task.waiting_since - _RANK_WEIGHT * rank)
        if grade is Grade.BUILDING:
            self.building_work.add(task.id)
        elif grade is Grade.POST:
            self.posts.add(task.id)

    def withdraw(self, task_id: int) -> None:
        self.building_work.discard(task_id)
        self.posts.discard(task_id)
        row, last = self._row_of.pop(task_id), len(self._row_of)
        if row != last:
            self._table[:, row] = self._table[:, last]
            self._row_of[self._table.item(0, row)] = row

    def cell_of(self, task_id: int) -> Cell:
        row = self._row_of[task_id]
        return self._table.item(1, row), self._table.item(2, row)

    def above(self, priority: int) -> list[int]:
        """The tasks that strictly outrank `priority`, highest and then oldest first."""
        ids, _, _, priorities, standing = self._table[:, : len(self)]
        rows = np.flatnonzero(priorities > priority)
        return list(ids[rows[np.lexsort((ids[rows], standing[rows]))]].tolist())

    def best_for(self, cell: Cell, excluded: Iterable[int]) -> int | None:
        """The highest priority, then the closest with waiting allowed for, then the oldest."""
        if not self._row_of:
            return None
        ids, xs, ys, _, standing = self._table[:, : len(self)]
        scores = standing + WAIT_TICKS_PER_CELL * distances(xs, ys, cell)
        for task_id in excluded:
            if task_id in self._row_of:
                scores[self._row_of[task_id]] = _NEVER
        best = scores.min()
        return None if best == _NEVER else int(ids[scores == best].min())
