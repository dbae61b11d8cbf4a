"""A map's own pictures, cut out and brought to the game's tile size."""

from bisect import bisect_right
from io import BytesIO
from itertools import accumulate

import pygame
from pygame import Surface

from game.content.errors import BadInputError
from game.content.map_art import MapArt, Picture, Scenery
from game.content.seasons import Season
from game.ui.camera import TILE, Point
from game.ui.draw.atlas import Sprite
from game.ui.draw.seasons import seasonal_ground, seasonal_plant


def frame_at(frame_ms: tuple[int, ...], milliseconds: int) -> int:
    return bisect_right(list(accumulate(frame_ms)), milliseconds % sum(frame_ms)) if frame_ms else 0


class TileImages:
    def __init__(self, art: MapArt) -> None:
        """The files are read at once, so that a bad one is refused. A tile is cut out when it comes into view."""
        self.art = art
        self.scale = TILE / art.tile_size
        self._files = {name: _read(name, art.files[name]) for name in {picture.file: None for picture in art.pictures}}
        self._sprites: dict[tuple[int, Season, int], Sprite] = {}
        self._scenery: dict[tuple[Scenery, Season], Surface] = {}
        self.sizes = {tile_id: self._size_of(tile.frames[0], tile.size) for tile_id, tile in art.tiles.items()}
        # From a cell's top-left corner to the picture's. Tiled stands a tile on its cell's bottom-left.
        self.offsets: dict[int, Point] = {}
        for tile_id, tile in art.tiles.items():
            x, y = self.scaled(tile.offset)
            self.offsets[tile_id] = (x, y + TILE - self.sizes[tile_id][1])

    def sprite(self, tile_id: int, season: Season, frame: int = 0) -> Sprite:
        if (found := self._sprites.get((tile_id, season, frame))) is None:
            tile = self.art.tiles[tile_id]
            recolour = seasonal_plant if tile.feature else seasonal_ground
            found = Sprite(recolour(self._cut(tile.frames[frame], tile.size), season))
            self._sprites[tile_id, season, frame] = found
        return found

    def scaled(self, point: tuple[float, float]) -> Point:
        return round(point[0] * self.scale), round(point[1] * self.scale)

    def scenery(self, scenery: Scenery, season: Season) -> Surface:
        if (look := scenery.unplaced, season) not in self._scenery:
            image = seasonal_ground(self._cut(look.picture, look.size), season)
            self._scenery[look, season] = image = pygame.transform.rotate(image, -look.rotation)
            image.set_alpha(round(255 * look.opacity))
        return self._scenery[look, season]

    def _size_of(self, picture: Picture, stretched: tuple[float, float] | None) -> Point:
        width, height = picture.rect[2:] if picture.rect else self._files[picture.file].size
        width, height = self.scaled(stretched or ((height, width) if picture.transposed else (width, height)))
        return max(width, 1), max(height, 1)

    def _cut(self, picture: Picture, stretched: tuple[float, float] | None) -> Surface:
        file = self._files[picture.file]
        rect = pygame.Rect(picture.rect or file.get_rect())
        image = Surface(rect.size, pygame.SRCALPHA)
        file.set_colorkey("#" + picture.transparent.lstrip("#") if picture.transparent else None)
        image.blit(file, (0, 0), rect)
        if picture.tint:
            image.fill("#" + picture.tint.lstrip("#"), special_flags=pygame.BLEND_RGB_MULT)
        if picture.transposed:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        image = pygame.transform.flip(image, picture.flip_x, picture.flip_y)
        size = self._size_of(picture, stretched)
        return (pygame.transform.smoothscale if size[0] < image.width else pygame.transform.scale)(image, size)


def _read(name: str, data: bytes) -> Surface:
    try:
        # With no name to go by, it is read as the format whose header was checked.
        return pygame.image.load(BytesIO(data)).convert_alpha()
    except pygame.error as error:
        raise BadInputError(f"{name}: cannot read the image: {error}") from error
