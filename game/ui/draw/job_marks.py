"""Shows every job and every building's state without its being selected: plaques, marks and badges."""

from collections.abc import Iterator
from functools import lru_cache, partial

from pygame import Rect, Surface

from game.content.grid import Area
from game.model.places import Building
from game.model.reasons import OutputFull, Paused, TargetReached
from game.model.tasks import AnyTask, ClearTask, ConstructionTask, DeconstructionTask
from game.model.upkeep import Tier
from game.queries import defence, upkeep, work
from game.queries.why import why_waiting
from game.ui import theme
from game.ui.camera import TILE, Point, area_rect, cell_centre
from game.ui.draw.badges import badge
from game.ui.draw.sprites import Sprite, enlarged, sprite
from game.ui.latest import Latest
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.themes import Theme
from game.ui.widgets.hud import Hotspot, Hud

PLAQUE_SIZE = (92, 28)
BADGE_ROOM = 25
BADGE_PITCH = 14
# Most roofs end about this far above their footprint. A badge stands there, where it hides no hole.
ROOF_HEIGHT = 8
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
        blits, hotspots = self._latest.get(
            (session.beat(3, 1), hud.inputs, session.camera.view), partial(self._lay_out, hud.theme)
        )
        hud.surface.fblits(blits)
        if session.tool is None:
            hud.hotspots += hotspots

    def _lay_out(self, colors: Theme) -> tuple[list[Blit], list[Hotspot]]:
        sim, camera = self._session.sim, self._session.camera
        view, scale = camera.view.inflate(4 * TILE, 4 * TILE), camera.mark_scale
        blits: list[Blit] = []
        hotspots: list[Hotspot] = []
        for building in sim.world.buildings.values():
            if building.built and view.colliderect(area_rect(building.area)):
                self._add_badges(building, colors, blits, hotspots)
        for death in sim.world.chronicle.deaths:
            grave = camera.rect_in_window(area_rect(Area(*death.cell)))
            if death.cell not in sim.layout.building_at:
                hotspots.append(
                    Hotspot(f"grave:{death.name}", grave.inflate(-8, 0), None, defence.epitaph(death), None)
                )
        for task in sim.world.tasks.values():
            if isinstance(task, ClearTask) and view.collidepoint(centre := cell_centre(task.cell)):
                motion = sim.content.gatherables[task.feature].motion
                blits.append(_mark(motion, camera.to_window(centre), scale))
            elif isinstance(task, ConstructionTask | DeconstructionTask):
                rects = [rect for each in work.pieces(sim, task) if view.colliderect(rect := area_rect(each.area))]
                if isinstance(task, DeconstructionTask):
                    blits += [_mark("demolish", camera.to_window(rect.center), scale) for rect in rects]
                if rects:
                    self._add_plaque(task, rects[len(rects) // 2], blits, hotspots)
        return blits, hotspots

    def _add_badges(self, building: Building, colors: Theme, blits: list[Blit], hotspots: list[Hotspot]) -> None:
        """Side by side on the roof, or one above another on something narrow."""
        session, rect = self._session, area_rect(building.area)
        if not (badges := list(self._badges(building, colors))):
            return
        scale, narrow = session.camera.mark_scale, building.area.width == 1
        x, y = session.camera.to_window((rect.centerx, rect.top - ROOF_HEIGHT))
        for place, (name, picture, tooltip, upkeep_page) in enumerate(badges):
            shown, pitch = enlarged(picture, scale), BADGE_PITCH * scale
            at = (x, y - place * pitch) if narrow else (x + pitch * (2 * place + 1 - len(badges)) // 2, y)
            blits.append((shown.image, shown.bounds.move(at)))
            select = partial(self._select, building.id, upkeep_page)
            hotspots.append(Hotspot(f"{name}:{building.name}", blits[-1][1], select, tooltip, None))
        if (order := upkeep.order_on(session.sim, building)) and order.assignees and not narrow:
            self._add_plaque(order, rect, blits, hotspots)

    def _badges(self, building: Building, colors: Theme) -> Iterator[tuple[str, Sprite, str, bool]]:
        """Each with its name, its tooltip, and whether it is about upkeep."""
        sim = self._session.sim
        post, tier = (
            work.post_at(sim, building.id) or defence.garrison_at(sim, building.id),
            upkeep.tier_of(sim, building),
        )
        if (
            post
            and not building.damaged
            and not sim.tasks.is_condemned(building.id)
            and (why := why_waiting(sim, post))
        ):
            name = _BADGES.get(type(post.obstacle)) or ("blocked" if why.stuck else "waiting")
            yield "badge", sprite(f"mark.{name}"), why.sentence, False
        if tier is not Tier.NOMINAL:
            yield tier, badge(tier, colors), f"{upkeep.TIER_LABELS[tier]}. {upkeep.effect(sim, building)}", True
        if order := upkeep.order_on(sim, building):
            why = why_waiting(sim, order)
            yield "order", sprite("mark.mend"), why.sentence if why else work.describe_task(sim, order), True

    def _select(self, building: int, upkeep_page: bool) -> None:
        self._session.select(building)
        self._session.upkeep_page = upkeep_page

    def _add_plaque(self, task: AnyTask, site: Rect, blits: list[Blit], hotspots: list[Hotspot]) -> None:
        session, why = self._session, why_waiting(self._session.sim, task)
        done = work.progress(session.sim, task)
        image = _plaque(
            sprite("icon.people"), len(task.assignees), task.open_slots, int(100 * done), task is session.selected_task
        )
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
def _plaque(icon: Sprite, workers: int, slots: int, percent: int, selected: bool) -> Surface:
    hud = Hud.off_screen(PLAQUE_SIZE)
    hud.box(rect := hud.rect, theme.INK, theme.GOLD if selected else theme.OAK)
    hud.icon(icon, (12, 11), scale=1)
    hud.text(f"{workers}/{slots}", (22, 11), Type.SMALL, anchor="midleft")
    hud.text(f"{percent}%", (rect.right - 5, 11), Type.SMALL, theme.GOLD, anchor="midright")
    hud.surface.fill(theme.DEEP_SLATE, bar := Rect(5, rect.bottom - 8, rect.width - 10, 4))
    hud.surface.fill(theme.GOLD, (*bar.topleft, bar.width * percent // 100, bar.height))
    return hud.surface
