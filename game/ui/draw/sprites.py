"""The sprite sheets in assets/sprites, by name."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

import msgspec
import pygame
from pygame import Rect, Surface

from game.content.paths import ASSETS
from game.content.seasons import Season
from game.content.toml_files import read_toml
from game.ui.camera import Point
from game.ui.draw.seasons import seasonal_ground, seasonal_plant, snow_capped
from game.ui.theme import Color


class _Index(msgspec.Struct):
    sprites: dict[str, tuple[int, int, int, int, int, int]]
    points: dict[str, Point] = {}


@dataclass(frozen=True, eq=False)
class Sprite:
    image: Surface
    anchor: Point = (0, 0)

    @cached_property
    def bounds(self) -> Rect:
        """Around the anchor."""
        return self.image.get_rect().move(-self.anchor[0], -self.anchor[1])

    @cached_property
    def mask(self) -> pygame.Mask:
        return pygame.mask.from_surface(self.image)


@cache
def _sheets() -> tuple[dict[str, Sprite], dict[str, Point]]:
    sprites, points = {}, {}
    for path in sorted((ASSETS / "sprites").glob("*.toml")):
        index, sheet = read_toml(path, _Index), pygame.image.load(path.with_suffix(".png")).convert_alpha()
        for name, (x, y, width, height, anchor_x, anchor_y) in index.sprites.items():
            sprites[name] = Sprite(sheet.subsurface(x, y, width, height).copy(), (anchor_x, anchor_y))
        points.update(index.points)
    return sprites, points


def sprite(name: str) -> Sprite:
    return _sheets()[0][name]


def optional_sprite(name: str) -> Sprite | None:
    return _sheets()[0].get(name)


def marked_point(name: str) -> Point | None:
    return _sheets()[1].get(name)


@cache
def series(pattern: str) -> tuple[Sprite, ...]:
    """The sprites whose names fill `pattern`'s {} with 0, 1, 2 and so on."""
    found: list[Sprite] = []
    while following := optional_sprite(pattern.format(len(found))):
        found.append(following)
    return tuple(found)


def frame(name: str, count: float) -> Sprite:
    """Of the looping animation `name.0`, `name.1` and so on."""
    frames = series(name + ".{}")
    return frames[int(count) % len(frames)]


@cache
def enlarged(original: Sprite, scale: int) -> Sprite:
    x, y = original.anchor
    return Sprite(pygame.transform.scale_by(original.image, scale), (x * scale, y * scale))


@cache
def mirrored(original: Sprite) -> Sprite:
    x, y = original.anchor
    return Sprite(pygame.transform.flip(original.image, True, False), (original.image.width - 1 - x, y))


@cache
def in_season(original: Sprite, season: Season, *, ground: bool = False) -> Sprite:
    return Sprite((seasonal_ground if ground else seasonal_plant)(original.image, season), original.anchor)


@cache
def under_snow(original: Sprite) -> Sprite:
    return Sprite(snow_capped(original.image), original.anchor)


@cache
def decayed(original: Sprite, look: Callable[[Surface], Surface]) -> Sprite:
    return Sprite(look(original.image), original.anchor)


@cache
def silhouette(original: Sprite, color: Color) -> Sprite:
    return Sprite(original.mask.to_surface(setcolor=color, unsetcolor=(0, 0, 0, 0)), original.anchor)


@cache
def faded(original: Sprite, alpha: int, tint: Color = (255, 255, 255)) -> Sprite:
    image = original.image.copy()
    image.fill((*tint, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite(image, original.anchor)


@cache
def outline(original: Sprite, color: Color) -> Surface:
    """A ring one pixel wide around the sprite."""
    ring = pygame.Mask((original.image.width + 2, original.image.height + 2))
    for offset in ((0, 1), (2, 1), (1, 0), (1, 2)):
        ring.draw(original.mask, offset)
    ring.erase(original.mask, (1, 1))
    return ring.to_surface(setcolor=color, unsetcolor=(0, 0, 0, 0))
