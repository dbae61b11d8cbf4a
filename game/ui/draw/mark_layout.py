"""Places badges, plaques and marks in the window, out of each other's way, and makes them clickable."""

from collections.abc import Iterable
from functools import partial
from itertools import chain
from typing import NamedTuple

from pygame import Rect, Surface

from game.content.grid import Area
from game.queries import defence
from game.ui.camera import TILE, Camera, Point, area_rect
from game.ui.draw.sprites import Sprite, enlarged, sprite
from game.ui.lettering import Picture, type_scale
from game.ui.session import Session
from game.ui.widgets.hud import Action, Hotspot

BADGE_ROOM = 25
BADGE_PITCH = 14
# Most roofs end about this far above their footprint. A badge stands there, where it hides no hole.
ROOF_HEIGHT = 8
# A plaque moves up out of another's way, but not so far that it loses its site.
MOST_NUDGES = 6

Blit = tuple[Surface, Rect]


class Badge(NamedTuple):
    name: str
    picture: Sprite
    tooltip: str
    about_upkeep: bool


class Badges(NamedTuple):
    building: int
    name: str
    area: Area
    badges: list[Badge]


class Plaque(NamedTuple):
    name: str
    image: Picture
    # In the world.
    foot: Point
    # The mark beside it, if the job is held up.
    mark: str
    subject: int
    tooltip: str


class Mark(NamedTuple):
    name: str
    # In the world.
    centre: Point


class MarkLayout:
    """Where the marks are in the window, at one zoom."""

    def __init__(self, session: Session, marks: Iterable[Badges | Plaque | Mark]) -> None:
        self._session, self._view = session, session.camera.view
        self._zoom, self._scale = session.camera.unit_zoom, session.camera.mark_scale
        self._shift = (0, 0)
        self.blits: list[Blit] = []
        self.hotspots: list[Hotspot] = []
        self._taken: list[Rect] = []
        for death in session.sim.world.chronicle.deaths:
            if death.cell not in session.sim.layout.building_at:
                grave = session.camera.rect_in_window(area_rect(Area(*death.cell)))
                self._add_hotspot(f"grave:{death.name}", grave.inflate(-8, 0), None, defence.epitaph(death))
        for mark in marks:
            if isinstance(mark, Badges):
                self._add_badges(*mark)
            elif isinstance(mark, Plaque):
                self._add_plaque(mark)
            else:
                self.blits.append(_mark(mark.name, self._in_window(*mark.centre), self._scale))

    def follow(self, camera: Camera) -> None:
        if (whole := camera.to_window(self._view.topleft)) != self._shift:
            shift, self._shift = (whole[0] - self._shift[0], whole[1] - self._shift[1]), whole
            for rect in chain((rect for _, rect in self.blits), self._taken):
                rect.move_ip(shift)

    def _in_window(self, x: int, y: int) -> Point:
        return round((x - self._view.x) * self._zoom), round((y - self._view.y) * self._zoom)

    def _add_hotspot(self, name: str, rect: Rect, action: Action | None, tooltip: str) -> None:
        self._taken.append(rect)
        self.hotspots.append(Hotspot(name, rect, action, tooltip, None))

    def _add_badges(self, building: int, name: str, area: Area, badges: list[Badge]) -> None:
        """Side by side on the roof, or one above another on something narrow."""
        x, y = self._in_window(area.x * TILE + area.width * TILE // 2, area.y * TILE - ROOF_HEIGHT)
        for place, each in enumerate(badges):
            shown, pitch = enlarged(each.picture, self._scale), BADGE_PITCH * self._scale
            at = (x, y - place * pitch) if area.width == 1 else (x + pitch * (2 * place + 1 - len(badges)) // 2, y)
            self.blits.append(_placed(each.picture, at, self._scale))
            select = partial(_select, self._session, building, each.about_upkeep)
            self._add_hotspot(f"{each.name}:{name}", shown.bounds.move(at), select, each.tooltip)

    def _add_plaque(self, plaque: Plaque) -> None:
        rect = Rect(0, 0, plaque.image.width, plaque.image.height).move_to(midbottom=self._in_window(*plaque.foot))
        claimed = rect.union(rect.move(-BADGE_ROOM if plaque.mark else 0, 0))
        for _ in range(MOST_NUDGES):
            if claimed.collidelist(self._taken) < 0:
                break
            rect.y = claimed.y = rect.y - rect.height // 2 - 1
        self.blits.append((plaque.image.image, rect))
        if plaque.mark:
            self.blits.append(_mark(plaque.mark, (rect.left - 13, rect.bottom - 2), 2))
        self._add_hotspot(plaque.name, claimed, partial(_select, self._session, plaque.subject, True), plaque.tooltip)


def _select(session: Session, building: int, upkeep_page: bool) -> None:
    session.select(building)
    session.upkeep_page = upkeep_page


def _mark(name: str, at: Point, scale: int) -> Blit:
    return _placed(sprite(f"mark.{name}"), at, scale)


def _placed(picture: Sprite, at: Point, scale: int) -> Blit:
    return enlarged(picture, scale * type_scale()).image, enlarged(picture, scale).bounds.move(at)
