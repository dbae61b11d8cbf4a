"""The keyboard's cursor on the map. While it is in use, the pointer is wherever its cell is."""

from pygame import Rect, Vector2

from game.content.grid import Area
from game.ui import floater, theme
from game.ui.camera import area_rect, cell_centre
from game.ui.session import Session
from game.ui.widgets.hud import Hud

# The view follows, to keep it out from under the HUD.
CLEAR_LEFT, CLEAR_TOP, CLEAR_RIGHT, CLEAR_BOTTOM = 360, 160, floater.WIDTH + 10, 180


def step_cursor(session: Session, hud: Hud, step: tuple[int, int]) -> None:
    """From where it is, else from the pointer if that is on the map, else from the middle of the view."""
    on_map = hud.rect.collidepoint(hud.pointer) and not hud.hotspot_at(hud.pointer)
    x, y = (
        session.cursor
        if hud.keyed and session.cursor
        else session.camera.cell_at(hud.pointer if on_map else hud.rect.center)
    )
    session.cursor, hud.keyed = session.sim.world.bounds.nearest_to((x + step[0], y + step[1])), True
    left = 40 if session.sim.world.encounter else CLEAR_LEFT
    clear = Rect(left, CLEAR_TOP, hud.rect.width - left - CLEAR_RIGHT, hud.rect.height - CLEAR_TOP - CLEAR_BOTTOM)
    point = session.camera.to_window(cell_centre(session.cursor))
    if not clear.collidepoint(point):
        session.camera.pan(Vector2(point) - Rect(point, (0, 0)).clamp(clear).topleft)
    follow_cursor(session, hud)


def follow_cursor(session: Session, hud: Hud) -> None:
    if hud.keyed and session.cursor and not session.board:
        hud.pointer = session.camera.to_window(cell_centre(session.cursor))


def draw_cursor(hud: Hud, session: Session) -> None:
    if hud.keyed and session.cursor:
        frame = session.camera.rect_in_window(area_rect(Area(*session.cursor)))
        hud.rectangle(theme.INK, frame.inflate(4, 4), 5)
        hud.rectangle(theme.WHITE, frame.inflate(2, 2), 3)
