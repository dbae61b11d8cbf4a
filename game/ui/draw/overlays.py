"""What is drawn over the map at full resolution: brackets, ranges, hunger and sleep."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from game.content.definitions import BuildingKind
from game.content.grid import Area
from game.model.places import Building
from game.queries import land, work
from game.ui import theme
from game.ui.camera import Point, area_rect
from game.ui.draw.actors import position_of
from game.ui.draw.harvest import draw_harvest
from game.ui.draw.sprites import sprite
from game.ui.draw.vicinity import roughly, within
from game.ui.latest import Latest
from game.ui.session import Session
from game.ui.widgets.hud import Hud


class Overlays:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._hungry: Latest[NDArray[np.int64]] = Latest()
        self._asleep: Latest[list[Point]] = Latest()

    def draw(self, hud: Hud) -> None:
        session = self._session
        if not session.sim.world.encounter:
            _selection(hud, session)
            if post := session.sim.world.buildings.get(session.sim.world.muster or 0):
                hud.icon("icon.flag", session.camera.to_window(area_rect(post.area).bottomright))
        # From afar they would be as large as the houses, and in a fight they would be taken for a part of it.
        if session.camera.shrink == 1 and not session.sim.world.encounter:
            self._draw_sleep(hud)
        self._draw_hunger(hud)

    def _draw_hunger(self, hud: Hud) -> None:
        session, placed = self._session, self._session.scene.placed
        if len(hungry := self._hungry.get(session.beat(2), self._find_hungry)):
            shown = placed.actor & np.isin(placed.owner, hungry)
            self._mark(hud, "mark.hungry", zip(placed.x[shown].tolist(), placed.y[shown].tolist(), strict=True), 20)

    def _draw_sleep(self, hud: Hud) -> None:
        session = self._session
        roofs = self._asleep.get((session.beat(2, 1), roughly(session.camera.view)), self._find_sleepers)
        self._mark(hud, "mark.sleep", roofs, int(session.scene.motions.idle_seconds * 2) % 3)

    def _mark(self, hud: Hud, name: str, positions: Iterable[Point], lift: int) -> None:
        camera = self._session.camera
        shown, zoom, (left, top, _, _) = hud.crisp(sprite(name), camera.mark_scale), camera.unit_zoom, camera.view
        image, dx, dy = shown.image, shown.anchor[0] / hud.scale, shown.anchor[1] / hud.scale
        hud.blit_many([(image, ((x - left) * zoom - dx, (y - lift - top) * zoom - dy)) for x, y in positions])

    def _find_hungry(self) -> NDArray[np.int64]:
        tick, pawns = self._session.sim.world.tick, self._session.sim.world.pawns.values()
        return np.array([pawn.id for pawn in pawns if pawn.fed_until < tick and pawn.exposed], np.int64)

    def _find_sleepers(self) -> list[Point]:
        """A corner of each roof with someone asleep under it."""
        sim, indoors = self._session.sim, defaultdict(list)
        for pawn in sim.world.pawns.values():
            if pawn.inside:
                indoors[pawn.inside].append(pawn)
        shelters = within(roughly(self._session.camera.view), map(sim.world.buildings.__getitem__, indoors))
        slept_in = (each for each in shelters if any(work.is_resting(sim, pawn) for pawn in indoors[each.id]))
        return [area_rect(each.area).move(-4, 0).topright for each in slept_in]


def draw_box(hud: Hud, session: Session, area: Area) -> None:
    """One that is being dragged."""
    box = session.camera.rect_in_window(area_rect(area))
    hud.rectangle(theme.INK, box.inflate(4, 4), 6)
    hud.rectangle(theme.GOLD, box, 2)


def _selection(hud: Hud, session: Session) -> None:
    world, subject, task = session.sim.world, session.selected, session.selected_task
    for each in session.many:
        rect = area_rect(world.buildings[each].area) if each in world.buildings else round_actor(session, each)
        if rect.colliderect(session.camera.view):
            _brackets(hud, session, rect)
    if task and (pieces := work.pieces(session.sim, task)):
        first, *rest = (area_rect(each.area) for each in pieces)
        rect = first.unionall(rest)
        draw_range(hud, session, session.sim.kind_of(pieces[0]), pieces[0].area)
    elif isinstance(subject, tuple):
        rect = area_rect(Area(*subject))
    elif subject in world.pawns or subject in world.monsters:
        rect = round_actor(session, subject)
    elif subject in world.piles:
        rect = area_rect(Area(*world.piles[subject].cell))
    elif subject and (place := world.buildings.get(subject) or world.barrows.get(subject)):
        rect = area_rect(place.area)
        if isinstance(place, Building):
            draw_range(hud, session, session.sim.kind_of(place), place.area)
    else:
        return
    _brackets(hud, session, rect)


def round_actor(session: Session, actor: int) -> Rect:
    x, y = position_of(session.sim.world.actor(actor), session.scene.motions, session.drawn_tick)
    return Rect(x - 8, y - 20, 16, 22)


def _brackets(hud: Hud, session: Session, rect: Rect) -> None:
    frame = session.camera.rect_in_window(rect).inflate(12, 12)
    for x, dx in ((frame.left, 1), (frame.right, -1)):
        for y, dy in ((frame.top, 1), (frame.bottom, -1)):
            corner = [(x + 11 * dx, y), (x, y), (x, y + 11 * dy)]
            hud.lines(theme.INK, corner, 7)
            hud.lines(theme.GOLD, corner, 3)


def draw_range(hud: Hud, session: Session, kind: BuildingKind, footprint: Area) -> None:
    if area := land.range_of(session.sim, kind, footprint):
        frame = session.camera.rect_in_window(area_rect(area))
        hud.rectangle(theme.INK, frame.inflate(2, 2), 4, radius=13)
        hud.rectangle(theme.PARCHMENT, frame, 2, radius=12)
        draw_harvest(hud, session, kind, area)
