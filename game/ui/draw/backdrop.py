"""The ground with all that stands still on it, close to or from afar."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.simulation import Simulation
from game.ui import theme
from game.ui.camera import SHRINKS, Point, area_rect
from game.ui.draw.chunks import CHUNK, chunk_area, chunk_rect
from game.ui.draw.compositor import compose_still
from game.ui.draw.figure import Figures
from game.ui.draw.land_colors import land_in_dots
from game.ui.draw.mosaic import Mosaic
from game.ui.draw.still_life import StillLife

# After a jump or a zoom, any more come in the frames that follow, and are sketched meanwhile.
CHUNKS_PER_FRAME = 6


class Backdrop:
    def __init__(self, sim: Simulation, still_life: StillLife) -> None:
        self._sim, self._still_life, self._ground = sim, still_life, still_life.ground
        # Water does not ripple from afar.
        self._mosaics = {
            shrink: Mosaic(partial(self._paint_shrunk, shrink), shrink)
            if shrink > 1
            else Mosaic(self._paint, look_of=lambda chunk: self._ground.frames_in(chunk))
            for shrink in SHRINKS
        }
        self._allowance = 0

    def spoil(self, rects: list[Rect]) -> None:
        for mosaic in self._mosaics.values():
            for rect in rects:
                mosaic.spoil(rect)

    def draw(self, canvas: Surface, view: Rect, shrink: int, seconds: float, *, thoroughly: bool) -> None:
        if self._ground is not self._still_life.ground:
            self._ground = self._still_life.ground
            for each in self._mosaics.values():
                each.spoil_all()
        mosaic, on_map = self._mosaics[shrink], view.clip(area_rect(self._sim.world.bounds))
        if shrink == 1 and self._ground.animate(int(seconds * 1000)):
            mosaic.check_looks()
        self._allowance = CHUNKS_PER_FRAME
        mosaic.catch_up(on_map, lambda chunk: thoroughly or self._may_paint(chunk))
        if on_map != view:
            canvas.fill(theme.INK)
        canvas.set_clip(_on_canvas(on_map, view, shrink))
        canvas.fblits(mosaic.blits(view))
        for chunk in mosaic.missing:
            area = chunk_area(chunk).overlap(self._sim.world.bounds)
            rect = _on_canvas(area_rect(area), view, shrink)
            canvas.blit(pygame.transform.scale(land_in_dots(self._sim, area), rect.size), rect)
        canvas.set_clip(None)

    def _may_paint(self, chunk: Point) -> bool:
        if allowed := self._allowance > 0 and self._still_life.knows(chunk):
            self._allowance -= 1
        return allowed

    def _paint(self, rect: Rect) -> Surface:
        chunk = (rect.x // CHUNK, rect.y // CHUNK)
        corner = chunk_rect(chunk)
        picture = self._ground.picture.piece(chunk).subsurface(rect.move(-corner.x, -corner.y)).copy()
        if figures := self._still_life.figures_in(rect):
            compose_still(picture, rect, figures, Figures(self._still_life.trees_in(rect)))
        return picture

    def _paint_shrunk(self, shrink: int, rect: Rect) -> Surface:
        return pygame.transform.smoothscale(self._paint(rect), (rect.width // shrink, rect.height // shrink))


def _on_canvas(rect: Rect, view: Rect, shrink: int) -> Rect:
    return Rect([side // shrink for side in rect.move(-view.x, -view.y)])
