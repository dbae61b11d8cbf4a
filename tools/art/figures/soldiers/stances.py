"""What one frame of a soldier is made of."""

from dataclasses import dataclass, field

from tools.art.figures import bodies
from tools.art.figures.bodies import EAST
from tools.art.figures.pixels import Pixels, grids
from tools.art.sheet import Point

# Leg positions 0 to 4 are those of standing and walking.
PLANTED, CROUCHED = "planted", "crouched"

# Seen from the front or the back, then from the side.
FIGHTING_LEGS = {
    PLANTED: """
    ...TTUUTU... ...UUUTTT...
    ..TT....TU.. ..UU...TT...
    .ttb....tbb. .bbb...ttt..
    """,
    CROUCHED: """
    .TTT....TUU. ......TTTT..
    .TTTUUUUTUU. bb.UUUU.TT..
    ttb......tbb bbUUU...ttt.
    """,
}


@dataclass(frozen=True)
class Stance:
    hands: tuple[Point, Point]  # left and right in the picture; from the side, near and far
    legs: int | str = 0
    lean: Point = (0, 0)  # of everything above the legs
    nod: int = 0
    # Weapons come outlined and in place, because strings and streaks must stay without an outline.
    behind: Pixels = field(default_factory=Pixels)
    before: Pixels = field(default_factory=Pixels)


Drill = dict[int, list[Stance]]

# The legs, the body's dip and the hands' swing in each step of the walk.
STEPS = ((1, 1, 1), (2, 0, 0), (3, 1, -1), (4, 0, 0))


def legs(view: int, position: int | str) -> Pixels:
    if isinstance(position, int):
        return bodies.legs(view, position)
    return grids(FIGHTING_LEGS[position], -6, -3)[view == EAST]
