"""A fighter's health, as pips underfoot."""

from pygame import Rect, Vector2

from game.model.actors import Monster, Pawn
from game.ui import theme
from game.ui.camera import TILE
from game.ui.draw.actors import perch_of, position_of
from game.ui.session import Session
from game.ui.widgets.hud import Hud

MOST_PIPS_IN_A_ROW = 15


def draw_health(hud: Hud, session: Session, actor: Pawn | Monster) -> None:
    """What the monsters' intents would take is in orange."""
    sim, most = session.sim, session.sim.stats_of(actor).health
    feet = perch_of(sim, actor) or position_of(actor, session.scene.motions, session.drawn_tick)
    x, y = session.camera.to_window(Vector2(0, 1) + feet)
    due = session.command_post.damage_due(actor) if isinstance(actor, Pawn) else 0
    room = int((TILE if not perch_of(sim, actor) else TILE // 2) * session.camera.unit_zoom) - 2
    # A king's pips stand for several points each.
    worth = -(-most // (2 * MOST_PIPS_IN_A_ROW))
    most, left, after = (-(-points // worth) for points in (most, actor.health, actor.health - due))
    rows = -(-most // MOST_PIPS_IN_A_ROW)
    per_row = -(-most // rows)
    pitch = max(3, min(7, room // per_row))
    rect = Rect(x - (pitch * per_row + 3) // 2, y, pitch * per_row + 3, 3 + 7 * rows)
    hud.fill(theme.INK, rect)
    for pip in range(most):
        color = theme.LEAF if isinstance(actor, Pawn) else theme.PINK
        color = theme.DEEP_SLATE if pip >= left else theme.EMBER if pip >= after else color
        hud.fill(color, (rect.x + 2 + pip % per_row * pitch, y + 2 + pip // per_row * 7, pitch - 1, 6))
    for stripe in range(actor.rank if isinstance(actor, Monster) else 0):
        tip = Vector2(rect.left - 7, rect.bottom - 10 - 6 * stripe)
        chevron = [tip + corner for corner in ((0, 0), (6, 5), (6, 10), (0, 5), (-6, 10), (-6, 5))]
        hud.polygon(theme.GOLD, chevron)
        hud.polygon(theme.INK, chevron, 1)
    if due >= actor.health > 0:
        hud.icon("icon.skull", (rect.right + 12, rect.centery))
