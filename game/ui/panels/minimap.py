"""The whole map in a corner, with the overlays' switches above it."""

from functools import partial

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.content.grid import Feature, Terrain
from game.content.seasons import Season
from game.model.places import FIELD
from game.queries import defence
from game.ui import theme
from game.ui.camera import TILE, Point
from game.ui.latest import Latest
from game.ui.session import Lens, Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Hud

WIDTH, HEIGHT = 176, 170
SWITCHES_HEIGHT = 26
PINE = (36, 82, 72)
_GROUND = {
    Terrain.GRASS: theme.GRASS,
    Terrain.DIRT: theme.DUST,
    Terrain.SAND: theme.STRAW,
    Terrain.FORD: theme.SHALLOWS,
    Terrain.WATER: theme.DEEP_WATER,
    Terrain.ROCK: theme.STONE,
}
_FEATURES = {
    Feature.TREE: PINE,
    Feature.BOULDER: theme.PALE_STONE,
    Feature.BERRIES: theme.PINK,
    Feature.ORE: theme.EMBER,
}
_SWITCHES = {
    Lens.IDLE: (pygame.K_F4, "Show who is idle, and which workplaces stand still."),
    Lens.LIGHT: (pygame.K_F6, "Show how far each fire shines."),
    Lens.ROUTES: (pygame.K_F7, "Show where everyone is going, and with what."),
    Lens.WEAR: (pygame.K_F8, "Show each building's condition, and how long it will last."),
}


class Minimap:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._land: Latest[Surface] = Latest()

    def draw(self, hud: Hud) -> None:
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
        sim, world = self._session.sim, self._session.sim.world
        rect = Rect(0, 0, 1000 * world.bounds.width, 1000 * world.bounds.height).fit(room)
        rect.size, scale = (max(1, rect.width), max(1, rect.height)), max(1, rect.width) / world.bounds.width

        def spot(x: float, y: float, width: float = 1, height: float = 1) -> Rect:
            return Rect(rect.x + x * scale, rect.y + y * scale, max(2, width * scale), max(2, height * scale))

        hud.surface.blit(self._land.get((sim.land.revision, world.season), partial(self._paint_land, rect.size)), rect)
        hud.surface.set_clip(rect)
        for building in world.buildings.values():
            color = (
                theme.GOLD if not building.built or building.fire else theme.TIMBER if building.entrance else theme.BARK
            )
            hud.surface.fill(color, spot(*building.area))
        for barrow in world.barrows.values():
            hud.surface.fill(theme.EMBER if barrow.sealed else theme.VIOLET, spot(*barrow.area))
        if raid := defence.raid_tonight(sim):
            ends = spot(*raid.barrow.area).center, spot(*defence.heart_of(sim)).center
            pygame.draw.line(hud.surface, theme.CRIMSON, *ends, 2)
            pygame.draw.circle(hud.surface, theme.CRIMSON, ends[0], 7, 2)
        for pawn in world.pawns.values():
            hud.surface.fill(theme.WHITE if world.season is not Season.WINTER else theme.INK, spot(*pawn.cell))
        for monster in world.monsters.values():
            hud.surface.fill(theme.CRIMSON, spot(*monster.cell).inflate(2, 2))
        pygame.draw.rect(hud.surface, theme.WHITE, spot(*(side / TILE for side in self._session.camera.view)), 1)
        hud.surface.set_clip(None)
        hud.hotspot(
            "minimap", rect, lambda: self._look_at(hud.pointer, rect), "Click or drag to look there.", dragged=True
        )

    def _look_at(self, point: Point, rect: Rect) -> None:
        camera, bounds = self._session.camera, self._session.sim.world.bounds
        wanted = (Vector2(point) - rect.topleft) * (TILE * bounds.width / rect.width)
        camera.jump_to(wanted)

    def _paint_land(self, size: Point) -> Surface:
        sim = self._session.sim
        ground = _GROUND | ({Terrain.GRASS: theme.SNOW} if sim.world.season is Season.WINTER else {})
        pixels = np.array([ground[kind] for kind in Terrain], np.uint8)[sim.routes.terrain]
        for feature, color in _FEATURES.items():
            pixels[sim.routes.features == feature] = color
        pixels[np.isin(sim.land.growth, FIELD)] = theme.OAK
        return pygame.transform.scale(pygame.surfarray.make_surface(pixels), size)
