"""The debug keys. This one table drives both the keys and their legend."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.commands.debug import AddPawn, GiveWares, RemovePawn, SkipToDusk, SpawnMonster
from game.commands.labour import OpenSlotEverywhere
from game.content.grid import Cell
from game.ui.session import Session


class DebugKey(NamedTuple):
    key: int
    description: str
    # Given the cell under the pointer.
    command: Callable[[Session, Cell], object]
    always: bool = False


def _remove_selected(session: Session, _: Cell) -> None:
    if isinstance(session.selected, int) and (pawn := session.sim.world.pawns.get(session.selected)):
        session.send(RemovePawn(pawn.name))
    else:
        session.notices.refuse("Select a pawn first.")


def _step_once(session: Session, _: Cell) -> None:
    session.pace.paused = True
    session.step()


DEBUG_KEYS = (
    DebugKey(pygame.K_o, "Open a slot on every site", lambda s, _: s.send(OpenSlotEverywhere()), always=True),
    DebugKey(pygame.K_p, "Add a pawn at the pointer", lambda s, cell: s.send(AddPawn(cell))),
    DebugKey(pygame.K_u, "Remove the selected pawn", _remove_selected),
    DebugKey(pygame.K_i, "Give wares at the pointer", lambda s, cell: s.send(GiveWares(cell))),
    DebugKey(pygame.K_b, "Spawn a bat at the pointer", lambda s, cell: s.send(SpawnMonster("vampire_bat", cell))),
    DebugKey(pygame.K_m, "Spawn a slime at the pointer", lambda s, cell: s.send(SpawnMonster("pink_slime", cell))),
    DebugKey(pygame.K_n, "Skip to dusk", lambda s, _: s.send(SkipToDusk())),
    DebugKey(pygame.K_t, "Pause, and step one tick", _step_once),
)
