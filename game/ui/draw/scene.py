"""Composes the world at the art's own size, lights it, and scales it once into the window."""

from collections.abc import Iterable, Iterator

from pygame import Rect, Surface, Vector2

from game.commands.command import Command
from game.content.grid import Area, Cell
from game.content.map_art import MapArt
from game.content.seasons import Season
from game.model import events
from game.queries import work
from game.simulation import Simulation
from game.storage.settings import Settings
from game.ui import theme
from game.ui.camera import AFAR, Camera, area_rect
from game.ui.draw import signs
from game.ui.draw.actors import position_of
from game.ui.draw.backdrop import Backdrop
from game.ui.draw.cells import WASH
from game.ui.draw.compositor import compose_moving
from game.ui.draw.covers import Covers
from game.ui.draw.crowd import Crowd
from game.ui.draw.enlarger import Enlarger
from game.ui.draw.figure import Figure
from game.ui.draw.light_colors import DARKNESS_STEPS, darkness_at
from game.ui.draw.lighting import Lighting
from game.ui.draw.moments import Moments
from game.ui.draw.motions import Motions
from game.ui.draw.movers import Cast
from game.ui.draw.overview import Overview
from game.ui.draw.small_life import draw_day_life, draw_fireflies
from game.ui.draw.sprites import outline, shrunk
from game.ui.draw.still_life import StillLife
from game.ui.draw.weather import draw_gloom, draw_rain, draw_snowfall, gloom_at
from game.ui.latest import Latest

# For what stands still, in a frame. Close to, it pays for all of a village within a beat. From afar, little shows.
LOOKING_BUDGETS = {1: 160, AFAR: 40}
# Enough for a save's picture.
MIDDLE = Rect(0, 0, 384, 216)
# Small things are hard to hit, so a click this near one counts.
CLICK_SLACK = 2


