"""Plays the building work forward by the dispatcher's own rules, to see who would come and when it would end."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from game.content.grid import Cell, distance
from game.model.actors import PLAIN_SKILL, Pawn
from game.model.clock import NIGHT_TICKS, TICKS_PER_DAY, is_night, next_dawn
from game.model.tasks import WHOLE, AnyCrewTask, AnyTask, ClearTask, ConstructionTask, HaulTask, WorkTask
from game.rules.colony.sites import effort_needed
from game.rules.colony.skills import effort_by_hand, effort_in_building
from game.rules.economy.staffing import best_worker, requirement_of
from game.rules.forecast import hands
from game.rules.forecast.cast import Cast, cast_for, site_of
from game.rules.forecast.hands import NEVER, Hand
from game.rules.game import Game
from game.rules.labour.offers import WAIT_TICKS_PER_CELL, grade_of
from game.rules.labour.spots import is_behind
from game.rules.labour.stretches import is_all_asked_for
from game.rules.upkeep.orders import lacks_carpenter

HORIZON_DAYS = 30
# Each builder walks past the others, to a free side or to the next cell of a run.
TICKS_PER_CELL = 4


class Outlook(NamedTuple):
    # None if nobody would ever finish it.
    done_at: int | None
    # Who would fill the unfilled slots, in order.
    newcomers: list[Pawn]
    # If not, `done_at` supposes that what is lacking were there already.
    supplied: bool


@dataclass(eq=False)
class _Chore:
    """A site's haul or clearing."""

    task: AnyTask
    effort: int
    hand: Hand | None = None
    began: int = 0


@dataclass(eq=False)
class _Job:
    task: AnyCrewTask
    slots: int
    effort_left: int
    chores: list[_Chore]
    expected: Collection[int]
    # Each with the tick from which they add effort.
    crew: list[tuple[Hand, int]] = field(default_factory=list)


class _Opening(NamedTuple):
    job: _Job
    chore: _Chore | None
    cell: Cell

    @property
    def task(self) -> AnyTask:
        return self.chore.task if self.chore else self.job.task

    @property
    def expected(self) -> Collection[int]:
        return () if self.chore else self.job.expected


def rehearse(game: Game, task: AnyCrewTask) -> tuple[Outlook, Outlook | None]:
    """As it is, and with one more slot if it has one. Of that one's newcomers, the last is the one to be named."""
    cast = cast_for(game, task)
    as_it_is = _Rehearsal(game, task, task.open_slots, cast).play()
    if task.open_slots == task.max_workers:
        return as_it_is, None
    coming = extra_last(as_it_is, _to_be_promised(game, task, task.open_slots + 1, cast))
    # The click promises the slots to them, which can bring them sooner.
    return as_it_is, _Rehearsal(game, task, task.open_slots + 1, cast, coming).play()._replace(newcomers=coming)


def extra_last(as_it_is: Outlook, more: Outlook) -> list[Pawn]:
    """Those who would come with more slots open, ending with any who would not have come anyway."""
    anyway = {pawn.id for pawn in as_it_is.newcomers}
    return sorted(more.newcomers, key=lambda pawn: pawn.id not in anyway)


def newcomers_for(game: Game, task: AnyCrewTask, slots: int) -> list[Pawn]:
    cast = cast_for(game, task)
    as_it_is = _Rehearsal(game, task, task.open_slots, cast).play(to_the_end=False)
    return extra_last(as_it_is, _to_be_promised(game, task, slots, cast))


def _to_be_promised(game: Game, task: AnyCrewTask, slots: int, cast: Cast) -> Outlook:
    """One face at two sites reads as a mistake, so whoever is promised elsewhere is named only for want of others."""
    spoken_for = {pawn for rival in cast.rivals for pawn in rival.expected}
    if spoken_for:
        others = _Rehearsal(game, task, slots, cast, left_out=spoken_for).play(to_the_end=False)
        if len(others.newcomers) == slots - len(task.assignees):
            return others
    return _Rehearsal(game, task, slots, cast).play(to_the_end=False)


def is_supplied(game: Game, task: AnyCrewTask) -> bool:
    if (lacks_carpenter(game, task) and not task.assignees) or game.layout.is_further_out(task.effort):
        return False
    if isinstance(task, ConstructionTask) and not is_all_asked_for(game, task):
        return False
    children = (game.world.tasks[child] for child in task.children)
    return all(child.source or child.assignees for child in children if isinstance(child, HaulTask))


