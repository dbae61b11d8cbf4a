"""Notices what the player has done, and chooses the step to show."""

from game.model.actors import Monster
from game.model.clock import day_of
from game.model.tasks import ConstructionTask, OrderTask, Priority, WorkTask
from game.model.upkeep import OrderKind
from game.queries import fight, goals, goods, work
from game.storage.lessons import learnt_in, note_learnt
from game.ui.camera import Point
from game.ui.latest import Latest
from game.ui.session import Board, Session
from game.ui.tools.fight import actor_under
from game.ui.tutorial.day import DayLessons
from game.ui.tutorial.night import INTENTS, fight_step
from game.ui.tutorial.step import Deed, Step


class Tutor:
    def __init__(self, session: Session, colony: str) -> None:
        self._session, self._colony = session, colony
        self._done = learnt_in(colony)
        self._day = DayLessons(session, self._done)
        self._step: Latest[Step | None] = Latest()
        self._pointer: Point | None = None

    def skip(self) -> None:
        self._learn(Deed.SKIP)

    def step(self, inputs: int) -> Step | None:
        """`inputs` changes with every click and key."""
        return self._step.get((self._session.sim.revision, inputs, len(self._done)), self._next_step)

    def watch(self, pointer: Point | None, showing: Step | None) -> None:
        """Running ahead counts, except that a look counts only once it has been asked for."""
        session, sim = self._session, self._session.sim
        target, beacon = showing.target if showing else None, goods.beacon_of(sim)
        jobs = work.jobs(sim)
        crewed = [task for task in jobs if task.open_slots > 1]
        pointing = pointer != self._pointer and pointer and sim.world.encounter and actor_under(session, pointer)
        self._pointer, asked = pointer, showing is not None and showing.title == INTENTS
        deeds = {
            Deed.SLOT: any(isinstance(task, ConstructionTask | WorkTask) for task in crewed),
            Deed.POST: any(isinstance(task, WorkTask) for task in crewed),
            Deed.SEND: any(pawn.pinned_to for pawn in sim.world.pawns.values()),
            Deed.PRIORITY: any(task.priority > Priority.NORMAL for task in jobs),
            Deed.TUNE: any(isinstance(task, OrderTask) and task.work is OrderKind.MAINTAIN for task in jobs),
            Deed.DRAG: any(isinstance(task, ConstructionTask) and len(task.effort) > 1 for task in jobs),
            Deed.FUEL: target == "beacon" and beacon and session.selected == beacon.id,
            Deed.SPEED: session.pace.speed > 1,
            Deed.INTENT: (asked and isinstance(pointing, Monster))
            or any(turn.moved or turn.acted for _, turn in fight.fighters(sim)),
            Deed.END_TURN: target == "end_turn" and sim.world.crawl,
            Deed.GOALS: target == "board:goals" and session.board is Board.GOALS,
        }
        for deed in (deed for deed, happened in deeds.items() if happened and deed not in self._done):
            self._learn(deed)

    def _next_step(self) -> Step | None:
        session, world = self._session, self._session.sim.world
        if Deed.SKIP in self._done or session.looking_around or goals.is_won(session.sim):
            return None
        if world.encounter:
            return fight_step(session, self._done) if day_of(world.tick) == 1 or not world.chronicle.kills else None
        return next(self._day.steps(), None)

    def _learn(self, deed: Deed) -> None:
        self._done.add(deed)
        note_learnt(self._colony, self._done)
