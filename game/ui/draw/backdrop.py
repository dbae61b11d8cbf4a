"""The ground with all that stands still on it, close to or from afar."""

import pygame
from pygame import Rect, Surface

from game.simulation import Simulation
from game.ui.camera import AFAR, Point, area_rect
from game.ui.draw.chunks import CHUNK, chunk_area, chunk_rect
from game.ui.draw.compositor import compose_still
from game.ui.draw.figure import Figures
from game.ui.draw.land_colors import land_in_dots
from game.ui.draw.mosaic import Mosaic, on_canvas
from game.ui.draw.still_life import StillLife
from game.ui.draw.surround import Surround

# After a jump or a zoom, any more come in the frames that follow, and are sketched meanwhile.
CHUNKS_PER_FRAME = 4
# A new season has every tile to recolour, and the old one can stay on show meanwhile.
CHUNKS_PER_FRAME_OF_A_NEW_SEASON = 1
# They wait for the map itself, and plain mist stands in.
CHUNKS_PER_FRAME_BEYOND_THE_MAP = 2


class Backdrop:
    def __init__(self, sim: Simulation, still_life: StillLife) -> None:
        self._sim, self._still_life, self._ground = sim, still_life, still_life.ground
        self._map = area_rect(sim.world.bounds)
        self._season_is_turning = False
        self._surround = Surround(sim.world.bounds, still_life)
        self._mosaics = {
            1: Mosaic(self._paint, look_of=lambda chunk: self._ground.frames_in(chunk)),
            AFAR: Mosaic(self._paint_from_afar, AFAR),
        }

    def spoil(self, rects: list[Rect]) -> None:
        for rect in rects:
            self._surround.spoil(rect)
            for mosaic in self._mosaics.values():
                mosaic.spoil(rect)

    def prepare(self, view: Rect, shrink: int, seconds: float, *, thoroughly: bool) -> list[Rect]:
        """Returns the chunks that it has painted afresh."""
        if self._ground is not self._still_life.ground:
            self._ground, self._season_is_turning = self._still_life.ground, True
            for each in self._mosaics.values():
                each.spoil_all()
            self._surround.spoil_all()
        mosaic, painted = self._mosaics[shrink], list[Rect]()
        if self._ground.animate(int(seconds * 1000)):
            self._mosaics[1].check_looks()

        def may_paint(chunk: Point) -> bool:
            unhurried = self._season_is_turning and mosaic.shown(chunk)
            most = CHUNKS_PER_FRAME_OF_A_NEW_SEASON if unhurried else CHUNKS_PER_FRAME
            if allowed := thoroughly or (len(painted) < most and self._still_life.knows(chunk)):
                painted.append(chunk_rect(chunk))
            return allowed

        self._season_is_turning &= not mosaic.catch_up(view.clip(self._map), may_paint)

        def may_paint_beyond(chunk: Point) -> bool:
            if allowed := thoroughly or len(painted) < CHUNKS_PER_FRAME_BEYOND_THE_MAP:
                painted.append(chunk_rect(chunk))
            return allowed

        self._surround.prepare(view, shrink, may_paint_beyond)
        # A frame with nothing to paint gets ready for a pan.
        ahead = None if painted or thoroughly else mosaic.next_around(view.inflate(CHUNK, CHUNK).clip(self._map))
        if ahead and may_paint(ahead):
            mosaic.piece(ahead)
        return painted

    def draw(self, canvas: Surface, view: Rect, shrink: int) -> None:
        mosaic = self._mosaics[shrink]
        canvas.set_clip(on_canvas(self._map, view, shrink))
        canvas.fblits(mosaic.blits(view))
        canvas.fblits(
            [(self._sketch(chunk, shrink), on_canvas(chunk_rect(chunk), view, shrink)) for chunk in mosaic.missing]
        )
        canvas.set_clip(None)
        self._surround.draw(canvas, view, shrink)

    def from_afar(self, rect: Rect) -> Surface:
        """A copy of part of one chunk that is in view."""
        chunk = (rect.x // CHUNK, rect.y // CHUNK)
        whole = self._mosaics[AFAR].shown(chunk) or self._sketch(chunk, AFAR)
        picture = whole.subsurface(on_canvas(rect, chunk_rect(chunk), AFAR)).copy()
        self._surround.draw(picture, rect, AFAR)
        return picture

    def _sketch(self, chunk: Point, shrink: int) -> Surface:
        picture, area = Surface((CHUNK // shrink, CHUNK // shrink)), chunk_area(chunk).overlap(self._sim.world.bounds)
        if rect := on_canvas(area_rect(area), chunk_rect(chunk), shrink):
            picture.blit(pygame.transform.scale(land_in_dots(self._sim, area), rect.size), rect)
        return picture

    def _paint(self, rect: Rect) -> Surface:
        chunk = (rect.x // CHUNK, rect.y // CHUNK)
        picture = _unaligned_copy(self._ground.picture.piece(chunk), on_canvas(rect, chunk_rect(chunk), 1))
        if figures := self._still_life.figures_in(rect):
            compose_still(picture, rect, figures, Figures(self._still_life.trees_in(rect)))
        return picture

    def _paint_from_afar(self, rect: Rect) -> Surface:
        return pygame.transform.smoothscale(self._paint(rect), (rect.width // AFAR, rect.height // AFAR))


def _unaligned_copy(picture: Surface, part: Rect) -> Surface:
    """Its rows are an odd number of pixels apart.

    SDL blits aligned rows past the processor's cache. That is slow for rows as short as a chunk's, and whatever is
    drawn over them has to fetch them back.
    """
    copy = Surface((part.width | 1, part.height), 0, picture).subsurface((0, 0), part.size)
    copy.blit(picture, area=part)
    return copy
