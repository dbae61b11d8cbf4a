"""All the sprites that a building, ware or monster needs, made from one picture of it."""

import pygame
from pygame import Rect, Surface

from game.content.definitions import BuildingKind
from game.content.grid import Facing
from game.ui import theme
from game.ui.camera import TILE
from game.ui.draw.atlas import Sprite

Sprites = dict[str, Sprite]

BUILDING_ICON, PORTRAIT, ICON = (80, 52), (22, 22), (14, 14)
# How much of a building's height stands, at each stage after the plot.
STAGES = (0.25, 0.5, 0.75)
# From a carrier's feet to the underside of the load.
LOAD_HEIGHT = 17
# Where each piece of a small, a medium and a large pile lies, the hindmost first.
PILES = (((0, 0),), ((-3, -1), (3, 0)), ((0, -6), (-4, -1), (4, 0)))


def building_sprites(name: str, kind: BuildingKind, picture: Surface) -> Sprites:
    """It looks the same from every side, and stands in the middle of its footprint's lower edge."""
    sprites = {f"icon.{name}": _fitted(picture, BUILDING_ICON)}
    for facing in (Facing.SOUTH,) if kind.dragged else Facing:
        area = kind.footprint((0, 0), facing)
        plot = Rect(0, 0, area.width * TILE, area.height * TILE)
        whole = Sprite(picture, ((picture.width - plot.width) // 2, picture.height - plot.height))
        for form in range(16) if kind.dragged else (facing,):
            sprites[f"{name}.{form}"] = sprites[f"{name}.{form}.open"] = whole
        stages = (_pegged_out(plot), *(_risen(whole, part) for part in STAGES))
        staged = name if kind.dragged else f"{name}.{facing}"
        sprites |= {f"{staged}.stage{number}": stage for number, stage in enumerate(stages)}
    return sprites


def ware_sprites(name: str, picture: Surface) -> Sprites:
    piece = _fitted(picture, ICON).image
    sprites = {f"ware.{name}": Sprite(piece), f"load.{name}": _standing(piece, LOAD_HEIGHT)}
    for size, places in enumerate(PILES):
        pile = Surface((piece.width + 8, piece.height + 6), pygame.SRCALPHA)
        pile.fblits([(piece, (x + 4, y + 6)) for x, y in places])
        sprites[f"pile.{name}.{size}"] = _standing(pile)
    return sprites


def monster_sprites(name: str, picture: Surface) -> Sprites:
    """It bobs while it waits, and lies on its back when it is dead."""
    return {
        **{f"{name}.idle.{number}": _standing(picture, lift) for number, lift in enumerate((0, 0, 1, 1))},
        f"{name}.strike.0": _standing(picture, 2),
        f"{name}.down": _standing(pygame.transform.flip(picture, False, True), -2),
        f"{name}.portrait": _fitted(picture, PORTRAIT),
    }


def icon_sprites(name: str, picture: Surface) -> Sprites:
    return {f"icon.{name}": _fitted(picture, ICON)}


def _standing(picture: Surface, lift: int = 0) -> Sprite:
    return Sprite(picture, (picture.width // 2, picture.height - 1 + lift))


def _fitted(picture: Surface, most: tuple[int, int]) -> Sprite:
    scale = min(1, most[0] / picture.width, most[1] / picture.height)
    return Sprite(pygame.transform.scale(picture, [max(1, round(side * scale)) for side in picture.size]))


def _pegged_out(plot: Rect) -> Sprite:
    image, string = Surface(plot.size, pygame.SRCALPHA), plot.inflate(-6, -6)
    pygame.draw.rect(image, theme.OAK, plot.inflate(-2, -2), border_radius=3)
    pygame.draw.rect(image, theme.WHITE, string, 1)
    for x in (string.left - 1, string.right - 2):
        for y in (string.top - 2, string.bottom - 3):
            image.fill(theme.BARK, (x, y, 3, 4))
    return Sprite(image)


def _risen(whole: Sprite, part: float) -> Sprite:
    """What is still to be built shows faintly."""
    image = whole.image.copy()
    unbuilt = Rect(0, 0, image.width, round(image.height * (1 - part)))
    image.fill((255, 255, 255, 70), unbuilt, pygame.BLEND_RGBA_MULT)
    return Sprite(image, whole.anchor)
