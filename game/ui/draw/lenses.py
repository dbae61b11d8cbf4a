"""Overlays that the player switches on: what is idle, lit and worn, and where everyone is going."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.content.grid import DIRECTIONS
from game.model.places import Building
from game.model.tasks import WorkTask
from game.model.upkeep import Tier
from game.queries import goods, upkeep, work
from game.queries.why import why_waiting
from game.ui import theme
from game.ui.camera import TILE, area_rect, cell_centre
from game.ui.draw.actors import position_of
from game.ui.latest import Latest
from game.ui.session import Lens, Session
from game.ui.theme import Type, font, lettering
from game.ui.widgets.hud import Hud
from game.ui.widgets.wear_bar import draw_wear_bar

CAPTION_WIDTH = 170
SHADE = (150, 150, 190)


class Lenses:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._stalls: Latest[list[tuple[Rect, str, bool]]] = Latest()
        self._conditions: Latest[list[tuple[Building, Tier, str]]] = Latest()

    def draw(self, hud: Hud) -> None:
        session = self._session
        if Lens.LIGHT in session.lenses:
            self._light(hud)
        if Lens.ROUTES in session.lenses or session.debugging:
            self._routes(hud)
        if Lens.IDLE in session.lenses:
            self._idle(hud)
        if Lens.WEAR in session.lenses:
            self._wear(hud)

    def _wear(self, hud: Hud) -> None:
        """Every system with its gauge, its efficiency and how long that will last, and whatever else is broken."""
        session, sim = self._session, self._session.sim
        for building, tier, text in self._conditions.get((session.beat(5, 3), session.camera.view), self._survey):
            frame, colors = session.camera.rect_in_window(area_rect(building.area)), hud.theme.of(tier)
            pygame.draw.rect(hud.surface, theme.INK, frame.inflate(2, 2), 5)
            pygame.draw.rect(hud.surface, colors.fill, frame, 3)
            if upkeep.is_system(sim, building):
                label = Rect(0, 0, max(68, font(Type.SMALL).size(text)[0] + 12), 20 if building.damaged else 32)
                label.midtop = frame.centerx, frame.bottom - 8
                hud.surface.fill(theme.INK, label)
                hud.text(text, (label.centerx, label.y), Type.SMALL, colors.text, anchor="midtop")
                if not building.damaged:
                    draw_wear_bar(
                        hud,
                        sim.world.dials,
                        upkeep.wear_of(building),
                        Rect(label.x + 2, label.y + 19, label.width - 4, 11),
                    )

    def _survey(self) -> list[tuple[Building, Tier, str]]:
        sim, view, found = self._session.sim, self._session.camera.view.inflate(2 * TILE, 2 * TILE), []
        for building in sim.world.buildings.values():
            has_condition = building.damaged or (building.built and upkeep.is_system(sim, building))
            if has_condition and view.colliderect(area_rect(building.area)):
                days = upkeep.days_left_in_tier(sim, building)
                lasts = f" for {days:.{days < 10:d}f} d" if days and days <= upkeep.FAR_OFF_DAYS else ""
                text = "Broken" if building.damaged else f"{upkeep.efficiency(sim, building):.0%}{lasts}"
                found.append((building, upkeep.tier_of(sim, building), text))
        return found

    def _light(self, hud: Hud) -> None:
        """What no fire reaches is shaded. A fire with no fuel is only outlined."""
        sim, camera, pools = self._session.sim, self._session.camera, []
        for light in sim.layout.lights.values():
            radius = goods.reach_of(sim, light) * TILE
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
