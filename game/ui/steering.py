"""Moving the view: by keys, the wheel, a drag, the window's edges, or after a pawn."""

import pygame
from pygame import Vector2

from game.ui.camera import Point
from game.ui.draw.actors import position_of
from game.ui.keys import Key
from game.ui.session import Session
from game.ui.widgets.hud import Hud

PAN_UNITS_PER_SECOND = 900
PAN_KEYS = {Key.PAN_UP: (0, -1), Key.PAN_DOWN: (0, 1), Key.PAN_LEFT: (-1, 0), Key.PAN_RIGHT: (1, 0)}
ZOOM_KEYS = {Key.ZOOM_OUT: -1, Key.ZOOM_IN: 1}
EDGE = 4


class Steering:
    def __init__(self) -> None:
        # By the key that is held. Tracked from events alone, so that posted events behave as real ones do.
        self._headings: dict[int, Point] = {}
        self._dragging = False
        self._pointer_has_left = False
        # A panel or a fight may have drawn the view aside. So may whatever a loaded game was showing.
        self._drawn_aside = True

    def handle(self, event: pygame.Event, hud: Hud, session: Session) -> None:
        camera = session.camera
        for key in hud.pressed(event):
            if key in PAN_KEYS:
                self._headings[event.key] = PAN_KEYS[key]
            elif key in ZOOM_KEYS:
                camera.zoom_at(hud.pointer_or_middle, ZOOM_KEYS[key])
        match event.type:
            case pygame.KEYUP:
                self._headings.pop(event.key, None)
            case pygame.MOUSEWHEEL:
                camera.zoom_at(hud.pointer, (event.y > 0) - (event.y < 0))
            case pygame.MOUSEMOTION:
                self._pointer_has_left = False
                self._pan(session, -Vector2(event.rel) / hud.scale if self._dragging else Vector2())
            case pygame.WINDOWLEAVE:
                self._pointer_has_left = True
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_MIDDLE:
                self._dragging = event.type == pygame.MOUSEBUTTONDOWN

    def update(self, seconds: float, hud: Hud, session: Session) -> None:
        heading = sum(map(Vector2, self._headings.values()), Vector2())
        if session.settings.edge_scrolling and not (self._pointer_has_left or hud.keyed):
            heading += _past_the_edges(hud)
        if heading:
            self._pan(session, heading.normalize() * PAN_UNITS_PER_SECOND * seconds)
        if (
            session.following
            and isinstance(session.selected, int)
            and (pawn := session.sim.world.pawns.get(session.selected))
        ):
            session.camera.glide_to(Vector2(position_of(pawn, session.scene.motions, session.drawn_tick)))
        aside = bool(session.selected or session.many or session.sim.world.encounter)
        if self._drawn_aside and not aside:
            session.camera.recentre()
        self._drawn_aside = aside
        session.camera.update(hud.surface.size, seconds)

    def let_go(self) -> None:
        self._headings.clear()
        self._dragging, self._pointer_has_left = False, True

    def _pan(self, session: Session, units: Vector2) -> None:
        if units:
            session.following = False
            session.camera.pan(units)


def _past_the_edges(hud: Hud) -> Vector2:
    (x, y), inside = hud.pointer, hud.rect.inflate(-2 * EDGE, -2 * EDGE)
    if not hud.rect.collidepoint(x, y):
        return Vector2()
    return Vector2((x >= inside.right) - (x < inside.left), (y >= inside.bottom) - (y < inside.top))