class _Rehearsal:
    def __init__(
        self,
        game: Game,
        task: AnyCrewTask,
        slots: int,
        cast: Cast,
        promised: list[Pawn] | None = None,
        left_out: Collection[int] = (),
    ) -> None:
        self._game, self._now, self._left_out = game, game.world.tick, left_out
        self._own = self._job(task, slots)
        if promised is not None:
            self._own.expected = {pawn.id for pawn in promised}
        # A rival that lacks goods still takes hands for the loads that there are, but no builders.
        self._jobs = [self._own, *(self._job(each, each.open_slots * is_supplied(game, each)) for each in cast.rivals)]
        self._hands = [self._enlist(hands.hand_for(game, pawn, task.priority)) for pawn in cast.pawns]
        for job in self._jobs:
            # What is in the hands of someone elsewhere is left to them.
            job.chores = [chore for chore in job.chores if chore.hand or not chore.task.assignees]
        self._other_work = list(cast.other_work)
        self._call_experts()
        self._newcomers: list[Pawn] = []
        self._unfilled = slots - len(task.assignees)

    def _call_experts(self) -> None:
        """A vacant post of rank has its pick of the idle before any site does."""
        for post in sorted(self._game.tasks.index.ranked_posts.values(), key=lambda post: (-post.rank, post.id)):
            idle = {hand.pawn.id: hand for hand in self._hands if hand.pawn.task is None and not hand.post}
            if not is_night(self._now) and (
                pawn := best_worker(self._game, post, (each.pawn for each in idle.values()))
            ):
                hands.take_up(self._game, idle[pawn.id], post)
                self._other_work = [each for each in self._other_work if each[0] is not post]

    def play(self, *, to_the_end: bool = True) -> Outlook:
        """Or only until the slots are filled."""
        horizon, supplied = self._now + HORIZON_DAYS * TICKS_PER_DAY, is_supplied(self._game, self._own.task)
        while self._own in self._jobs and self._now < horizon and (to_the_end or len(self._newcomers) < self._unfilled):
            if is_night(self._now):
                self._sleep()
            self._advance(min(self._deal(), next_dawn(self._now) - NIGHT_TICKS))
        return Outlook(None if self._own in self._jobs else self._now, self._newcomers, supplied)

    def _job(self, task: AnyCrewTask, slots: int) -> _Job:
        game = self._game
        left = sum(effort_needed(game, task, game.world.buildings[piece]) - done for piece, done in task.effort.items())
        left += PLAIN_SKILL * TICKS_PER_CELL * slots * (len(task.effort) - 1)
        children = (game.world.tasks[child] for child in task.children)
        chores = [
            _Chore(each, each.effort.get(WHOLE, 0))
            for each in children
            if not isinstance(each, HaulTask) or each.source
        ]
        # What one source cannot give takes a second trip.
        chores += [
            _Chore(each.task, 0)
            for each in chores
            if isinstance(each.task, HaulTask) and each.task.matched < each.task.count
        ]
        return _Job(task, slots, left, chores, task.expected)

    def _enlist(self, hand: Hand) -> Hand:
        """Tie the hand to whatever building work it is on."""
        pawn = hand.pawn
        for job in self._jobs:
            if pawn.task == job.task.id:
                self._join(job, hand)
                return hand
            for chore in job.chores:
                if pawn.task == chore.task.id:
                    fetching = isinstance(chore.task, HaulTask) and not self._game.transfers.load_of(pawn)
                    chore.hand, chore.began = hand, (self._now + hand.free_at) // 2 if fetching else self._now
        task = self._game.world.tasks[pawn.task] if pawn.task else None
        if isinstance(task, AnyCrewTask) and (pawn.pinned or task.priority >= self._own.task.priority):
            hand.free_at = NEVER
        return hand

    def _openings(self) -> list[_Opening]:
        found = []
        for job in self._jobs:
            clearings = [chore for chore in job.chores if isinstance(chore.task, ClearTask)]
            for chore in clearings or job.chores:
                if chore.hand is None and isinstance(chore.task, ClearTask):
                    found.append(_Opening(job, chore, chore.task.cell))
                elif chore.hand is None and isinstance(chore.task, HaulTask) and chore.task.source:
                    found.append(_Opening(job, chore, self._game.goods.cell_of(chore.task.source)))
            if not job.chores:
                found += [_Opening(job, None, site_of(self._game, job.task))] * (job.slots - len(job.crew))
        return found

    def _deal(self) -> int:
        """Hand out what is open. Returns when there will next be something to hand out, or someone to take it."""
        openings, now = self._openings(), self._now
        idle = [hand for hand in self._hands if hand.free_at <= now and not hand.post]
        while pairs := [(hand, each) for hand in idle for each in openings if self._may_take(hand, each)]:
            hand, opening = min(pairs, key=self._preference)
            idle.remove(hand)
            openings.remove(opening)
            self._assign(hand, opening)
        for hand in idle:
            self._find_other_work(hand)
        soonest, lenders = NEVER, [hand for hand in self._hands if hand.post and hand.free_at != NEVER]
        for opening in sorted(openings, key=lambda each: (not each.expected, each.task.id)):
            able = (hand for hand in lenders if self._may_take(hand, opening))
            if lender := min(able, key=lambda hand: self._preference((hand, opening)), default=None):
                lenders.remove(lender)
                if (due := self._next_break(lender, opening)) <= now:
                    self._assign(lender, opening)
                else:
                    soonest = min(soonest, due)
        busy = (hand.free_at for hand in self._hands if not hand.post and hand.free_at > now)
        return min(soonest, *busy, *map(self._end_of, self._jobs))

    def _may_take(self, hand: Hand, opening: _Opening) -> bool:
        """Someone promised to one crew is not counted on for another until that job is done."""
        pawn, task = hand.pawn.id, opening.task
        if pawn in self._left_out and task is self._own.task:
            return False
        promised = opening.chore is None and any(job.slots and pawn in job.expected for job in self._jobs)
        return pawn not in task.barred and (not promised or pawn in opening.expected)

    def _preference(self, pair: tuple[Hand, _Opening]) -> tuple[int, bool, bool, int, int]:
        (hand, opening), task = pair, pair[1].task
        score = 10 * task.waiting_since + WAIT_TICKS_PER_CELL * distance(hand.cell, opening.cell)
        return -task.priority, hand.pawn.id not in opening.expected, hand.has_lesser_work, score, task.id

    def _next_break(self, lender: Hand, opening: _Opening) -> int:
        assert lender.post is not None
        return (
            self._now
            if lender.post.priority < opening.task.priority
            else hands.next_break(self._game, lender, self._now)
        )

    def _find_other_work(self, hand: Hand) -> None:
        def preference(pair: tuple[AnyTask, Cell]) -> tuple[int, int, int]:
            return -pair[0].priority, -grade_of(pair[0]), distance(hand.cell, pair[1])

        able = (
            each
            for each in self._other_work
            if not isinstance(each[0], WorkTask) or requirement_of(self._game, each[0]).admits(hand.pawn)
        )
        if found := min(able, key=preference, default=None):
            self._other_work.remove(found)
            hand.free_at = self._now
            hands.take_up(self._game, hand, found[0])

    def _assign(self, hand: Hand, opening: _Opening) -> None:
        if hand.post:
            self._other_work.append((hand.post, self._game.world.buildings[hand.post.building].area.centre))
        hand.post, hand.has_lesser_work, hand.free_at, chore = None, False, self._now, opening.chore
        if chore is None:
            self._join(opening.job, hand)
            if opening.job is self._own and len(self._newcomers) < self._unfilled and self._is_new(hand.pawn):
                self._newcomers.append(hand.pawn)
        elif isinstance(chore.task, HaulTask):
            chore.hand, chore.began = hand, hands.deliver(self._game, hand, chore.task.source, chore.task.destination)
        elif isinstance(chore.task, ClearTask):
            chore.hand, chore.began = hand, hands.clear(self._game, hand, chore.task, chore.effort)

    def _is_new(self, pawn: Pawn) -> bool:
        return pawn.task != self._own.task.id and all(pawn is not other for other in self._newcomers)

    def _join(self, job: _Job, hand: Hand) -> None:
        buildings, pawn = self._game.world.buildings, hand.pawn
        at_it = pawn.spot if pawn.task == job.task.id and self._now == self._game.world.tick else None
        areas = [buildings[piece].area for piece in job.task.effort]
        sides = [at_it] if at_it else [cell for area in areas for cell in area.beside() if not is_behind(area, cell)]
        hands.go_beside(self._game, hand, sides)
        hand.free_at += 0 if at_it else TICKS_PER_CELL * len(job.crew)
        job.crew.append((hand, hand.free_at))
        hand.free_at = NEVER

    def _end_of(self, job: _Job) -> int:
        tick, left, rate = self._now, job.effort_left, 0
        for start, effort in sorted((start, effort_in_building(self._game, hand.pawn)) for hand, start in job.crew):
            if rate * (start - tick) >= left:
                break
            left, tick, rate = left - rate * max(0, start - tick), max(tick, start), rate + effort
        return tick + max(1, -(-left // rate)) if rate else NEVER

    def _advance(self, tick: int) -> None:
        for job in list(self._jobs):
            job.chores = [chore for chore in job.chores if chore.hand is None or chore.hand.free_at > tick]
            for hand, start in job.crew:
                job.effort_left -= effort_in_building(self._game, hand.pawn) * max(0, tick - max(start, self._now))
            if job.crew and job.effort_left <= 0:
                self._jobs.remove(job)
                for hand, _ in job.crew:
                    hand.free_at = tick
        self._now = tick

    def _sleep(self) -> None:
        """A load in hand is delivered; everything else is put down, and dealt afresh at dawn."""
        dusk, self._now = self._now, next_dawn(self._now)
        stayers = [(job, hand) for job in self._jobs for hand, _ in job.crew if hand.pawn.pinned_to == job.task.id]
        for job in self._jobs:
            for hand, _ in job.crew:
                hand.free_at = dusk
            for chore in list(job.chores):
                if chore.hand and chore.began <= dusk and isinstance(chore.task, HaulTask):
                    job.chores.remove(chore)
                elif chore.hand:
                    chore.effort += effort_by_hand(self._game, chore.hand.pawn) * max(0, dusk - chore.began)
                chore.hand = None
            job.crew = []
        for hand in self._hands:
            hands.wake(self._game, hand, self._now)
        for job, hand in stayers:
            self._join(job, hand)
