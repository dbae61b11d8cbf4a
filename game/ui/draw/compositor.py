"""Draws figures into a picture that already shows things in front of them, such as trees baked into the ground."""

from collections.abc import Sequence
from operator import attrgetter

from pygame import Rect, Surface

from game.ui.draw.figure import FLAT, Cover, Figure, shadow
from game.ui.draw.ground import Ground
from game.ui.draw.sprites import faded

TRACE_ALPHA = 110
FIGHTER_TRACE_ALPHA = 200

Blit = tuple[Surface, Rect] | tuple[Surface, Rect, Rect]


def covers_of(figures: Sequence[Figure]) -> list[Cover]:
    return [Cover(each.depth, each.sprite.image, each.rect) for each in figures if each.depth > FLAT / 2]


def compose(canvas: Surface, view: Rect, figures: Sequence[Figure], ground: Ground, covers: list[Cover]) -> None:
    """`figures` are back to front. After each, the parts of whatever stands in front of it are drawn again."""
    shift, blot, cover_rects = (-view.x, -view.y), shadow(12, 5), [cover.rect for cover in covers]
    blits: list[Blit] = [(blot.image, blot.bounds.move(each.position).move(shift)) for each in figures if each.actor]
    traces: list[Blit] = []
    for sprite, position, depth, _, bright, actor, _ in figures:
        rect = sprite.bounds.move(position)
        blits.append((sprite.image, rect.move(shift)))
        in_front = ground.covers_near(rect, depth)
        if overlapping := rect.collidelistall(cover_rects):
            in_front = [*in_front, *(covers[at] for at in overlapping if covers[at].depth > depth)]
            in_front.sort(key=attrgetter("depth"))
        hidden = False
        for _, image, cover_rect, _ in in_front:
            if part := cover_rect.clip(rect):
                blits.append((image, part.move(shift), part.move(-cover_rect.x, -cover_rect.y)))
                hidden = True
        if actor and hidden:
            traces.append((faded(sprite, FIGHTER_TRACE_ALPHA if bright else TRACE_ALPHA).image, rect.move(shift)))
    canvas.blits(blits + traces, doreturn=False)
