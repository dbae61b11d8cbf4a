"""A picture of the whole world, painted a chunk at a time as it is needed, and afterwards only where it changes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from itertools import count
from typing import NamedTuple

from pygame import Rect, Surface

from game.content.grid import Area
from game.ui.camera import Point
from game.ui.draw.chunks import CHUNK, chunk_rect, chunks_under, from_the_middle, span_of

# Beyond those in view, and half as many again.
SPARE_CHUNKS = 80
# Of one chunk: the frames of its water, say.
MOST_LOOKS = 12
# More patches than this are painted as one.
MOST_PATCHES = 8
# A view that has not moved for so many frames is likely to stay.
FRAMES_TO_SETTLE = 3


class _Piece(NamedTuple):
    image: Surface
    spoilt: list[Rect]


class Mosaic:
    def __init__(
        self,
        paint: Callable[[Rect], Surface],
        shrink: int = 1,
        look_of: Callable[[Point], Hashable] = lambda _: None,
        spare: int = SPARE_CHUNKS,
    ) -> None:
        """`paint` gives any part of one chunk as it looks now, `shrink` times smaller. Each look of a chunk is kept."""
        self._paint, self._shrink, self._look_of, self._spare = paint, shrink, look_of, spare
        self._pieces: OrderedDict[Point, dict[Hashable, _Piece]] = OrderedDict()
        self._span = Area(0, 0, 0, 0)
        self._all_painted: Area | None = None
        self._in_view: dict[Point, Surface | None] = {}
        # Those in view that may not be up to date, as an ordered set.
        self._due: dict[Point, None] = {}
        self._drawn_view, self._frames_still = Rect(), 0
        # That view as one picture, once it has settled.
        self._joined: Surface | None = None

    def spoil(self, rect: Rect) -> None:
        """That part of the world has changed."""
        for chunk in chunks_under(rect):
            for piece in self._pieces.get(chunk, {}).values():
                piece.spoilt.append(rect.clip(chunk_rect(chunk)))
                if len(piece.spoilt) > MOST_PATCHES:
                    piece.spoilt[:] = [piece.spoilt[0].unionall(piece.spoilt)]
            if chunk in self._in_view:
                self._due[chunk] = None

    def spoil_all(self) -> None:
        self._pieces.clear()
        self.check_looks()

    def check_looks(self) -> None:
        """`look_of` may have new answers."""
        self._due = dict.fromkeys(self._in_view)

    def _has(self, chunk: Point) -> bool:
        return chunk in self._pieces and self._look_of(chunk) in self._pieces[chunk]

    def piece(self, chunk: Point) -> Surface:
        """Up to date."""
        looks, look = self._pieces.setdefault(chunk, {}), self._look_of(chunk)
        self._pieces.move_to_end(chunk)
        if look not in looks:
            looks[look] = _Piece(self._paint(chunk_rect(chunk)), [])
            if len(looks) > MOST_LOOKS:
                del looks[next(iter(looks))]
            self._evict()
        (image, spoilt), shrink = looks[look], self._shrink
        while spoilt:
            patch = _aligned(spoilt.pop(), shrink)
            image.blit(self._paint(patch), (patch.x % CHUNK // shrink, patch.y % CHUNK // shrink))
        return image

    def catch_up(self, rect: Rect, may_paint: Callable[[Point], bool] = lambda _: True) -> bool:
        """Brings `rect` into view. Returns whether it all is up to date.

        A whole chunk that may not be painted yet stays as it was, or is left out.
        """
        if (span := span_of(rect)) != self._span:
            self._span, self._in_view = span, {chunk: self._in_view.get(chunk) for chunk in from_the_middle(span)}
            self._due = {chunk: None for chunk, image in self._in_view.items() if not image or chunk in self._due}
        for chunk in list(self._due):
            if self._has(chunk) or may_paint(chunk):
                image = self._in_view[chunk] = self.piece(chunk)
                del self._due[chunk]
                if self._joined:
                    self._joined.blit(image, on_canvas(chunk_rect(chunk), self._drawn_view, self._shrink))
        return not self._due

    def next_around(self, rect: Rect) -> Point | None:
        """A chunk there that has never been painted."""
        if (span := span_of(rect)) == self._all_painted:
            return None
        unpainted = next((chunk for chunk in span.cells() if chunk not in self._pieces), None)
        self._all_painted = None if unpainted else span
        return unpainted

    def shown(self, chunk: Point) -> Surface | None:
        return self._in_view.get(chunk)

    @property
    def missing(self) -> list[Point]:
        return [chunk for chunk in self._due if not self._in_view[chunk]]

    def blits(self, view: Rect) -> list[tuple[Surface, Point]]:
        side, left, top = CHUNK // self._shrink, view.x // self._shrink, view.y // self._shrink
        return [(image, (x * side - left, y * side - top)) for (x, y), image in self._in_view.items() if image]

    def draw(self, canvas: Surface, view: Rect) -> None:
        """For when no chunk is missing. One wide blit fills a whole window in half the time that its chunks take."""
        if view != self._drawn_view:
            self._drawn_view, self._frames_still, self._joined = view.copy(), 0, None
        self._frames_still += 1
        if self._frames_still == FRAMES_TO_SETTLE:
            self._joined = Surface(canvas.size)
            self._joined.fblits(self.blits(view))
        canvas.fblits([(self._joined, (0, 0))] if self._joined else self.blits(view))

    def _evict(self) -> None:
        """Whatever was used longest ago, and is not in view."""
        while len(self._pieces) > 1.5 * len(self._in_view) + self._spare:
            del self._pieces[next(chunk for chunk in self._pieces if chunk not in self._in_view)]


def on_canvas(rect: Rect, view: Rect, shrink: int) -> Rect:
    return Rect([side // shrink for side in rect.move(-view.x, -view.y)])


def allowing(chunks: int) -> Callable[[Point], bool]:
    """For `catch_up`."""
    asked = count()
    return lambda _: next(asked) < chunks


def _aligned(rect: Rect, step: int) -> Rect:
    """Grown to whole pixels of the shrunken picture."""
    left, top = rect.left - rect.left % step, rect.top - rect.top % step
    return Rect(left, top, rect.right + -rect.right % step - left, rect.bottom + -rect.bottom % step - top)
