"""The map's layers, shadows and trees, baked into chunks that are kept while they are in use."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.content.grid import Area, Cell, Feature
from game.content.map_art import Scenery, TileLayer
from game.content.seasons import Season
from game.ui import theme
from game.ui.camera import TILE, Point, area_rect
from game.ui.draw.chunks import chunk_area, chunk_rect
from game.ui.draw.figure import SHADOW, Figure
from game.ui.draw.mosaic import Mosaic
from game.ui.draw.tiles import TileImages, frame_at

# More than a 1080p window holds, zoomed right out.
KEPT_CHUNKS = 300
STANDING = (Feature.TREE, Feature.BOULDER)

# The durations of an animated tile's frames. Tiles that share them move together.
Timing = tuple[int, ...]


class _Layer(NamedTuple):
    tile_ids: NDArray[np.int32]
    # In the game's pixels.
    offset: Point
    opacity: float
    # How many cells one of its tiles, or a tile's shadow, can spill out of its own.
    spill: int


def _shadow_rect(cell: Cell, radius: int) -> Rect:
    rect = Rect(0, 0, 2 * radius, radius)
    rect.center = (cell[0] * TILE + TILE // 2 + radius // 4, (cell[1] + 1) * TILE - 3)
    return rect


class Ground:
    def __init__(
        self, images: TileImages, features: NDArray[np.uint8], map_features: NDArray[np.uint8], season: Season
    ) -> None:
        """Tiles are left out where the game's `features` no longer match the map's."""
        self._images, self._features = images, map_features
        self._art = art = images.art
        self.season = season
        self._gone = (features != map_features) & (map_features != Feature.NONE)
        self._bounds = Area(0, 0, *features.shape)
        self._scenery = {layer: images.scenery(layer, season) for layer in art.layers if isinstance(layer, Scenery)}
        self._layers = [layer if isinstance(layer, Scenery) else self._measured(layer) for layer in art.layers]
        self._tile_layers = [layer for layer in self._layers if isinstance(layer, _Layer)]
        self._all_timings = {tile.frame_ms for tile in art.tiles.values()}
        self._frames = dict.fromkeys(self._all_timings, 0)
        self._timings: dict[Point, list[Timing]] = {}
        self._trees: dict[Point, list[Figure]] = {}
        self.picture = Mosaic(self.paint, look_of=self.frames_in, spare=KEPT_CHUNKS)
        self._is_feature = np.zeros(max(art.tiles, default=0) + 1, bool)
        self._is_feature[[tile_id for tile_id, tile in art.tiles.items() if tile.feature]] = True

    def follow(self, features: NDArray[np.uint8], chunk: Point) -> list[Rect]:
        """Takes out the tiles of features that have gone, and puts back those that have grown again. Returns where."""
        area = chunk_area(chunk)
        tiled = self._features[area.slices]
        changed = ((features[area.slices] != tiled) & (tiled != 0)) != self._gone[area.slices]
        if not changed.any():
            return []
        self._gone[area.slices] ^= changed
        self._trees.pop(chunk, None)
        patches = [self._extent((area.x + x, area.y + y)) for x, y in np.argwhere(changed).tolist()]
        for patch in patches:
            self.picture.spoil(patch)
        return patches

    def animate(self, milliseconds: int) -> bool:
        """Returns whether any tile has moved on."""
        before, self._frames = self._frames, {timing: frame_at(timing, milliseconds) for timing in self._all_timings}
        return self._frames != before

    def frames_in(self, chunk: Point) -> tuple[int, ...]:
        """Those that its animated tiles are at."""
        if chunk not in self._timings:
            shown = (layer.tile_ids[self._near(layer, chunk_rect(chunk)).slices] for layer in self._tile_layers)
            tile_ids = {tile_id for ids in shown for tile_id in ids.ravel().tolist()} - {0}
            self._timings[chunk] = sorted({self._art.tiles[tile_id].frame_ms for tile_id in tile_ids} - {()})
        return tuple(self._frames[timing] for timing in self._timings[chunk])

    def trees_in(self, chunk: Point) -> list[Figure]:
        """And boulders. They are part of the ground's picture, but hide whatever is behind them."""
        if chunk not in self._trees:
            area = chunk_area(chunk)
            standing = (self._features[area.slices] == Feature.TREE) | (self._features[area.slices] == Feature.BOULDER)
            cells = [(area.x + x, area.y + y) for x, y in np.argwhere(standing & ~self._gone[area.slices]).tolist()]
            self._trees[chunk] = [
                self._tree(layer, cell, tile_id)
                for layer in self._tile_layers
                for cell in cells
                if (tile_id := layer.tile_ids.item(cell)) and self._art.tiles[tile_id].feature in STANDING
            ]
        return self._trees[chunk]

    def _tree(self, layer: _Layer, cell: Cell, tile_id: int) -> Figure:
        shown, foot = self._images.sprite(tile_id, self.season), (cell[1] + 1) * TILE - 2
        return Figure(shown, self._position(layer, cell, tile_id), foot, cell=cell)

    def _measured(self, layer: TileLayer) -> _Layer:
        spills = (
            max(*self._images.sizes[tile_id], TILE + (tile := self._art.tiles[tile_id]).shadow)
            - TILE
            + max(map(abs, self._images.scaled(tile.offset)))
            + tile.shadow // 4
            for tile_id in np.bincount(layer.tile_ids.ravel()).nonzero()[0].tolist()
            if tile_id
        )
        spill = math.ceil(max(spills, default=0) / TILE)
        return _Layer(layer.tile_ids, self._images.scaled(layer.offset), layer.opacity, spill)

    def _extent(self, cell: Cell) -> Rect:
        """Of the cell's feature, with its shadow."""
        extent = area_rect(Area(*cell))
        for layer in self._tile_layers:
            if (tile_id := layer.tile_ids.item(cell)) and self._art.tiles[tile_id].feature:
                extent.union_ip(self._position(layer, cell, tile_id), self._images.sizes[tile_id])
                extent.union_ip(_shadow_rect(cell, self._art.tiles[tile_id].shadow))
        return extent

    def _position(self, layer: _Layer, cell: Cell, tile_id: int) -> Point:
        (layer_x, layer_y), (tile_x, tile_y) = layer.offset, self._images.offsets[tile_id]
        return cell[0] * TILE + layer_x + tile_x, cell[1] * TILE + layer_y + tile_y

    def _near(self, layer: _Layer, rect: Rect) -> Area:
        """The cells whose tiles may show in `rect`."""
        (dx, dy), spill = layer.offset, layer.spill
        near = rect.move(-dx, -dy).inflate(2 * spill * TILE, 2 * spill * TILE)
        corners = (near.left // TILE, near.top // TILE), ((near.right - 1) // TILE, (near.bottom - 1) // TILE)
        return Area.between(*corners).overlap(self._bounds)

    def paint(self, rect: Rect) -> Surface:
        image = Surface(rect.size)
        image.fill(theme.SNOW if self.season is Season.WINTER else theme.GRASS)
        for layer in self._layers:
            if isinstance(layer, Scenery):
                self._paint_scenery(image, rect, layer)
            else:
                self._paint_tiles(image, rect, layer)
        return image

    def _paint_tiles(self, image: Surface, rect: Rect, layer: _Layer) -> None:
        area = self._near(layer, rect)
        if not (rows := layer.tile_ids[area.slices].T).any():
            return
        rows = np.where(self._is_feature[rows] & self._gone[area.slices].T, 0, rows)
        ys, xs = rows.nonzero()
        laid = list(zip(rows[ys, xs].tolist(), (xs + area.x).tolist(), (ys + area.y).tolist(), strict=True))
        (left, top), tiles = layer.offset, self._art.tiles
        looks, radii = {}, {}
        for tile_id in {tile_id for tile_id, _, _ in laid}:
            (dx, dy), frame = self._images.offsets[tile_id], self._frames[tiles[tile_id].frame_ms]
            looks[tile_id] = (
                self._images.sprite(tile_id, self.season, frame).image,
                left + dx - rect.x,
                top + dy - rect.y,
            )
            if tiles[tile_id].shadow:
                radii[tile_id] = tiles[tile_id].shadow
        if radii:
            _cast_shadows(image, rect, [_shadow_rect((x, y), radii[each]) for each, x, y in laid if each in radii])
        sheet = image if layer.opacity == 1 else Surface(image.size, pygame.SRCALPHA)
        sheet.fblits([((look := looks[each])[0], (x * TILE + look[1], y * TILE + look[2])) for each, x, y in laid])
        if sheet is not image:
            sheet.set_alpha(round(255 * layer.opacity))
            image.blit(sheet)

    def _paint_scenery(self, image: Surface, rect: Rect, scenery: Scenery) -> None:
        picture, (x, y) = self._scenery[scenery], self._images.scaled(scenery.position)
        xs, ys = (
            range(start % step - step, end, step) if repeats else (start,)
            for start, step, end, repeats in zip(
                (x - rect.x, y - rect.y), picture.size, rect.size, scenery.repeats, strict=True
            )
        )
        image.fblits((picture, corner) for corner in product(xs, ys))


def _cast_shadows(image: Surface, rect: Rect, blots: list[Rect]) -> None:
    """As one mask, so that overlapping shadows are no darker than one."""
    mask = Surface(image.size, pygame.SRCALPHA)
    for blot in blots:
        pygame.draw.ellipse(mask, SHADOW, blot.move(-rect.x, -rect.y))
    image.blit(mask)
