"""What part of the map is in the window.

World positions are in the art's own pixels, and places in the window are in the HUD's layout units. Only the window's
size and the zoom are in real pixels, so that the art stays sharp at any scale of the interface.
"""

import math
from functools import lru_cache

import pygame
from pygame import Rect, Vector2

from game.content.grid import Area, Cell
from game.storage.settings import Settings
from game.ui.scaling import in_units, scale_for

TILE = 16
# Zoomed right out, so many of the art's pixels across are one of the window's.
AFAR = 2
ZOOMS = (1 / AFAR, 1, 2, 3, 4, 5, 6)
NEAREST_USUAL_ZOOM = 5
GLIDE_PER_SECOND = 7
# Units that the view may run past the map, so that its edge can be brought out from under the HUD.
OVERSCROLL = Vector2(300, 130)

Point = tuple[int, int]


def area_rect(area: Area) -> Rect:
    return Rect(area.x * TILE, area.y * TILE, area.width * TILE, area.height * TILE)


def cell_centre(cell: Cell) -> Vector2:
    return Vector2((cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE)


@lru_cache(maxsize=1)
def _view(x: float, y: float, window: Point, zoom: float) -> Rect:
    """It starts on a whole pixel of the window."""
    width, height, step = math.ceil(window[0] / zoom), math.ceil(window[1] / zoom), math.ceil(1 / zoom)
    return Rect(round((x - width / 2) / step) * step, round((y - height / 2) / step) * step, width, height)


class Camera:
    def __init__(self, bounds: Area, window: Point, centre: Vector2, settings: Settings | None = None) -> None:
        self._settings = settings or Settings()
        self._map = area_rect(bounds)
        self.window = window
        self.zoom: float = self.usual_zoom
        self.centre = centre
        self._heading_for: Vector2 | None = None
        # Whether the player has pushed the view to where it is.
        self._panned = False
        self._keep_on_map(Vector2())

    @property
    def usual_zoom(self) -> int:
        return max(2, min(self.window[1] // 360, NEAREST_USUAL_ZOOM))

    @property
    def scale(self) -> float:
        """Of the interface."""
        return scale_for(self.window, self._settings.scale_percent)

    @property
    def room(self) -> Point:
        """The window's size in units."""
        return in_units(self.window, self.scale)

    @property
    def unit_zoom(self) -> float:
        """Units to one of the art's pixels."""
        return self.zoom / scale_for(self.window, self._settings.scale_percent)

    @property
    def shrink(self) -> int:
        return math.ceil(1 / self.zoom)

    @property
    def mark_scale(self) -> int:
        """Of the marks that are drawn over the map."""
        return 2 if self.unit_zoom >= 2 else 1

    @property
    def view(self) -> Rect:
        return _view(self.centre.x, self.centre.y, self.window, self.zoom).copy()

    def to_world(self, point: Point) -> Vector2:
        return Vector2(point) / self.unit_zoom + self.view.topleft

    def to_window(self, position: Vector2 | Point) -> Point:
        x, y = (Vector2(position) - self.view.topleft) * self.unit_zoom
        return round(x), round(y)

    def rect_in_window(self, rect: Rect) -> Rect:
        zoom = self.unit_zoom
        left, top, _, _ = _view(self.centre.x, self.centre.y, self.window, self.zoom)
        return Rect(round((rect.x - left) * zoom), round((rect.y - top) * zoom), rect.width * zoom, rect.height * zoom)

    def cell_at(self, point: Point) -> Cell:
        x, y = self.to_world(point) // TILE
        return int(x), int(y)

    def pan(self, units: Vector2) -> None:
        self._heading_for, self._panned = None, True
        self.centre += units / self.unit_zoom
        self._keep_on_map(OVERSCROLL)

    def zoom_at(self, point: Point, steps: int) -> None:
        """In, or out. Whatever is under `point` stays under it, unless zooming out would bare the map's edge."""
        before, was = self.to_world(point), self.zoom
        fits = self._map.width <= self.window[0] and self._map.height <= self.window[1]
        self.zoom = ZOOMS[max(ZOOMS.index(1) if fits else 0, min(ZOOMS.index(was) + steps, len(ZOOMS) - 1))]
        self.pan((before - self.to_world(point)) * self.unit_zoom)
        self._panned = False
        if steps < 0:
            self._keep_on_map(Vector2())
        self.centre = self._centred(self.centre)

    def jump_to(self, position: Vector2) -> None:
        self.centre, self._heading_for, self._panned = position, None, False
        self._keep_on_map(Vector2())

    def glide_to(self, position: Vector2) -> None:
        self._heading_for = position

    def bring_into_view(self, position: Vector2) -> None:
        """To the middle, but baring no more of the map's edge than it takes to come out from under the HUD."""
        target = Vector2(position)
        for axis in (0, 1):
            length, half = self._map.size[axis], self.window[axis] / 2 / self.zoom
            margin, free = min(half, length / 2), max(0, half - 1.3 * OVERSCROLL[axis] / self.unit_zoom)
            on_map = pygame.math.clamp(position[axis], margin, length - margin)
            target[axis] = pygame.math.clamp(on_map, position[axis] - free, position[axis] + free)
        self.glide_to(target)

    def keep_left_of(self, rect: Rect, window_x: int) -> None:
        """Slide just far enough to bring it out from under a panel."""
        if (hidden := self.rect_in_window(rect).right - window_x) > 0:
            self.glide_to(self.centre + Vector2(hidden / self.unit_zoom + TILE, 0))

    def recentre(self) -> None:
        """A map that is smaller than the window goes back to its middle, unless the player has pushed it aside."""
        goal = self.centre if self._heading_for is None else self._heading_for
        if not self._panned and self._centred(goal) != goal:
            self.glide_to(self._centred(goal))

    def _centred(self, position: Vector2) -> Vector2:
        """Along whichever ways the map is smaller than the window."""
        small = [self._map.size[axis] * self.zoom <= self.window[axis] for axis in (0, 1)]
        return Vector2([self._map.center[axis] if small[axis] else position[axis] for axis in (0, 1)])

    def update(self, window: Point, seconds: float) -> None:
        if window != self.window:
            self.window = window
            self.centre = self._centred(self.centre)
        if self._heading_for is not None:
            part = 1 if self._settings.reduce_motion else min(1, GLIDE_PER_SECOND * seconds)
            self.centre = self.centre.lerp(self._heading_for, part)
            if self.centre.distance_to(self._heading_for) < 1:
                self.centre, self._heading_for = Vector2(self._heading_for), None
        self._keep_on_map(OVERSCROLL)

    def _keep_on_map(self, slack: Vector2) -> None:
        for axis in (0, 1):
            length = self._map.size[axis]
            margin = min((self.window[axis] / 2 - slack[axis] * self.scale) / self.zoom, length / 2)
            self.centre[axis] = pygame.math.clamp(self.centre[axis], margin, length - margin)
