"""A monster's rank, or a skull for whoever would fall, over the right end of the health bar."""

from pygame import Rect, Vector2

from game.model.actors import Monster, Pawn
from game.ui import theme
from game.ui.session import Session
from game.ui.widgets.hud import Hud

CHEVRON, CHEVRON_PITCH = ((6, 0), (12, 5), (12, 10), (6, 5), (0, 10), (0, 5)), 6


def draw_insignia(hud: Hud, session: Session, actor: Pawn | Monster, bar: Rect) -> None:
    if isinstance(actor, Pawn):
        if session.command_post.damage_due(actor) >= actor.health > 0:
            hud.box(tag := Rect(0, 0, 17, 18).move_to(right=bar.right, bottom=bar.top), theme.CRIMSON)
            hud.icon("icon.skull", tag.center, scale=1)
        return
    for stripe in range(actor.rank):
        chevron = [Vector2(bar.right - 13, bar.top - 11 - CHEVRON_PITCH * stripe) + corner for corner in CHEVRON]
        hud.polygon(theme.GOLD, chevron)
        hud.polygon(theme.INK, chevron, 1)
