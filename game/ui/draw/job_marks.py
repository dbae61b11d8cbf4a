"""Shows every job on the map without its being selected: a plaque, a mark, or a stopped workplace's badge."""

from functools import lru_cache, partial

from pygame import Rect, Surface

from game.model.reasons import OutputFull, Paused, TargetReached
from game.model.tasks import AnyTask, ClearTask, DeconstructionTask, SiteTask, WorkTask
from game.queries import work
from game.queries.why import why_waiting
from game.ui import theme
from game.ui.camera import TILE, Point, area_rect, cell_centre
from game.ui.draw.sprites import enlarged, sprite
from game.ui.latest import Latest
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.hud import Hotspot, Hud

PLAQUE_SIZE = (92, 28)
BADGE_ROOM = 25
# A plaque moves up out of another's way, but not so far that it loses its site.
MOST_NUDGES = 6

_BADGES: dict[type, str] = {type(None): "nobody", Paused: "paused", TargetReached: "full", OutputFull: "full"}

Blit = tuple[Surface, Rect]


class JobMarks:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._latest: Latest[tuple[list[Blit], list[Hotspot]]] = Latest()

    def draw(self, hud: Hud) -> None:
        session = self._session
        blits, hotspots = self._latest.get((session.beat(3, 1), hud.inputs, session.camera.view), self._lay_out)
        hud.surface.fblits(blits)
        if session.tool is None:
            hud.hotspots += hotspots

    def _lay_out(self) -> tuple[list[Blit], list[Hotspot]]:
        sim, camera = self._session.sim, self._session.camera
        view, scale = camera.view.inflate(4 * TILE, 4 * TILE), min(camera.zoom, 2)
        blits: list[Blit] = []
        hotspots: list[Hotspot] = []
        for task in sim.world.tasks.values():
            if isinstance(task, ClearTask) and view.collidepoint(centre := cell_centre(task.cell)):
                motion = sim.content.gatherables[task.feature].motion
                blits.append(_mark(motion, camera.to_window(centre), scale))
            elif isinstance(task, WorkTask):
                if not task.assignees and view.colliderect(rect := area_rect(sim.world.buildings[task.building].area)):
                    self._add_badge(task, rect, blits, hotspots)
            elif isinstance(task, SiteTask):
                rects = [rect for each in work.pieces(sim, task) if view.colliderect(rect := area_rect(each.area))]
                if isinstance(task, DeconstructionTask):
                    blits += [_mark("demolish", camera.to_window(rect.center), scale) for rect in rects]
                if rects:
                    self._add_plaque(task, rects[len(rects) // 2], blits, hotspots)
        return blits, hotspots

    def _add_badge(self, post: WorkTask, building: Rect, blits: list[Blit], hotspots: list[Hotspot]) -> None:
        session = self._session
        if session.sim.tasks.is_condemned(post.building) or not (why := why_waiting(session.sim, post)):
            return
        name = _BADGES.get(type(post.obstacle)) or ("blocked" if why.stuck else "waiting")
        blits.append(
            _mark(name, session.camera.to_window((building.centerx, building.top)), min(session.camera.zoom, 2))
        )
        hotspots.append(
            Hotspot(f"badge:{post.target}", blits[-1][1], partial(session.select, post.building), why.sentence, None)
        )

    def _add_plaque(self, task: AnyTask, site: Rect, blits: list[Blit], hotspots: list[Hotspot]) -> None:
        session, why = self._session, why_waiting(self._session.sim, task)
        done = work.progress(session.sim, task)
        image = _plaque(len(task.assignees), task.open_slots, int(100 * done), task is session.selected_task)
        rect = image.get_rect(midbottom=session.camera.to_window((site.centerx, site.top - (12 if done else 3))))
        claimed = rect.union(rect.move(-BADGE_ROOM if why else 0, 0))
        taken = [spot.rect for spot in hotspots]
        for _ in range(MOST_NUDGES):
            if claimed.collidelist(taken) >= 0:
                rect.y = claimed.y = rect.y - PLAQUE_SIZE[1] // 2 - 1
        blits.append((image, rect))
        if why:
            blits.append(_mark("blocked" if why.stuck else "waiting", (rect.left - 13, rect.bottom - 2), 2))
        select = partial(session.select, next(iter(task.effort)))
        tooltip = why.sentence if why else work.describe_task(session.sim, task)
        hotspots.append(Hotspot(f"plaque:{task.target}", claimed, select, tooltip, None))


def _mark(name: str, at: Point, scale: int) -> Blit:
    shown = enlarged(sprite(f"mark.{name}"), scale)
    return shown.image, shown.bounds.move(at)


@lru_cache(maxsize=512)
def _plaque(workers: int, slots: int, percent: int, selected: bool) -> Surface:
    hud = Hud.off_screen(PLAQUE_SIZE)
    hud.box(rect := hud.rect, theme.INK, theme.GOLD if selected else theme.OAK)
    hud.icon("icon.people", (12, 11), scale=1)
    hud.text(f"{workers}/{slots}", (22, 11), Type.SMALL, anchor="midleft")
    hud.text(f"{percent}%", (rect.right - 5, 11), Type.SMALL, theme.GOLD, anchor="midright")
    hud.surface.fill(theme.DEEP_SLATE, bar := Rect(5, rect.bottom - 8, rect.width - 10, 4))
    hud.surface.fill(theme.GOLD, (*bar.topleft, bar.width * percent // 100, bar.height))
    return hud.surface
