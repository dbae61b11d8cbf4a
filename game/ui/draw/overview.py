"""Draws whatever moves as it is seen from afar, over a backdrop that is already lit."""

from functools import cache

from pygame import Rect, Surface

from game.ui.camera import AFAR
from game.ui.draw.light import BLENDS, DAY, Tint, on_people_from_afar
from game.ui.draw.movers import Cast, Placed, points
from game.ui.draw.sprites import Sprite, shrunk

# Of darkness. People are tinted afresh only so often.
TINT_STEP = 8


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
    return image
