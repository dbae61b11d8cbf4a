"""Drawing in layout units, on a surface that has `scale` pixels to each."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Self

import pygame
from pygame import Rect, Surface
from pygame.typing import Point as Place
from pygame.typing import RectLike

from game.ui import theme
from game.ui.camera import Point
from game.ui.draw.sprites import Sprite, enlarged, sprite
from game.ui.lettering import Picture, lettering, set_type_scale, shortened, type_scale
from game.ui.scaling import in_units
from game.ui.theme import Color, Type

# Pixel art is enlarged a whole number of times, if that is this near to right and adds no more than so many units.
NEARLY_WHOLE, MOST_EXCESS = 0.25, 6


class Canvas:
    def __init__(self) -> None:
        self.surface = Surface((1, 1))
        self.scale = 1.0
        self._size = (1, 1)
        # Where words did not fit, and the whole of them.
        self.cut_short: list[tuple[Rect, str]] = []

    @classmethod
    def off_screen(cls, size: Point) -> Self:
        """For a picture that is drawn once and kept, for as long as the scale stays the same."""
        canvas, scale = cls(), type_scale()
        canvas.draw_on(Surface((_whole(size[0] * scale), _whole(size[1] * scale))), scale)
        canvas._size = size
        return canvas

    def draw_on(self, surface: Surface, scale: float) -> None:
        self.surface, self.scale, self._size = surface, scale, in_units(surface.size, scale)
        set_type_scale(scale)

    @property
    def rect(self) -> Rect:
        return Rect((0, 0), self._size)

    def as_picture(self, text: str = "") -> Picture:
        return Picture(self.surface, *self._size, text)

    def to_units(self, pixel: Place) -> Point:
        return math.floor((pixel[0] + 0.5) / self.scale), math.floor((pixel[1] + 0.5) / self.scale)

    def pixel_in(self, point: Point) -> Point:
        """Where the mouse would be, to point at that unit."""
        return int((point[0] + 0.5) * self.scale // 1), int((point[1] + 0.5) * self.scale // 1)

    def to_pixel(self, point: Place) -> Place:
        return point if self.scale == 1 else (_whole(point[0] * self.scale), _whole(point[1] * self.scale))

    def to_pixels(self, rect: RectLike) -> RectLike:
        """Each edge is rounded, so that rectangles which touch still do."""
        if (scale := self.scale) == 1:
            return rect
        x, y, width, height = Rect(rect)
        left, top = (x * scale + 0.5) // 1, (y * scale + 0.5) // 1
        return left, top, ((x + width) * scale + 0.5) // 1 - left, ((y + height) * scale + 0.5) // 1 - top

    def clip(self, rect: Rect | None) -> None:
        self.surface.set_clip(None if rect is None else self.to_pixels(rect))

    def fill(self, color: Color, rect: RectLike, blend: int = 0) -> None:
        self.surface.fill(color, self.to_pixels(rect), blend)

    def rectangle(self, color: Color, rect: RectLike, width: int = 0, radius: int = 0) -> None:
        """With no width it is solid, as the other shapes are."""
        if self.scale != 1:
            rect, width, radius = self.to_pixels(rect), self._length(width), radius and self._length(radius)
        pygame.draw.rect(self.surface, color, rect, width, radius)

    def ellipse(self, color: Color, rect: RectLike, width: int = 0) -> None:
        pygame.draw.ellipse(self.surface, color, self.to_pixels(rect), self._length(width))

    def line(self, color: Color, start: Place, end: Place, width: int) -> None:
        pygame.draw.line(self.surface, color, self.to_pixel(start), self.to_pixel(end), self._length(width))

    def lines(self, color: Color, points: Sequence[Place], width: int = 1) -> None:
        pygame.draw.lines(self.surface, color, False, self._path(points), self._length(width))

    def polygon(self, color: Color, points: Sequence[Place], width: int = 0) -> None:
        pygame.draw.polygon(self.surface, color, self._path(points), self._length(width))

    def box(self, rect: Rect, fill: Color, border: Color = theme.INK) -> None:
        self.rectangle(border, rect, 2)
        self.rectangle(fill, rect.inflate(-4, -4))

    def blit(self, picture: Picture, at: Point | Rect, most: Point | None = None) -> Rect:
        """`most` cuts off whatever is beyond that width and height."""
        rect = Rect(at[0], at[1], picture.width, picture.height)
        if most:
            rect.size = min(rect.width, most[0]), min(rect.height, most[1])
        self.surface.blit(picture.image, self.to_pixel(rect.topleft), most and self.to_pixels((0, 0, *most)))
        return rect

    def blit_many(self, images: Iterable[tuple[Surface, Place | Rect]]) -> None:
        """They are in the window's pixels already."""
        if (scale := self.scale) != 1:
            images = [(image, (at[0] * scale + 0.5, at[1] * scale + 0.5)) for image, at in images]
        self.surface.fblits(images)

    def art(self, image: Surface, at: Point | Rect, most: Point | None = None) -> Rect:
        """Each of its pixels is a unit. It must not change afterwards."""
        return self.blit(Picture(image if self.scale == 1 else _resized(image, self.scale), *image.size), at, most)

    def text(
        self,
        text: str,
        at: Point,
        style: Type = Type.BODY,
        color: Color = theme.WHITE,
        *,
        anchor: str = "topleft",
        wrap: int = 0,
        fit: int = 0,
        outlined: bool = False,
    ) -> Rect:
        """`wrap` breaks it into lines of that width; `fit` cuts it short instead."""
        if not text:
            return Rect(at, (0, 0))
        words = lettering(shortened(text, style, fit) if fit else text, style, color, wrap, outlined)
        rect = Rect(0, 0, words.width, words.height)
        setattr(rect, anchor, at)
        if words.text != text:
            self.cut_short.append((rect, text))
        return self.blit(words, rect)

    def crisp(self, picture: Sprite, scale: int) -> Sprite:
        """In the window's pixels, with each of its own about `scale` units across."""
        times = scale * self.scale
        excess = round(times) - times
        fits = abs(excess) <= NEARLY_WHOLE and excess * picture.image.height <= MOST_EXCESS * self.scale
        return enlarged(picture, round(times) if fits else times)

    def icon(self, picture: str | Sprite, centre: Point, scale: int = 2) -> None:
        image = self.crisp(sprite(picture) if isinstance(picture, str) else picture, scale).image
        self.surface.blit(image, image.get_rect(center=self.to_pixel(centre)))

    def marker(self, name: str, at: Point, scale: int) -> None:
        """A sprite placed by its anchor."""
        shown = self.crisp(sprite(name), scale)
        self.surface.blit(shown.image, shown.bounds.move(self.to_pixel(at)))

    def _length(self, units: int) -> int:
        return int(units * self.scale + 0.5)

    def _path(self, points: Sequence[Place]) -> Sequence[Place]:
        return points if (scale := self.scale) == 1 else [(point[0] * scale, point[1] * scale) for point in points]


def _whole(pixels: float) -> int:
    return math.floor(pixels + 0.5)


@lru_cache(maxsize=32)
def _resized(image: Surface, scale: float) -> Surface:
    return pygame.transform.scale(image, (_whole(image.width * scale), _whole(image.height * scale)))
