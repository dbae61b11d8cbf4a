"""The sprites of the game on show, by name, and the looks that are derived from them."""

from collections.abc import Callable
from functools import cache

import pygame
from pygame import Surface

from game.content.seasons import Season
from game.ui.camera import Point
from game.ui.draw.atlas import Atlas, shipped_atlas
from game.ui.draw.atlas import Sprite as Sprite
from game.ui.draw.mod_sprites import modded_atlas
from game.ui.draw.seasons import seasonal_ground, seasonal_mound, seasonal_plant, snow_capped
from game.ui.on_show import mods_on_show
from game.ui.theme import Color


def _atlas() -> Atlas:
    return modded_atlas(mods) if (mods := mods_on_show()) else shipped_atlas()


def sprite(name: str) -> Sprite:
    return _atlas().sprites[name]


def optional_sprite(name: str) -> Sprite | None:
    return _atlas().sprites.get(name)


def marked_point(name: str) -> Point | None:
    return _atlas().points.get(name)


def series(pattern: str) -> tuple[Sprite, ...]:
    """The sprites whose names fill `pattern`'s {} with 0, 1, 2 and so on."""
    return _series(_atlas(), pattern)


@cache
def _series(atlas: Atlas, pattern: str) -> tuple[Sprite, ...]:
    found: list[Sprite] = []
    while following := atlas.sprites.get(pattern.format(len(found))):
        found.append(following)
    return tuple(found)


def frame(name: str, count: float) -> Sprite:
    """Of the looping animation `name.0`, `name.1` and so on."""
    frames = series(name + ".{}")
    return frames[int(count) % len(frames)]


@cache
def enlarged(original: Sprite, scale: float) -> Sprite:
    x, y = original.anchor
    return Sprite(pygame.transform.scale_by(original.image, scale), (round(x * scale), round(y * scale)))


@cache
def shrunk(original: Sprite, shrink: int) -> Sprite:
    if shrink == 1:
        return original
    size = [-(-side // shrink) for side in original.image.size]
    padded = Surface([side * shrink for side in size], pygame.SRCALPHA)
    padded.blit(original.image)
    return Sprite(
        pygame.transform.smoothscale(padded, size), (original.anchor[0] // shrink, original.anchor[1] // shrink)
    )


@cache
def overlaid(under: Sprite, over: Sprite) -> Sprite:
    """With their anchors together."""
    bounds = under.bounds.union(over.bounds)
    image = Surface(bounds.size, pygame.SRCALPHA)
    image.fblits([(each.image, each.bounds.move(-bounds.x, -bounds.y)) for each in (under, over)])
    return Sprite(image, (-bounds.x, -bounds.y))


@cache
def mirrored(original: Sprite) -> Sprite:
    x, y = original.anchor
    return Sprite(pygame.transform.flip(original.image, True, False), (original.image.width - 1 - x, y))


@cache
def in_season(original: Sprite, season: Season, *, ground: bool = False) -> Sprite:
    return Sprite((seasonal_ground if ground else seasonal_plant)(original.image, season), original.anchor)


@cache
def as_mound(original: Sprite, season: Season, barren: bool) -> Sprite:
    return Sprite(seasonal_mound(original.image, season, barren), original.anchor)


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
