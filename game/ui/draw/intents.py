"""What each monster means to do: a solid arrow if it would land as everyone stands, and a broken one if not."""

from collections.abc import Iterator
from itertools import islice, pairwise, product

from pygame import Rect, Vector2

from game.content.grid import Area
from game.model.fights import Aim
from game.queries import fight
from game.queries.fight import Threat
from game.ui import theme
from game.ui.camera import area_rect
from game.ui.draw.figure import Figure
from game.ui.draw.intent_layout import Arrow
from game.ui.draw.motions import feet
from game.ui.draw.sprites import frame
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.hud import Hud

HATCH_PITCH = 24
DASH = 12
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


def draw_doomed_ground(hud: Hud, session: Session) -> None:
    """Hatched, as a tint is lost in firelight, but not over whoever stands there."""
    for threat in session.command_post.threats:
        if ground := fight.doomed_ground(threat.intent):
            taken = {each.cell for each in fight.combatants(session.sim)}
            bare = [
                session.camera.rect_in_window(area_rect(Area(*each))) for each in ground.cells() if each not in taken
            ]
            _hatch(hud, session.camera.rect_in_window(area_rect(ground)), bare)


def _hatch(hud: Hud, rect: Rect, parts: list[Rect]) -> None:
    for offset, part in product(range(-rect.height, rect.width, HATCH_PITCH), parts):
        if line := part.clipline(rect.x + offset, rect.bottom, rect.x + offset + rect.height, rect.y):
            hud.line(theme.VIOLET, *line, 3)
    hud.rectangle(theme.INK, rect.inflate(4, 4), 7)
    hud.rectangle(theme.VIOLET, rect, 3)


def _color(threat: Threat) -> theme.Color:
    if not threat.lands:
        return theme.STONE
    return {Aim.STRIKE: theme.CRIMSON, Aim.DOOM: theme.VIOLET, Aim.SUMMON: theme.VIOLET}.get(
        threat.intent.aim, theme.EMBER
    )


def draw_arrow(hud: Hud, arrow: Arrow) -> None:
    points, color, solid = arrow.arc, _color(arrow.threat), arrow.threat.lands
    tip, heading = points[-1], (points[-1] - points[-3]).normalize()
    # Barbed, since a plain triangle points three ways.
    length = 18 if solid else 13
    head = [tip, *(tip - heading.rotate(turn) * length * part for turn, part in ((-27, 1), (0, 0.7), (27, 1)))]
    shaft = [*(point for point in points if point.distance_to(tip) > length * 0.7), head[2]]
    strokes = list(pairwise(shaft) if solid or len(shaft) < 2 else _dashes(shaft))
    # The pale core is for those who see crimson and lit ground as one colour.
    layers = ((theme.INK, 9), (color, 6), (theme.WHITE, 2)) if solid else ((theme.INK, 6), (color, 2))
    for ink, width in layers:
        for start, end in strokes:
            hud.line(ink, start, end, width)
    hud.polygon(theme.INK, head, 4)
    hud.polygon(color, head)
    if solid:
        middle = head[0].lerp(head[2], 0.7)
        hud.polygon(theme.WHITE, [middle.lerp(corner, 0.4) for corner in head])


def _dashes(points: list[Vector2]) -> Iterator[tuple[Vector2, Vector2]]:
    """About as long on a long arrow as on a short one, or they would be taken for scratches."""
    parts = max(1, round(points[0].distance_to(points[1]) / DASH))
    finer = [start.lerp(end, part / parts) for start, end in pairwise(points) for part in range(parts)]
    return islice(pairwise((*finer, points[-1])), 0, None, 2)


def draw_chip(hud: Hud, session: Session, threat: Threat | None, rect: Rect) -> None:
    """An icon, or else the damage. It is blank for a monster that has nothing to do, or has done it."""
    if threat is None:
        hud.box(rect, theme.DEEP_SLATE)
    elif icon := "spear" if threat.stopped_by else _ICONS.get(threat.intent.aim):
        hud.box(rect, theme.INK, _color(threat))
        hud.icon(f"icon.{icon}", rect.center, scale=1)
    else:
        doom = session.sim.content.monsters[threat.monster.kind].doom if threat.intent.aim is Aim.DOOM else ""
        fill, ink = (_color(threat), theme.WHITE) if threat.lands else (theme.DEEP_SLATE, theme.PALE_STONE)
        hud.box(rect, fill)
        hud.text(str(threat.odds.damage if threat.odds else doom), rect.center, Type.STRONG, ink, anchor="center")
