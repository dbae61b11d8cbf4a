"""The map's layers, shadows and trees, baked into chunks that are kept while they are in use."""

import math
from collections import OrderedDict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.content.grid import Area, Cell, Feature
from game.content.maps import MapArt, Scenery, TileLayer
from game.ui import theme
from game.ui.camera import TILE, Point, area_rect
from game.ui.draw.tiles import TileImages, frame_at

CHUNK = 16 * TILE
KEPT_CHUNKS = 600
SHADOW = (30, 40, 70, 78)
STANDING = (Feature.TREE, Feature.BOULDER)


class Upright(NamedTuple):
    """A tree or boulder: what is behind it is hidden."""

    cell: Cell
    image: Surface
    rect: Rect


class Ground:
    def __init__(self, art: MapArt, features: NDArray[np.uint8], map_features: NDArray[np.uint8]) -> None:
        """`features` is the live array, so a tile whose feature has gone is no longer drawn."""
        self._art, self._features, self._images = art, features, TileImages(art)
        self._gone = features != map_features
        self._bounds = Area(0, 0, *features.shape)
        self._chunks: OrderedDict[tuple[Point, tuple[int, ...]], Surface] = OrderedDict()
        self._timings: dict[Point, list[tuple[int, ...]]] = {}
        self._uprights: dict[Point, tuple[list[Upright], list[Rect]]] = {}
        self._scenery = {layer: self._images.scenery(layer) for layer in art.layers if isinstance(layer, Scenery)}
        self._tile_layers = [layer for layer in art.layers if isinstance(layer, TileLayer)]
        # How many cells a tile can spill out of its own.
        spills = [max(*frames[0].size, TILE) - TILE for frames in self._images.frames.values()]
        shifts = [abs(length) for tile in art.tiles.values() for length in self._images.scaled(tile.offset)]
        self._spill = math.ceil((max(spills, default=0) + max(shifts, default=0)) / TILE) + 1

    def feature_gone(self, cell: Cell) -> None:
        self._gone[cell] = True
        touched = set(
            self._chunks_under(area_rect(Area(*cell)).inflate(2 * self._spill * TILE, 2 * self._spill * TILE))
        )
        self._chunks = OrderedDict((key, image) for key, image in self._chunks.items() if key[0] not in touched)
        for chunk in touched:
            self._uprights.pop(chunk, None)

    def draw(self, canvas: Surface, view: Rect, milliseconds: int) -> None:
        on_map = view.clip(area_rect(self._bounds))
        if on_map != view:
            canvas.fill(theme.INK)
        canvas.set_clip(on_map.move(-view.x, -view.y))
        for x, y in self._chunks_under(on_map):
            canvas.blit(self._chunk((x, y), milliseconds), (x * CHUNK - view.x, y * CHUNK - view.y))
        canvas.set_clip(None)

    def uprights_over(self, rect: Rect, depth: float) -> list[Upright]:
        """Those that overlap `rect` and stand in front of `depth`, back to front."""
        found = {}
        for chunk in self._chunks_under(rect):
            uprights, rects = self._uprights_in(chunk)
            for index in rect.collidelistall(rects):
                upright = uprights[index]
                if (upright.cell[1] + 1) * TILE - 2 > depth:
                    found[upright.cell[1], upright.cell[0], id(upright.image)] = upright
        return [found[key] for key in sorted(found, key=lambda key: key[:2])]

    def _chunks_under(self, rect: Rect) -> Iterator[Point]:
        for y in range(rect.top // CHUNK, (rect.bottom - 1) // CHUNK + 1):
            for x in range(rect.left // CHUNK, (rect.right - 1) // CHUNK + 1):
                yield x, y

    def _tiles(self, layer: TileLayer, chunk: Point) -> Iterator[tuple[Cell, int, Point]]:
        """Each tile that may show in the chunk, row by row, with its picture's position in the world."""
        dx, dy = self._images.scaled(layer.offset)
        left, top = (
            (index * CHUNK - shift) // TILE - self._spill for index, shift in zip(chunk, (dx, dy), strict=True)
        )
        side = CHUNK // TILE + 2 * self._spill + 1
        area = Area(left, top, side, side).overlap(self._bounds)
        rows = layer.tile_ids[area.slices].T
        for (row, column), tile_id in zip(np.argwhere(rows).tolist(), rows[rows != 0].tolist(), strict=True):
            x, y = cell = (area.x + column, area.y + row)
            if not (self._art.tiles[tile_id].feature and self._gone[cell]):
                offset_x, offset_y = self._images.offsets[tile_id]
                yield cell, tile_id, (x * TILE + dx + offset_x, y * TILE + dy + offset_y)

    def _uprights_in(self, chunk: Point) -> tuple[list[Upright], list[Rect]]:
        if chunk not in self._uprights:
            uprights = [
                Upright(cell, image := self._images.frames[tile_id][0], image.get_rect(topleft=position))
                for layer in self._tile_layers
                for cell, tile_id, position in self._tiles(layer, chunk)
                if self._art.tiles[tile_id].feature in STANDING and self._features[cell] in STANDING
            ]
            self._uprights[chunk] = uprights, [upright.rect for upright in uprights]
        return self._uprights[chunk]

    def _chunk(self, chunk: Point, milliseconds: int) -> Surface:
        if chunk not in self._timings:
            tiles = (tile_id for layer in self._tile_layers for _, tile_id, _ in self._tiles(layer, chunk))
            self._timings[chunk] = sorted({self._art.tiles[tile_id].frame_ms for tile_id in tiles} - {()})
        key = (chunk, tuple(frame_at(timing, milliseconds) for timing in self._timings[chunk]))
        if key not in self._chunks:
            self._chunks[key] = self._bake(chunk, dict(zip(self._timings[chunk], key[1], strict=True)))
            if len(self._chunks) > KEPT_CHUNKS:
                self._chunks.popitem(last=False)
        self._chunks.move_to_end(key)
        return self._chunks[key]

    def _bake(self, chunk: Point, frames: dict[tuple[int, ...], int]) -> Surface:
        image, left, top = Surface((CHUNK, CHUNK)), chunk[0] * CHUNK, chunk[1] * CHUNK
        image.fill(theme.GRASS)
        for layer in self._art.layers:
            if isinstance(layer, Scenery):
                x, y = self._images.scaled(layer.position)
                image.blit(self._scenery[layer], (x - left, y - top))
                continue
            tiles = list(self._tiles(layer, chunk))
            self._cast_shadows(image, tiles, (left, top))
            sheet = image if layer.opacity == 1 else Surface(image.size, pygame.SRCALPHA)
            for _, tile_id, (x, y) in tiles:
                picture = self._images.frames[tile_id][frames.get(self._art.tiles[tile_id].frame_ms, 0)]
                sheet.blit(picture, (x - left, y - top))
            if sheet is not image:
                sheet.set_alpha(round(255 * layer.opacity))
                image.blit(sheet)
        return image

    def _cast_shadows(self, image: Surface, tiles: list[tuple[Cell, int, Point]], origin: Point) -> None:
        """As one mask, so that overlapping shadows are no darker than one."""
        casters = [(cell, radius) for cell, tile_id, _ in tiles if (radius := self._art.tiles[tile_id].shadow)]
        if casters:
            mask = Surface(image.size, pygame.SRCALPHA)
            for (x, y), radius in casters:
                blot = Rect(0, 0, 2 * radius, radius)
                blot.center = (x * TILE + TILE // 2 + radius // 4 - origin[0], (y + 1) * TILE - 3 - origin[1])
                pygame.draw.ellipse(mask, SHADOW, blot)
            image.blit(mask)
