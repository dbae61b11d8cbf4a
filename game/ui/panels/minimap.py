"""The whole map in a corner, with the overlays' switches above it."""

from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from game.content.seasons import Season
from game.queries import defence
from game.ui import theme
from game.ui.camera import TILE, Point
from game.ui.draw.land_colors import land_in_dots
from game.ui.keys import Key
from game.ui.latest import Latest
from game.ui.lettering import Picture
from game.ui.session import Lens, Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Hud

WIDTH, HEIGHT = 176, 170
SWITCHES_HEIGHT = 26
BUILDINGS_PER_BEAT = 200
_SWITCHES = {
    Lens.IDLE: (Key.IDLE_OVERLAY, "Show who is idle, and which workplaces stand still."),
    Lens.LIGHT: (Key.LIGHT_OVERLAY, "Show how far each fire shines."),
    Lens.ROUTES: (Key.ROUTES_OVERLAY, "Show where everyone is going, and with what."),
    Lens.WEAR: (Key.WEAR_OVERLAY, "Show each building's condition, and how long it will last."),
}


class Minimap:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._land: Latest[Surface] = Latest()
        self._built_up: Latest[Surface] = Latest()
        self._peopled: Latest[Surface] = Latest()

    def draw(self, hud: Hud) -> None:
        session = self._session
        hud.keep("minimap", (session.beat(5, 2), session.camera.view), partial(self._draw, hud))

    def _draw(self, hud: Hud) -> None:
        session, shown = self._session, self._session.settings.show_minimap
        rect = Rect(4, hud.rect.bottom - 4, WIDTH, -(HEIGHT if shown else SWITCHES_HEIGHT + 16))
        rect.normalize()
        hud.panel("minimap_frame", rect)
        switches = []
        for lens, (key, tooltip) in _SWITCHES.items():
            look = Look.CHOSEN if lens in session.lenses else Look.PLAIN
            toggle = partial(session.lenses.symmetric_difference_update, [lens])
            switches.append(Button(f"lens:{lens}", lens.title(), toggle, tooltip, key, look))
        draw_in_a_row(hud, switches, Rect(rect.x + 8, rect.y + 8, WIDTH - 16, SWITCHES_HEIGHT), Type.SMALL, gap=0)
        if shown:
            self._map(hud, Rect(rect.x + 8, rect.y + 8 + SWITCHES_HEIGHT, WIDTH - 16, HEIGHT - 16 - SWITCHES_HEIGHT))

    def _map(self, hud: Hud, room: Rect) -> None:
        session, bounds = self._session, self._session.sim.world.bounds
        rect = Rect(0, 0, 1000 * bounds.width, 1000 * bounds.height).fit(room)
        rect.size = max(1, rect.width), max(1, rect.height)
        size = Rect(hud.to_pixels(rect)).size
        image = self._peopled.get((session.beat(5, 2), size), partial(self._paint_people, size))
        hud.blit(Picture(image, *rect.size), rect)
        hud.clip(rect)
        view = _spot(rect.width / bounds.width, *(side / TILE for side in session.camera.view))
        hud.rectangle(theme.WHITE, view.move(rect.topleft), 1)
        hud.clip(None)
        hud.hotspot(
            "minimap", rect, lambda: self._look_at(hud.pointer, rect), "Click or drag to look there.", dragged=True
        )

    def _look_at(self, point: Point, rect: Rect) -> None:
        camera, bounds = self._session.camera, self._session.sim.world.bounds
        wanted = (Vector2(point) - rect.topleft) * (TILE * bounds.width / rect.width)
        camera.jump_to(wanted)

    def _paint_buildings(self, size: Point) -> Surface:
        sim, world = self._session.sim, self._session.sim.world
        land = self._land.get((sim.land.revision, world.season, size), lambda: land_in_dots(sim, world.bounds, size))
        picture, scale = land.copy(), size[0] / world.bounds.width
        for building in world.buildings.values():
            color = (
                theme.GOLD if not building.built or building.fire else theme.TIMBER if building.entrance else theme.BARK
            )
            picture.fill(color, _spot(scale, *building.area))
        return picture

    def _paint_people(self, size: Point) -> Surface:
        sim, world = self._session.sim, self._session.sim.world
        # A city's buildings take longer to paint, and are painted less often.
        beat = self._session.beat(5 * (1 + len(world.buildings) // BUILDINGS_PER_BEAT), 2)
        picture, scale = (
            self._built_up.get((beat, size), partial(self._paint_buildings, size)).copy(),
            size[0] / world.bounds.width,
        )
        for barrow in world.barrows.values():
            picture.fill(theme.EMBER if barrow.sealed else theme.VIOLET, _spot(scale, *barrow.area))
        if raid := defence.raid_tonight(sim):
            ends = _spot(scale, *raid.barrow.area).center, _spot(scale, *defence.heart_of(sim)).center
            pygame.draw.line(picture, theme.CRIMSON, *ends, 2)
            pygame.draw.circle(picture, theme.CRIMSON, ends[0], 7, 2)
        dot = Surface(_spot(scale, 0, 0).size)
        dot.fill(theme.INK if world.season is Season.WINTER else theme.WHITE)
        picture.fblits([(dot, (pawn.cell[0] * scale, pawn.cell[1] * scale)) for pawn in world.pawns.values()])
        for monster in world.monsters.values():
            picture.fill(theme.CRIMSON, _spot(scale, *monster.cell).inflate(2, 2))
        return picture


def _spot(scale: float, x: float, y: float, width: float = 1, height: float = 1) -> Rect:
    return Rect(x * scale // 1, y * scale // 1, max(2, width * scale), max(2, height * scale))
