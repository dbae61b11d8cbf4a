"""What the task manager needs to know about a kind of task."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from game.content.grid import Cell
from game.model.actors import Pawn
from game.model.reasons import Obstacle
from game.model.tasks import Task

if TYPE_CHECKING:
    from game.rules.game import Game

T = TypeVar("T", bound=Task)

# For each region from which a task can be done, the cell that its distance is measured to.
Places = dict[int, Cell]


class Job(ABC, Generic[T]):
    """Stateless: all that a job knows is in its task."""

    @abstractmethod
    def subjects(self, task: T) -> Iterable[Hashable]:
        """The things that `TaskManager.on` finds the task by."""

    @abstractmethod
    def assess(self, game: Game, task: T) -> Places | Obstacle:
        """The kind's own condition: where the task can be started, or why it cannot. Pure."""

    @abstractmethod
    def work(self, game: Game, task: T, pawn: Pawn) -> None:
        """One tick of an assignee who is not in mid-step."""

    def added(self, game: Game, task: T) -> None:
        """It has just been given its id."""

    def spawn_children(self, game: Game, task: T) -> None:
        """Add a child for each need that has none."""

    def at_a_standstill(self, game: Game, task: T) -> None:
        """It cannot go on, and has no child to wait for."""

    def claimed(self, game: Game, task: T, pawn: Pawn) -> None:
        """A pawn has taken a slot."""

    def released(self, game: Game, task: T, pawn: Pawn) -> None:
        """A pawn has left before the end."""

    def interrupted(self, game: Game, task: T, pawn: Pawn) -> None:
        """An assignee is off to eat, sleep, hide or fight. Called again on each tick of that."""
        if not pawn.pinned:
            game.tasks.release(task.id, pawn)

    def resized(self, game: Game, task: T) -> None:
        """Its number of open slots has changed."""

    def reprioritised(self, game: Game, task: T) -> None:
        """Its priority has changed."""

    def cancelled(self, game: Game, task: T) -> None:
        """The task is gone, and so are its children and assignees."""


AnyJob = Job[Any]
