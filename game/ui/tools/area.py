"""Tools that act on a clicked thing or a dragged box: gather, mend, demolish and cancel."""

from collections import Counter

from game.commands.building import AreaCommand, CancelArea, DemolishArea, Gather
from game.commands.upkeep import OrderArea
from game.content.grid import Area, Cell
from game.queries import land, upkeep, work
from game.queries.wording import counted, listed, span, wares_in_words
from game.ui.camera import Point
from game.ui.draw.overlays import draw_box
from game.ui.session import Session
from game.ui.tools.select import subject_under
from game.ui.tools.tool import Tool, beside_pointer
from game.ui.widgets.hud import Hud


class AreaTool(Tool):
    def __init__(self, command: type[AreaCommand]) -> None:
        self.name, self._kind = command.verb(), command
        self._dragging_from: Cell | None = None

    def press(self, session: Session, point: Point, shift: bool) -> None:
        self._dragging_from = session.camera.cell_at(point)

    def release(self, session: Session, point: Point) -> None:
        if self._dragging_from:
            session.send(self._command(session, point))
            self._dragging_from = None

    def outline(self, hud: Hud, session: Session, point: Point) -> None:
        command = self._command(session, point)
        draw_box(hud, session, Area.between(command.at, command.to or command.at))

    def caption(self, hud: Hud, session: Session, point: Point) -> None:
        effect = _effect(session, self._command(session, point))
        hud.note(effect or "Click, or drag a box.", beside_pointer(point), "topleft")

    def _command(self, session: Session, point: Point) -> AreaCommand:
        cell = session.camera.cell_at(point)
        if self._dragging_from not in (None, cell):
            return self._kind(self._dragging_from or cell, cell)
        # A click on a crown or a roof means the tree or building, not the ground behind it.
        subject = subject_under(session, point)
        if isinstance(subject, tuple):
            return self._kind(subject)
        building = session.sim.world.buildings.get(subject) if subject else None
        return self._kind(building.area.centre if building else cell)


def _effect(session: Session, command: AreaCommand) -> str:
    match command:
        case Gather():
            return _gathering(session, command)
        case OrderArea():
            return _orders(session, command)
        case DemolishArea():
            verb, count = "Demolish", len(command.buildings(session.sim))
        case CancelArea():
            verb, count = "Cancel", len(command.jobs(session.sim))
    return f"{verb} {count}" if count else ""


def _gathering(session: Session, command: Gather) -> str:
    sim, cells = session.sim, command.cells(session.sim)
    found = Counter(sim.content.gatherables[feature] for cell in cells if (feature := land.gatherable_at(sim, cell)))
    if not found:
        return ""
    marks = listed(counted(count, kind.label.lower(), kind.plural) for kind, count in found.items())
    wares = sum((Counter({kind.ware: kind.count * count}) for kind, count in found.items()), Counter[str]())
    hands = counted(len(cells), "idle person", "idle people")
    return f"Gather {marks}, for {wares_in_words(sim.content, wares)}.\nIt takes up to {hands}."


def _orders(session: Session, command: OrderArea) -> str:
    offers = [upkeep.offers(session.sim, each)[0] for each in command.buildings(session.sim)]
    kinds, cost = (
        Counter(offer.kind for offer in offers),
        sum((Counter(offer.materials) for offer in offers), Counter()),
    )
    what = ", ".join(f"{work.ORDER_VERBS[kind].lower()} {count}" for kind, count in kinds.items()).capitalize()
    labour = span(sum(offer.work_ticks for offer in offers))
    return what and f"{what}, for {wares_in_words(session.sim.content, cost, labour)} of work"
