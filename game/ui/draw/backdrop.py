"""The ground with all that stands still on it, close to or from afar."""

import pygame
from pygame import Rect, Surface

from game.simulation import Simulation
from game.ui import theme
from game.ui.camera import AFAR, Point, area_rect
from game.ui.draw.chunks import CHUNK, chunk_area, chunk_rect
from game.ui.draw.compositor import compose_still
from game.ui.draw.figure import Figures
from game.ui.draw.land_colors import land_in_dots
from game.ui.draw.mosaic import Mosaic
from game.ui.draw.still_life import StillLife

# After a jump or a zoom, any more come in the frames that follow, and are sketched meanwhile.
CHUNKS_PER_FRAME = 4
# A new season has every tile to recolour, and the old one can stay on show meanwhile.
CHUNKS_PER_FRAME_OF_A_NEW_SEASON = 1


class Backdrop:
    def __init__(self, sim: Simulation, still_life: StillLife) -> None:
        self._sim, self._still_life, self._ground = sim, still_life, still_life.ground
        self._map = area_rect(sim.world.bounds)
        self._season_is_turning = False
        self._mosaics = {
            1: Mosaic(self._paint, look_of=lambda chunk: self._ground.frames_in(chunk)),
            AFAR: Mosaic(self._paint_from_afar, AFAR),
        }

    def spoil(self, rects: list[Rect]) -> None:
        for mosaic in self._mosaics.values():
            for rect in rects:
                mosaic.spoil(rect)

    def prepare(self, view: Rect, shrink: int, seconds: float, *, thoroughly: bool) -> list[Rect]:
        """Returns the chunks that it has painted afresh."""
        if self._ground is not self._still_life.ground:
            self._ground, self._season_is_turning = self._still_life.ground, True
            for each in self._mosaics.values():
                each.spoil_all()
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
        # A frame with nothing to paint gets ready for a pan.
        ahead = None if painted or thoroughly else mosaic.next_around(view.inflate(CHUNK, CHUNK).clip(self._map))
        if ahead and may_paint(ahead):
            mosaic.piece(ahead)
        return painted

    def draw(self, canvas: Surface, view: Rect, shrink: int) -> None:
        mosaic = self._mosaics[shrink]
        canvas.fblits(mosaic.blits(view))
        canvas.fblits(
            [(self._sketch(chunk, shrink), _on_canvas(chunk_rect(chunk), view, shrink)) for chunk in mosaic.missing]
        )
        for beyond in _margins(view, self._map):
            canvas.fill(theme.INK, _on_canvas(beyond, view, shrink))

    def from_afar(self, rect: Rect) -> Surface:
        """A copy of part of one chunk that is in view."""
        chunk = (rect.x // CHUNK, rect.y // CHUNK)
        whole = self._mosaics[AFAR].shown(chunk) or self._sketch(chunk, AFAR)
        picture = whole.subsurface(_on_canvas(rect, chunk_rect(chunk), AFAR)).copy()
        for beyond in _margins(rect, self._map):
            picture.fill(theme.INK, _on_canvas(beyond, rect, AFAR))
        return picture

    def _sketch(self, chunk: Point, shrink: int) -> Surface:
        picture, area = Surface((CHUNK // shrink, CHUNK // shrink)), chunk_area(chunk).overlap(self._sim.world.bounds)
        if rect := _on_canvas(area_rect(area), chunk_rect(chunk), shrink):
            picture.blit(pygame.transform.scale(land_in_dots(self._sim, area), rect.size), rect)
        return picture

    def _paint(self, rect: Rect) -> Surface:
        chunk = (rect.x // CHUNK, rect.y // CHUNK)
        picture = self._ground.picture.piece(chunk).subsurface(_on_canvas(rect, chunk_rect(chunk), 1)).copy()
        if figures := self._still_life.figures_in(rect):
            compose_still(picture, rect, figures, Figures(self._still_life.trees_in(rect)))
        return picture

    def _paint_from_afar(self, rect: Rect) -> Surface:
        return pygame.transform.smoothscale(self._paint(rect), (rect.width // AFAR, rect.height // AFAR))


def _on_canvas(rect: Rect, view: Rect, shrink: int) -> Rect:
    return Rect([side // shrink for side in rect.move(-view.x, -view.y)])


def _margins(view: Rect, land: Rect) -> list[Rect]:
    """The parts of the view that are off the land."""
    if land.contains(view):
        return []
    sides = (
        (view.x, view.y, land.x - view.x, view.height),
        (view.x, view.y, view.width, land.y - view.y),
        (land.right, view.y, view.right - land.right, view.height),
        (view.x, land.bottom, view.width, view.bottom - land.bottom),
    )
    return [view.clip(side) for side in sides if side[2] > 0 and side[3] > 0]
