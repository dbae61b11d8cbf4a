"""The empty hand, sending the selected pawn to a job, and calling a pawn to the selected one."""

from pygame import Vector2

from game.commands.labour import SendPawn
from game.content.grid import Area, Cell
from game.model.actors import Pawn
from game.model.tasks import AnyTask, OrderTask
from game.model.upkeep import OrderKind
from game.queries import fight, land, work
from game.queries.alerts.alert import names_in_brief
from game.queries.aptitude import aptitude
from game.queries.wording import wares_in_words
from game.ui.camera import TILE, Point
from game.ui.draw.overlays import draw_box
from game.ui.session import Session
from game.ui.tools.tool import Tool, beside_pointer
from game.ui.widgets.hud import Hud

LEAST_DRAG = 12


def subject_under(session: Session, point: Point) -> int | Cell | None:
    """What is drawn there, or else whatever has the cell. Only people keep a click from a site behind them."""
    world = session.sim.world
    drawn = session.scene.subject_at(session.camera.to_world(point))
    building = session.sim.layout.building_at.get(session.camera.cell_at(point))
    # A tower's panel has its guards, and they would hide half of it.
    if isinstance(drawn, int) and drawn in world.pawns and (tower := fight.tower_of(session.sim, world.pawns[drawn])):
        return drawn if isinstance(session.tool, CallTool) else tower.id
    if building and (drawn is None or not (building.built or drawn in world.pawns or drawn in world.monsters)):
        return building.id
    return drawn


class SelectTool(Tool):
    """A drag selects the people in its box; or the buildings, if it begins on one or holds nobody. Shift adds one."""

    def __init__(self) -> None:
        self._dragging_from: Vector2 | None = None
        self._pressed_at: Point = (0, 0)
        self._on_bare_ground = False

    def press(self, session: Session, point: Point, shift: bool) -> None:
        subject, world = subject_under(session, point), session.sim.world
        peers = world.pawns if subject in world.pawns else world.buildings
        held = [each for each in (*session.many, session.selected) if isinstance(each, int) and each in peers]
        if shift and held and isinstance(subject, int) and subject in peers:
            session.select_many([each for each in held if each != subject] if subject in held else [*held, subject])
        else:
            # Selecting may slide the view from under the pointer, which is no drag.
            self._dragging_from, self._pressed_at = session.camera.to_world(point), point
            self._on_bare_ground = subject is None and not (session.selected or session.many)
            session.select(subject)

    def release(self, session: Session, point: Point) -> None:
        if area := self._box(session, point):
            sim = session.sim
            people = [pawn.id for pawn in sim.world.pawns.values() if pawn.exposed and area.holds(pawn.cell)]
            buildings = [each.id for each in sim.layout.buildings_touching(area)]
            session.select_many(buildings if session.selected in sim.world.buildings or not people else people)
        elif self._dragging_from is not None and self._on_bare_ground:
            session.notices.confirm(land.ground_at(session.sim, session.camera.cell_at(point)))
        self._dragging_from = None

    def outline(self, hud: Hud, session: Session, point: Point) -> None:
        if area := self._box(session, point):
            draw_box(hud, session, area)

    def caption(self, hud: Hud, session: Session, point: Point) -> None:
        sim, cell = session.sim, session.camera.cell_at(point)
        if piles := [pile for pile in sim.layout.piles_at(cell) if pile.id != session.selected]:
            wares = wares_in_words(sim.content, {pile.ware: pile.count for pile in piles})
            hud.note(f"{wares}, lying loose", beside_pointer(point), "topleft")
        elif sim.world.bounds.holds(cell) and (regrowth := land.regrowth_at(sim, cell)):
            hud.note(regrowth, beside_pointer(point), "topleft")

    def _box(self, session: Session, point: Point) -> Area | None:
        if self._dragging_from is None or Vector2(point).distance_to(self._pressed_at) < LEAST_DRAG:
            return None
        x, y = self._dragging_from // TILE
        return Area.between((int(x), int(y)), session.camera.cell_at(point))


class SendTool(Tool):
    def __init__(self, *names: str) -> None:
        self._names = names

    def press(self, session: Session, point: Point, shift: bool) -> None:
        jobs = _jobs_under(session, point)
        if (task := jobs[-1 if shift else 0] if jobs else None) is None:
            session.notices.refuse("There is no job there. Click a site, a workplace, an order, a mark or a pile.")
        elif self._send(session, task.id):
            session.hold(None)

    def _send(self, session: Session, task: int) -> bool:
        first, *others = (SendPawn(name, task) for name in self._names)
        return bool(session.send_all([first, *others])) if others else send_one(session, first)

    def caption(self, hud: Hud, session: Session, point: Point) -> None:
        sim, who, jobs = session.sim, names_in_brief([*self._names]), _jobs_under(session, point)
        text = f"Send {who}: {work.describe_task(sim, jobs[0])}." if jobs else f"Click the job to send {who} to."
        pawn = sim.layout.actor_named.get(who)
        if jobs and isinstance(pawn, Pawn) and (worth := aptitude(sim, jobs[0], pawn)):
            text += f" {worth}."
        text += "".join(f"\nWith Shift: {work.describe_task(sim, other)}." for other in jobs[1:])
        hud.note(text, beside_pointer(point), "topleft")


def _jobs_under(session: Session, point: Point) -> list[AnyTask]:
    """The likeliest to be meant first. Work goes on during tuning, so there that is the post."""
    sim, building = session.sim, session.sim.layout.building_at.get(session.camera.cell_at(point))
    subjects = filter(None, (building.id if building else None, subject_under(session, point)))
    task = next(filter(None, (work.job_at(sim, subject) for subject in subjects)), None)
    if isinstance(task, OrderTask) and (post := work.post_at(sim, task.building)):
        return [post, task] if task.work is OrderKind.MAINTAIN else [task, post]
    return [task] if task else []


class CallTool(Tool):
    """The people list hands its clicks to it too."""

    def __init__(self, task_id: int) -> None:
        self.task_id = task_id

    def press(self, session: Session, point: Point, shift: bool) -> None:
        subject = subject_under(session, point)
        if isinstance(subject, int) and (pawn := session.sim.world.pawns.get(subject)):
            self.call(session, pawn.name)
        else:
            session.notices.refuse("Click a person, on the map or in the list.")

    def call(self, session: Session, pawn_name: str) -> None:
        if send_one(session, SendPawn(pawn_name, self.task_id)) or self.task_id not in session.sim.world.tasks:
            session.board = None
            session.hold(None)

    def caption(self, hud: Hud, session: Session, point: Point) -> None:
        hud.note("Click the person to send.", beside_pointer(point), "topleft")


def send_one(session: Session, command: SendPawn) -> bool:
    """The player is told of a slot that opens unasked, and of whoever makes way."""
    world = session.sim.world
    task = world.tasks.get(command.target) if isinstance(command.target, int) else None
    slots, crew = (task.open_slots, list(task.assignees)) if task else (0, [])
    sent = session.send(command)
    if sent and task and task.open_slots > slots:
        session.notices.confirm(f"A slot was opened for {command.pawn}. Close it, and someone else leaves.", 6)
    elif sent and task and (relieved := [each for each in crew if each not in task.assignees]):
        session.notices.confirm(f"{command.pawn} takes the place of {world.pawns[relieved[0]].name}.", 6)
    return sent
