"""Draws whatever moves as it is seen from afar, over a backdrop that is already lit."""

from functools import cache

import pygame
from pygame import Rect, Surface

from game.ui.camera import AFAR
from game.ui.draw.light_colors import BLENDS, DAY, Tint, on_people_from_afar
from game.ui.draw.movers import Cast, Placed, points
from game.ui.draw.sprites import Sprite, shrunk

# Of darkness. People are tinted afresh only so often.
TINT_STEP = 8
_SEE_THROUGH = (255, 0, 255)


class Overview:
    """People are a few pixels high, so nothing hides them, and the night only tints them."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._darkness = 0
        # By a sprite's number, doubled, and one more if it is bright.
        self._images: dict[int, Surface] = {}

    def draw(self, canvas: Surface, view: Rect, placed: Placed, darkness: int) -> None:
        if (darkness := round(darkness / TINT_STEP) * TINT_STEP) != self._darkness:
            self._darkness, self._images = darkness, {}
        looks = (2 * placed.sprite + placed.bright).tolist()
        for look in set(looks).difference(self._images):
            number, bright = divmod(look, 2)
            self._images[look] = _tinted(self._cast.sprites[number], DAY if bright else on_people_from_afar(darkness))
        corners = points((placed.left - view.x) // AFAR, (placed.top - view.y) // AFAR)
        canvas.fblits(zip(map(self._images.__getitem__, looks), corners, strict=True))


@cache
def _tinted(sprite: Sprite, tint: Tint) -> Surface:
    image = shrunk(sprite, AFAR).image.copy()
    for color, blend in zip(tint, BLENDS, strict=True):
        image.fill(color, special_flags=blend)
    is_translucent = (
        pygame.mask.from_surface(sprite.image, 0).count() > pygame.mask.from_surface(sprite.image, 254).count()
    )
    return image if is_translucent else _hard_edged(image)


def _hard_edged(image: Surface) -> Surface:
    """Crisper, and quicker to draw."""
    keyed = Surface(image.size)
    pygame.mask.from_surface(image, 100).to_surface(keyed, setsurface=image.convert(keyed), unsetcolor=_SEE_THROUGH)
    keyed.set_colorkey(_SEE_THROUGH)
    return keyed
