"""Where the limbs go in every frame. Each animation lists its frames for south, east and north."""

from dataclasses import dataclass

from tools.art.figures.bodies import EAST, NORTH, SOUTH, SPRAWLED
from tools.art.figures.pixels import Pixels
from tools.art.sheet import Point

# The hands stay at this height through the whole carrying walk, because the load does not bob.
CARRY_HEIGHT = 16


@dataclass(frozen=True)
class Smear:
    """The streak behind a swung tool: a stretch of circle, in degrees clockwise from straight up."""

    centre: Point
    radius: int
    tail: int
    tip: int


@dataclass(frozen=True)
class Pose:
    off_hand: Point | None
    tool_hand: Point
    stance: int = 0
    lean: Point = (0, 0)  # of everything above the legs
    nod: Point = (0, 0)  # of the head alone
    tool_angle: int = 0  # eighths of a circle, clockwise from upright
    tool_behind: bool = False
    smear: Smear | None = None
    spark: Point | None = None
    prop: Pixels | None = None  # already in place, unlike a tool
    wisps: Pixels | None = None  # dust and thread, too fine for an outline


Animation = dict[int, list[Pose]]

DOWN = (0, 1)

_FRONT_IDLE = [Pose((-4, -4), (4, -4)), Pose((-4, -4), (4, -4), nod=DOWN)]
IDLE: Animation = {
    SOUTH: _FRONT_IDLE,
    EAST: [Pose(None, (0, -4)), Pose(None, (0, -4), nod=DOWN)],
    NORTH: _FRONT_IDLE,
}

_FRONT_WALK = [
    Pose((-4, -5), (4, -3), stance=1, lean=DOWN),
    Pose((-4, -4), (4, -4), stance=2),
    Pose((-4, -3), (4, -5), stance=3, lean=DOWN),
    Pose((-4, -4), (4, -4), stance=4),
]
WALK: Animation = {
    SOUTH: _FRONT_WALK,
    EAST: [
        Pose((4, -5), (-3, -4), stance=1, lean=DOWN),
        Pose(None, (0, -4), stance=2),
        Pose((-4, -5), (3, -4), stance=3, lean=DOWN),
        Pose(None, (0, -4), stance=4),
    ],
    NORTH: _FRONT_WALK,
}


def _carrying(off_hand_x: int, tool_hand_x: int) -> list[Pose]:
    hands = (off_hand_x, 1 - CARRY_HEIGHT), (tool_hand_x, 1 - CARRY_HEIGHT)
    return [Pose(*hands, stance=stance, lean=(0, stance % 2)) for stance in range(1, 5)]


CARRY: Animation = {SOUTH: _carrying(-6, 6), EAST: _carrying(5, -3), NORTH: _carrying(-6, 6)}

# Raise, swing, hit.
WORK: Animation = {
    SOUTH: [
        Pose((-4, -5), (7, -13), nod=(-1, 0), tool_angle=0),
        Pose((-4, -5), (6, -6), tool_angle=2, smear=Smear((4, -8), 13, 10, 78)),
        Pose((-4, -4), (3, -3), lean=DOWN, nod=DOWN, tool_angle=4, spark=(2, 5)),
    ],
    EAST: [
        Pose(None, (-5, -11), stance=1, lean=(-1, 0), tool_angle=7, tool_behind=True),
        Pose(None, (5, -9), stance=1, tool_angle=1, smear=Smear((2, -10), 15, -35, 35)),
        Pose(None, (4, -5), stance=1, lean=(1, 1), nod=(1, 0), tool_angle=2, spark=(10, -2)),
    ],
    NORTH: [
        Pose((-4, -5), (6, -7), nod=(1, 0), tool_angle=6),
        Pose((-4, -5), (7, -11), tool_angle=7, smear=Smear((5, -10), 12, 110, 68)),
        Pose((-4, -6), (4, -13), lean=(-1, 1), tool_angle=0, tool_behind=True, spark=(3, -21)),
    ],
}

READY: Animation = {
    SOUTH: [Pose((-7, -4), (9, -7)), Pose((-7, -4), (9, -6), nod=DOWN)],
    EAST: [
        Pose((-2, -4), (6, -6), stance=1, tool_angle=1),
        Pose((-2, -3), (6, -5), stance=1, nod=DOWN, tool_angle=1),
    ],
    NORTH: [Pose((-6, -6), (9, -7)), Pose((-6, -5), (9, -6), nod=DOWN)],
}

STRIKE: Animation = {
    SOUTH: [
        Pose((-7, -5), (8, -14), lean=(0, -1), nod=(-1, 0)),
        Pose((-7, -4), (6, -5), stance=1, lean=DOWN, tool_angle=3, smear=Smear((3, -6), 14, 30, 125)),
        Pose((-8, -5), (1, -3), stance=1, lean=DOWN, nod=DOWN, tool_angle=4, smear=Smear((1, -5), 13, 130, 170)),
    ],
    EAST: [
        Pose((3, -4), (-6, -12), stance=1, lean=(-1, 0), tool_angle=7, tool_behind=True),
        Pose((-2, -4), (7, -9), stance=1, lean=(1, 0), tool_angle=1, smear=Smear((3, -9), 16, -35, 42)),
        Pose((-2, -4), (7, -6), stance=1, lean=(2, 1), tool_angle=2, smear=Smear((4, -7), 14, 40, 84)),
    ],
    NORTH: [
        Pose((-6, -6), (7, -6), lean=DOWN, tool_angle=5),
        Pose((-6, -5), (7, -12), stance=1, tool_angle=7, smear=Smear((4, -11), 15, 115, 58)),
        Pose((-6, -5), (4, -16), stance=1, lean=(0, -1), tool_behind=True, smear=Smear((3, -14), 14, 65, 14)),
    ],
}

GUARD: Animation = {
    SOUTH: [Pose((-1, -5), (7, -4), lean=DOWN, tool_angle=1)],
    EAST: [Pose((6, -7), (-4, -5), stance=1, lean=(-1, 1), tool_angle=7, tool_behind=True)],
    NORTH: [Pose((-6, -13), (7, -4), lean=DOWN, tool_angle=7)],
}

FALLEN = Pose((-4, -4), (6, -6), stance=SPRAWLED)
