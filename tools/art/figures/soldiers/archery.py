"""The bow and its arrow, and how they are held in every frame."""

from tools.art.figures.bodies import EAST, NORTH, SOUTH, fist
from tools.art.figures.pixels import Pixels, grid, line
from tools.art.figures.soldiers.stances import CROUCHED, PLANTED, STEPS, Drill, Stance
from tools.art.sheet import Point

# The bow shoots east here, and the origin is its grip.
STAVE = grid(
    """
    cy....
    .yyo..
    ...yo.
    ...yo.
    ....yo
    ....yo
    ....yo
    ....yt
    ....tb
    ....tb
    ....yt
    ....yo
    ....yo
    ....yo
    ...yo.
    ...ot.
    .yot..
    yo....
    """,
    -5,
    -9,
)
# The origin is the nock.
ARROW = grid(
    """
    rr.........wl.
    .ryyyyyyyyywww
    rr.........ln.
    """,
    0,
    -1,
)
SPARE_ARROW = grid(
    """
    ww.....
    wl.....
    ..c....
    ...c...
    ....c..
    .....rr
    .....r.
    """,
    -5,
    -5,
)
FLIGHT = grid("c.cc.wwwwww", 2, 0)
QUARTERS = {EAST: 0, SOUTH: 1, NORTH: 3}


def _bow(grip: Point, aim: int = EAST, pull: int | None = None, loosed: bool = False) -> Pixels:
    """`pull` is how far a nocked arrow is drawn back."""
    nock = (-5 - (pull or 0) + 2 * loosed, -1)
    string = line((-5, -8), nock, grid("l")) + line((-5, 7), nock, grid("l"))
    bow = STAVE.outlined() + string
    if pull is not None:
        arrow = ARROW.moved(*nock)
        # Ink only beyond the bow: nearer in, it would hide the archer.
        bow += arrow.where(lambda x, _: x > 0).outlined() + arrow
    if loosed:
        bow += FLIGHT.moved(0, -1)
    return bow.turned(QUARTERS[aim]).moved(*grip)


def _at_ease(view: int, legs: int = 0, dip: int = 0, swing: int = 0, nod: int = 0) -> Stance:
    grip = (12, -9 + dip)
    free = (-3 * swing, -4) if view == EAST else (-4, -4 - swing)
    return Stance((free, (grip[0] - 2, grip[1] + 1)), legs, (0, dip), nod, behind=_bow(grip))


def _aiming(view: int, pull: int | None, dip: int = 0, nod: int = 0, legs: str = PLANTED) -> Stance:
    """With no `pull`, the arrow has just left and the string hand has flown back."""
    loosed, back = pull is None, 6 if pull is None else pull
    if view == EAST:
        grip, hand = (11, -7 + min(dip, 1)), (5 - back, -7 + dip)
        bow = _bow(grip, EAST, pull, loosed)
        # The string passes behind the head, to keep the face clear.
        before = bow.where(lambda x, y: y > grip[1] - 3 or x > 6) + fist(hand)
        return Stance((hand, grip), legs, (-(back // 4), dip), nod, behind=bow, before=before)
    if view == SOUTH:
        grip, hand = (0, 2), (0, -4 - back // 2)
        bow = _bow(grip, SOUTH, pull and pull // 2, loosed)
        hands = ((-7, -8) if loosed else hand, (3, -1))
        return Stance(hands, legs, (0, dip), nod, before=bow)
    # Held high, or the head would hide it.
    bow = _bow((0, -21), NORTH, pull and pull // 2, loosed)
    return Stance(((-7, -14), (7, -13 + back)), legs, (0, dip), nod, behind=bow)


def _ready(view: int, bob: int, dip: int = 0, legs: str = PLANTED) -> Stance:
    """An arrow on the string; or, from the front and back, in the hand, so as not to point it the wrong way."""
    if view == EAST:
        return _aiming(EAST, 1, dip, bob, legs)
    grip, hand = (12, -9 + bob), (-8, -4 + bob)
    arrow = SPARE_ARROW.moved(*hand).outlined()
    return Stance((hand, (10, -8 + bob)), legs, (0, dip), bob, behind=_bow(grip), before=arrow + fist(hand))


ACTIONS: dict[str, Drill] = {
    "idle": {view: [_at_ease(view, nod=nod) for nod in (0, 1)] for view in QUARTERS},
    "walk": {view: [_at_ease(view, *step) for step in STEPS] for view in QUARTERS},
    "ready": {view: [_ready(view, bob) for bob in (0, 1)] for view in QUARTERS},
    "strike": {view: [_aiming(view, pull) for pull in (2, 6, None)] for view in QUARTERS},
    "guard": {view: [_ready(view, 1, dip=2, legs=CROUCHED)] for view in QUARTERS},
}
