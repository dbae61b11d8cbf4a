"""Sprite sheets: a PNG, with a TOML index of rectangles and anchors beside it."""

import re
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, NamedTuple

import pygame
from msgspec import Meta
from pygame import Rect, Surface

from game.content.errors import BadInputError, as_id, blaming, known_id
from game.content.paths import ASSETS
from game.content.toml_files import convert, read_toml
from game.ui.camera import Point

MAX_SPRITE_SIDE = 256
# Sprites may share pixels, but each is copied out.
MOST_OVERLAP = 8

# A line of a shipped index, as tools/art writes it. Parsing those as TOML would double the time to start.
_ENTRY = re.compile(r'^"(.+)" *= *\[(.+)\]', re.MULTILINE)

_Length = Annotated[int, Meta(ge=1, le=MAX_SPRITE_SIDE)]
_Offset = Annotated[int, Meta(ge=-10_000, le=10_000)]


class _Place(NamedTuple):
    x: _Offset
    y: _Offset
    width: _Length
    height: _Length
    anchor_x: _Offset
    anchor_y: _Offset


class Sprite:
    def __init__(self, image: Surface, anchor: Point = (0, 0)) -> None:
        self.image, self.anchor = image, anchor

    @cached_property
    def bounds(self) -> Rect:
        """Around the anchor."""
        return self.image.get_rect().move(-self.anchor[0], -self.anchor[1])

    @cached_property
    def mask(self) -> pygame.Mask:
        return pygame.mask.from_surface(self.image)


@dataclass(frozen=True, eq=False)
class Atlas:
    sprites: dict[str, Sprite] = field(default_factory=dict)
    points: dict[str, Point] = field(default_factory=dict)

    def add_sheet(self, index: Path, picture: Path) -> None:
        sheet, tables = read_picture(picture), read_toml(index, dict[str, dict[str, object]])
        with blaming(index):
            tables = {known_id("table", name, ("sprites", "points")): table for name, table in tables.items()}
        room = MOST_OVERLAP * sheet.width * sheet.height
        # One `blaming` for each of thousands of sprites would be slow.
        name = ""
        try:
            for name, place in tables.get("sprites", {}).items():
                x, y, width, height, anchor_x, anchor_y = convert(place, _Place)
                if not sheet.get_rect().contains(x, y, width, height):
                    raise BadInputError(f"it runs off {picture.name}, which is {sheet.width}x{sheet.height}")
                if (room := room - width * height) < 0:
                    raise BadInputError(f"the sprites so far cover {picture.name} {MOST_OVERLAP} times over")
                image = sheet.subsurface(x, y, width, height).copy()
                self.sprites[as_id(name)] = Sprite(image, (anchor_x, anchor_y))
            for name, point in tables.get("points", {}).items():
                self.points[as_id(name)] = convert(point, tuple[_Offset, _Offset])
        except BadInputError as error:
            raise BadInputError(f'{index}: "{name}": {error}') from error


def read_picture(path: Path) -> Surface:
    """It needs no window, so that a mod can be checked with none."""
    return _quick_to_draw(_load(path))


def _load(path: Path) -> Surface:
    try:
        return pygame.image.load(path)
    except (pygame.error, OSError) as error:
        raise BadInputError(f"{path}: cannot read it: {error}") from error


def _quick_to_draw(loaded: Surface) -> Surface:
    picture = Surface(loaded.size, pygame.SRCALPHA)
    picture.blit(loaded)
    return picture


class ShippedSheet:
    """There are thousands of shipped sprites, so the start reads only their names, and each is cut out when needed."""

    def __init__(self, index: Path) -> None:
        self._index = index
        self._picture: Surface | None = None

    def read(self) -> Surface:
        self._picture = self._picture or _load(self._index.with_suffix(".png"))
        return self._picture

    def add_to(self, atlas: Atlas) -> None:
        sprites, _, points = self._index.read_text(encoding="utf-8-sig").partition("[points]")
        atlas.sprites.update({name: _ShippedSprite(self, place) for name, place in _ENTRY.findall(sprites)})
        for name, point in _ENTRY.findall(points):
            x, y = map(int, point.split(","))
            atlas.points[name] = x, y


class _ShippedSprite(Sprite):
    def __init__(self, sheet: ShippedSheet, place: str) -> None:
        self._sheet, self._place = sheet, place

    @cached_property
    def image(self) -> Surface:  # type: ignore[override]
        return _quick_to_draw(self._sheet.read().subsurface(self._numbers()[:4]))

    @cached_property
    def anchor(self) -> Point:  # type: ignore[override]
        return self._numbers()[4:]

    def _numbers(self) -> _Place:
        return _Place._make(map(int, self._place.split(",")))


@cache
def shipped_sheets() -> list[ShippedSheet]:
    return [ShippedSheet(index) for index in sorted((ASSETS / "sprites").glob("*.toml"))]


@cache
def shipped_atlas() -> Atlas:
    atlas = Atlas()
    for sheet in shipped_sheets():
        sheet.add_to(atlas)
    return atlas
