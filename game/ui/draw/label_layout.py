"""Places the overlays' labels by their buildings, clear of each other and of the badges."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from game.ui.camera import Point
from game.ui.draw.elbow_room import clearest, covered

# What a label on another's building costs for each unit of area, against one of distance from the best place.
ON_BUILDING, ON_MARK = 0.05, 1000
OVERHANG = 8


class Wanted(NamedTuple):
    frame: Rect
    # The shortest form first.
    sizes: tuple[Point, ...]


class Placed(NamedTuple):
    rect: Rect
    form: int


def place_labels(wanted: list[Wanted], marks: list[Rect]) -> list[Placed | None]:
    """Each has its shortest form before any has a longer. Where there is no room, the last go without."""
    frames, taken = [each.frame for each in wanted], [*(Rect() for _ in wanted), *marks]
    placed: list[Placed | None] = [None] * len(wanted)
    for form in range(max((len(each.sizes) for each in wanted), default=0)):
        for index, (frame, sizes) in enumerate(wanted):
            if form >= len(sizes) or (form and not placed[index]):
                continue
            before, taken[index], frames[index] = taken[index], Rect(), Rect()
            reach = frame.inflate(2 * sizes[form][0], 2 * sizes[form][1] + 4)
            near, buildings = ([each[i] for i in reach.collidelistall(each)] for each in (taken, frames))
            rect = clearest(_places(frame, sizes[form]), ((near, ON_MARK), (buildings, ON_BUILDING)))
            # A longer form is not worth a label that seems to be the neighbour's.
            strays = form and covered(rect, buildings) > covered(before, buildings) + rect.width * rect.height // 8
            if rect.collidelist(near) < 0 and not strays:
                placed[index], before = Placed(rect, form), rect.inflate(2, 2)
            taken[index], frames[index] = before, frame
    return placed


def _places(frame: Rect, size: Point) -> Iterator[tuple[Rect, float]]:
    """Each touches the frame."""
    under = Rect((0, 0), size).move_to(midtop=(frame.centerx, frame.bottom - OVERHANG))
    slide = abs(size[0] - frame.width) // 2
    for cost, top in ((0, under.top), (6, frame.bottom), (12, frame.bottom - size[1]), (30, frame.top - size[1])):
        for more, across in ((0, 0), (2, -slide // 2), (2, slide // 2), (4, -slide), (4, slide)):
            yield under.move_to(top=top).move(across, 0), cost + more
    yield under.move_to(midright=(frame.left + 2, frame.centery)), 36
    yield under.move_to(midleft=(frame.right - 2, frame.centery)), 36
