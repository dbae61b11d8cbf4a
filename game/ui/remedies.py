"""What a click on a remedy does."""

from functools import partial
from typing import assert_never

from game.commands.building import Cancel, Gather, GatherNearest
from game.commands.colony import Pause, SetStockTarget
from game.commands.defence import SetMuster
from game.commands.labour import Pin, SetPriority, SetSlots
from game.commands.upkeep import FileOrder, SetStandingOrder
from game.model.upkeep import StandingOrder
from game.queries import remedies, work
from game.queries.remedies import Remedy
from game.ui.keys import Key
from game.ui.session import Board, Session
from game.ui.tools.area import AreaTool
from game.ui.tools.place import PlaceTool
from game.ui.widgets.button import Button, Look


def remedy_button(session: Session, remedy: Remedy, name: str = "remedy", key: Key | None = None) -> Button:
    tooltip = "Then click where it should go." if isinstance(remedy, remedies.Build | remedies.ClearAWay) else "Do it."
    return Button(name, remedy.label, partial(_apply, session, remedy), tooltip, key, Look.GO)


def _apply(session: Session, remedy: Remedy) -> None:
    match remedy:
        case remedies.Build():
            session.board, session.build_group = None, session.sim.content.buildings[remedy.kind].group
            session.hold(PlaceTool(remedy.kind))
        case remedies.GatherByHand():
            if session.send(GatherNearest(remedy.ware, remedy.near, remedy.count)):
                session.look_at(work.newest_mark(session.sim) or remedy.near)
        case remedies.ClearAWay():
            session.look_at(remedy.cell)
            session.hold(AreaTool(Gather))
        case remedies.Resume():
            session.send(Pause(remedy.building, False))
        case remedies.Hurry():
            session.send(SetPriority(remedy.task, remedy.priority))
        case remedies.OpenSlot():
            if task := session.sim.world.tasks.get(remedy.task):
                session.send(SetSlots(task.id, task.open_slots + 1))
        case remedies.RaiseTarget():
            session.send(SetStockTarget(remedy.ware, remedy.count))
        case remedies.Unpin():
            session.send(Pin(remedy.pawn, False))
        case remedies.CallOff():
            session.send(Cancel(remedy.task))
        case remedies.Mend():
            for name in remedy.buildings:
                session.send(FileOrder(name, priority=remedy.priority))
        case remedies.StandBy():
            for kind in StandingOrder:
                session.send(SetStandingOrder(kind))
        case remedies.Muster():
            session.send(SetMuster(remedy.building))
        case remedies.Recruit():
            session.board = Board.PEOPLE
        case _:
            assert_never(remedy)
