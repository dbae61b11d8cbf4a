"""How loud something on the map is in each ear."""

import math

from game.content.grid import Cell
from game.ui.audio.speakers import Levels
from game.ui.camera import TILE, Camera

# In half views from the middle, so that 1 is the window's edge.
IN_FULL, OUT_OF_HEARING = 0.4, 1.5
WIDEST_PAN = 0.75


class Earshot:
    def __init__(self, camera: Camera) -> None:
        view = camera.view
        # In cells.
        self.middle = view.centerx / TILE - 0.5, view.centery / TILE - 0.5
        self.half_view = view.width / TILE / 2, view.height / TILE / 2
        self.closeness = min(1.0, camera.zoom / camera.usual_zoom) ** 0.75

    def levels(self, cell: Cell, least: float = 0) -> Levels:
        across = (cell[0] - self.middle[0]) / self.half_view[0]
        distance = math.hypot(across, (cell[1] - self.middle[1]) / self.half_view[1])
        nearness = min(1.0, (OUT_OF_HEARING - distance) / (OUT_OF_HEARING - IN_FULL))
        return panned(max(least, nearness * self.closeness), across)


def panned(level: float, across: float) -> Levels:
    """From -1, the left, to 1."""
    pan = WIDEST_PAN * min(max(across, -1), 1)
    return level * min(1, 1 - pan), level * min(1, 1 + pan)
