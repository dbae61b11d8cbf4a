"""What is in or near the view, for whatever is drawn over the map."""

from collections.abc import Iterable

from pygame import Rect

from game.content.grid import Area
from game.model.places import Building
from game.ui.camera import TILE

# In cells.
STEP = MARGIN = 8


def roughly(view: Rect) -> Area:
    """The view and a margin. It stays the same while the view moves a little, and so can key a cache."""
    left, top, right, bottom = (side // (STEP * TILE) * STEP for side in (*view.topleft, *view.bottomright))
    return Area.between((left, top), (right + STEP - 1, bottom + STEP - 1)).grown(MARGIN)


def within(area: Area, buildings: Iterable[Building]) -> list[Building]:
    """By their first cell."""
    left, top, right, bottom = area.x, area.y, area.x + area.width, area.y + area.height
    return [each for each in buildings if left <= each.area.x < right and top <= each.area.y < bottom]
