"""A fighter's health, as a bar of pips that lies level or stands upright."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.model.actors import Monster, Pawn
from game.ui import theme
from game.ui.camera import Point
from game.ui.lettering import Picture
from game.ui.session import Session
from game.ui.widgets.canvas import Canvas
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
    most, friend = session.sim.stats_of(actor).health, isinstance(actor, Pawn)
    hud.blit(_bar(most, actor.health, due, friend, rect.size, hud.scale), rect)


@lru_cache(maxsize=256)
def _bar(most: int, health: int, due: int, friend: bool, size: Point, scale: float) -> Picture:
    worth, count, per_row, _, breadth = pips_for(most, 0)
    left, after = (-(-points // worth) for points in (health, health - due))
    canvas, (width, height) = Canvas.off_screen(size), size
    upright = height != breadth
    pitch = ((height if upright else width) - 3) // per_row
    canvas.surface.fill(theme.INK)
    # A foe's are white, since its ring is pink, and so is a slime.
    for pip in range(count):
        color = (
            theme.DEEP_SLATE if pip >= left else theme.EMBER if pip >= after else theme.LEAF if friend else theme.WHITE
        )
        along, across = 2 + pip % per_row * pitch, 2 + pip // per_row * ROW
        if upright:
            canvas.fill(color, (across, height - along - pitch + 1, ROW - 1, pitch - 1))
        else:
            canvas.fill(color, (along, across, pitch - 1, ROW - 1))
    return canvas.as_picture()
