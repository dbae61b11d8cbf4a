"""Overlays that the player switches on: what is idle, lit and worn, and where everyone is going."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.content.grid import DIRECTIONS, Area
from game.model.actors import Pawn
from game.queries import goods, upkeep, work
from game.queries.why import why_waiting
from game.ui import theme
from game.ui.camera import TILE, Point, area_rect
from game.ui.draw.actors import position_of
from game.ui.draw.lens_labels import Condition, LensLabels, Stall
from game.ui.draw.mark_layout import MarkLayout
from game.ui.draw.vicinity import roughly, within
from game.ui.gradual import Gradual
from game.ui.latest import Latest
from game.ui.lettering import lettering
from game.ui.session import Lens, Session
from game.ui.theme import Color, Type
from game.ui.widgets.hud import Hud

SHADE = (150, 150, 190)


class _Way(NamedTuple):
    # In the world.
    corners: list[Point]
    color: Color
    ware: str | None


class Lenses:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._stalls: Gradual[Stall] = Gradual(self._workplaces_near, self._stall_of)
        self._conditions: Gradual[Condition] = Gradual(self._wearing_near, self._condition_of)
        self._worn: list[Condition] = []
        self._stalled: list[Stall] = []
        self._labels = LensLabels(session)
        self._idlers: Latest[list[Pawn]] = Latest()
        self._pools: Latest[list[tuple[Rect, bool]]] = Latest()
        self._ways: Latest[list[_Way]] = Latest()

    def draw(self, hud: Hud) -> None:
        session, self._worn, self._stalled = self._session, [], []
        if Lens.LIGHT in session.lenses:
            self._light(hud)
        if Lens.ROUTES in session.lenses or session.debugging:
            self._routes(hud)
        if Lens.IDLE in session.lenses:
            self._idle(hud)
        if Lens.WEAR in session.lenses:
            self._wear(hud)

    def draw_labels(self, hud: Hud, marks: MarkLayout) -> None:
        """After `draw`, and after whatever else is drawn on the map."""
        # From afar they would hide the buildings.
        if (self._worn or self._stalled) and self._session.camera.shrink == 1:
            self._labels.draw(hud, self._worn, self._stalled, marks)
        if Lens.IDLE in self._session.lenses and self._session.camera.unit_zoom >= 2:
            self._name_idlers(hud, marks)

    def _near(self) -> Area:
        return roughly(self._session.camera.view)

    def _wear(self, hud: Hud) -> None:
        """Every system, and whatever else is broken."""
        session, camera = self._session, self._session.camera
        self._worn = self._conditions.get((session.beat(5, 3), self._near()), hud.inputs)
        for each in self._worn:
            frame = camera.rect_in_window(each.rect)
            hud.rectangle(theme.INK, frame.inflate(2, 2), 5)
            hud.rectangle(hud.theme.of(each.tier).fill, frame, 3)

    def _wearing_near(self) -> list[int]:
        sim = self._session.sim
        near = within(self._near(), sim.world.buildings.values())
        return [each.id for each in near if each.damaged or (each.built and upkeep.is_system(sim, each))]

    def _condition_of(self, building_id: int) -> Iterator[Condition]:
        sim = self._session.sim
        if building := sim.world.buildings.get(building_id):
            days = upkeep.days_left_in_tier(sim, building)
            lasts = f" for {days:.{days < 10:d}f} d" if days and days <= upkeep.FAR_OFF_DAYS else ""
            text = "Broken" if building.damaged else f"{upkeep.efficiency(sim, building):.0%}"
            yield Condition(
                area_rect(building.area),
                upkeep.tier_of(sim, building),
                text if upkeep.is_system(sim, building) else "",
                "" if building.damaged else lasts,
                None if building.damaged else upkeep.wear_of(building),
            )

    def _light(self, hud: Hud) -> None:
        """What no fire reaches is shaded. A fire with no fuel is only outlined."""
        camera, pools = self._session.camera, self._pools.get(self._session.beat(2), self._find_pools)
        view = camera.view
        seen = [(camera.rect_in_window(pool), burning) for pool, burning in pools if view.colliderect(pool)]
        lit = tuple(tuple(Rect(hud.to_pixels(rect))) for rect, burning in seen if burning)
        hud.surface.blit(_shade(hud.surface.size, lit), special_flags=pygame.BLEND_RGB_MULT)
        for rect, burning in seen:
            hud.ellipse(theme.GOLD if burning else theme.CRIMSON, rect, 3)
            if not burning:
                hud.text("Unlit", rect.midtop, Type.STRONG, theme.PINK, anchor="midtop", outlined=True)

    def _find_pools(self) -> list[tuple[Rect, bool]]:
        sim, pools = self._session.sim, []
        for light in sim.layout.lights.values():
            radius = goods.reach_of(sim, light) * TILE
            pool = Rect(0, 0, 2 * radius, 2 * radius * goods.FLATTENING)
            pool.center = area_rect(light.area).center
            pools.append((pool, bool(goods.light_radius(sim, light))))
        return pools

    def _routes(self, hud: Hud) -> None:
        session, zoom, (left, top, _, _) = self._session, self._session.camera.zoom, self._session.camera.view
        thin, thick = round(2 * hud.scale), round(4 * hud.scale)
        for corners, color, ware in self._ways.get((session.sim.revision, self._near()), self._find_ways):
            points = [(round((x - left) * zoom), round((y - top) * zoom)) for x, y in corners]
            # Zoomed out there may be hundreds, which is also why they are drawn in the window's own pixels.
            if zoom < 2:
                pygame.draw.lines(hud.surface, color, False, points)
                continue
            pygame.draw.lines(hud.surface, theme.INK, False, points, thick)
            pygame.draw.lines(hud.surface, color, False, points, thin)
            pygame.draw.circle(hud.surface, color, points[-1], thick)
            if ware:
                hud.icon(f"ware.{ware}", hud.to_units(points[-1]))

    def _find_ways(self) -> list[_Way]:
        """Of those who are near the view, or are going there."""
        world, near, ways = self._session.sim.world, self._near(), []
        for actor in (*world.pawns.values(), *world.monsters.values()):
            if actor.route and (near.holds(actor.cell) or (actor.goal and near.holds(actor.goal))):
                x, y = actor.cell[0] * TILE + TILE // 2, actor.cell[1] * TILE + TILE // 2
                corners = [(x, y)]
                for direction, steps in groupby(reversed(actor.route)):
                    (dx, dy), length = DIRECTIONS[direction], TILE * len(list(steps))
                    corners.append((x := x + dx * length, y := y + dy * length))
                load = world.transfers.get(actor.id)
                color = theme.GOLD if load else theme.CYAN if actor.id in world.pawns else theme.PINK
                ways.append(_Way(corners, color, load.ware if load else None))
        return ways

    def _idle(self, hud: Hud) -> None:
        session, camera, near = self._session, self._session.camera, self._near()
        self._stalled = self._stalls.get((session.beat(5), near), hud.inputs)
        for rect, _, stuck in self._stalled:
            hud.rectangle(theme.CRIMSON if stuck else theme.GOLD, camera.rect_in_window(rect), 3)
        ring = Rect(0, 0, 18 * min(camera.unit_zoom, 2), 9 * min(camera.unit_zoom, 2))
        for pawn in self._idlers.get((session.sim.revision, near), self._find_idlers):
            ring.center = x, y = camera.to_window(position_of(pawn, session.scene.motions, session.drawn_tick))
            hud.ellipse(theme.GOLD, ring, camera.mark_scale + 1)
            if camera.unit_zoom >= 2:
                hud.marker("mark.idle", (x, y - round(20 * camera.unit_zoom)), 2)

    def _name_idlers(self, hud: Hud, marks: MarkLayout) -> None:
        """Of those who stand together, only the first, and none over a badge."""
        session, badges = self._session, [rect for _, rect in marks.blits]
        for pawn in self._idlers.get((session.sim.revision, self._near()), self._find_idlers):
            x, y = session.camera.to_window(position_of(pawn, session.scene.motions, session.drawn_tick))
            name = lettering(pawn.name, Type.SMALL, theme.WHITE, 0, True)
            rect = Rect(x - name.width // 2, y + 8, name.width, name.height)
            if rect.inflate(0, -4).collidelist(hud.lettered) < 0 and rect.collidelist(badges) < 0:
                hud.blit(name, rect)

    def _find_idlers(self) -> list[Pawn]:
        sim, near = self._session.sim, self._near()
        return [pawn for pawn in sim.world.pawns.values() if work.is_idle(sim, pawn) and near.holds(pawn.cell)]

    def _workplaces_near(self) -> list[int]:
        return [each.id for each in within(self._near(), self._session.sim.layout.workplaces.values())]

    def _stall_of(self, building: int) -> Iterator[Stall]:
        sim = self._session.sim
        if (post := work.post_at(sim, building)) and (why := why_waiting(sim, post)):
            yield Stall(area_rect(sim.world.buildings[building].area), why.links[0].line, why.stuck)


@lru_cache(maxsize=1)
def _shade(size: tuple[int, int], pools: tuple[tuple[int, ...], ...]) -> Surface:
    image = Surface(size)
    image.fill(SHADE)
    for pool in pools:
        pygame.draw.ellipse(image, (255, 255, 255), pool)
    return image
