"""Lights the scene: it is multiplied by one map and lifted by another, both kept in chunks."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain, product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.simulation import Simulation
from game.ui.camera import Point
from game.ui.draw.chunks import span_of, span_rect
from game.ui.draw.figure import Figure
from game.ui.draw.lamps import Lamp, bands_in, lamps_near
from game.ui.draw.light_colors import BLENDS, DAY, palettes
from game.ui.draw.mosaic import Mosaic, allowing

SPARE_CHUNKS = 30
# Of the next step of dusk or dawn, which is shown when it is whole.
PIECES_PER_FRAME = 12


class _Shade(NamedTuple):
    """The light at one step of darkness. Close to, it is the two maps. From afar, it is the backdrop, lit."""

    darkness: int
    shrink: int
    mosaics: list[Mosaic]


class Lighting:
    def __init__(
        self, sim: Simulation, glows_in: Callable[[Rect], list[Figure]], backdrop_from_afar: Callable[[Rect], Surface]
    ) -> None:
        """The glows, which stand still, are cut out of the maps."""
        self._sim, self._glows_in, self._backdrop_from_afar = sim, glows_in, backdrop_from_afar
        # The one on show, and perhaps the next.
        self._shades: list[_Shade] = []
        self._looked_at: object = None
        self._lamps: list[Lamp] = []
        self._pools: list[Rect] = []

    def spoil(self, rects: Iterable[Rect]) -> None:
        for rect, mosaic in product(rects, chain.from_iterable(shade.mosaics for shade in self._shades)):
            mosaic.spoil(rect)

    def prepare(self, view: Rect, shrink: int, darkness: int, beat: object, *, thoroughly: bool) -> None:
        """The lamps are looked at again when `beat` changes."""
        if not darkness:
            self._shades = []
            return
        if (now := (beat, span := span_of(view))) != self._looked_at:
            self._looked_at = now
            self._take_lamps(list(lamps_near(self._sim, span_rect(span))))
        shown = self._shades[0] if self._shades else None
        if shown is None or shown.shrink != shrink or (thoroughly and shown.darkness != darkness):
            self._shades = [self._shade(darkness, shrink)]
        elif shown.darkness != darkness and len(self._shades) == 1:
            self._shades.append(self._shade(darkness, shrink))
        for coming in self._shades[1:]:
            if all([mosaic.catch_up(view, allowing(PIECES_PER_FRAME)) for mosaic in coming.mosaics]):  # noqa: C419
                self._shades = [coming]
        for mosaic in self._shades[0].mosaics:
            mosaic.catch_up(view)

    def draw_lit_backdrop(self, canvas: Surface, view: Rect) -> None:
        """From afar."""
        self._shades[0].mosaics[0].draw(canvas, view)

    def apply(self, canvas: Surface, view: Rect, bright: list[Figure], washes: list[Figure]) -> None:
        """Close to. `bright` are the moving things that stay as they are, and `washes` go on unlit, under them."""
        spared = [_cut_out(canvas, *figure.stencil_in(view, 1)) for figure in bright]
        # A chunk is multiplied and lifted in one go, while it is in the processor's cache.
        for pieces in zip(*(mosaic.blits(view) for mosaic in self._shades[0].mosaics), strict=True):
            for (piece, corner), blend in zip(pieces, BLENDS, strict=True):
                canvas.blit(piece, corner, None, blend)
        canvas.fblits([(each.sprite.image, each.corner_in(view, 1)) for each in washes] + spared)

    def _take_lamps(self, lamps: list[Lamp]) -> None:
        if lamps != self._lamps:
            self.spoil(lamp.rect for lamp in set(lamps).symmetric_difference(self._lamps))
            self._lamps, self._pools = lamps, [lamp.rect for lamp in lamps]

    def _shade(self, darkness: int, shrink: int) -> _Shade:
        maps = [partial(self._paint_map, darkness, shrink, layer) for layer in range(len(BLENDS))]
        painters = maps if shrink == 1 else [partial(self._paint_lit, maps)]
        return _Shade(darkness, shrink, [Mosaic(paint, shrink, spare=SPARE_CHUNKS) for paint in painters])

    def _paint_map(self, darkness: int, shrink: int, layer: int, rect: Rect) -> Surface:
        bands = bands_in(rect, shrink, map(self._lamps.__getitem__, rect.collidelistall(self._pools)))
        bands.set_palette(palettes(darkness)[layer])
        image = bands.convert()
        image.fblits([glow.stencil_in(rect, shrink, DAY[layer]) for glow in self._glows_in(rect.inflate(2, 2))])
        return image

    def _paint_lit(self, maps: Iterable[Callable[[Rect], Surface]], rect: Rect) -> Surface:
        image = self._backdrop_from_afar(rect)
        for paint, blend in zip(maps, BLENDS, strict=True):
            image.blit(paint(rect), special_flags=blend)
        return image


def _cut_out(canvas: Surface, stencil: Surface, corner: Point) -> tuple[Surface, Point]:
    """What the canvas shows through a white stencil."""
    cutting = stencil.copy()
    cutting.blit(canvas, (-corner[0], -corner[1]), special_flags=pygame.BLEND_RGB_MULT)
    return cutting, corner
