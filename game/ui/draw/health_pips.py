"""A fighter's health, as a bar of pips that lies level or stands upright."""

from typing import NamedTuple

from pygame import Rect

from game.model.actors import Monster, Pawn
from game.ui import theme
from game.ui.session import Session
from game.ui.widgets.hud import Hud

MOST_PIPS_IN_A_ROW = 15
ROW = 7


class Pips(NamedTuple):
    # A king's pips stand for several points each.
    worth: int
    count_in_all: int
    per_row: int
    length: int
    breadth: int


def pips_for(health: int, room: int) -> Pips:
    worth = -(-health // (2 * MOST_PIPS_IN_A_ROW))
    count = -(-health // worth)
    rows = -(-count // MOST_PIPS_IN_A_ROW)
    per_row = -(-count // rows)
    return Pips(worth, count, per_row, max(3, min(7, room // per_row)) * per_row + 3, 3 + ROW * rows)


def draw_health(hud: Hud, session: Session, actor: Pawn | Monster, rect: Rect) -> None:
    """What the monsters' intents would take is in orange. An upright bar empties from the top."""
    due = session.command_post.damage_due(actor) if isinstance(actor, Pawn) else 0
    worth, count, per_row, _, breadth = pips_for(session.sim.stats_of(actor).health, 0)
    left, after = (-(-points // worth) for points in (actor.health, actor.health - due))
    upright = rect.height != breadth
    pitch = ((rect.height if upright else rect.width) - 3) // per_row
    hud.fill(theme.INK, rect)
    for pip in range(count):
        color = theme.LEAF if isinstance(actor, Pawn) else theme.PINK
        color = theme.DEEP_SLATE if pip >= left else theme.EMBER if pip >= after else color
        along, across = 2 + pip % per_row * pitch, 2 + pip // per_row * ROW
        if upright:
            hud.fill(color, (rect.x + across, rect.bottom - along - pitch + 1, ROW - 1, pitch - 1))
        else:
            hud.fill(color, (rect.x + along, rect.y + across, pitch - 1, ROW - 1))
