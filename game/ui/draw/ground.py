"""The map's layers, shadows and trees, baked into chunks that are kept while they are in use."""

import math
from collections import OrderedDict
from collections.abc import Iterator
from itertools import product

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.content.grid import Area, Cell, Feature
from game.content.map_art import MapArt, Scenery, TileLayer
from game.content.seasons import Season
from game.ui import theme
from game.ui.camera import TILE, Point, area_rect
from game.ui.draw.figure import SHADOW, Cover
from game.ui.draw.tiles import TileImages, frame_at

CHUNK = 16 * TILE
KEPT_CHUNKS = 600
KEPT_ANSWERS = 10_000
STANDING = (Feature.TREE, Feature.BOULDER)

# The durations of an animated tile's frames. Tiles that share them move together.
Timing = tuple[int, ...]
# A cell, its tile's id, and where in the world that is drawn.
LaidTile = tuple[Cell, int, Point]


def _depth_of_row(row: float) -> float:
    return (row + 1) * TILE - 2


def _chunks_under(rect: Rect) -> Iterator[Point]:
    for y in range(rect.top // CHUNK, (rect.bottom - 1) // CHUNK + 1):
        for x in range(rect.left // CHUNK, (rect.right - 1) // CHUNK + 1):
            yield x, y


def _chunk_rect(chunk: Point) -> Rect:
    return Rect(chunk[0] * CHUNK, chunk[1] * CHUNK, CHUNK, CHUNK)


def _shadow_rect(cell: Cell, radius: int) -> Rect:
    rect = Rect(0, 0, 2 * radius, radius)
    rect.center = (cell[0] * TILE + TILE // 2 + radius // 4, (cell[1] + 1) * TILE - 3)
    return rect


class Ground:
    def __init__(
        self, art: MapArt, features: NDArray[np.uint8], map_features: NDArray[np.uint8], season: Season
    ) -> None:
        """Tiles are left out where the game's `features` no longer match the map's."""
        self._art, self._features, self._images = art, map_features, TileImages(art, season)
        self.season = season
        self._gone = (features != map_features) & (map_features != Feature.NONE)
        self._changes = 0
        self._bounds = Area(0, 0, *features.shape)
        self._scenery = {layer: self._images.scenery(layer) for layer in art.layers if isinstance(layer, Scenery)}
        self._tile_layers = [layer for layer in art.layers if isinstance(layer, TileLayer)]
        self._all_timings = {tile.frame_ms for tile in art.tiles.values()}
        self._chunks: OrderedDict[tuple[Point, tuple[int, ...]], Surface] = OrderedDict()
        self._timings: dict[Point, list[Timing]] = {}
        self._covers: dict[Point, list[Cover]] = {}
        self._near: dict[tuple[int, int, int, int, float], list[Cover]] = {}
        # How many cells a tile, or its shadow, can spill out of its own.
        spills = (
            max(*self._images.frames[tile_id][0].size, TILE + tile.shadow)
            - TILE
            + max(map(abs, self._images.scaled(tile.offset)))
            for tile_id, tile in art.tiles.items()
        )
        self._spill = math.ceil(max(spills, default=0) / TILE)

    def follow(self, features: NDArray[np.uint8]) -> None:
        """Take out the tiles of features that have gone, and put back those that have grown again."""
        gone = (features != self._features) & (self._features != Feature.NONE)
        changed, self._gone = np.argwhere(gone != self._gone).tolist(), gone
        if changed:
            self._changes += 1
            self._near.clear()
        for x, y in changed:
            self._repaint((x, y))

    def _repaint(self, cell: Cell) -> None:
        """Only where it stands: baking whole chunks again would show as a hitch."""
        stood = area_rect(Area(*cell))
        for layer in self._tile_layers:
            if (tile_id := layer.tile_ids.item(cell)) and self._art.tiles[tile_id].feature:
                stood.union_ip(self._images.frames[tile_id][0].get_rect(topleft=self._position(layer, cell, tile_id)))
                stood.union_ip(_shadow_rect(cell, self._art.tiles[tile_id].shadow))
        for chunk in _chunks_under(stood.inflate(2 * (self._spill + 1) * TILE, 2 * (self._spill + 1) * TILE)):
            self._covers.pop(chunk, None)
        for (chunk, frames), image in self._chunks.items():
            if part := stood.clip(_chunk_rect(chunk)):
                patch = self._paint(part, dict(zip(self._timings[chunk], frames, strict=True)))
                image.blit(patch, (part.x % CHUNK, part.y % CHUNK))

    def phase(self, milliseconds: int) -> tuple[int, ...]:
        """Changes whenever the ground looks different: an animated tile has moved on, or a feature has changed."""
        return self._changes, *(frame_at(timing, milliseconds) for timing in self._all_timings)

    def draw(self, canvas: Surface, view: Rect, milliseconds: int) -> None:
        on_map = view.clip(area_rect(self._bounds))
        if on_map != view:
            canvas.fill(theme.INK)
        canvas.set_clip(on_map.move(-view.x, -view.y))
        for x, y in _chunks_under(on_map):
            canvas.blit(self._chunk((x, y), milliseconds), (x * CHUNK - view.x, y * CHUNK - view.y))
        canvas.set_clip(None)

    def covers_near(self, rect: Rect, depth: float) -> list[Cover]:
        """The trees and boulders that reach into the cells under `rect` and stand in front of `depth`, back first."""
        key = (rect.left // TILE, rect.top // TILE, rect.right // TILE, rect.bottom // TILE, (depth + 2) // TILE)
        if (found := self._near.get(key)) is None:
            if len(self._near) > KEPT_ANSWERS:
                self._near.clear()
            left, top, right, bottom, first_row = key
            cells = area_rect(Area.between((left, top), (right, bottom)))
            unique = {
                (cover.cell, cover.image): cover
                for chunk in _chunks_under(cells)
                for cover in self._covers_in(chunk)
                if cells.colliderect(cover.rect) and cover.depth >= _depth_of_row(first_row)
            }
            found = self._near[key] = sorted(unique.values(), key=lambda cover: (cover.depth, cover.cell))
        return found

    def _position(self, layer: TileLayer, cell: Cell, tile_id: int) -> Point:
        (layer_x, layer_y), (tile_x, tile_y) = self._images.scaled(layer.offset), self._images.offsets[tile_id]
        return cell[0] * TILE + layer_x + tile_x, cell[1] * TILE + layer_y + tile_y

    def _tiles(self, layer: TileLayer, rect: Rect) -> Iterator[LaidTile]:
        """Each tile that may show in `rect`, row by row."""
        dx, dy = self._images.scaled(layer.offset)
        near = rect.move(-dx, -dy).inflate(2 * self._spill * TILE, 2 * self._spill * TILE)
        area = Area.between((near.left // TILE, near.top // TILE), (near.right // TILE, near.bottom // TILE))
        area = area.overlap(self._bounds)
        rows = layer.tile_ids[area.slices].T
        for (row, column), tile_id in zip(np.argwhere(rows).tolist(), rows[rows != 0].tolist(), strict=True):
            cell = (area.x + column, area.y + row)
            if not (self._art.tiles[tile_id].feature and self._gone[cell]):
                yield cell, tile_id, self._position(layer, cell, tile_id)

    def _covers_in(self, chunk: Point) -> list[Cover]:
        if chunk not in self._covers:
            covers = []
            for layer in self._tile_layers:
                for cell, tile_id, position in self._tiles(layer, _chunk_rect(chunk)):
                    if self._art.tiles[tile_id].feature in STANDING and self._features[cell] in STANDING:
                        image = self._images.image(tile_id)
                        covers.append(Cover(_depth_of_row(cell[1]), image, image.get_rect(topleft=position), cell))
            self._covers[chunk] = covers
        return self._covers[chunk]

    def _chunk(self, chunk: Point, milliseconds: int) -> Surface:
        if chunk not in self._timings:
            tiles = (laid for layer in self._tile_layers for laid in self._tiles(layer, _chunk_rect(chunk)))
            self._timings[chunk] = sorted({self._art.tiles[tile_id].frame_ms for _, tile_id, _ in tiles} - {()})
        key = (chunk, tuple(frame_at(timing, milliseconds) for timing in self._timings[chunk]))
        if key not in self._chunks:
            self._chunks[key] = self._paint(_chunk_rect(chunk), dict(zip(self._timings[chunk], key[1], strict=True)))
            if len(self._chunks) > KEPT_CHUNKS:
                self._chunks.popitem(last=False)
        self._chunks.move_to_end(key)
        return self._chunks[key]

    def _paint(self, rect: Rect, frames: dict[Timing, int]) -> Surface:
        image = Surface(rect.size)
        image.fill(theme.SNOW if self.season is Season.WINTER else theme.GRASS)
        for layer in self._art.layers:
            if isinstance(layer, Scenery):
                self._paint_scenery(image, rect, layer)
                continue
            tiles = list(self._tiles(layer, rect))
            self._cast_shadows(image, rect, tiles)
            sheet = image if layer.opacity == 1 else Surface(image.size, pygame.SRCALPHA)
            for _, tile_id, (x, y) in tiles:
                picture = self._images.image(tile_id, frames.get(self._art.tiles[tile_id].frame_ms, 0))
                sheet.blit(picture, (x - rect.x, y - rect.y))
            if sheet is not image:
                sheet.set_alpha(round(255 * layer.opacity))
                image.blit(sheet)
        return image

    def _paint_scenery(self, image: Surface, rect: Rect, scenery: Scenery) -> None:
        picture, (x, y) = self._scenery[scenery], self._images.scaled(scenery.position)
        xs, ys = (
            range(start % step - step, end, step) if repeats else (start,)
            for start, step, end, repeats in zip(
                (x - rect.x, y - rect.y), picture.size, rect.size, scenery.repeats, strict=True
            )
        )
        image.fblits((picture, corner) for corner in product(xs, ys))

    def _cast_shadows(self, image: Surface, rect: Rect, tiles: list[LaidTile]) -> None:
        """As one mask, so that overlapping shadows are no darker than one."""
        blots = [
            _shadow_rect(cell, radius) for cell, tile_id, _ in tiles if (radius := self._art.tiles[tile_id].shadow)
        ]
        if blots:
            mask = Surface(image.size, pygame.SRCALPHA)
            for blot in blots:
                pygame.draw.ellipse(mask, SHADOW, blot.move(-rect.x, -rect.y))
            image.blit(mask)
