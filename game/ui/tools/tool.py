"""What every tool can do. It hears of the pointer only while that is over the map."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.content.grid import Cell
from game.ui.camera import Point
from game.ui.draw.figure import Figure
from game.ui.widgets.hud import Hud

if TYPE_CHECKING:
    from game.ui.session import Session

CAPTION_OFFSET = (22, 24)


class Tool:
    # Which button of the build bar it belongs to.
    name = ""

    def press(self, session: Session, point: Point, shift: bool) -> None:
        """The left button went down."""

    def release(self, session: Session, point: Point) -> None:
        """It came up again, wherever the pointer is."""

    def targets(self, session: Session) -> list[Cell]:
        """What the target keys step the cursor through."""
        return []

    def destination(self, session: Session, point: Point | None) -> Cell | None:
        """Where a click would take the fighter who has the orders."""
        return None

    def figures(self, session: Session, point: Point | None) -> Iterable[Figure]:
        """Ghosts and tints to draw in the scene."""
        return ()

    def signpost(self, hud: Hud, session: Session) -> None:
        """Drawn wherever the pointer is."""

    def outline(self, hud: Hud, session: Session, point: Point) -> None:
        """Lines over the map, and under the panels."""

    def caption(self, hud: Hud, session: Session, point: Point) -> None:
        """Words by the pointer."""


def beside_pointer(point: Point) -> Point:
    return point[0] + CAPTION_OFFSET[0], point[1] + CAPTION_OFFSET[1]
