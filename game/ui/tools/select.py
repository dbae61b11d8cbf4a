"""The empty hand, sending the selected pawn to a job, and calling a pawn to the selected one."""

from game.commands.labour import SendPawn
from game.content.grid import Cell
from game.model.tasks import OrderTask
from game.queries import work
from game.ui.camera import Point
from game.ui.session import Session
from game.ui.tools.tool import Tool, beside_pointer
from game.ui.widgets.hud import Hud


def subject_under(session: Session, point: Point) -> int | Cell | None:
    """What is drawn there, or else whatever has the cell. Only people keep a click from a site behind them."""
    world = session.sim.world
    drawn = session.scene.subject_at(session.camera.to_world(point))
    building = session.sim.layout.building_at.get(session.camera.cell_at(point))
    if building and (drawn is None or not (building.built or drawn in world.pawns or drawn in world.monsters)):
        return building.id
    return drawn


class SelectTool(Tool):
    def press(self, session: Session, point: Point, shift: bool) -> None:
        session.select(subject_under(session, point))


class SendTool(Tool):
    def __init__(self, pawn_name: str) -> None:
        self._pawn_name = pawn_name

    def press(self, session: Session, point: Point, shift: bool) -> None:
        building = session.sim.layout.building_at.get(session.camera.cell_at(point))
        subjects = filter(None, (building.id if building else None, subject_under(session, point)))
        task = next(filter(None, (work.job_at(session.sim, subject) for subject in subjects)), None)
        if shift and isinstance(task, OrderTask):
            task = work.post_at(session.sim, task.building) or task
        if task is None:
            session.notices.refuse("There is no job there. Click a site, a workplace, an order, a mark or a pile.")
        elif session.send(SendPawn(self._pawn_name, task.id)):
            session.hold(None)

    def caption(self, hud: Hud, session: Session, point: Point) -> None:
        task = work.job_at(session.sim, subject) if (subject := subject_under(session, point)) else None
        text = f"Click the job to send {self._pawn_name} to."
        if isinstance(task, OrderTask):
            text = f"Send {self._pawn_name} to {work.name_of(task)}."
            text += " With Shift, to a post there." * bool(work.post_at(session.sim, task.building))
        hud.note(text, beside_pointer(point), "topleft")


class CallTool(Tool):
    """The people list hands its clicks to it too."""

    def __init__(self, task_id: int) -> None:
        self._task_id = task_id

    def press(self, session: Session, point: Point, shift: bool) -> None:
        subject = subject_under(session, point)
        if isinstance(subject, int) and (pawn := session.sim.world.pawns.get(subject)):
            self.call(session, pawn.name)
        else:
            session.notices.refuse("Click a person, on the map or in the list.")

    def call(self, session: Session, pawn_name: str) -> None:
        if session.send(SendPawn(pawn_name, self._task_id)) or self._task_id not in session.sim.world.tasks:
            session.board = None
            session.hold(None)

    def caption(self, hud: Hud, session: Session, point: Point) -> None:
        hud.note("Click the person to send.", beside_pointer(point), "topleft")
