"""The debug keys. This one table drives both the keys and their legend."""

from collections.abc import Callable
from functools import partial

from game.commands.command import Command
from game.commands.debug import (
    AddPawn,
    CallRaid,
    CallStorm,
    Damage,
    GiveWares,
    HealEveryone,
    LevelUp,
    Promote,
    RemovePawn,
    SetWear,
    SkipToDusk,
    SkipToSeason,
    SpawnMonster,
)
from game.content.grid import Cell
from game.model.places import Building
from game.queries import defence, upkeep
from game.ui.keymap import key_name
from game.ui.keys import Key
from game.ui.session import Board, Session

WEAR_STEP = 0.1


def _on_selected_pawn(command: Callable[[str], Command], session: Session, _: Cell) -> None:
    if isinstance(session.selected, int) and (pawn := session.sim.world.pawns.get(session.selected)):
        session.send(command(pawn.name))
    else:
        session.notices.refuse("Select a pawn first.")


def _on_selected_building(command: Callable[[Building], Command], session: Session, _: Cell) -> None:
    if isinstance(session.selected, int) and (building := session.sim.world.buildings.get(session.selected)):
        session.send(command(building))
    else:
        session.notices.refuse("Select a building first.")


def _step_wear(change: float, building: Building) -> Command:
    return SetWear(building.name, max(0, min(upkeep.wear_of(building) + change, 1)))


def _promote(session: Session, cell: Cell) -> None:
    warden = defence.warden_of(session.sim)
    _on_selected_pawn((lambda _: LevelUp()) if warden and session.selected == warden.id else Promote, session, cell)


def _next_monster(session: Session, _: Cell) -> None:
    kinds = list(session.sim.content.monsters)
    session.debug_monster = kinds[(kinds.index(session.debug_monster) + 1) % len(kinds)]
    label = session.sim.content.monsters[session.debug_monster].label
    session.notices.refuse(f"{key_name(session.settings, Key.SPAWN)} spawns: {label}")


def _add_soldier(session: Session, cell: Cell) -> None:
    """With each weapon in turn."""
    weapons, soldiers = (
        list(session.sim.content.weapons),
        sum(bool(each.weapon) for each in session.sim.world.pawns.values()),
    )
    session.send(AddPawn(cell, weapons[soldiers % len(weapons)]))


def _step_once(session: Session, _: Cell) -> None:
    session.pace.paused = True
    session.step()


# Each is given the cell under the pointer.
DEBUG_KEYS: dict[Key, Callable[[Session, Cell], object]] = {
    Key.ADD_PAWN: lambda s, cell: s.send(AddPawn(cell)),
    Key.REMOVE_PAWN: partial(_on_selected_pawn, RemovePawn),
    Key.PROMOTE: _promote,
    Key.GIVE_WARES: lambda s, cell: s.send(GiveWares(cell)),
    Key.SPAWN: lambda s, cell: s.send(SpawnMonster(s.debug_monster, cell)),
    Key.NEXT_MONSTER: _next_monster,
    Key.ADD_SOLDIER: _add_soldier,
    Key.CALL_RAID: lambda s, _: s.send(CallRaid()),
    Key.HEAL: lambda s, _: s.send(HealEveryone()),
    Key.BREAK: partial(_on_selected_building, lambda each: Damage(each.name)),
    Key.LESS_WEAR: partial(_on_selected_building, partial(_step_wear, -WEAR_STEP)),
    Key.MORE_WEAR: partial(_on_selected_building, partial(_step_wear, WEAR_STEP)),
    Key.CALL_STORM: lambda s, _: s.send(CallStorm()),
    Key.DIALS: lambda s, _: setattr(s, "board", Board.DIALS),
    Key.SKIP_TO_DUSK: lambda s, _: s.send(SkipToDusk()),
    Key.SKIP_SEASON: lambda s, _: s.send(SkipToSeason()),
    Key.RELOAD_MAP: lambda s, _: s.reload_map(),
    Key.STEP: _step_once,
}
