"""Where each intent's arrow and chip go, so that they show, and hide no face."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from pygame import Rect, Vector2

from game.model.actors import Monster, Pawn
from game.model.fights import Aim
from game.queries.fight import Threat
from game.ui.camera import TILE
from game.ui.draw.elbow_room import clearest
from game.ui.draw.lineup import ON_BODY, ON_FACE, ON_PIPS, Lineup, Standing
from game.ui.draw.motions import feet
from game.ui.session import Session

SEGMENTS = 12
BOW = 0.16
CROWD = 4
# A building that a monster will not reach this turn is only pointed to.
LONGEST_CELLS = 3
# Above the feet, in the art's pixels.
CHEST = 6
CHIP, HEAD, SHORTEST = 22, 12, 20
# What it costs a chip to leave its arrow.
OFF_THE_ARROW = 110
_ICONS = {
    Aim.BATTER: "hammer",
    Aim.STEAL: "sack",
    Aim.DRINK: "flame",
    Aim.FLEE: "sack",
    Aim.SUMMON: "skull",
    Aim.DAZED: "stun",
}


class Sign(NamedTuple):
    """One intent, in the window."""

    threat: Threat
    # Empty if it has no arrow.
    arc: list[Vector2]
    chip: Rect | None
    # The ends of the line that ties a chip to its monster, if it has had to stand apart.
    tether: list[Vector2]


def chip_shows(session: Session, threat: Threat) -> tuple[str | None, int | None]:
    """An icon, or else the damage."""
    doom = session.sim.content.monsters[threat.monster.kind].doom if threat.intent.aim is Aim.DOOM else None
    return "spear" if threat.stopped_by else _ICONS.get(threat.intent.aim), threat.odds.damage if threat.odds else doom


def worth_an_arrow(session: Session, pointed_at: Pawn | Monster | None) -> set[int]:
    """In a crowd, arrows that fall short are left out, and pointing at anyone shows only those that concern them."""
    threats, current = session.command_post.threats, session.command_post.current
    # The keyboard's cursor rests on whoever has the orders.
    singled_out = isinstance(pointed_at, Pawn) and not (current and pointed_at is current[0])
    return {
        each.monster.id
        for each in threats
        if len(threats) <= CROWD
        or (each.lands and not singled_out)
        or (pointed_at and pointed_at.id in (each.monster.id, each.intent.target))
    }


def signs_of(session: Session, lineup: Lineup, insignia: list[Rect], with_arrows: set[int]) -> list[Sign]:
    threats = [each for each in session.command_post.threats if each.monster.id in lineup.standings]
    taken = [each.inflate(2, 2) for each in (*lineup.pips.values(), *insignia)]
    arcs = {
        each.monster.id: _arc_of(session, lineup, taken, each) if each.monster.id in with_arrows else []
        for each in threats
    }
    heads, signs = [head_of(arc[-3], arc[-1]) for arc in arcs.values() if arc], []
    obstacles = ((taken, ON_PIPS), (lineup.faces, ON_PIPS / 4), (heads, ON_FACE), (lineup.bodies, ON_BODY))
    # Blows that land choose first, and are drawn last.
    for threat in sorted(threats, key=lambda threat: not threat.lands):
        monster, arc = lineup.standings[threat.monster.id], arcs[threat.monster.id]
        chip, tether = None, []
        if chip_shows(session, threat) != (None, None):
            taken.append(chip := clearest(_chip_places(monster, arc), obstacles))
            tether = [] if any(map(chip.collidepoint, arc)) else _tether(chip, monster, lineup)
        signs.append(Sign(threat, arc, chip, tether))
    return signs[::-1]


def head_of(behind: Vector2, tip: Vector2) -> Rect:
    return Rect(0, 0, HEAD, HEAD).move_to(center=tip - (tip - behind).normalize() * HEAD * 0.6)


def _arc_of(session: Session, lineup: Lineup, taken: list[Rect], threat: Threat) -> list[Vector2]:
    camera, end = session.camera, threat.path[-1] if threat.stopped_by else threat.cell
    if end is None or end == threat.monster.cell or threat.intent.aim is Aim.ROAM:
        return []
    cell, monster = TILE * camera.unit_zoom, lineup.standings[threat.monster.id]
    chest, victim = Vector2(0, CHEST * camera.unit_zoom), lineup.standings.get(threat.intent.target or 0)
    start, goal = monster.feet - chest, Vector2(camera.to_window(feet(end))) - chest
    if victim and not threat.stopped_by and (victim.on_tower or victim.actor.cell == end):
        goal = victim.feet - chest * (not victim.on_tower)
    if (span := goal - start).length() < 4:
        return []
    span = span if threat.intent.aim is Aim.STRIKE or threat.lands else span.clamp_magnitude(LONGEST_CELLS * cell)
    trim = span.normalize() * min(cell / 2, span.length() / 5)
    start, tip = start + trim, start + span - trim
    # Where its head would be lost under pips, or lie on a face, it ends a little short or to one side.
    head = head_of(_arc(start, tip)[-3], tip)
    places = _head_places(head, span.normalize() * cell, span.length() / cell)
    moved = Vector2(clearest(places, ((taken, ON_PIPS), (lineup.faces, ON_FACE / 4))).topleft) - head.topleft
    if span.length() < 2.5 * cell:
        start += moved - moved.project(span)
    tip += moved
    while start.distance_to(tip) > SHORTEST + 3 and monster.face.inflate(6, 6).collidepoint(start):
        start = start.move_towards(tip, 3)
    return _arc(start, tip) if start != tip else []


def _head_places(head: Rect, step: Vector2, cells: float) -> Iterator[tuple[Rect, float]]:
    for along, across, cost in _shifts():
        if -along < cells / 4:
            yield head.move(step * along + step.rotate(90) * across), cost


@cache
def _shifts() -> list[tuple[float, float, float]]:
    """In cells, along an arrow and across it, with what each costs."""
    shifts = product((0, -0.15, -0.3, -0.45, -0.6, 0.2), (0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.8, -0.8))
    return sorted(
        ((along, across, 100 * abs(along) + 200 * abs(across)) for along, across in shifts), key=itemgetter(2)
    )


def _arc(start: Vector2, end: Vector2) -> list[Vector2]:
    """Bowed upwards, so that two along one line do not hide each other."""
    lift = (end - start).rotate(-90 if end.x >= start.x else 90) * BOW
    parts = (step / SEGMENTS for step in range(SEGMENTS + 1))
    return [start.lerp(end, part) + lift * 4 * part * (1 - part) for part in parts]


def _chip_places(monster: Standing, arc: list[Vector2]) -> list[tuple[Rect, float]]:
    """On its arrow or else against its monster, and near that, so that it is not taken for a bystander's."""
    chip, body = Rect(0, 0, CHIP, CHIP), monster.body
    places = [(chip.move_to(center=at), 2 * at.distance_to(arc[0])) for at in arc[:-2]]
    for away, more in ((-CHIP // 2, 0), (0, 0), (CHIP // 2, 150), (CHIP, 400), (2 * CHIP, 900), (3 * CHIP, 1500)):
        ring = body.inflate(CHIP + 2 * away, CHIP + 2 * away)
        tops = ring.midtop, ring.topright, ring.topleft
        for at in (*tops, ring.midright, ring.midleft, ring.bottomright, ring.bottomleft, ring.midbottom):
            off = arc[0].distance_to(at) if arc else abs(at[0] - ring.centerx) + (at[1] - ring.top) / 2
            places.append((chip.move_to(center=at), OFF_THE_ARROW + more + 2 * off))
    return sorted(places, key=itemgetter(1))


def _tether(chip: Rect, monster: Standing, lineup: Lineup) -> list[Vector2]:
    """A chip that touches its own monster, and nobody else, needs none."""
    near, body = chip.inflate(2, 2), monster.body
    # A body's corners are empty.
    cross = [body.scale_by(0.5, 1), body.scale_by(1, 0.5)]
    if near.collidelistall(cross) and len(near.collidelistall(lineup.bodies)) == 1:
        return []
    return [Vector2(chip.center), Vector2(Rect(chip.center, (0, 0)).clamp(monster.face.inflate(8, 8)).topleft)]
