"""Sword arcs, sparks and dust. Light and dust have no ink outline, which would make them look solid."""

import math
from itertools import product

from tools.art.figures.pixels import Pixels, grid, numbered

SPARKS = grid(
    """
    .g.............g.
    ..w...........w..
    .................
    .................
    gww...........wwg
    .................
    ..w...........w..
    .g.............g.
    """,
    -8,
    -4,
)

# The clouds of each frame, as centre x, centre y and radius.
PUFF_CLOUDS = (
    ((-2, 1, 2.3), (2, 1, 2.3), (0, -1, 2.6)),
    ((0, -3, 3.6), (-4, 0, 3.3), (4, 0, 3.3), (0, 2, 3.2)),
    ((2, -6, 2.5), (-1, -5, 2.3), (-6, -2, 2.7), (-5, 0, 2.3), (6, -1, 2.6), (4, 2, 2.3), (-1, 4, 1.2)),
    ((2, -8, 1.2), (1, -8, 1.2), (-8, -4, 1.2), (-7, -4, 1.2), (8, -3, 1.2), (5, 1, 0.5), (-4, 2, 0.5)),
)


def sprites() -> dict[str, Pixels]:
    return numbered("slash", _slash()) | numbered("puff", [_puff(clouds) for clouds in PUFF_CLOUDS])


def arc(radius: int, tail: int, tip: int, thickness: float = 3.0) -> Pixels:
    """A streak that swells from its tail towards its tip. Angles are degrees clockwise from straight up."""
    letters = {}
    for x, y in product(range(-radius, radius), repeat=2):
        along = (math.degrees(math.atan2(x + 0.5, -y - 0.5)) - tail) / (tip - tail)
        depth = radius - math.hypot(x + 0.5, y + 0.5)
        if 0 <= along <= 1 and 0 <= depth < 0.6 + thickness * math.sin(math.pi * along**1.8):
            letters[x, y] = "w" if depth < thickness * 0.65 else "c"
    return Pixels(letters)


def _slash() -> list[Pixels]:
    glint = grid("..g..\n..w..\ngwwwg\n..w..\n..g..", -2, -2)
    speck = grid(".g.\ngwg\n.g.", -1, -1)
    opening, full, fading = (
        arc(16, tail, tip, thickness).swapped({"c": "g"}).outlined("e").moved(-9, 9)
        for tail, tip, thickness in ((-5, 50, 2.2), (-5, 97, 4.6), (55, 100, 1.4))
    )
    return [
        opening,
        full + glint.moved(6, -6) + speck.moved(-4, 4),
        fading + speck.moved(8, -8) + speck.moved(-6, 6) + speck.moved(-3, -7),
    ]


def _puff(clouds: tuple[tuple[int, int, float], ...]) -> Pixels:
    letters = {}
    for centre_x, centre_y, radius in clouds:
        for x, y in product(range(-4, 5), repeat=2):
            if math.hypot(x, y) <= radius:
                from_light = math.hypot(x + radius * 0.4, y + radius * 0.5) / radius
                letters[centre_x + x, centre_y + y] = "w" if from_light < 0.75 else "c" if from_light < 1.2 else "l"
    return Pixels(letters)
