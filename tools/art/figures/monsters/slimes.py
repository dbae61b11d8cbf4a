"""The pink slime and the slimelet: one lit dome, squashed and stretched."""

import math
from dataclasses import dataclass
from itertools import product

from tools.art.figures.pixels import Pixels, grid, grids, numbered

# Width, height and the gap above the ground.
Shape = tuple[int, int, int]


@dataclass(frozen=True)
class Slime:
    faces: list[Pixels]  # calm, squinting, biting
    gleam: Pixels
    hop: tuple[Shape, Shape, Shape, Shape]
    lunge: tuple[Shape, Shape, Shape]
    puddle: str


PINK_SLIME = Slime(
    faces=grids(
        """
        .wk...wk. .k.....k. kk.....kk
        .kk...kk. ..kk.kk.. .wk...wk.
        .kk...kk. .k.....k. .........
        j..mmm..j ....m.... ..kkkkk..
        ....r.... ......... ..wmmmw..
        ......... ......... ...rrr...
        """,
        -3,
        -1,
    ),
    gleam=grid("..ww\n.ww.\nw..."),
    hop=((16, 12, 0), (18, 10, 0), (14, 14, 2), (16, 13, 3)),
    lunge=((20, 9, 0), (14, 16, 5), (20, 12, 0)),
    puddle="""
    ......hhhhhhh.......hh
    ...hhhwwhhhhhhhh....jj
    .hhhwhhhhhhhhhhhhj....
    hhhhhhkkhhhkkhhhjj....
    .jjhhhhhhhhhhhjjj.....
    ...jjjjj..jjjjj....h..
    """,
)

SLIMELET = Slime(
    faces=grids(
        """
        k..k .... k..k
        k..k k..k ....
        .jj. .jj. .mm.
        """,
        -2,
        0,
    ),
    gleam=grid(".w\nw."),
    hop=((10, 7, 0), (10, 6, 0), (8, 8, 2), (8, 7, 3)),
    lunge=((12, 5, 0), (8, 9, 4), (10, 6, 0)),
    puddle="""
    ..hhhhh....
    hhwhhhhhj.h
    .jjhhjjj...
    """,
)


def sprites() -> dict[str, Pixels]:
    drawn: dict[str, Pixels] = {}
    for name, slime in {"pink_slime": PINK_SLIME, "slimelet": SLIMELET}.items():
        calm, squinting, biting = slime.faces
        idle = [_blob(slime, shape, calm) for shape in slime.hop]
        strike = [_blob(slime, *frame) for frame in zip(slime.lunge, (squinting, biting, biting), strict=True)]
        strike[-1] += _splashes(slime.lunge[-1])
        drawn |= numbered(f"{name}.idle", idle) | numbered(f"{name}.strike", strike)
        drawn[f"{name}.down"] = grid(slime.puddle).outlined().standing().moved(0, 2)
        drawn[f"{name}.portrait"] = idle[0].cornered()
    return drawn


def _blob(slime: Slime, shape: Shape, face: Pixels) -> Pixels:
    width, height, gap = shape
    # It sits flat and heavy on the ground, and rounds out in the air.
    belly = height * (0.42 if gap else 0.27)
    letters = {}
    for x, y in product(range(-width // 2, width // 2), range(-height, 0)):
        across, below_waist = (x + 0.5) / (width / 2), y + 0.5 + belly
        down = below_waist / (belly if below_waist > 0 else height - belly)
        power = 2.8 if below_waist > 0 and not gap else 2.0
        if abs(across) ** power + abs(down) ** power <= 1.03:
            from_light = math.hypot(across + 0.2, (y + 0.5) / height * 2 + 1.3)
            letters[x, y] = "h" if from_light < 0.98 else "j"
    body = Pixels(letters)
    if width > 12:
        # Light that has passed through the jelly comes out low on the far side.
        body += grid("...h\nhhh.", width // 2 - 6, -3)
    gleam = slime.gleam.moved(round(-width * 0.33), 1 - height + height // 13).where(lambda x, y: (x, y) in letters)
    return (body + gleam + face.moved(0, -(height + 1) // 2)).outlined().moved(0, 1 - gap)


def _splashes(shape: Shape) -> Pixels:
    width, height, _ = shape
    left = grid("hh\nhj" if width > 12 else "h").moved(-width // 2 - 2, -height + 1).outlined()
    return left + left.mirrored().moved(0, -1)
