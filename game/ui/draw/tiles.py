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
    def __init__(self, art: MapArt, season: Season) -> None:
        self._art, self._season = art, season
        self._recoloured: dict[tuple[int, int], Sprite] = {}
        self.scale = TILE / art.tile_size
        self._files: dict[str, Surface] = {}
        self._scenery: dict[Scenery, Surface] = {}
        self.frames = {
            tile_id: [self._cut(each, tile.size) for each in tile.frames] for tile_id, tile in art.tiles.items()
        }
        # From a cell's top-left corner to the picture's. Tiled stands a tile on its cell's bottom-left.
        self.offsets: dict[int, Point] = {}
        for tile_id, tile in art.tiles.items():
            x, y = self.scaled(tile.offset)
            self.offsets[tile_id] = (x, y + TILE - self.frames[tile_id][0].height)

    def sprite(self, tile_id: int, frame: int = 0) -> Sprite:
        """In the season's colours, which are worked out only for the tiles that come into view."""
        if (tile_id, frame) not in self._recoloured:
            recolour = seasonal_plant if self._art.tiles[tile_id].feature else seasonal_ground
            self._recoloured[tile_id, frame] = Sprite(recolour(self.frames[tile_id][frame], self._season))
        return self._recoloured[tile_id, frame]

    def scaled(self, point: tuple[float, float]) -> Point:
        return round(point[0] * self.scale), round(point[1] * self.scale)

    def scenery(self, scenery: Scenery) -> Surface:
        if (look := scenery.unplaced) not in self._scenery:
            image = seasonal_ground(self._cut(look.picture, look.size), self._season)
            self._scenery[look] = image = pygame.transform.rotate(image, -look.rotation)
            image.set_alpha(round(255 * look.opacity))
        return self._scenery[look]

    def _cut(self, picture: Picture, size: tuple[float, float] | None = None) -> Surface:
        file = self._file(picture.file)
        rect = pygame.Rect(picture.rect or file.get_rect())
        image = Surface(rect.size, pygame.SRCALPHA)
        file.set_colorkey("#" + picture.transparent.lstrip("#") if picture.transparent else None)
        image.blit(file, (0, 0), rect)
        if picture.tint:
            image.fill("#" + picture.tint.lstrip("#"), special_flags=pygame.BLEND_RGB_MULT)
        if picture.transposed:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        image = pygame.transform.flip(image, picture.flip_x, picture.flip_y)
        width, height = self.scaled(size or image.size)
        resize = pygame.transform.smoothscale if width < image.width else pygame.transform.scale
        return resize(image, (max(width, 1), max(height, 1)))

    def _file(self, name: str) -> Surface:
        if name not in self._files:
            try:
                # With no name to go by, it is read as the format whose header was checked.
                self._files[name] = pygame.image.load(BytesIO(self._art.files[name])).convert_alpha()
            except pygame.error as error:
                raise BadInputError(f"{name}: cannot read the image: {error}") from error
        return self._files[name]
