"""What each monster means to do: a solid arrow if it would land as everyone stands, and a broken one if not."""

from collections.abc import Iterator
from itertools import pairwise

import pygame
from pygame import Rect, Vector2

from game.content.grid import Cell
from game.model.fights import Aim
from game.queries import fight
from game.queries.fight import Threat
from game.ui import theme
from game.ui.camera import TILE, cell_centre
from game.ui.draw.cells import tinted_cell
from game.ui.draw.figure import Figure
from game.ui.draw.motions import feet
from game.ui.draw.sprites import frame
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.hud import Hud

SEGMENTS = 12
BOW = 0.16
# What a monster will not reach this turn is only pointed to.
LONGEST_CELLS = 3
FLARE_FPS = 8
_ICONS = {
    Aim.BATTER: "hammer",
    Aim.STEAL: "sack",
    Aim.DRINK: "flame",
    Aim.FLEE: "sack",
    Aim.SUMMON: "skull",
    Aim.DAZED: "stun",
}


def ground_figures(session: Session) -> Iterator[Figure]:
    """Grave-fire to come, and torches that burn."""
    for threat in session.command_post.threats:
        if ground := fight.doomed_ground(threat.intent):
            yield from (tinted_cell(cell, theme.VIOLET, 120) for cell in ground.cells())
    for flare in session.sim.world.encounter.flares if session.sim.world.encounter else ():
        at = feet(flare.cell)
        yield Figure(frame("flare", session.scene.motions.now * FLARE_FPS), at, at[1] - 1, bright=True)


def draw_intents(hud: Hud, session: Session) -> None:
    if session.scene.motions.anyone_walking:
        return
    for threat in sorted(session.command_post.threats, key=lambda threat: threat.lands):
        camera, end = session.camera, threat.path[-1] if threat.stopped_by else threat.cell
        start = _chest(threat.monster.cell)
        if end is None or end == threat.monster.cell or threat.intent.aim is Aim.ROAM:
            _chip(hud, session, threat, Vector2(camera.to_window(start - (0, 1.2 * TILE))))
            continue
        span = _chest(end) - start
        span = span if threat.lands or threat.stopped_by else span.clamp_magnitude(LONGEST_CELLS * TILE)
        trim = span.normalize() * min(TILE / 2, span.length() / 5)
        points = _arc(Vector2(camera.to_window(start + trim)), Vector2(camera.to_window(start + span - trim)))
        _arrow(hud, points, _color(threat), solid=threat.lands)
        _chip(hud, session, threat, points[SEGMENTS // 2] - (0, 14 * (span.length() < 1.5 * TILE)))


def _chest(cell: Cell) -> Vector2:
    return cell_centre(cell) - (0, 2)


def _color(threat: Threat) -> theme.Color:
    if not threat.lands:
        return theme.STONE
    return {Aim.STRIKE: theme.CRIMSON, Aim.DOOM: theme.VIOLET, Aim.SUMMON: theme.VIOLET}.get(
        threat.intent.aim, theme.EMBER
    )


def _arc(start: Vector2, end: Vector2) -> list[Vector2]:
    """Bowed upwards, so that two along one line do not hide each other."""
    lift = (end - start).rotate(-90 if end.x >= start.x else 90) * BOW
    parts = (step / SEGMENTS for step in range(SEGMENTS + 1))
    return [start.lerp(end, part) + lift * 4 * part * (1 - part) for part in parts]


def _arrow(hud: Hud, points: list[Vector2], color: theme.Color, *, solid: bool) -> None:
    tip, heading = points[-1], (points[-1] - points[-3]).normalize()
    head = [tip, *(tip - heading.rotate(side) * (15 if solid else 11) for side in (-30, 30))]
    strokes = [pair for place, pair in enumerate(pairwise(points[:-1])) if solid or place % 2 == 0]
    for ink, width in ((theme.INK, 8 if solid else 6), (color, 4 if solid else 2)):
        for start, end in strokes:
            pygame.draw.line(hud.surface, ink, start, end, width)
    pygame.draw.polygon(hud.surface, theme.INK, head, 4)
    pygame.draw.polygon(hud.surface, color, head)


def _chip(hud: Hud, session: Session, threat: Threat, at: Vector2) -> None:
    doom = session.sim.content.monsters[threat.monster.kind].doom if threat.intent.aim is Aim.DOOM else None
    icon, damage = (
        "spear" if threat.stopped_by else _ICONS.get(threat.intent.aim),
        threat.odds.damage if threat.odds else doom,
    )
    if icon or damage is not None:
        rect = Rect(0, 0, 22, 22).move_to(center=at)
        hud.box(
            rect,
            theme.INK if icon else _color(threat) if threat.lands else theme.DEEP_SLATE,
            _color(threat) if icon else theme.INK,
        )
        if icon:
            hud.icon(f"icon.{icon}", rect.center, scale=1)
        else:
            hud.text(
                str(damage),
                rect.center,
                Type.STRONG,
                theme.WHITE if threat.lands else theme.PALE_STONE,
                anchor="center",
            )
