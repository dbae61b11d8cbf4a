"""Poses for the work that is not a swung tool, and for eating. Each pose brings its own prop."""

from dataclasses import replace

from tools.art.figures import props
from tools.art.figures.bodies import EAST, NORTH, SOUTH
from tools.art.figures.pixels import Pixels
from tools.art.figures.poses import DOWN, Animation, Pose
from tools.art.sheet import Point

STILL = (0, 0)


def _from_behind(frames: list[Pose]) -> list[Pose]:
    return [replace(pose, tool_behind=True) for pose in frames]


def _sawing(off_hand: Point | None, hands: list[Point], saw: Pixels, cut: Point, push: Point) -> list[Pose]:
    """`hands` are drawn back, halfway and pushed home."""
    back, halfway, home = (Pose(off_hand, hand, stance=int(not off_hand), prop=saw.moved(*hand)) for hand in hands)
    fresh, falling = (dust.moved(*cut) for dust in props.SAWDUST)
    return [back, halfway, replace(home, lean=push, wisps=fresh), replace(halfway, lean=push, wisps=falling)]


SAW: Animation = {
    SOUTH: _sawing((-4, -4), [(4, -7), (4, -5), (4, -3)], props.SAW.turned(1), (-3, 3), DOWN),
    EAST: _sawing(None, [(1, -5), (3, -5), (6, -4)], props.SAW, (11, 0), (1, 1)),
    NORTH: _from_behind(_sawing((-4, -6), [(7, -5), (7, -7), (7, -10)], props.SAW.turned(3), (13, -14), (1, 0))),
}


def _picking(off_hand: Point | None, basket: Point, hands: list[Point], stoop: Point) -> list[Pose]:
    """`hands` go out, reach the plant, come away and reach the basket."""
    half = (stoop[0] // 2, 1)
    frames = []
    for hand, lean, holding in zip(hands, (half, stoop, stoop, STILL), (False, False, True, True), strict=True):
        prop = props.BASKET.moved(*basket) + (props.SPRIG.moved(*hand) if holding else Pixels())
        frames.append(Pose(off_hand, hand, lean=lean, nod=half if lean == stoop else DOWN, prop=prop))
    return frames


PICK: Animation = {
    SOUTH: _picking((-5, -3), (-8, 1), [(5, -2), (3, 2), (5, 0), (-1, -3)], (0, 2)),
    EAST: _picking(None, (-7, 0), [(6, -4), (9, -1), (8, -2), (1, -3)], (2, 2)),
    NORTH: _from_behind(_picking((-5, -4), (-8, -1), [(6, -7), (7, -10), (8, -7), (7, -4)], (0, 2))),
}


def _fishing(off_hand: Point, hand: Point, tip: Point, water: Point) -> list[Pose]:
    def waiting(dipped: bool) -> Pose:
        bent = (tip[0], tip[1] + dipped)
        wisps = props.tackle(bent, water, dipped)
        return Pose(off_hand, hand, nod=(0, int(dipped)), prop=props.rod(hand, bent), wisps=wisps)

    # Frames repeat, because fishing is slower than the pace that all work is played at.
    return [waiting(False)] * 4 + [waiting(True)] * 2


FISH: Animation = {
    SOUTH: _fishing((0, -4), (3, -5), (13, -13), (7, 12)),
    EAST: _fishing((2, -4), (4, -5), (16, -17), (19, -1)),
    NORTH: _from_behind(_fishing((-3, -6), (5, -6), (10, -30), (13, -17))),
}


def _between(start: Point, end: Point, share: float) -> Point:
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * share)


def _reaping(butt: Point, heel: Point, blade: Pixels, lean: Point, chaff: Point | None = None) -> Pose:
    prop = props.pole(butt, heel) + blade.moved(*heel)
    left, right = sorted((butt, _between(butt, heel, 0.35)))
    return Pose(left, right, lean=lean, prop=prop, wisps=props.CHAFF.moved(*chaff) if chaff else None)


_FLAT, _SLANTED = props.FLAT_BLADE, props.SLANTED_BLADE
REAP: Animation = {
    SOUTH: [
        _reaping((-1, -6), (-12, 0), _SLANTED.turned(1), (-1, 0)),
        _reaping((1, -6), (-6, 5), _FLAT, DOWN),
        _reaping((0, -5), (5, 5), _SLANTED, (1, 1), (15, -3)),
        _reaping((1, -6), (-3, 4), _FLAT, STILL, (15, -6)),
    ],
    EAST: [
        _reaping((0, -7), (-5, 3), _FLAT, (-1, 0)),
        _reaping((-1, -6), (6, 2), _FLAT, DOWN),
        _reaping((1, -6), (12, -1), _SLANTED, (2, 1), (19, -11)),
        _reaping((0, -6), (8, 1), _SLANTED, (1, 0), (20, -13)),
    ],
    NORTH: _from_behind(
        [
            _reaping((3, -5), (15, -10), _SLANTED.turned(3), (1, 0)),
            _reaping((4, -6), (9, -21), _FLAT.turned(2), DOWN),
            _reaping((-3, -6), (-8, -19), _SLANTED.turned(2), (-1, 1), (-17, -10)),
            _reaping((4, -6), (7, -21), _FLAT.turned(2), STILL, (-17, -13)),
        ]
    ),
}


def _stirring(butt: Point, blade: Point, grips: tuple[float, float], push: Point) -> list[Pose]:
    """The blade goes round an ellipse, and the butt follows it a little."""
    frames = []
    for (right, down), lean in zip(((-3, 0), (0, 1), (3, 0), (0, -2)), (STILL, DOWN, push, STILL), strict=True):
        start, end = (butt[0] + right // 3, butt[1] + down), (blade[0] + right, blade[1] + down)
        off_hand, tool_hand = (_between(start, end, share) for share in grips)
        frames.append(Pose(off_hand, tool_hand, lean=lean, prop=props.paddle(start, end)))
    return frames


STIR: Animation = {
    SOUTH: _stirring((10, -13), (-3, 5), (0.6, 0.35), (1, 1)),
    EAST: _stirring((-7, -6), (15, -3), (0.55, 0.3), (2, 1)),
    NORTH: _from_behind(_stirring((3, -2), (11, -20), (0.1, 0.35), (1, 0))),
}


def _eating(off_hand: Point | None, low: Point, mouth: Point, crumbs: Point) -> list[Pose]:
    raised = Pose(off_hand, mouth, prop=props.CRUST.moved(*mouth))
    chewing = Pose(off_hand, low, prop=props.BITTEN_CRUST.moved(*low))
    return [
        Pose(off_hand, low, prop=props.CRUST.moved(*low)),
        raised,
        replace(raised, nod=DOWN),
        replace(chewing, wisps=props.CRUMBS.moved(*crumbs)),
        replace(chewing, nod=DOWN),
        chewing,
    ]


EAT: Animation = {
    SOUTH: _eating((-4, -4), (6, -4), (2, -6), (-9, -7)),
    EAST: _eating(None, (7, -4), (6, -7), (7, -12)),
    NORTH: _from_behind(_eating((-4, -4), (8, -5), (7, -8), (8, -13))),
}
