"""Draws figures into a picture that already shows things in front of them, such as trees baked into the ground."""

from collections.abc import Iterable, Iterator
from itertools import groupby, repeat
from operator import attrgetter

import numpy as np
from pygame import BLEND_RGBA_SUB, Rect, Surface

from game.ui.camera import Point
from game.ui.draw.covers import Covers
from game.ui.draw.figure import FLAT, Figure, Figures, shadow
from game.ui.draw.movers import Cast, Placed, points
from game.ui.draw.sprites import faded

TRACE_ALPHA = 110
FIGHTER_TRACE_ALPHA = 200


def compose_still(picture: Surface, view: Rect, figures: Iterable[Figure], trees: Figures) -> None:
    """Both are back to front. After each figure, the parts of the trees in front of it are drawn again."""
    shift = (-view.x, -view.y)
    for depth, alike in groupby(figures, key=attrgetter("depth")):
        pieces = [(sprite.image, sprite.bounds.move(position)) for sprite, position, *_ in alike]
        for image, rect in _as_one_mask(pieces) if depth == FLAT else pieces:
            picture.blit(image, rect.move(shift))
            for index in rect.collidelistall(trees.rects):
                if (tree := trees.all[index]).depth > depth:
                    part = rect.clip(stands := trees.rects[index])
                    picture.blit(tree.sprite.image, part.move(shift), part.move(-stands.x, -stands.y))


def _as_one_mask(shadows: list[tuple[Surface, Rect]]) -> Iterator[tuple[Surface, Rect]]:
    """Each without what the earlier ones cover, so that two are no darker than one."""
    rects = [rect for _, rect in shadows]
    for number, (image, rect) in enumerate(shadows):
        if earlier := rect.collidelistall(rects[:number]):
            image = image.copy()
            image.fblits([(shadows[each][0], rects[each].move(-rect.x, -rect.y)) for each in earlier], BLEND_RGBA_SUB)
        yield image, rect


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
