"""What each monster means to do: a solid arrow if it would land as everyone stands, and a broken one if not."""

from collections.abc import Iterator
from itertools import pairwise

from pygame import Rect, Vector2

from game.content.grid import Cell
from game.model.actors import Monster, Pawn
from game.model.fights import Aim
from game.queries import fight
from game.queries.fight import Threat
from game.ui import theme
from game.ui.camera import TILE, area_rect, cell_centre
from game.ui.draw.actors import perch_of
from game.ui.draw.figure import Figure
from game.ui.draw.motions import feet
from game.ui.draw.sprites import frame
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.hud import Hud

SEGMENTS = 12
BOW = 0.16
CROWD = 4
HATCH_PITCH = 24
# A building that a monster will not reach this turn is only pointed to.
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
    """Torches that burn."""
    for flare in session.sim.world.encounter.flares if session.sim.world.encounter else ():
        at = feet(flare.cell)
        yield Figure(frame("flare", session.scene.motions.idle_seconds * FLARE_FPS), at, at[1] - 1, bright=True)


def draw_intents(hud: Hud, session: Session, pointed_at: Pawn | Monster | None) -> None:
    """In a crowd, arrows that fall short are left out, and pointing at anyone shows only those that concern them."""
    if not session.sim.world.encounter or session.scene.motions.anyone_walking:
        return
    camera, threats = session.camera, sorted(session.command_post.threats, key=lambda threat: threat.lands)
    crowded, current = len(threats) > CROWD, session.command_post.current
    # The keyboard's cursor rests on whoever has the orders.
    singled_out = isinstance(pointed_at, Pawn) and not (current and pointed_at is current[0])
    for threat in threats:
        if ground := fight.doomed_ground(threat.intent):
            _hatch(hud, camera.rect_in_window(area_rect(ground)))
    chips = []
    for threat in threats:
        start, end = _chest(threat.monster.cell), threat.path[-1] if threat.stopped_by else threat.cell
        concerns = pointed_at is not None and pointed_at.id in (threat.monster.id, threat.intent.target)
        shown = concerns or not crowded or (threat.lands and not singled_out)
        if end is None or end == threat.monster.cell or threat.intent.aim is Aim.ROAM or not shown:
            chips.append((threat, Vector2(camera.to_window(start - (0, 0.9 * TILE)))))
            continue
        victim = session.sim.world.pawns.get(threat.intent.target or 0)
        perch = perch_of(session.sim, victim) if victim and not threat.stopped_by else None
        span = (Vector2(perch) if perch else _chest(end)) - start
        span = span if threat.intent.aim is Aim.STRIKE or threat.lands else span.clamp_magnitude(LONGEST_CELLS * TILE)
        trim = span.normalize() * min(TILE / 2, span.length() / 5)
        points = _arc(Vector2(camera.to_window(start + trim)), Vector2(camera.to_window(start + span - trim)))
        _arrow(hud, points, _color(threat), solid=threat.lands)
        # Near its monster, so that it is not taken for a bystander's.
        near = round(SEGMENTS * min(0.5, 0.6 * TILE / span.length()))
        chips.append((threat, points[near] - (0, 14 * (span.length() < 1.5 * TILE))))
    for threat, at in chips:
        _chip(hud, session, threat, at)


def _hatch(hud: Hud, rect: Rect) -> None:
    """Over whoever stands there, as a tint is lost in firelight."""
    for offset in range(-rect.height, rect.width, HATCH_PITCH):
        if line := rect.clipline(rect.x + offset, rect.bottom, rect.x + offset + rect.height, rect.y):
            hud.line(theme.VIOLET, *line, 3)
    hud.rectangle(theme.INK, rect.inflate(4, 4), 7)
    hud.rectangle(theme.VIOLET, rect, 3)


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
    # The pale core is for those who see crimson and lit ground as one colour.
    layers = ((theme.INK, 9), (color, 6), (theme.WHITE, 2)) if solid else ((theme.INK, 6), (color, 2))
    for ink, width in layers:
        for start, end in strokes:
            hud.line(ink, start, end, width)
    hud.polygon(theme.INK, head, 4)
    hud.polygon(color, head)
    if solid:
        middle = (head[0] + head[1] + head[2]) / 3
        hud.polygon(theme.WHITE, [middle.lerp(corner, 0.4) for corner in head])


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