class Scene:
    def __init__(self, sim: Simulation, art: MapArt, settings: Settings) -> None:
        self._sim, self._settings = sim, settings
        self.motions = Motions(settings)
        self._moments = Moments(sim, self.motions)
        self._cast = Cast()
        self._still_life = StillLife(sim, art, self._cast)
        self._backdrop = Backdrop(sim, self._still_life)
        self._crowd = Crowd(sim, self._cast, self.motions)
        self._covers = Covers()
        self._lighting = Lighting(sim, self._still_life.glows_in, self._backdrop.from_afar)
        self._overview = Overview(self._cast)
        self._enlarger = Enlarger()
        self._canvas: Latest[Surface] = Latest()
        self._is_first_frame = True
        # At least the middle of what was last drawn, before it was enlarged or the HUD was drawn over it.
        self.middle: Surface | None = None
        # Whatever moves, as it was last drawn.
        self.placed = self._cast.place(b"", Rect(), 0, 0)

    def notice(self, event: events.Event) -> None:
        self.motions.notice(event)
        self._moments.notice(event)
        if isinstance(event, events.Built | events.Mended | events.Sealed | events.LightningStruck):
            self._still_life.hurry(event.area)

    def answer(self, command: Command, accepted: bool) -> None:
        self._moments.answer(command, accepted)

    def draw(
        self,
        window: Surface,
        camera: Camera,
        tick: float,
        beat: object,
        extra: Iterable[Figure] = (),
        selected: int | None = None,
    ) -> None:
        """What stands still is looked at again when `beat` changes, a part in each frame. With None, all at once."""
        view, shrink, darkness = camera.view, camera.shrink, darkness_at(tick)
        canvas = window if camera.zoom <= 1 else self._canvas.get(view.size, lambda: Surface(view.size))
        thoroughly, self._is_first_frame = beat is None or self._is_first_frame, False
        beat = self._sim.revision if beat is None else beat
        self._prepare(view, shrink, darkness, beat, thoroughly)
        washes, figures = list[Figure](), list[Figure]()
        for figure in extra:
            (washes if figure.depth == WASH and darkness and shrink == 1 else figures).append(figure)
        self._place_movers(camera, tick, figures)
        if shrink == 1:
            self._draw_close(canvas, view, tick, darkness, enlarged=camera.zoom > 1, washes=washes)
        else:
            self._draw_from_afar(canvas, view, tick, darkness)
        if selected and (chosen := self._figure_of(selected)):
            x, y = chosen.corner_in(view, shrink)
            canvas.blit(outline(shrunk(chosen.sprite, shrink), theme.WHITE), (x - 1, y - 1))
        if canvas is window:
            whole = window.get_rect()
            self.middle = window.subsurface(MIDDLE.move_to(center=whole.center).clip(whole)).copy()
        else:
            self.middle = canvas
            self._enlarger.enlarge(canvas, window, int(camera.zoom))

    def _prepare(self, view: Rect, shrink: int, darkness: int, beat: object, thoroughly: bool) -> None:
        """Brings the pictures of what stands still up to date."""
        # From afar, ripples and sails are too small to be seen moving.
        seconds, dark = self.motions.idle_seconds if shrink == 1 else 0, darkness > DARKNESS_STEPS // 2
        changes = self._still_life.look(view, beat, dark, seconds, None if thoroughly else LOOKING_BUDGETS[shrink])
        self._backdrop.spoil(changes.picture)
        painted = self._backdrop.prepare(view, shrink, seconds, thoroughly=thoroughly)
        self._lighting.spoil(changes.glows if shrink == 1 else changes.picture + painted)
        self._lighting.prepare(view, shrink, darkness, beat, thoroughly=thoroughly)

    def _place_movers(self, camera: Camera, tick: float, extra: Iterable[Figure]) -> None:
        view, hearths = camera.view, self._still_life.hearths_near_view(smoke=camera.shrink == 1)
        crowd = self._crowd.movers(view, tick, small=camera.zoom <= 1)
        marks = (*self.motions.figures(view), *self._moments.figures(view, tick), *self._foe_rings(tick))
        passing = self._cast.describe((*marks, *extra))
        # A shadow can show where its owner does not.
        self.placed = self._cast.place(hearths + crowd + passing, view.inflate(8, 8), tick, self.motions.idle_seconds)

    def _foe_rings(self, tick: float) -> Iterator[Figure]:
        """In a fight a monster's plate marks it, and rings would run together."""
        world = self._sim.world
        for monster in world.monsters.values():
            if not (world.encounter and monster.id in world.encounter.intents):
                yield signs.foe(position_of(monster, self.motions, tick))

    def _draw_close(
        self, canvas: Surface, view: Rect, tick: float, darkness: int, *, enlarged: bool, washes: list[Figure]
    ) -> None:
        self._backdrop.draw(canvas, view, 1)
        for chunk, figures in self._still_life.take_changed():
            self._covers.file(chunk, figures)
        compose_moving(canvas, view, self._cast, self.placed, self._covers)
        world, seconds, dark = self._sim.world, self.motions.now, darkness > DARKNESS_STEPS // 2
        # Zoomed out it would be specks, and in a fight nothing should catch the eye but the fighters.
        lively = enlarged and self._weather_shows and not world.encounter and not (world.storm and world.storm.raging)
        if lively:
            draw_day_life(canvas, view, world.season, tick, seconds, sunny=not dark)
        self._draw_weather(canvas, view, 1, tick)
        if darkness:
            self._lighting.apply(canvas, view, self._bright_movers(), washes)
        if lively and dark:
            draw_fireflies(canvas, view, world.season, seconds)

    @property
    def _weather_shows(self) -> bool:
        return self._settings.show_snowfall and not self._settings.reduce_motion

    def _draw_from_afar(self, canvas: Surface, view: Rect, tick: float, darkness: int) -> None:
        if darkness:
            self._lighting.draw_lit_backdrop(canvas, view)
        else:
            self._backdrop.draw(canvas, view, AFAR)
        self._overview.draw(canvas, view, self.placed, darkness)
        self._draw_weather(canvas, view, AFAR, tick)

    def _draw_weather(self, canvas: Surface, view: Rect, shrink: int, tick: float) -> None:
        storm, winter = self._sim.world.storm, self._sim.world.season is Season.WINTER
        if gloom := gloom_at(storm, tick):
            bright = self._still_life.glows_in(view) + self._bright_movers()
            draw_gloom(canvas, gloom, (each.stencil_in(view, shrink) for each in bright))
        sky = Rect([side // shrink for side in view])
        if self._weather_shows and storm and storm.raging:
            draw_rain(canvas, sky, self.motions.now, snow=winter)
        elif self._weather_shows and winter:
            draw_snowfall(canvas, sky, self.motions.now)

    def _bright_movers(self) -> list[Figure]:
        return self._cast.figures(self.placed, self.placed.bright)

    def people(self) -> list[Figure]:
        """Pawns and monsters as they were last drawn, back to front."""
        return self._cast.figures(self.placed, self.placed.actor)

    def _figure_of(self, owner: int) -> Figure | None:
        """Its rearmost, which is the thing itself."""
        world = self._sim.world
        if owner in world.pawns or owner in world.monsters:
            return next(iter(self._cast.figures(self.placed, self.placed.owner == owner)), None)
        cell = work.whereabouts(self._sim, owner)
        near = self._still_life.figures_in(area_rect(Area(*cell))) if cell else ()
        return next((each for each in near if each.owner == owner), None)

    def subject_at(self, position: Vector2, *, exactly: bool = False) -> int | Cell | None:
        """The id of what was last drawn there, or the cell of a tree or boulder. People come before scenery."""
        x, y, placed = int(position.x), int(position.y), self.placed
        near = Rect(x, y, 1, 1).inflate(2 * CLICK_SLACK, 2 * CLICK_SLACK)
        across, down = (placed.left < near.right) & (placed.right > near.left), placed.top < near.bottom
        moving = self._cast.figures(placed, across & down & (placed.bottom > near.top))
        figures = (*self._still_life.trees_in(near), *self._still_life.figures_in(near), *moving)
        hits = [figure for figure in figures if (figure.owner or figure.cell) and _is_hit(figure, x, y, exactly)]
        nearest = max(reversed(hits), key=lambda figure: (figure.actor, figure.depth), default=None)
        return nearest.owner or nearest.cell if nearest else None


def _is_hit(figure: Figure, x: int, y: int, exactly: bool) -> bool:
    rect = figure.rect
    if figure.actor and not exactly:
        return rect.inflate(2 * CLICK_SLACK, 2 * CLICK_SLACK).collidepoint(x, y)
    return rect.collidepoint(x, y) and bool(figure.sprite.mask.get_at((x - rect.x, y - rect.y)))
