"""Where everyone in a fight shows in the window. Each has a plate along the foot of their own cell."""

from typing import NamedTuple

from pygame import Rect, Vector2

from game.model.actors import Monster, Pawn
from game.queries import fight
from game.ui.camera import TILE
from game.ui.draw.actors import perch_of, position_of
from game.ui.draw.motions import feet
from game.ui.draw.sprites import sprite
from game.ui.session import Session

# About the feet, in the art's pixels. Spears and plumes are left out.
PERSON = Rect(-8, -21, 16, 25)
# In the art's pixels: guards stand so far apart on a tower.
PERCH_WIDTH = 11
# In units. The gap keeps the plates of a row apart.
CHIP, BAR, GAP, NARROWEST = 18, 10, 6, 28


class Standing(NamedTuple):
    actor: Pawn | Monster
    on_tower: bool
    feet: Vector2
    body: Rect
    bar: Rect
    # The left end of a monster's plate, for its intent.
    chip: Rect | None

    @property
    def plate(self) -> Rect:
        return self.bar.union(self.chip or self.bar)


def standings(session: Session) -> dict[int, Standing]:
    return {actor.id: _standing(session, actor) for actor in fight.combatants(session.sim)}


def _standing(session: Session, actor: Pawn | Monster) -> Standing:
    camera, motions, perch = session.camera, session.scene.motions, perch_of(session.sim, actor)
    # A plate goes along on a walk, but not with a lunge.
    lunging = actor.name in motions.acts and motions.pose(actor.name).motion != "walk"
    place = perch or (feet(actor.cell) if lunging else position_of(actor, motions, session.drawn_tick))
    x, y = camera.to_window(place)
    width = int((PERCH_WIDTH if perch else TILE) * camera.unit_zoom) - GAP
    bar = Rect(0, 0, width if perch else max(width, NARROWEST), BAR).move_to(centerx=x, top=y - 1)
    shape, chip = PERSON, None
    if isinstance(actor, Monster):
        shape = PERSON.union(sprite(f"{actor.kind}.idle.0").bounds)
        chip = Rect(bar.x, bar.bottom - CHIP, CHIP - 2, CHIP)
        if bar.width > NARROWEST:
            bar = Rect(chip.right, bar.y, bar.right - chip.right, BAR)
        else:
            # Side by side, the bar would be a dot.
            chip.bottom = bar.top + 2
    return Standing(actor, bool(perch), Vector2(x, y), camera.rect_in_window(shape.move(place)), bar, chip)
