"""The debug keys. This one table drives both the keys and their legend."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.commands.command import Command
from game.commands.debug import AddPawn, GiveWares, Promote, RemovePawn, SkipToDusk, SkipToSeason, SpawnMonster
from game.commands.labour import OpenSlotEverywhere
from game.content.grid import Cell
from game.ui.session import Session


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


def _step_once(session: Session, _: Cell) -> None:
    session.pace.paused = True
    session.step()


DEBUG_KEYS = (
    DebugKey(
        pygame.K_o, "Open a slot on every site and workplace", lambda s, _: s.send(OpenSlotEverywhere()), always=True
    ),
    DebugKey(pygame.K_p, "Add a pawn at the pointer", lambda s, cell: s.send(AddPawn(cell))),
    DebugKey(pygame.K_u, "Remove the selected pawn", partial(_on_selected_pawn, RemovePawn)),
    DebugKey(pygame.K_v, "Promote the selected pawn", partial(_on_selected_pawn, Promote)),
    DebugKey(pygame.K_i, "Give wares at the pointer", lambda s, cell: s.send(GiveWares(cell))),
    DebugKey(pygame.K_b, "Spawn a bat at the pointer", lambda s, cell: s.send(SpawnMonster("vampire_bat", cell))),
    DebugKey(pygame.K_m, "Spawn a slime at the pointer", lambda s, cell: s.send(SpawnMonster("pink_slime", cell))),
    DebugKey(pygame.K_n, "Skip to dusk", lambda s, _: s.send(SkipToDusk())),
    DebugKey(pygame.K_F4, "Skip to the next season", lambda s, _: s.send(SkipToSeason())),
    DebugKey(pygame.K_t, "Pause, and step one tick", _step_once),
)
