"""Draws figures into a picture that already shows things in front of them, such as trees baked into the ground."""

from collections.abc import Iterable
from itertools import repeat

import numpy as np
from pygame import Rect, Surface

from game.ui.camera import Point
from game.ui.draw.covers import Covers
from game.ui.draw.figure import Figure, Figures, shadow
from game.ui.draw.movers import Cast, Placed, points
from game.ui.draw.sprites import faded

TRACE_ALPHA = 110
FIGHTER_TRACE_ALPHA = 200


def compose_still(picture: Surface, view: Rect, figures: Iterable[Figure], trees: Figures) -> None:
    """Both are back to front. After each figure, the parts of the trees in front of it are drawn again."""
    shift = (-view.x, -view.y)
    for sprite, position, depth, *_ in figures:
        rect = sprite.bounds.move(position)
        picture.blit(sprite.image, rect.move(shift))
        for index in rect.collidelistall(trees.rects):
            if (tree := trees.all[index]).depth > depth:
                part = rect.clip(stands := trees.rects[index])
                picture.blit(tree.sprite.image, part.move(shift), part.move(-stands.x, -stands.y))


def compose_moving(canvas: Surface, view: Rect, cast: Cast, placed: Placed, covers: Covers) -> None:
    """After each mover, the parts of whatever stands in front of it are drawn again. People show faintly through."""
    blot, (actors,) = shadow(12, 5), placed.actor.nonzero()
    underfoot = points(placed.x[actors] + blot.bounds.x - view.x, placed.y[actors] + blot.bounds.y - view.y)
    canvas.fblits(zip(repeat(blot.image), underfoot))

    sprites, corners = placed.sprite.tolist(), list(points(placed.left - view.x, placed.top - view.y))
    over = covers.over(placed)
    areas = zip(*(side.tolist() for side in over.area), strict=True)
    blits: list[tuple[Surface, Point] | tuple[Surface, Point, tuple[int, ...]]] = [
        *zip(map(cast.images.__getitem__, sprites), corners, strict=True),
        *zip(over.images, points(over.left - view.x, over.top - view.y), areas, strict=True),
    ]
    turns = np.concatenate((np.arange(len(sprites)), over.mover)).argsort(kind="stable")
    canvas.blits([blits[turn] for turn in turns.tolist()], doreturn=False)

    hidden = np.zeros(len(sprites), bool)
    hidden[over.mover] = True
    (traced,) = (hidden & placed.actor).nonzero()
    canvas.fblits(
        (faded(cast.sprites[sprites[mover]], FIGHTER_TRACE_ALPHA if bright else TRACE_ALPHA).image, corners[mover])
        for mover, bright in zip(traced.tolist(), placed.bright[traced].tolist(), strict=True)
    )
