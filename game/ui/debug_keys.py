"""The debug keys. This one table drives both the keys and their legend."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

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
from game.commands.labour import OpenSlotEverywhere
from game.content.grid import Cell
from game.model.places import Building
from game.queries import defence, upkeep
from game.ui.session import Board, Session

WEAR_STEP = 0.1


class DebugKey(NamedTuple):
    key: int
    description: str
    # Given the cell under the pointer.
    command: Callable[[Session, Cell], object]
    always: bool = False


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
    session.notices.refuse(f"B spawns: {session.sim.content.monsters[session.debug_monster].label}")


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


DEBUG_KEYS = (
    DebugKey(
        pygame.K_o, "Open a slot on every site and workplace", lambda s, _: s.send(OpenSlotEverywhere()), always=True
    ),
    DebugKey(pygame.K_p, "Add a pawn at the pointer", lambda s, cell: s.send(AddPawn(cell))),
    DebugKey(pygame.K_BACKSPACE, "Remove the selected pawn", partial(_on_selected_pawn, RemovePawn)),
    DebugKey(pygame.K_v, "Promote the selected pawn", _promote),
    DebugKey(pygame.K_i, "Give wares at the pointer", lambda s, cell: s.send(GiveWares(cell))),
    DebugKey(pygame.K_b, "Spawn a monster at the pointer", lambda s, cell: s.send(SpawnMonster(s.debug_monster, cell))),
    DebugKey(pygame.K_SEMICOLON, "Choose the next kind of monster", _next_monster),
    DebugKey(pygame.K_QUOTE, "Add a soldier at the pointer", _add_soldier),
    DebugKey(pygame.K_F11, "Call the next raid", lambda s, _: s.send(CallRaid())),
    DebugKey(pygame.K_F12, "Heal everyone", lambda s, _: s.send(HealEveryone())),
    DebugKey(
        pygame.K_END, "Break the selected building", partial(_on_selected_building, lambda each: Damage(each.name))
    ),
    DebugKey(pygame.K_9, "Step its wear down", partial(_on_selected_building, partial(_step_wear, -WEAR_STEP))),
    DebugKey(pygame.K_0, "Step its wear up", partial(_on_selected_building, partial(_step_wear, WEAR_STEP))),
    DebugKey(pygame.K_BACKQUOTE, "Call a storm", lambda s, _: s.send(CallStorm())),
    DebugKey(pygame.K_BACKSLASH, "Turn the dials", lambda s, _: setattr(s, "board", Board.DIALS)),
    DebugKey(pygame.K_HOME, "Skip to dusk", lambda s, _: s.send(SkipToDusk())),
    DebugKey(pygame.K_INSERT, "Skip to the next season", lambda s, _: s.send(SkipToSeason())),
    DebugKey(pygame.K_8, "Reload the map, and begin again", lambda s, _: s.reload_map()),
    DebugKey(pygame.K_SLASH, "Pause, and step one tick", _step_once),
)
