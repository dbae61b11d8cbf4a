"""Shows every job and every building's state without its being selected: plaques, marks and badges."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple

from pygame import Rect, Surface

from game.content.grid import Area
from game.model.places import Building
from game.model.reasons import OutputFull, Paused, TargetReached
from game.model.tasks import AnyTask, ClearTask, ConstructionTask, DeconstructionTask
from game.model.upkeep import Tier
from game.queries import defence, upkeep, work
from game.queries.why import why_waiting
from game.ui import theme
from game.ui.camera import TILE, Camera, Point, area_rect
from game.ui.draw.badges import badge
from game.ui.draw.sprites import Sprite, enlarged, sprite
from game.ui.draw.vicinity import roughly, within
from game.ui.gradual import Gradual
from game.ui.latest import Latest
from game.ui.lettering import Picture, type_scale
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.themes import DEFAULT, theme_named
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.hud import Action, Hotspot, Hud

PLAQUE_SIZE = (92, 28)
BADGE_ROOM = 25
BADGE_PITCH = 14
# Most roofs end about this far above their footprint. A badge stands there, where it hides no hole.
ROOF_HEIGHT = 8
# A plaque moves up out of another's way, but not so far that it loses its site.
MOST_NUDGES = 6

_WITH_PLAQUES = {ConstructionTask, DeconstructionTask}
_BADGES: dict[type, str] = {type(None): "nobody", Paused: "paused", TargetReached: "full", OutputFull: "full"}

Blit = tuple[Surface, Rect]


class _Badge(NamedTuple):
    name: str
    picture: Sprite
    tooltip: str
    about_upkeep: bool


class _Badges(NamedTuple):
    building: int
    name: str
    area: Area
    badges: list[_Badge]


class _Plaque(NamedTuple):
    name: str
    image: Picture
    # In the world.
    foot: Point
    # The mark beside it, if the job is held up.
    mark: str
    subject: int
    tooltip: str


class _Mark(NamedTuple):
    name: str
    # In the world.
    centre: Point


class JobMarks:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._colors = theme_named(DEFAULT)
        self._on_buildings: Gradual[_Badges | _Plaque] = Gradual(self._buildings_near, self._marks_of_building)
        self._on_jobs: Gradual[_Plaque | _Mark] = Gradual(self._jobs, self._marks_of_job)
        self._to_clear: Latest[list[_Mark]] = Latest()
        self._laid_out: Latest[_Layout] = Latest()

    def draw(self, hud: Hud) -> None:
        session, camera, self._colors = self._session, self._session.camera, hud.theme
        key = (session.beat(3, 1), roughly(camera.view))
        marks = (
            self._on_buildings.get(key, hud.inputs),
            self._to_clear.get(key, self._marks_to_clear),
            self._on_jobs.get(key, hud.inputs),
        )
        graves = len(session.sim.world.chronicle.deaths), len(session.sim.world.buildings)
        layout = self._laid_out.get((marks, graves, camera.zoom, hud.scale), lambda: _Layout(session, chain(*marks)))
        layout.follow(camera)
        hud.blit_many(layout.blits)
        if session.tool is None:
            hud.hotspots += layout.hotspots

    def _buildings_near(self) -> list[int]:
        """Those that may have a badge."""
        sim, layout = self._session.sim, self._session.sim.layout
        near = within(roughly(self._session.camera.view), sim.world.buildings.values())
        notable = layout.workplaces.keys() | layout.garrisons.keys() | layout.systems.keys()
        return [each.id for each in near if each.built and (each.damaged or each.id in notable)]

    def _jobs(self) -> list[int]:
        return [task.id for task in self._session.sim.world.tasks.values() if type(task) in _WITH_PLAQUES]

    def _marks_to_clear(self) -> list[_Mark]:
        sim, near = self._session.sim, roughly(self._session.camera.view)
        tasks = [task for task in sim.world.tasks.values() if type(task) is ClearTask]
        return [
            _Mark(sim.content.gatherables[task.feature].motion, area_rect(Area(*task.cell)).center)
            for task in tasks
            if near.holds(task.cell)
        ]

    def _marks_of_job(self, task_id: int) -> Iterator[_Plaque | _Mark]:
        sim, view = self._session.sim, self._session.camera.view
        if (task := sim.world.tasks.get(task_id)) and (near := within(roughly(view), work.pieces(sim, task))):
            rects = [area_rect(each.area) for each in near]
            if isinstance(task, DeconstructionTask):
                yield from (_Mark("demolish", rect.center) for rect in rects)
            seen = view.inflate(4 * TILE, 4 * TILE).collideobjectsall(rects) or rects
            yield self._plaque_of(task, seen[len(seen) // 2])

    def _marks_of_building(self, building_id: int) -> Iterator[_Badges | _Plaque]:
        sim = self._session.sim
        if (building := sim.world.buildings.get(building_id)) and (badges := list(self._badges(building))):
            yield _Badges(building.id, building.name, building.area, badges)
            if (order := upkeep.order_on(sim, building)) and order.assignees and building.area.width > 1:
                yield self._plaque_of(order, area_rect(building.area))

    def _badges(self, building: Building) -> Iterator[_Badge]:
        sim = self._session.sim
        kind, tier = sim.kind_of(building), upkeep.tier_of(sim, building)
        post = (kind.work and work.post_at(sim, building.id)) or (
            kind.garrison and defence.garrison_at(sim, building.id)
        )
        if (
            post
            and not building.damaged
            and not sim.tasks.is_condemned(building.id)
            and (why := why_waiting(sim, post))
        ):
            name = _BADGES.get(type(post.obstacle)) or ("blocked" if why.stuck else "waiting")
            yield _Badge("badge", sprite(f"mark.{name}"), why.sentence, False)
        if tier is not Tier.NOMINAL:
            tooltip = f"{upkeep.TIER_LABELS[tier]}. {upkeep.effect(sim, building)}"
            yield _Badge(tier, badge(tier, self._colors), tooltip, True)
        if order := upkeep.order_on(sim, building):
            why = why_waiting(sim, order)
            yield _Badge("order", sprite("mark.mend"), why.sentence if why else work.describe_task(sim, order), True)

    def _plaque_of(self, task: AnyTask, site: Rect) -> _Plaque:
        session, why = self._session, why_waiting(self._session.sim, task)
        done = work.progress(session.sim, task)
        image = _plaque(
            sprite("icon.people"),
            len(task.assignees),
            task.open_slots,
            int(100 * done),
            task is session.selected_task,
            type_scale(),
        )
        return _Plaque(
            name=f"plaque:{task.target}",
            image=image,
            foot=(site.centerx, site.top - (12 if done else 3)),
            mark=("blocked" if why.stuck else "waiting") if why else "",
            subject=next(iter(task.effort)),
            tooltip=why.sentence if why else work.describe_task(session.sim, task),
        )


class _Layout:
    """Where the marks are in the window, at one zoom."""

    def __init__(self, session: Session, marks: Iterable[_Badges | _Plaque | _Mark]) -> None:
        self._session, self._view = session, session.camera.view
        self._zoom, self._scale = session.camera.unit_zoom, session.camera.mark_scale
        self._shift = (0, 0)
        self.blits: list[Blit] = []
        self.hotspots: list[Hotspot] = []
        self._taken: list[Rect] = []
        for death in session.sim.world.chronicle.deaths:
            if death.cell not in session.sim.layout.building_at:
                grave = session.camera.rect_in_window(area_rect(Area(*death.cell)))
                self._add_hotspot(f"grave:{death.name}", grave.inflate(-8, 0), None, defence.epitaph(death))
        for mark in marks:
            if isinstance(mark, _Badges):
                self._add_badges(*mark)
            elif isinstance(mark, _Plaque):
                self._add_plaque(mark)
            else:
                self.blits.append(_mark(mark.name, self._in_window(*mark.centre), self._scale))

    def follow(self, camera: Camera) -> None:
        if (whole := camera.to_window(self._view.topleft)) != self._shift:
            shift, self._shift = (whole[0] - self._shift[0], whole[1] - self._shift[1]), whole
            for rect in chain((rect for _, rect in self.blits), self._taken):
                rect.move_ip(shift)

    def _in_window(self, x: int, y: int) -> Point:
        return round((x - self._view.x) * self._zoom), round((y - self._view.y) * self._zoom)

    def _add_hotspot(self, name: str, rect: Rect, action: Action | None, tooltip: str) -> None:
        self._taken.append(rect)
        self.hotspots.append(Hotspot(name, rect, action, tooltip, None))

    def _add_badges(self, building: int, name: str, area: Area, badges: list[_Badge]) -> None:
        """Side by side on the roof, or one above another on something narrow."""
        x, y = self._in_window(area.x * TILE + area.width * TILE // 2, area.y * TILE - ROOF_HEIGHT)
        for place, each in enumerate(badges):
            shown, pitch = enlarged(each.picture, self._scale), BADGE_PITCH * self._scale
            at = (x, y - place * pitch) if area.width == 1 else (x + pitch * (2 * place + 1 - len(badges)) // 2, y)
            self.blits.append(_placed(each.picture, at, self._scale))
            select = partial(_select, self._session, building, each.about_upkeep)
            self._add_hotspot(f"{each.name}:{name}", shown.bounds.move(at), select, each.tooltip)

    def _add_plaque(self, plaque: _Plaque) -> None:
        rect = Rect((0, 0), PLAQUE_SIZE).move_to(midbottom=self._in_window(*plaque.foot))
        claimed = rect.union(rect.move(-BADGE_ROOM if plaque.mark else 0, 0))
        for _ in range(MOST_NUDGES):
            if claimed.collidelist(self._taken) < 0:
                break
            rect.y = claimed.y = rect.y - PLAQUE_SIZE[1] // 2 - 1
        self.blits.append((plaque.image.image, rect))
        if plaque.mark:
            self.blits.append(_mark(plaque.mark, (rect.left - 13, rect.bottom - 2), 2))
        self._add_hotspot(plaque.name, claimed, partial(self._session.select, plaque.subject), plaque.tooltip)


def _select(session: Session, building: int, upkeep_page: bool) -> None:
    session.select(building)
    session.upkeep_page = upkeep_page


def _mark(name: str, at: Point, scale: int) -> Blit:
    return _placed(sprite(f"mark.{name}"), at, scale)


def _placed(picture: Sprite, at: Point, scale: int) -> Blit:
    return enlarged(picture, scale * type_scale()).image, enlarged(picture, scale).bounds.move(at)


@lru_cache(maxsize=512)
def _plaque(icon: Sprite, workers: int, slots: int, percent: int, selected: bool, scale: float) -> Picture:
    canvas = Canvas.off_screen(PLAQUE_SIZE)
    canvas.box(rect := canvas.rect, theme.INK, theme.GOLD if selected else theme.OAK)
    canvas.icon(icon, (12, 11), scale=1)
    canvas.text(f"{workers}/{slots}", (22, 11), Type.SMALL, anchor="midleft")
    canvas.text(f"{percent}%", (rect.right - 5, 11), Type.SMALL, theme.GOLD, anchor="midright")
    canvas.fill(theme.DEEP_SLATE, bar := Rect(5, rect.bottom - 8, rect.width - 10, 4))
    canvas.fill(theme.GOLD, (*bar.topleft, bar.width * percent // 100, bar.height))
    return canvas.as_picture()
