"""The squares that the world is cut into, so that drawing need only think about those in view."""

from collections.abc import Iterator
from itertools import product

from pygame import Rect

from game.content.grid import Area, Cell
from game.ui.camera import TILE, Point

CHUNK_CELLS = 16
CHUNK = CHUNK_CELLS * TILE


def span_of(rect: Rect) -> Area:
    """Of the chunks under it. It changes far less often than a moving view does."""
    if not rect:
        return Area(0, 0, 0, 0)
    left, top = rect.left // CHUNK, rect.top // CHUNK
    return Area(left, top, (rect.right - 1) // CHUNK - left + 1, (rect.bottom - 1) // CHUNK - top + 1)


def chunks_under(rect: Rect) -> list[Point]:
    return span_of(rect).cells()


def by_columns(area: Area) -> Iterator[Cell]:
    """Its cells, several times quicker than `Area.cells` lists them."""
    return product(range(area.x, area.x + area.width), range(area.y, area.y + area.height))


def from_the_middle(span: Area) -> list[Point]:
    x, y = span.x + (span.width - 1) / 2, span.y + (span.height - 1) / 2
    return sorted(by_columns(span), key=lambda chunk: (chunk[0] - x) ** 2 + (chunk[1] - y) ** 2)


def span_rect(span: Area) -> Rect:
    return Rect(span.x * CHUNK, span.y * CHUNK, span.width * CHUNK, span.height * CHUNK)


def chunk_rect(chunk: Point) -> Rect:
    return Rect(chunk[0] * CHUNK, chunk[1] * CHUNK, CHUNK, CHUNK)


def chunk_area(chunk: Point) -> Area:
    return Area(chunk[0] * CHUNK_CELLS, chunk[1] * CHUNK_CELLS, CHUNK_CELLS, CHUNK_CELLS)
