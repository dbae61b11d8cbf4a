"""Where everyone in a fight shows in the window, and where each one's pips can go without hiding a face."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pygame import Rect, Vector2

from game.model.actors import Monster, Pawn
from game.queries import fight
from game.ui.camera import TILE
from game.ui.draw.actors import perch_of
from game.ui.draw.elbow_room import clearest
from game.ui.draw.health_pips import Pips, pips_for
from game.ui.draw.motions import feet
from game.ui.draw.sprites import Sprite, sprite
from game.ui.session import Session

# About the feet, in the art's pixels. Spears and plumes are left out.
PERSON, PERSON_FACE = Rect(-7, -21, 14, 22), Rect(-4, -15, 8, 7)
# What each unit of area costs, against one of distance from the best place.
ON_PIPS, ON_FACE, ON_BODY = 1000, 12, 1
# From the middle of a fighter to the near side of upright pips.
FLANK = 6


class Standing(NamedTuple):
    actor: Pawn | Monster
    health: int
    on_tower: bool
    feet: Vector2
    body: Rect
    face: Rect


def standings(session: Session) -> list[Standing]:
    """Once any walk is over."""
    sim, camera, motions, found = session.sim, session.camera, session.scene.motions, []
    for actor in fight.combatants(sim):
        perch = perch_of(sim, actor)
        x, y = place = perch or Vector2(feet(actor.cell)) + Vector2(motions.sidesteps.get(actor.id, 0), 0)
        shape = (PERSON, PERSON_FACE) if isinstance(actor, Pawn) else _shape_of(sprite(f"{actor.kind}.idle.0"))
        body, face = (camera.rect_in_window(each.move(x, y)) for each in shape)
        found.append(
            Standing(actor, sim.stats_of(actor).health, bool(perch), Vector2(camera.to_window(place)), body, face)
        )
    return found


@cache
def _shape_of(monster: Sprite) -> tuple[Rect, Rect]:
    """Its body and its face, whichever way it looks. A tall one's face is high up, and a squat one is mostly face."""
    inked = monster.image.get_bounding_rect().move(monster.bounds.topleft)
    half = min(-inked.left, inked.right)
    body = Rect(-half, inked.top, 2 * half, max(inked.bottom, 1) - inked.top)
    height = min(9, inked.height - 3)
    return body, Rect(-5, inked.top + min(7, (inked.height - height) // 2), 10, height)


class Lineup:
    def __init__(self, everyone: list[Standing], zoom: float) -> None:
        self.standings = {each.actor.id: each for each in everyone}
        self.faces, self.bodies = [each.face for each in everyone], [each.body for each in everyone]
        self.pips: dict[int, Rect] = {}
        taken: list[Rect] = []
        # From the front, since those with nobody before them have their place underfoot for sure.
        for each in sorted(everyone, key=lambda each: (-each.feet[1], each.feet[0])):
            shape = pips_for(each.health, int((TILE // 2 if each.on_tower else TILE) * zoom) - 2)
            rect = clearest(self._places(each, shape, zoom), ((taken, ON_PIPS), (self.faces, 8 * ON_FACE)))
            self.pips[each.actor.id] = rect
            taken.append(rect)

    def move(self, shift: Vector2) -> None:
        for rect in (*self.faces, *self.bodies, *self.pips.values()):
            rect.move_ip(shift)
        for each in self.standings.values():
            each.feet.update(each.feet + shift)

    def _places(self, standing: Standing, shape: Pips, zoom: float) -> Iterator[tuple[Rect, float]]:
        """Underfoot, or nearly; else upright at a side, the emptier first; else further down."""
        (x, y), level, unit = standing.feet, Rect(0, 0, shape.length, shape.breadth), zoom**2
        level.midtop = x, y + round(zoom)
        for slide in (0, -2, 2, -4, 4, -5, 5):
            yield level.move(slide * zoom, 0), 4 * abs(slide) * unit
        if not standing.on_tower:
            upright = Rect(0, level.top - shape.length, shape.breadth, shape.length)
            sides = [(-1, upright.move_to(right=x - FLANK * zoom)), (1, upright.move_to(left=x + FLANK * zoom))]
            sides.sort(key=lambda side: len(side[1].inflate(4 * zoom, 8 * zoom).collidelistall(self.bodies)))
            for turn, (out, down) in enumerate(((0, 0), (0, 3), (0, -3), (-2, 0), (2, 0), (-2, 3), (-5, 2))):
                yield from ((side.move(way * out * zoom, down * zoom), (40 + 10 * turn) * unit) for way, side in sides)
        for step in range(1, 2 * len(self.standings)):
            yield level.move(0, step * shape.breadth // 2), (1 + step) * 400 * unit
