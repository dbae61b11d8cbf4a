"""Which intents have an arrow, and where it runs."""

from typing import NamedTuple

from pygame import Rect, Vector2

from game.model.fights import Aim
from game.queries.fight import Threat
from game.ui.camera import TILE
from game.ui.draw.lineup import Standing
from game.ui.draw.motions import feet
from game.ui.session import Session

SEGMENTS = 12
BOW = 0.16
CROWD = 4
# A building that a monster will not reach this turn is only pointed to.
LONGEST_CELLS = 3
# Above the feet, in the art's pixels.
CHEST = 6
# In cells: what is left off each end of an arrow, and how far one between neighbours in a column keeps to the right.
TRIM, ASIDE = 0.27, 0.36


class Arrow(NamedTuple):
    threat: Threat
    arc: list[Vector2]


def arrows_of(session: Session, everyone: dict[int, Standing], singled_out: int | None) -> list[Arrow]:
    """Those that concern whoever is singled out. Else, to keep a crowd legible, only those that land, and either
    cross nobody or are aimed at the chosen fighter.

    Among a few, every blow that lands is shown, and one that falls short if it crosses nobody.
    """
    threats, current, arrows = session.command_post.threats, session.command_post.current, []
    # Blows that land are drawn last.
    for threat in sorted(threats, key=lambda threat: threat.lands):
        parties, arc = (threat.monster.id, threat.intent.target), _arc_of(session, everyone, threat)
        if singled_out:
            shown = singled_out in parties
        else:
            bystanders = (each for each in everyone.values() if each.actor.id not in parties)
            few, clear = len(threats) <= CROWD, not any(_crosses(arc, each) for each in bystanders)
            at_the_chosen = current is not None and threat.intent.target == current[0].id
            shown = (few or clear or at_the_chosen) if threat.lands else (few and clear)
        if arc and shown:
            arrows.append(Arrow(threat, arc))
    return arrows


def _crosses(arc: list[Vector2], standing: Standing) -> bool:
    side = standing.plate.width * 0.7
    middle = Rect(0, 0, side, side).move_to(midbottom=standing.feet)
    return any(map(middle.collidepoint, arc))


def _arc_of(session: Session, everyone: dict[int, Standing], threat: Threat) -> list[Vector2]:
    camera, end = session.camera, threat.path[-1] if threat.stopped_by else threat.cell
    if end is None or end == threat.monster.cell or threat.intent.aim is Aim.ROAM:
        return []
    cell, chest = TILE * camera.unit_zoom, Vector2(0, CHEST * camera.unit_zoom)
    start, goal = everyone[threat.monster.id].feet - chest, Vector2(camera.to_window(feet(end))) - chest
    victim = everyone.get(threat.intent.target or 0)
    if victim and victim.on_tower and not threat.stopped_by:
        goal = victim.feet
    if (span := goal - start).length() < 4:
        return []
    span = span if threat.intent.aim is Aim.STRIKE or threat.lands else span.clamp_magnitude(LONGEST_CELLS * cell)
    alongside = span.length() < 1.5 * cell
    if alongside and abs(span.x) < cell / 2:
        start.x += ASIDE * cell
    trim = span.normalize() * min(span.length() * TRIM, cell / 2)
    # Going up, the head has to get past its victim's plate.
    tip = start + span - (trim / 3 if alongside and span.y < -cell / 2 else trim)
    return _arc(start + trim, tip, 0 if alongside else BOW)


def _arc(start: Vector2, end: Vector2, bow: float) -> list[Vector2]:
    """Bowed upwards, so that two along one line do not hide each other."""
    lift = (end - start).rotate(-90 if end.x >= start.x else 90) * bow
    parts = (step / SEGMENTS for step in range(SEGMENTS + 1))
    return [start.lerp(end, part) + lift * 4 * part * (1 - part) for part in parts]
