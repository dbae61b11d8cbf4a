"""A slot's forecast names a pawn, and that is a promise: the slot is theirs unless someone idle would save a post."""

from typing import NamedTuple

from game.model.actors import Pawn
from game.model.tasks import AnyTask, HaulTask, WorkTask
from game.rules.colony.routine import is_on_duty
from game.rules.game import Game
from game.rules.labour.offers import Grade, grade_of
from game.rules.labour.posts import can_be_moved, is_between_cycles


class Promises(NamedTuple):
    # Everyone who is expected somewhere.
    pawns: set[int]
    # By task: how many of its slots wait for someone who is finishing a haul, and for someone finishing a cycle.
    haulers: dict[int, int]
    workers: dict[int, int]

    def room_for_the_idle(self, task: AnyTask) -> int:
        return task.open_slots - len(task.assignees) - self.haulers.get(task.id, 0)

    def room_for_the_busy(self, task: AnyTask) -> int:
        return self.room_for_the_idle(task) - self.workers.get(task.id, 0)

    def kept(self, game: Game, *, from_the_idle: bool) -> list[int]:
        """The tasks whose free slots are all spoken for."""
        room = self.room_for_the_idle if from_the_idle else self.room_for_the_busy
        return [each for each in (*self.haulers, *self.workers) if room(game.world.tasks[each]) <= 0]


def keep_promises(game: Game) -> Promises:
    """Call those who can come at once, and count those who are still to be waited for."""
    world, promises = game.world, Promises(set(), {}, {})
    for task in [world.tasks[each] for each in sorted(game.tasks.index.expecting)]:
        for pawn in [world.pawns[each] for each in task.expected]:
            promises.pawns.add(pawn.id)
            if not _is_due(game, task, pawn):
                continue
            present = world.tasks[pawn.task] if pawn.task else None
            if can_be_moved(game, pawn) and (present is None or _gives_way(present, task, pawn)):
                game.tasks.claim(task.id, pawn)
            elif isinstance(present, WorkTask):
                promises.workers[task.id] = promises.workers.get(task.id, 0) + 1
            elif isinstance(present, HaulTask):
                promises.haulers[task.id] = promises.haulers.get(task.id, 0) + 1
    return promises


def call_promised_workers(game: Game, promises: Promises) -> None:
    """After the idle have had their chance."""
    for task in [game.world.tasks[each] for each in promises.workers]:
        for pawn in [game.world.pawns[each] for each in task.expected]:
            present = game.world.tasks[pawn.task] if pawn.task else None
            if isinstance(present, WorkTask) and _is_due(game, task, pawn) and promises.room_for_the_idle(task) > 0:
                outranked = present.priority < task.priority and can_be_moved(game, pawn)
                if outranked or is_between_cycles(game, pawn):
                    game.tasks.claim(task.id, pawn)
                    promises.workers[task.id] -= 1


def _is_due(game: Game, task: AnyTask, pawn: Pawn) -> bool:
    """Whether the slot is ready for the pawn, and nothing more important has or wants them."""
    offers = game.tasks.index.offers.get(game.routes.pawns.region(pawn.cell))
    if not offers or task.id not in offers.building_work or task.priority < offers.highest_priority:
        return False
    free = not pawn.pinned and pawn.id not in task.barred and is_on_duty(game, pawn)
    return free and (pawn.task is None or game.world.tasks[pawn.task].priority <= task.priority)


def _gives_way(present: AnyTask, task: AnyTask, pawn: Pawn) -> bool:
    """A chore does, and so does whatever the pawn took up to fill the time after being named."""
    if present.id != task.expected[pawn.id]:
        return not (isinstance(present, HaulTask) and present.parent and present.priority == task.priority)
    return not isinstance(present, WorkTask) and (present.priority, grade_of(present)) < (task.priority, Grade.BUILDING)
