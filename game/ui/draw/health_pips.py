"""A fighter's health, as a level bar. It is cut into pips where there is room for one to a point."""

from functools import lru_cache

from pygame import Rect

from game.model.actors import Monster, Pawn
from game.ui import theme
from game.ui.camera import Point
from game.ui.lettering import Picture
from game.ui.session import Session
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.hud import Hud

NARROWEST_PIP = 2.5


def draw_health(hud: Hud, session: Session, actor: Pawn | Monster, rect: Rect) -> None:
    """What the monsters' intents would take is in orange."""
    due = session.command_post.damage_due(actor) if isinstance(actor, Pawn) else 0
    most, friend = session.sim.stats_of(actor).health, isinstance(actor, Pawn)
    hud.blit(_bar(most, actor.health, due, friend, rect.size, hud.scale), rect)


@lru_cache(maxsize=256)
def _bar(most: int, health: int, due: int, friend: bool, size: Point, scale: float) -> Picture:
    canvas = Canvas.off_screen(size)
    canvas.surface.fill(theme.INK)
    room = canvas.rect.inflate(-4, -4)

    def reach(points: int) -> int:
        """Rounded up, so that a last point shows."""
        return -(-room.width * max(0, points) // most)

    # A foe's is white, since its ring is pink, and so is a slime.
    sound = theme.LEAF if friend else theme.WHITE
    for color, points in ((theme.DEEP_SLATE, most), (theme.EMBER, health), (sound, health - due)):
        canvas.fill(color, room.move_to(width=reach(points)))
    for point in range(1, most) if room.width >= NARROWEST_PIP * most else ():
        canvas.fill(theme.INK, (room.x + reach(point) - 1, room.y, 1, room.height))
    return canvas.as_picture()
