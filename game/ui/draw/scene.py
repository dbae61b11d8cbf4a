"""Composes the world at the art's own size, lights it, and scales it once into the window."""

from collections.abc import Iterable
from operator import attrgetter

import pygame
from pygame import Rect, Surface, Vector2

from game.content.grid import Cell
from game.content.maps import GameMap
from game.model import events
from game.simulation import Simulation
from game.ui import theme
from game.ui.camera import Camera
from game.ui.draw.actors import actor_figures
from game.ui.draw.buildings import building_figures
from game.ui.draw.figure import FLAT, Figure
from game.ui.draw.ground import Ground
from game.ui.draw.light import DARKNESS_STEPS, Lighting, darkness_at
from game.ui.draw.motions import Motions
from game.ui.draw.sprites import faded, outline

TRACE_ALPHA = 110
# Small things are hard to hit, so a click this near one counts.
CLICK_SLACK = 2


class Scene:
    def __init__(self, sim: Simulation, game_map: GameMap) -> None:
        self._sim = sim
        self._ground = Ground(game_map.art, sim.routes.features, game_map.features)
        self._lighting = Lighting()
        self._canvas, self._enlarged = Surface((1, 1)), Surface((1, 1))
        self._figures: list[Figure] = []
        self.motions = Motions()

    def notice(self, event: events.Event) -> None:
        self.motions.notice(event)
        if isinstance(event, events.Gathered):
            self._ground.feature_gone(event.cell)

    def draw(
        self, window: Surface, camera: Camera, tick: float, extra: Iterable[Figure] = (), selected: int | None = None
    ) -> None:
        view, darkness, seconds = camera.view, darkness_at(tick), self.motions.now
        if self._canvas.size != view.size:
            self._canvas = Surface(view.size, 0, window)
        self._ground.draw(self._canvas, view, int(seconds * 1000))
        self._figures = [
            *building_figures(self._sim, view, seconds, dark=darkness > DARKNESS_STEPS // 2),
            *actor_figures(self._sim, view, self.motions, tick),
            *self.motions.figures(),
            *extra,
        ]
        self._figures.sort(key=attrgetter("depth"))
        self._draw_figures(view)
        if darkness:
            self._lighting.apply(
                self._canvas, view, self._sim, darkness, (each for each in self._figures if each.bright)
            )
        if chosen := selected and next((each for each in self._figures if each.owner == selected), None):
            ring = outline(chosen.sprite, theme.WHITE)
            self._canvas.blit(ring.image, ring.rect_at(chosen.position).move(-view.x, -view.y))
        self._enlarge(window, camera.zoom)

    def subject_at(self, position: Vector2, *, exactly: bool = False) -> int | Cell | None:
        """The id of what was last drawn there, or the cell of a tree or boulder. People come before scenery."""
        x, y = int(position.x), int(position.y)
        hits = [each for each in reversed(self._figures) if each.owner and _is_hit(each, x, y, exactly)]
        if actor := next((each for each in hits if each.traced), None):
            return actor.owner
        for upright in reversed(self._ground.uprights_over(Rect(x, y, 1, 1), hits[0].depth if hits else FLAT)):
            if upright.image.get_at((x - upright.rect.x, y - upright.rect.y)).a:
                return upright.cell
        return hits[0].owner if hits else None

    def _draw_figures(self, view: Rect) -> None:
        """Trees are baked into the ground, so those in front of a figure are drawn over it again."""
        canvas, shift = self._canvas, (-view.x, -view.y)
        traces: list[tuple[Figure, Rect]] = []
        hidden: dict[int, tuple[Figure, Rect]] = {}
        trace_rects: list[Rect] = []
        for figure in self._figures:
            rect = figure.sprite.rect_at(figure.position)
            if not view.colliderect(rect):
                continue
            placed = rect.move(shift)
            canvas.blit(figure.sprite.image, placed)
            uprights = self._ground.uprights_over(rect, figure.depth)
            if uprights:
                canvas.set_clip(placed)
                canvas.fblits([(upright.image, upright.rect.move(shift)) for upright in uprights])
                canvas.set_clip(None)
            if figure.traced:
                traces.append((figure, placed))
                trace_rects.append(placed)
                if uprights:
                    hidden[len(traces) - 1] = traces[-1]
            elif figure.owner in self._sim.world.buildings:
                hidden.update((index, traces[index]) for index in placed.collidelistall(trace_rects))
        canvas.fblits([(faded(figure.sprite, TRACE_ALPHA).image, placed) for figure, placed in hidden.values()])

    def _enlarge(self, window: Surface, zoom: int) -> None:
        size = (self._canvas.width * zoom, self._canvas.height * zoom)
        if zoom == 1:
            window.blit(self._canvas)
        elif size == window.size:
            pygame.transform.scale(self._canvas, size, window)
        else:
            if self._enlarged.size != size:
                self._enlarged = Surface(size, 0, window)
            window.blit(pygame.transform.scale(self._canvas, size, self._enlarged))


def _is_hit(figure: Figure, x: int, y: int, exactly: bool) -> bool:
    rect = figure.sprite.rect_at(figure.position)
    if figure.traced and not exactly:
        return rect.inflate(2 * CLICK_SLACK, 2 * CLICK_SLACK).collidepoint(x, y)
    return rect.collidepoint(x, y) and bool(figure.sprite.mask.get_at((x - rect.x, y - rect.y)))
