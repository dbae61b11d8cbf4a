"""Overlays that the player switches on: who and what is idle, what is lit, and where everyone is going."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.content.grid import DIRECTIONS
from game.model.tasks import WorkTask
from game.queries import goods, work
from game.queries.why import why_waiting
from game.ui import theme
from game.ui.camera import TILE, area_rect, cell_centre
from game.ui.draw.actors import position_of
from game.ui.latest import Latest
from game.ui.session import Lens, Session
from game.ui.theme import Type, lettering
from game.ui.widgets.hud import Hud

CAPTION_WIDTH = 170
SHADE = (150, 150, 190)


class Lenses:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._stalls: Latest[list[tuple[Rect, str, bool]]] = Latest()

    def draw(self, hud: Hud) -> None:
        session = self._session
        if Lens.LIGHT in session.lenses:
            self._light(hud)
        if Lens.ROUTES in session.lenses or session.debugging:
            self._routes(hud)
        if Lens.IDLE in session.lenses:
            self._idle(hud)

    def _light(self, hud: Hud) -> None:
        """What no fire reaches is shaded. A fire with no fuel is only outlined."""
        sim, camera, pools = self._session.sim, self._session.camera, []
        for light in sim.layout.lights.values():
            radius = sim.kind_of(light).light_radius * TILE
            pool = Rect(0, 0, 2 * radius, 2 * radius * goods.FLATTENING)
            pool.center = area_rect(light.area).center
            pools.append((tuple(camera.rect_in_window(pool)), bool(goods.light_radius(sim, light))))
        lit = tuple(rect for rect, burning in pools if burning)
        hud.surface.blit(_shade(hud.rect.size, lit), special_flags=pygame.BLEND_RGB_MULT)
        for rect, burning in pools:
            pygame.draw.ellipse(hud.surface, theme.GOLD if burning else theme.CRIMSON, rect, 3)
            if not burning:
                hud.text("Unlit", Rect(rect).midtop, Type.STRONG, theme.PINK, anchor="midtop", outlined=True)

    def _routes(self, hud: Hud) -> None:
        world, camera = self._session.sim.world, self._session.camera
        for actor in (*world.pawns.values(), *world.monsters.values()):
            cells = [actor.cell]
            for dx, dy in (DIRECTIONS[step] for step in reversed(actor.route)):
                cells.append((cells[-1][0] + dx, cells[-1][1] + dy))
            if len(cells) > 1:
                load = world.transfers.get(actor.id)
                color = theme.GOLD if load else theme.CYAN if actor.id in world.pawns else theme.PINK
                points = [camera.to_window(cell_centre(cell)) for cell in cells]
                pygame.draw.lines(hud.surface, theme.INK, False, points, 4)
                pygame.draw.lines(hud.surface, color, False, points, 2)
                pygame.draw.circle(hud.surface, color, points[-1], 4)
                if load:
                    hud.icon(f"ware.{load.ware}", points[-1])

    def _idle(self, hud: Hud) -> None:
        session, camera = self._session, self._session.camera
        for rect, text, stuck in self._stalls.get(session.beat(5), self._find_stalls):
            frame = camera.rect_in_window(rect)
            pygame.draw.rect(hud.surface, theme.CRIMSON if stuck else theme.GOLD, frame, 3)
            image = lettering(text, Type.SMALL, theme.WHITE, CAPTION_WIDTH, True)
            hud.surface.blit(image, (frame.centerx - image.get_bounding_rect().width // 2, frame.bottom + 2))
        for pawn in session.sim.world.pawns.values():
            if work.is_idle(session.sim, pawn):
                x, y = camera.to_window(position_of(pawn, session.scene.motions, session.drawn_tick))
                pygame.draw.ellipse(hud.surface, theme.GOLD, (x - 18, y - 9, 36, 18), 3)
                hud.marker("mark.idle", (x, y - 20 * camera.zoom), 2)
                hud.text(pawn.name, (x, y + 8), Type.SMALL, anchor="midtop", outlined=True)

    def _find_stalls(self) -> list[tuple[Rect, str, bool]]:
        sim = self._session.sim
        posts = (task for task in sim.world.tasks.values() if isinstance(task, WorkTask))
        whys = ((post, why) for post in posts if (why := why_waiting(sim, post)))
        return [
            (area_rect(sim.world.buildings[post.building].area), why.links[0].line, why.stuck) for post, why in whys
        ]


@lru_cache(maxsize=1)
def _shade(size: tuple[int, int], pools: tuple[tuple[int, ...], ...]) -> Surface:
    image = Surface(size)
    image.fill(SHADE)
    for pool in pools:
        pygame.draw.ellipse(image, (255, 255, 255), pool)
    return image
