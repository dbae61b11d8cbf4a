"""What lies beyond the map. The land runs on a little, as its own mirror image, and is lost in mist."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import product

import pygame
from pygame import Rect, Surface

from game.content.grid import Area
from game.ui.camera import AFAR, TILE, Point, area_rect
from game.ui.draw import mist
from game.ui.draw.chunks import CHUNK, chunk_rect, chunks_under
from game.ui.draw.figure import FLAT, Figure, precedence
from game.ui.draw.ground import Ground
from game.ui.draw.mosaic import Mosaic, on_canvas
from game.ui.draw.still_life import StillLife
from game.ui.latest import Latest

# How far from its cell a tree can show.
CROWN = 4 * TILE
SPARE_CHUNKS = 30


class Surround:
    def __init__(self, bounds: Area, still_life: StillLife) -> None:
        self._land, self._still_life = area_rect(bounds), still_life
        self._outskirts = self._land.inflate(2 * mist.REACH, 2 * mist.REACH)
        self._mosaics = {each: Mosaic(partial(self._paint, each), each, spare=SPARE_CHUNKS) for each in (1, AFAR)}
        self._grounds: Latest[tuple[Ground, Ground]] = Latest()

    def spoil(self, rect: Rect) -> None:
        if not self._land.contains(rect):
            for mosaic in self._mosaics.values():
                mosaic.spoil(rect)

    def spoil_all(self) -> None:
        for mosaic in self._mosaics.values():
            mosaic.spoil_all()

    def prepare(self, view: Rect, shrink: int, may_paint: Callable[[Point], bool]) -> None:
        if not self._land.contains(view):
            self._mosaics[shrink].catch_up(
                view.clip(self._outskirts), lambda chunk: not self._borders(chunk) or may_paint(chunk)
            )

    def draw(self, canvas: Surface, view: Rect, shrink: int) -> None:
        """Over whatever is there."""
        if not self._land.contains(view):
            shown = self._mosaics[shrink].shown
            parts = _parts_off(tuple(self._land), tuple(view), shrink)
            canvas.blits(
                [(shown(chunk) or mist.thick_mist(shrink), at, part) for chunk, at, part in parts], doreturn=False
            )

    def _borders(self, chunk: Point) -> bool:
        return not self._land.contains(chunk_rect(chunk))

    def _paint(self, shrink: int, rect: Rect) -> Surface:
        chunk = rect.x // CHUNK, rect.y // CHUNK
        if not self._borders(chunk):
            return Surface((1, 1))
        picture, whole = Surface(rect.size), chunk_rect(chunk)
        bare, wooded = self._grounds.get(self._still_life.ground, self._still_life.untouched_grounds)
        for part, source, flips in self._reflections(rect):
            picture.blit(pygame.transform.flip(bare.paint(source), *flips), on_canvas(part, rect, 1))
        standing = sorted((*self._echoes(wooded, rect), *self._overhanging(rect)), key=precedence)
        picture.fblits([(each.sprite.image, each.corner_in(rect, 1)) for each in standing])
        picture.blit(mist.veil(whole, self._land), on_canvas(whole, rect, 1))
        return picture if shrink == 1 else pygame.transform.smoothscale(picture, on_canvas(rect, rect, shrink).size)

    def _reflections(self, rect: Rect) -> Iterator[tuple[Rect, Rect, tuple[bool, bool]]]:
        """Each part of `rect` that is in the outskirts, the land that it mirrors, and along which axes."""
        land = self._land
        for across, down in product((-1, 0, 1), repeat=2):
            beside = land.move(across * land.width, down * land.height).clip(self._outskirts)
            if (across or down) and (part := rect.clip(beside)):
                source = part.copy()
                source.x = (across + 1) * land.width - part.right if across else part.x
                source.y = (down + 1) * land.height - part.bottom if down else part.y
                yield part, source, (bool(across), bool(down))

    def _echoes(self, wooded: Ground, rect: Rect) -> Iterator[Figure]:
        """Trees stand upright in the mirror. Those that would reach back over the map are left out."""
        for part, source, (across, down) in self._reflections(rect.inflate(2 * CROWN, 2 * CROWN)):
            for tree in (each for chunk in chunks_under(source) for each in wooded.trees_in(chunk)):
                if tree.cell and source.colliderect(cell := area_rect(Area(*tree.cell))):
                    dx = part.right + source.x - cell.right - cell.x if across else 0
                    dy = part.bottom + source.y - cell.bottom - cell.y if down else 0
                    echo = Figure(tree.sprite, (tree.position[0] + dx, tree.position[1] + dy), tree.depth + dy)
                    if not echo.rect.colliderect(self._land):
                        yield echo

    def _overhanging(self, rect: Rect) -> list[Figure]:
        """The crowns and roofs that the map's edge would cut off."""
        chunks = chunks_under(rect.inflate(2 * CROWN, 2 * CROWN).clip(self._land))
        trees = [each for chunk in chunks for each in self._still_life.ground.trees_in(chunk)]
        figures = (*trees, *self._still_life.figures_in(rect))
        return [each for each in figures if each.depth > FLAT and not self._land.contains(each.rect)]


@lru_cache(maxsize=4)
def _parts_off(land: tuple[int, ...], sides: tuple[int, ...], shrink: int) -> list[tuple[Point, Rect, Rect]]:
    """Each chunk's share of the margins: where it goes on the canvas, and where it is in the chunk."""
    view = Rect(sides)
    parts = (
        (chunk, each.clip(chunk_rect(chunk))) for each in _margins(view, Rect(land)) for chunk in chunks_under(each)
    )
    return [(chunk, on_canvas(part, view, shrink), on_canvas(part, chunk_rect(chunk), shrink)) for chunk, part in parts]


def _margins(view: Rect, land: Rect) -> list[Rect]:
    """The parts of the view that are off the land."""
    sides = (
        (view.x, view.y, land.x - view.x, view.height),
        (land.x, view.y, land.width, land.y - view.y),
        (land.right, view.y, view.right - land.right, view.height),
        (land.x, land.bottom, land.width, view.bottom - land.bottom),
    )
    return [view.clip(side) for side in sides if side[2] > 0 and side[3] > 0]
