"""What is drawn over the map at full resolution: marks, plaques, brackets, health and numbers."""

import pygame
from pygame import Rect, Vector2

from game.content.grid import Area
from game.model.actors import Monster, Pawn
from game.model.tasks import AnyTask, ClearTask, DeconstructionTask, HaulTask
from game.queries import fight, work
from game.queries.why import why_waiting
from game.ui import theme
from game.ui.camera import TILE, area_rect, cell_centre
from game.ui.draw.actors import position_of
from game.ui.draw.motions import NUMBER_SECONDS
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.hud import Hud


def draw_overlays(hud: Hud, session: Session) -> None:
    if not session.sim.world.encounter:
        _jobs(hud, session)
        _selection(hud, session)
    _sleepers(hud, session)
    for actor in fight.combatants(session.sim):
        _health(hud, session, actor)
    motions = session.scene.motions
    for number in motions.numbers:
        rise = (motions.now - number.began) / NUMBER_SECONDS
        at = session.camera.to_window(number.position - (0, 16 + 12 * rise))
        hud.text(number.text, at, Type.TITLE, number.color, anchor="center", outlined=True)


def _mark(hud: Hud, session: Session, name: str, position: Vector2) -> None:
    hud.marker(name, session.camera.to_window(position), max(1, min(session.camera.zoom, 2)))


def _jobs(hud: Hud, session: Session) -> None:
    sim, view = session.sim, session.camera.view.inflate(4 * TILE, 4 * TILE)
    for task in sim.world.tasks.values():
        if isinstance(task, ClearTask):
            if view.collidepoint(centre := cell_centre(task.cell)):
                _mark(hud, session, f"mark.{sim.content.gatherables[task.feature].motion}", centre)
        elif not isinstance(task, HaulTask):
            rects = [rect for each in work.pieces(sim, task) if view.colliderect(rect := area_rect(each.area))]
            for rect in rects if isinstance(task, DeconstructionTask) else ():
                _mark(hud, session, "mark.demolish", Vector2(rect.center))
            if rects:
                _plaque(hud, session, task, rects[len(rects) // 2])


def _plaque(hud: Hud, session: Session, task: AnyTask, site: Rect) -> None:
    """Every job shows its crew and progress without being selected."""
    sim = session.sim
    x, y = session.camera.to_window((site.centerx, site.top - (12 if task.assignees else 2)))
    why = why_waiting(sim, task)
    rect = Rect(0, 0, 84, 28)
    rect.midbottom = (x, y)
    hud.box(rect, theme.INK, theme.GOLD if task is session.selected_task else theme.OAK)
    hud.icon("icon.people", (rect.x + 12, rect.y + 11), scale=1)
    hud.text(f"{len(task.assignees)}/{task.open_slots}", (rect.x + 22, rect.y + 11), Type.SMALL, anchor="midleft")
    done = work.progress(sim, task)
    hud.text(f"{int(100 * done)}%", (rect.right - 5, rect.y + 11), Type.SMALL, theme.GOLD, anchor="midright")
    hud.surface.fill(theme.DEEP_SLATE, bar := Rect(rect.x + 5, rect.bottom - 8, rect.width - 10, 4))
    hud.surface.fill(theme.GOLD, (*bar.topleft, round(bar.width * done), bar.height))
    if why:
        hud.marker("mark.blocked" if why.stuck else "mark.waiting", (rect.left - 13, rect.bottom - 2), 2)
    if session.tool is None:
        piece = next(iter(task.effort))
        hud.hotspot(f"plaque:{task.target}", rect, lambda: session.select(piece), tooltip=why.sentence if why else "")


def _selection(hud: Hud, session: Session) -> None:
    world, subject, task = session.sim.world, session.selected, session.selected_task
    if task and (pieces := work.pieces(session.sim, task)):
        first, *rest = (area_rect(each.area) for each in pieces)
        rect = first.unionall(rest)
    elif isinstance(subject, tuple):
        rect = area_rect(Area(*subject))
    elif subject in world.pawns or subject in world.monsters:
        x, y = position_of(world.actor(subject), session.scene.motions, session.drawn_tick)
        rect = Rect(round(x) - 8, round(y) - 20, 16, 22)
    elif subject in world.piles:
        rect = area_rect(Area(*world.piles[subject].cell))
    elif subject and (place := world.buildings.get(subject) or world.barrows.get(subject)):
        rect = area_rect(place.area)
    else:
        return
    frame = session.camera.rect_in_window(rect).inflate(12, 12)
    for x, dx in ((frame.left, 1), (frame.right, -1)):
        for y, dy in ((frame.top, 1), (frame.bottom, -1)):
            corner = [(x + 11 * dx, y), (x, y), (x, y + 11 * dy)]
            pygame.draw.lines(hud.surface, theme.INK, False, corner, 7)
            pygame.draw.lines(hud.surface, theme.GOLD, False, corner, 3)


def _sleepers(hud: Hud, session: Session) -> None:
    sim = session.sim
    for shelter in {pawn.inside for pawn in sim.world.pawns.values() if pawn.inside and work.is_resting(sim, pawn)}:
        rect = area_rect(sim.world.buildings[shelter].area)
        _mark(hud, session, "mark.sleep", Vector2(rect.right - 4, rect.top - int(session.scene.motions.now * 2) % 3))


def _health(hud: Hud, session: Session, actor: Pawn | Monster) -> None:
    most, zoom = session.sim.stats_of(actor).health, session.camera.zoom
    x, y = session.camera.to_window(position_of(actor, session.scene.motions, session.drawn_tick) + Vector2(0, 3))
    pitch = max(3, min(7, (TILE * zoom - 2) // most))
    rect = Rect(x - (pitch * most + 3) // 2, y, pitch * most + 3, 10)
    hud.surface.fill(theme.INK, rect)
    for pip in range(most):
        color = theme.DEEP_SLATE if pip >= actor.health else theme.LEAF if isinstance(actor, Pawn) else theme.PINK
        hud.surface.fill(color, (rect.x + 2 + pip * pitch, y + 2, pitch - 1, 6))
