"""The only writer of tasks: their slots, their trees and their status."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, TypeVar

from game.model import events
from game.model.actors import Pawn
from game.model.places import change_stock
from game.model.reasons import AwaitsChildren, NoRoute, Obstacle
from game.model.refusals import Cause, Refusal
from game.model.tasks import (
    AnyTask,
    ClearTask,
    CrewTask,
    Cycle,
    DeconstructionTask,
    GarrisonTask,
    HaulTask,
    OrderTask,
    Post,
    Status,
    Task,
    WorkTask,
)
from game.model.upkeep import OrderKind
from game.rules.economy.staffing import can_fill, requirement_of
from game.rules.labour.job import AnyJob, Places
from game.rules.labour.task_index import Filed, TaskIndex

if TYPE_CHECKING:
    from game.rules.game import Game

T = TypeVar("T", bound=AnyTask)

HISTORY_LIMIT = 200


class TaskManager:
    def __init__(self, game: Game, jobs: Mapping[type[Task], AnyJob]) -> None:
        self._game, self._world, self._jobs = game, game.world, jobs
        self.index = TaskIndex()
        self._stale = set(self._world.tasks)
        for task in self._world.tasks.values():
            self.index.file(task, self.job(task).subjects(task))
            for pawn_id in task.barred:
                self.index.barred_from[pawn_id].append(task.id)

    # Reads

    def job(self, task: AnyTask) -> AnyJob:
        return self._jobs[type(task)]

    def get(self, task_id: int) -> AnyTask:
        """An unfinished task, or one still in the history."""
        task = self._world.tasks.get(task_id) or self._world.task_history.get(task_id)
        if task is None:
            raise Refusal(Cause.UNKNOWN, f"There is no task {task_id}.")
        return task

    def unfinished(self, task_id: int) -> AnyTask:
        if (task := self.get(task_id)).finished:
            raise Refusal(Cause.FINISHED, f"Task {task_id} is {task.status}.")
        return task

    def on(self, subject: Hashable) -> list[AnyTask]:
        """The unfinished tasks on a building, pile or cell, oldest first."""
        return self.index.on(subject)

    def has(self, subject: Hashable) -> bool:
        return self.index.has(subject)

    def work_at(self, building: int) -> WorkTask:
        """Every finished workplace has one."""
        (task,) = self.on((Filed.WORK, building))
        assert isinstance(task, WorkTask)
        return task

    def waiting_hauls(self, subject: Hashable) -> list[HaulTask]:
        return [task for task in self.on(subject) if isinstance(task, HaulTask) and not task.assignees]

    def is_condemned(self, building: int) -> bool:
        return self.has(building) and any(isinstance(task, DeconstructionTask) for task in self.on(building))

    def children(self, task: AnyTask) -> list[AnyTask]:
        return [self._world.tasks[child] for child in task.children]

    def can_start(self, task_id: int) -> bool:
        return isinstance(self._assess(self.unfinished(task_id)), dict)

    def next_for(self, pawn: Pawn, besides: Iterable[int] = ()) -> AnyTask | None:
        offers = self.index.offers.get(self._game.routes.pawns.region(pawn.cell))
        excluded = [*self.index.barred_from.get(pawn.id, ()), *filter(None, [pawn.task]), *besides]
        best = offers.best_for(pawn.cell, excluded) if offers else None
        ranked = self.index.ranked_posts.values() if pawn.ranks else ()
        posts = (post for post in ranked if post.trade in pawn.ranks and can_fill(self._game, post, pawn))
        choices = [*sorted(posts, key=lambda post: (-post.rank, post.id)), *([self._world.tasks[best]] if best else [])]
        return max(choices, key=lambda task: task.priority, default=None)

    def check_claim(self, task_id: int, pawn: Pawn, *, spare_slots: int = 0, relieving: bool = False) -> AnyTask:
        what = f"task {task_id}"
        try:
            task = self.unfinished(task_id)
            what = f"the job at {task.target}" if task.target else what
            if pawn.id in task.assignees:
                raise Refusal(Cause.ALREADY_ASSIGNED, "They are already on it.")
            if isinstance(task, GarrisonTask) and not requirement_of(self._game, task).admits(pawn):
                raise Refusal(Cause.NOT_ALLOWED, "They are fully trained." if pawn.weapon else "It needs a soldier.")
            if pawn.weapon and not isinstance(task, GarrisonTask):
                raise Refusal(Cause.NOT_ALLOWED, "A soldier does no other work.")
            if isinstance(task, WorkTask) and not requirement_of(self._game, task).admits(pawn):
                needed = self._game.content.rank(task.trade, task.rank).label.lower()
                raise Refusal(Cause.NOT_ALLOWED, f"It needs a {needed}.")
            if task.status is Status.BLOCKED:
                raise Refusal(Cause.BLOCKED, "It is blocked.")
            if len(task.assignees) - relieving >= min(task.open_slots + spare_slots, task.max_workers):
                raise Refusal(Cause.NO_FREE_SLOT, "It has no free slot. Take someone off it first.")
        except Refusal as refusal:
            raise Refusal(refusal.cause, f"{pawn.name} cannot take {what}. {refusal.reason}") from None
        return task

    # Trees

    def add(self, task: T) -> T:
        self._world.last_task_id += 1
        task.id, task.waiting_since = self._world.last_task_id, self._world.tick
        self._world.tasks[task.id] = task
        self.index.file(task, self.job(task).subjects(task))
        self._stale.add(task.id)
        self.job(task).added(self._game, task)
        self.job(task).spawn_children(self._game, task)
        return task

    def add_subtask(self, parent_id: int, child: T, priority: int | None = None) -> T:
        parent = self.unfinished(parent_id)
        child.parent, child.inherits_priority = parent.id, priority is None
        child.priority = parent.priority if priority is None else priority
        parent.children.append(self.add(child).id)
        if isinstance(child, ClearTask):
            self.reconsider_tree(parent)
        self.evaluate(parent)
        return child

    def set_priority(self, task_id: int, priority: int, *, inherited: bool = False) -> None:
        task = self.unfinished(task_id)
        task.priority, task.inherits_priority = priority, inherited
        self._stale.add(task.id)
        self.job(task).reprioritised(self._game, task)
        for child in self.children(task):
            if child.inherits_priority:
                self.set_priority(child.id, priority, inherited=True)

    def rename_target(self, old: str, new: str) -> None:
        for task in self._world.tasks.values():
            if task.target == old:
                task.target = new

    def complete(self, task_id: int, finished_by: str | None) -> None:
        task = self.unfinished(task_id)
        for child in self.children(task):
            self._cancel_tree(child)
        for pawn_id in task.assignees:
            self._free(self._world.pawns[pawn_id])
        task.assignees, task.finished_by = [], finished_by
        self._close(task, Status.COMPLETE, events.TaskCompleted)
        self._child_ended(task)

    def cancel(self, task_id: int) -> None:
        task = self.unfinished(task_id)
        self._cancel_tree(task)
        self._child_ended(task)

    # Slots

    def set_open_slots(self, task_id: int, count: int) -> int:
        task = self.unfinished(task_id)
        before, task.open_slots = task.open_slots, max(1, min(count, task.max_workers))
        if task.open_slots != before:
            self.job(task).resized(self._game, task)
        while len(task.assignees) > task.open_slots:
            newest_first = (self._world.pawns[each] for each in reversed(task.assignees))
            self.release(task_id, min(newest_first, key=lambda pawn: pawn.pinned))
        self._trim_expected(task)
        self._stale.add(task.id)
        return task.open_slots

    def expect(self, task: AnyTask, pawns: list[Pawn]) -> None:
        task.expected = {pawn.id: pawn.task for pawn in pawns}

    def claim(self, task_id: int, pawn: Pawn) -> None:
        """A pawn holds one task at most, so this lets go of any other."""
        task = self.check_claim(task_id, pawn)
        self.release_pawn(pawn)
        task.assignees.append(pawn.id)
        pawn.task = task.id
        task.expected.pop(pawn.id, None)
        self._trim_expected(task)
        if task.status is Status.PENDING:
            task.status = Status.CLAIMED
        self._game.events.append(events.TaskClaimed(self._world.tick, task.id, task.kind, task.target, pawn.name))
        self.job(task).claimed(self._game, task, pawn)
        self.evaluate(task)

    def release(self, task_id: int, pawn: Pawn) -> None:
        task = self.get(task_id)
        if pawn.id not in task.assignees:
            raise Refusal(Cause.NOT_ASSIGNED, f"{pawn.name} is not on task {task_id}.")
        task.assignees.remove(pawn.id)
        self._free(pawn)
        if isinstance(task, Post):
            task.waiting_since = self._world.tick
        if not task.assignees:
            task.status = Status.PENDING
        self._game.events.append(events.TaskReleased(self._world.tick, task.id, task.kind, task.target, pawn.name))
        self.job(task).released(self._game, task, pawn)
        self._stale.add(task.id)

    def release_pawn(self, pawn: Pawn) -> None:
        if pawn.task is not None:
            self.release(pawn.task, pawn)

    def stand_down(self, pawn: Pawn) -> None:
        """Until the work can go on. A pin is kept, and calls the pawn back."""
        pinned_to = pawn.pinned_to
        self.release_pawn(pawn)
        pawn.pinned_to = pinned_to

    def set_barred(self, task: AnyTask, pawn_id: int, barred: bool) -> None:
        if barred and pawn_id not in task.barred:
            task.barred.append(pawn_id)
            self.index.barred_from[pawn_id].append(task.id)
        elif not barred and pawn_id in task.barred:
            task.barred.remove(pawn_id)
            self.index.barred_from[pawn_id].remove(task.id)

    def forget_pawn(self, pawn: Pawn) -> None:
        self.release_pawn(pawn)
        for task_id in self.index.barred_from.pop(pawn.id, ()):
            self._world.tasks[task_id].barred.remove(pawn.id)
        for task in self._world.tasks.values():
            task.expected.pop(pawn.id, None)

    # Progress

    def start(self, task: AnyTask) -> None:
        if task.status is Status.CLAIMED:
            task.status = Status.IN_PROGRESS
            self._emit(events.TaskStarted, task)

    def add_effort(self, task: AnyTask, piece: int, effort: int, needed: int) -> bool:
        """Returns whether the piece has had all that it needs."""
        self.start(task)
        task.effort[piece] = min(task.effort[piece] + effort, needed)
        return task.effort[piece] == needed

    def remove_piece(self, task: AnyTask, piece: int, finished_by: str | None) -> None:
        """One building of a job is done, or with no `finished_by` dropped. The job ends with its last."""
        del task.effort[piece]
        self.index.unfile(task, [piece])
        task.pieces_done += finished_by is not None
        for pawn in (self._world.pawns[pawn_id] for pawn_id in task.assignees):
            if pawn.piece == piece:
                pawn.piece = pawn.spot = None
        self._stale.add(task.id)
        if not task.effort and task.pieces_done:
            self.complete(task.id, finished_by)
        elif not task.effort:
            self.cancel(task.id)

    def restart_order(self, order: OrderTask, kind: OrderKind) -> None:
        """As another kind of order: its workers are released, and its progress and its hauls start again."""
        for pawn_id in list(order.assignees):
            self.release(order.id, self._world.pawns[pawn_id])
        order.work, order.effort, order.waiting_since = kind, {order.building: 0}, self._world.tick
        self._stale.add(order.id)
        self.job(order).spawn_children(self._game, order)

    def stock_order(self, order: OrderTask, ware: str, change: int) -> None:
        change_stock(order.delivered, ware, change)

    def hand_cycle(self, task: WorkTask, cycle: Cycle, worker: Pawn | None) -> None:
        """Begin a cycle, take up an unfinished one or, with no worker, put one down."""
        cycle.worker = worker.id if worker else None
        if not any(each is cycle for each in task.cycles):
            task.cycles.append(cycle)
        self._stale.add(task.id)

    def add_cycle_effort(self, task: WorkTask, cycle: Cycle, effort: int) -> None:
        self.start(task)
        cycle.effort += effort

    def end_cycle(self, task: WorkTask, cycle: Cycle) -> None:
        task.cycles = [each for each in task.cycles if each is not cycle]
        self._stale.add(task.id)

    def match_haul(self, haul: HaulTask, source: int | None, matched: int) -> bool:
        """Returns whether that is news."""
        if changed := (haul.source, haul.matched) != (source, matched):
            haul.source, haul.matched = source, matched
            self._stale.add(haul.id)
        return changed

    def amend_haul(self, haul: HaulTask, count: int, destination: int, least: int = 1) -> None:
        haul.count, haul.destination, haul.least = count, destination, least
        if haul.parent is None:
            haul.target = self._world.buildings[destination].name

    # Blocking

    def reconsider(self, subject: Hashable) -> None:
        if self.has(subject):
            self._stale.update(task.id for task in self.on(subject))

    def reconsider_tree(self, task: AnyTask) -> None:
        self._stale.add(task.id)
        self._stale.update(task.children)

    def reconsider_all(self) -> None:
        self._stale.update(self._world.tasks)

    def reconsider_kind(self, kind: type[Task]) -> None:
        self._stale.update(task.id for task in self._world.tasks.values() if isinstance(task, kind))

    def evaluate_stale(self) -> None:
        while self._stale:
            stale, self._stale = sorted(self._stale), set()
            for task_id in stale:
                self.evaluate(self._world.tasks[task_id])

    def _assess(self, task: AnyTask) -> Places | Obstacle:
        found = AwaitsChildren() if task.children else self.job(task).assess(self._game, task)
        if isinstance(found, dict):
            return self._game.layout.within_reach(found) or NoRoute()
        return found

    def evaluate(self, task: AnyTask) -> None:
        """The one place where a task becomes blocked or unblocked, and is offered."""
        found = self._assess(task)
        task.obstacle, places = (None, found) if isinstance(found, dict) else (found, {})
        if isinstance(task, WorkTask) and task.status is Status.BLOCKED and places:
            task.waiting_since = self._world.tick
        self.index.offer(task, places)
        if task.obstacle and task.status is Status.PENDING:
            task.status = Status.BLOCKED
            self._emit(events.TaskBlocked, task)
        elif not task.obstacle and task.status is Status.BLOCKED:
            task.status = Status.PENDING
            self._emit(events.TaskUnblocked, task)
        if task.obstacle and not task.children:
            self.job(task).at_a_standstill(self._game, task)

    # Endings

    def _cancel_tree(self, task: AnyTask) -> None:
        for child in self.children(task):
            self._cancel_tree(child)
        for pawn_id in list(task.assignees):
            self.release(task.id, self._world.pawns[pawn_id])
        self._close(task, Status.CANCELLED, events.TaskCancelled)
        self.job(task).cancelled(self._game, task)

    def _close(self, task: AnyTask, status: Status, event: type[events.TaskEvent]) -> None:
        task.status, task.obstacle = status, None
        for pawn_id in list(task.barred):
            self.set_barred(task, pawn_id, False)
        # Only these can have a pawn pinned to them from afar.
        for pawn in self._world.pawns.values() if isinstance(task, CrewTask | Post) else ():
            pawn.pinned_to = None if pawn.pinned_to == task.id else pawn.pinned_to
        if task.parent:
            self._world.tasks[task.parent].children.remove(task.id)
        self.index.withdraw(task)
        self.index.unfile(task, self.job(task).subjects(task))
        self._stale.discard(task.id)
        history = self._world.task_history
        history[task.id] = self._world.tasks.pop(task.id)
        if len(history) > HISTORY_LIMIT:
            del history[next(iter(history))]
        self._emit(event, task)

    def _child_ended(self, child: AnyTask) -> None:
        if child.parent:
            parent = self._world.tasks[child.parent]
            if isinstance(child, ClearTask):
                self.reconsider_tree(parent)
            self.job(parent).spawn_children(self._game, parent)
            self.evaluate(parent)

    def _trim_expected(self, task: AnyTask) -> None:
        """The last named is the one whom the player was told of, and so the last to be let off."""
        while len(task.expected) > task.open_slots - len(task.assignees):
            del task.expected[next(iter(task.expected))]

    def _free(self, pawn: Pawn) -> None:
        if pawn.pinned:
            pawn.pinned_to = None
        pawn.task = pawn.piece = pawn.spot = None
        pawn.idle_since = self._world.tick

    def _emit(self, event: type[events.TaskEvent], task: AnyTask) -> None:
        self._game.events.append(event(self._world.tick, task.id, task.kind, task.target))
