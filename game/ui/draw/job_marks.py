"""Shows every job and every building's state without its being selected: plaques, marks and badges."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from pygame import Rect

from game.content.grid import Area
from game.model.places import Building
from game.model.reasons import OutputFull, Paused, TargetReached
from game.model.tasks import AnyTask, ClearTask, ConstructionTask, DeconstructionTask
from game.model.upkeep import Tier
from game.queries import defence, upkeep, work
from game.queries.why import why_waiting
from game.ui import theme
from game.ui.camera import TILE, area_rect
from game.ui.draw.badges import badge
from game.ui.draw.mark_layout import Badge, Badges, Mark, MarkLayout, Plaque
from game.ui.draw.sprites import Sprite, sprite
from game.ui.draw.vicinity import roughly, within
from game.ui.gradual import Gradual
from game.ui.latest import Latest
from game.ui.lettering import Picture, type_scale
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.themes import DEFAULT, theme_named
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.hud import Hud

PLAQUE_SIZE, SLIM_SIZE = (92, 28), (32, 8)
# Zoomed out further than this, a whole plaque would be wider than its site and hide the next.
LEAST_ZOOM_FOR_WORDS = 1.5
_WITH_PLAQUES = {ConstructionTask, DeconstructionTask}
_BADGES: dict[type, str] = {type(None): "nobody", Paused: "paused", TargetReached: "full", OutputFull: "full"}


class JobMarks:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._colors = theme_named(DEFAULT)
        self._on_buildings: Gradual[Badges | Plaque] = Gradual(self._buildings_near, self._marks_of_building)
        self._on_jobs: Gradual[Plaque | Mark] = Gradual(self._jobs, self._marks_of_job)
        self._to_clear: Latest[list[Mark]] = Latest()
        self._laid_out: Latest[MarkLayout] = Latest()
        # As last drawn.
        self.layout = MarkLayout(session, ())

    def draw(self, hud: Hud) -> None:
        session, camera, self._colors = self._session, self._session.camera, hud.theme
        key = (session.beat(3, 1), roughly(camera.view), camera.zoom)
        marks = (
            self._on_buildings.get(key, hud.inputs),
            self._to_clear.get(key, self._marks_to_clear),
            self._on_jobs.get(key, hud.inputs),
        )
        graves = len(session.sim.world.chronicle.deaths), len(session.sim.world.buildings)
        layout = self._laid_out.get((marks, graves, camera.zoom, hud.scale), lambda: MarkLayout(session, chain(*marks)))
        self.layout = layout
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

    def _marks_to_clear(self) -> list[Mark]:
        sim, near = self._session.sim, roughly(self._session.camera.view)
        tasks = [task for task in sim.world.tasks.values() if type(task) is ClearTask]
        return [
            Mark(sim.content.gatherables[task.feature].motion, area_rect(Area(*task.cell)).center)
            for task in tasks
            if near.holds(task.cell)
        ]

    def _marks_of_job(self, task_id: int) -> Iterator[Plaque | Mark]:
        sim, view = self._session.sim, self._session.camera.view
        if (task := sim.world.tasks.get(task_id)) and (near := within(roughly(view), work.pieces(sim, task))):
            rects = [area_rect(each.area) for each in near]
            if isinstance(task, DeconstructionTask):
                yield from (Mark("demolish", rect.center) for rect in rects)
            seen = view.inflate(4 * TILE, 4 * TILE).collideobjectsall(rects) or rects
            yield self._plaque_of(task, seen[len(seen) // 2])

    def _marks_of_building(self, building_id: int) -> Iterator[Badges | Plaque]:
        sim = self._session.sim
        if (building := sim.world.buildings.get(building_id)) and (badges := list(self._badges(building))):
            yield Badges(building.id, building.name, building.area, badges)
            if (order := upkeep.order_on(sim, building)) and order.assignees and building.area.width > 1:
                yield self._plaque_of(order, area_rect(building.area))

    def _badges(self, building: Building) -> Iterator[Badge]:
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
            yield Badge("badge", sprite(f"mark.{name}"), why.sentence, False)
        if tier is not Tier.NOMINAL:
            tooltip = f"{upkeep.TIER_LABELS[tier]}. {upkeep.effect(sim, building)}"
            yield Badge(tier, badge(tier, self._colors), tooltip, True)
        if order := upkeep.order_on(sim, building):
            why = why_waiting(sim, order)
            yield Badge("order", sprite("mark.mend"), why.sentence if why else work.describe_task(sim, order), True)

    def _plaque_of(self, task: AnyTask, site: Rect) -> Plaque:
        session, why = self._session, why_waiting(self._session.sim, task)
        done = work.progress(session.sim, task)
        selected, percent = task is session.selected_task, int(100 * done)
        slim = session.camera.unit_zoom < LEAST_ZOOM_FOR_WORDS and not selected
        crew = len(task.assignees), task.open_slots
        image = (
            _slim(percent, type_scale())
            if slim
            else _plaque(sprite("icon.people"), *crew, percent, selected, type_scale())
        )
        return Plaque(
            name=f"plaque:{task.target}",
            image=image,
            foot=(site.centerx, site.top - (12 if done else 3)),
            mark="" if why is None else "blocked" if why.stuck else "" if slim else "waiting",
            subject=next(iter(task.effort)),
            tooltip=why.sentence if why else work.describe_task(session.sim, task),
        )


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


@lru_cache(maxsize=128)
def _slim(percent: int, scale: float) -> Picture:
    canvas = Canvas.off_screen(SLIM_SIZE)
    canvas.box(canvas.rect, theme.DEEP_SLATE)
    canvas.fill(theme.GOLD, (2, 2, (SLIM_SIZE[0] - 4) * percent // 100, SLIM_SIZE[1] - 4))
    return canvas.as_picture()
