"""Composes the world at the art's own size, lights it, and scales it once into the window."""

from collections.abc import Iterable
from itertools import chain
from operator import attrgetter

from pygame import Rect, Surface, Vector2

from game.content.grid import Cell
from game.content.map_art import MapArt
from game.content.seasons import Season
from game.model import events
from game.model.clock import TICKS_PER_HOUR
from game.simulation import Simulation
from game.storage.settings import Settings
from game.ui import theme
from game.ui.camera import Camera
from game.ui.draw.actors import Stance, actor_figures, stances
from game.ui.draw.buildings import Hearth, fire_and_smoke, hearths, standing_figures
from game.ui.draw.compositor import compose, covers_of
from game.ui.draw.enlarger import Enlarger
from game.ui.draw.figure import FLAT, Cover, Figure
from game.ui.draw.ground import Ground
from game.ui.draw.light import DARKNESS_STEPS, Lighting, darkness_at
from game.ui.draw.motions import Motions
from game.ui.draw.plants import plant_figures
from game.ui.draw.seasons import draw_snowfall
from game.ui.draw.sprites import outline
from game.ui.draw.storm import draw_gloom, draw_rain
from game.ui.latest import Latest

# Small things are hard to hit, so a click this near one counts.
CLICK_SLACK = 2
# How long the sky takes to darken before a storm, and to clear as it ends.
GATHERING_TICKS, CLEARING_TICKS = 90, 30


class Scene:
    def __init__(self, sim: Simulation, art: MapArt, settings: Settings) -> None:
        self._sim, self._art, self._settings = sim, art, settings
        self._tiled_features = art.features(sim.world.bounds[2:])
        self._ground = self._lay_ground()
        self._plants: Latest[list[Figure]] = Latest()
        self._lighting = Lighting()
        self._enlarger = Enlarger()
        self._still_life: Latest[tuple[list[Figure], list[Hearth]]] = Latest()
        self._actors: Latest[list[Stance]] = Latest()
        self._backdrop: Latest[tuple[Surface, list[Cover]]] = Latest()
        self._canvas: Latest[Surface] = Latest()
        self._drawn: list[Figure] = []
        self.motions = Motions()
        # What was last drawn, at the art's own size.
        self.canvas: Surface | None = None

    def notice(self, event: events.Event) -> None:
        self.motions.notice(event)

    def draw(
        self,
        window: Surface,
        camera: Camera,
        tick: float,
        beat: object,
        extra: Iterable[Figure] = (),
        selected: int | None = None,
    ) -> None:
        """What stands still is looked at again only when `beat` changes."""
        sim, view, darkness, motions = self._sim, camera.view, darkness_at(tick), self.motions
        lamps_lit, milliseconds = darkness > DARKNESS_STEPS // 2, int(motions.now * 1000)
        standing, fires = self._still_life.get(
            (beat, view, lamps_lit), lambda: (self._standing(view, lamps_lit), hearths(sim, view))
        )
        actors = self._actors.get((sim.revision, view), lambda: stances(sim, view, tick))
        backdrop, covers = self._backdrop.get(
            (view, self._ground.season, self._ground.phase(milliseconds), standing),
            lambda: self._draw_backdrop(view, milliseconds, standing),
        )
        moving = _sorted(
            fire_and_smoke(fires, motions.now), actor_figures(actors, motions, tick), motions.figures(), extra
        )
        canvas, self._drawn = self._canvas.get(view.size, backdrop.copy), standing + moving
        canvas.blit(backdrop)
        compose(canvas, view, moving, self._ground, covers)
        self._draw_weather(canvas, view, tick)
        if darkness:
            self._lighting.apply(canvas, view, sim, darkness, [each for each in self._drawn if each.bright])
        if chosen := selected and next((each for each in self._drawn if each.owner == selected), None):
            canvas.blit(outline(chosen.sprite, theme.WHITE), chosen.rect.move(-view.x - 1, -view.y - 1))
        self.canvas = canvas
        self._enlarger.enlarge(canvas, window, camera.zoom)

    def _draw_weather(self, canvas: Surface, view: Rect, tick: float) -> None:
        storm, winter = self._sim.world.storm, self._sim.world.season is Season.WINTER
        if (
            storm
            and (gloom := min(1 - (storm.begins - tick) / GATHERING_TICKS, (storm.ends - tick) / CLEARING_TICKS)) > 0
        ):
            draw_gloom(canvas, min(gloom, 1))
            canvas.fblits(
                [(each.sprite.image, each.rect.move(-view.x, -view.y)) for each in self._drawn if each.bright]
            )
        if self._settings.show_snowfall and storm and storm.raging:
            draw_rain(canvas, view, self.motions.now, snow=winter)
        elif self._settings.show_snowfall and winter:
            draw_snowfall(canvas, view, self.motions.now)

    def _lay_ground(self) -> Ground:
        return Ground(self._art, self._sim.routes.features, self._tiled_features, self._sim.world.season)

    def _standing(self, view: Rect, lamps_lit: bool) -> list[Figure]:
        sim = self._sim
        if self._ground.season is not sim.world.season:
            self._ground = self._lay_ground()
        growth = (sim.land.revision, sim.world.tick // TICKS_PER_HOUR, sim.world.season, view)
        return _sorted(
            standing_figures(sim, view, lamps_lit, self.motions.now),
            self._plants.get(growth, lambda: self._look_at_land(view)),
        )

    def _look_at_land(self, view: Rect) -> list[Figure]:
        self._ground.follow(self._sim.routes.features)
        return list(plant_figures(self._sim, view, self._tiled_features))

    def _draw_backdrop(self, view: Rect, milliseconds: int, standing: list[Figure]) -> tuple[Surface, list[Cover]]:
        """The ground and all that stands still on it."""
        backdrop = Surface(view.size)
        self._ground.draw(backdrop, view, milliseconds)
        compose(backdrop, view, standing, self._ground, [])
        return backdrop, covers_of(standing)

    def subject_at(self, position: Vector2, *, exactly: bool = False) -> int | Cell | None:
        """The id of what was last drawn there, or the cell of a tree or boulder. People come before scenery."""
        x, y = int(position.x), int(position.y)
        hits = _sorted(
            figure for figure in self._drawn if (figure.owner or figure.cell) and _is_hit(figure, x, y, exactly)
        )[::-1]
        if actor := next((each for each in hits if each.actor), None):
            return actor.owner
        for cover in reversed(self._ground.covers_near(Rect(x, y, 1, 1), hits[0].depth if hits else FLAT)):
            if cover.rect.collidepoint(x, y) and cover.image.get_at((x - cover.rect.x, y - cover.rect.y)).a:
                return cover.cell
        return hits[0].owner or hits[0].cell if hits else None


def _sorted(*groups: Iterable[Figure]) -> list[Figure]:
    return sorted(chain(*groups), key=attrgetter("depth"))


def _is_hit(figure: Figure, x: int, y: int, exactly: bool) -> bool:
    rect = figure.rect
    if figure.actor and not exactly:
        return rect.inflate(2 * CLICK_SLACK, 2 * CLICK_SLACK).collidepoint(x, y)
    return rect.collidepoint(x, y) and bool(figure.sprite.mask.get_at((x - rect.x, y - rect.y)))
