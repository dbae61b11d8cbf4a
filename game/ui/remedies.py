"""What a click on a remedy does."""

from functools import partial
from typing import assert_never

from game.bot.siting import best_site
from game.commands.building import Cancel, Gather, GatherNearest
from game.commands.colony import Pause, SetFuel, SetStockTarget
from game.commands.defence import Discharge, SetMuster
from game.commands.labour import Pin, SendPawn, SetPriority, SetSlots
from game.commands.upkeep import FileOrder, LetBe, SetStandingOrder
from game.model.tasks import WorkTask
from game.model.upkeep import StandingOrder
from game.queries import goods, remedies, work
from game.queries.bridges import gaps_between
from game.queries.remedies import Remedy
from game.queries.survey import outing_of
from game.ui.keys import Key
from game.ui.session import Board, Session
from game.ui.tools.area import AreaTool
from game.ui.tools.place import PlaceTool
from game.ui.tools.select import send_one
from game.ui.widgets.button import Button, Look

_TOOLTIPS: dict[type, str] = {
    remedies.Build: "Then click where it should go.",
    remedies.Span: "Marks the water that still lacks a bridge. Then drag one over it.",
    remedies.ClearAWay: "Then drag a box over what is in the way.",
    remedies.GatherByHand: "Marks the nearest, at High. It is slow, but needs no building.",
    remedies.Hurry: "It then takes hands and goods from work of a lower priority.",
    remedies.OpenSlot: "One more worker goes there. Its panel says who.",
    remedies.BurnInstead: "It goes back to the other fuel only when this one runs out.",
    remedies.RaiseTarget: "Work goes on until there is that much in stock.",
    remedies.Resume: "Its posts open again.",
    remedies.Halt: "Its guards go to train. Resume it before a raid: that day's alert offers to.",
    remedies.Unpin: "They go wherever they are needed most.",
    remedies.StandDown: "They give their arms back, and go to work.",
    remedies.Send: "They are pinned there, until you unpin them.",
    remedies.CallOff: "Nothing is lost: what was delivered is put on the ground.",
    remedies.Mend: "Files the order. The Orders board lists it.",
    remedies.Ignore: "This alert and standing orders pass them by. You can still give an order in a building's panel.",
    remedies.StandBy: "From now on, what breaks is repaired and what is worn is tuned.",
    remedies.Muster: "The Warden and the soldiers gather there for a raid.",
    remedies.SaveGoal: "They were tried on a copy of the game, played ahead. Any other order can change the result.",
    remedies.Recruit: "Opens the People board. Click Soldier or Militia beside whoever can be spared.",
}


def remedy_button(session: Session, remedy: Remedy, name: str = "remedy", key: Key | None = None) -> Button:
    look = Look.PLAIN if isinstance(remedy, remedies.Ignore) or _is_only_an_option(remedy) else Look.GO
    return Button(
        name,
        remedy.label,
        partial(_apply, session, remedy),
        _TOOLTIPS[type(remedy)] + _caution(session, remedy),
        key,
        look,
    )


def _caution(session: Session, remedy: Remedy) -> str:
    task = session.sim.world.tasks.get(remedy.task) if isinstance(remedy, remedies.Hurry | remedies.OpenSlot) else None
    fuel = goods.fuel_used_by(session.sim, task) if isinstance(task, WorkTask) else None
    return f" It uses up {fuel}, of which only tonight's are kept for the beacon." if fuel else ""


def _is_only_an_option(remedy: Remedy) -> bool:
    """Green would urge the player to heap up what there is plenty of."""
    return isinstance(remedy, remedies.RaiseTarget) and not remedy.needed


def _apply(session: Session, remedy: Remedy) -> None:
    match remedy:
        case remedies.Build():
            _hold_over_a_good_place(session, remedy.kind)
        case remedies.Span():
            gaps = gaps_between(session.sim, remedy.start, remedy.end)
            session.board, session.build_group = None, session.sim.content.buildings[remedy.kind].group
            session.look_at(gaps[0] if gaps else remedy.end)
            session.hold(PlaceTool(remedy.kind, suggested=gaps))
        case remedies.GatherByHand():
            if session.send(GatherNearest(remedy.ware, remedy.near, remedy.count)):
                session.look_at(work.newest_mark(session.sim) or remedy.near)
        case remedies.ClearAWay():
            session.look_at(remedy.cell)
            session.hold(AreaTool(Gather))
        case remedies.Resume() | remedies.Halt():
            session.send(Pause(remedy.building, isinstance(remedy, remedies.Halt)))
        case remedies.Hurry():
            session.send(SetPriority(remedy.task, remedy.priority))
        case remedies.OpenSlot():
            if task := session.sim.world.tasks.get(remedy.task):
                session.send(SetSlots(task.id, task.open_slots + 1))
                if remedy.priority:
                    session.send(SetPriority(task.id, remedy.priority))
        case remedies.BurnInstead():
            session.send(SetFuel(remedy.light, remedy.ware))
        case remedies.RaiseTarget():
            session.send(SetStockTarget(remedy.ware, remedy.count))
        case remedies.Unpin():
            session.send(Pin(remedy.pawn, False))
        case remedies.StandDown():
            session.send(Discharge(remedy.pawn))
        case remedies.Send():
            send_one(session, SendPawn(remedy.pawn, remedy.task))
        case remedies.CallOff():
            session.send(Cancel(remedy.task))
        case remedies.Mend():
            for name in remedy.buildings:
                session.send(FileOrder(name, priority=remedy.priority))
        case remedies.Ignore():
            for name in remedy.buildings:
                session.send(LetBe(name))
        case remedies.StandBy():
            for kind in StandingOrder:
                session.send(SetStandingOrder(kind))
        case remedies.Muster():
            session.send(SetMuster(remedy.building))
        case remedies.Recruit():
            session.board = Board.PEOPLE
        case remedies.SaveGoal():
            for order in session.look_ahead.orders_to_save(remedy.goal):
                session.send(order)
        case _:
            assert_never(remedy)


def _hold_over_a_good_place(session: Session, name: str) -> None:
    """One is marked only for what works the land, where the place makes the yield."""
    kind = session.sim.content.buildings[name]
    session.board, session.build_group = None, kind.group
    if outing_of(kind) and (site := best_site(session.sim, name)):
        footprint = kind.footprint(site.at, site.facing)
        session.look_at(footprint.centre)
        session.hold(PlaceTool(name, site.facing, [*footprint.cells()]))
    else:
        session.hold(PlaceTool(name))
