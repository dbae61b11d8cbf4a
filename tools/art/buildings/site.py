"""A building in the making: its footprint, its facing and how far the work has come."""

from enum import IntEnum, IntFlag, StrEnum
from typing import TypeVar

from tools.art.buildings.canvas import Canvas

TILE = 16

T = TypeVar("T")


class Facing(StrEnum):
    SOUTH = "south"
    NORTH = "north"
    EAST = "east"
    WEST = "west"

    @property
    def sideways(self) -> bool:
        return self in (Facing.EAST, Facing.WEST)

    def choose(self, front: T, back: T, side: T) -> T:
        """Which of a building's views shows when its door faces this way."""
        return side if self.sideways else front if self is Facing.SOUTH else back


class Joins(IntFlag):
    """The sides on which a wall or road carries on."""

    NORTH = 1
    EAST = 2
    SOUTH = 4
    WEST = 8


class Stage(IntEnum):
    PLOT = 0
    FOOTINGS = 1
    FRAME = 2
    ROOFING = 3
    DONE = 4


class Site(Canvas):
    """Every part asks the site for its stage, so one drawing function yields a building and all its stages."""

    def __init__(self, cells: tuple[int, int], facing: Facing, stage: Stage = Stage.DONE) -> None:
        super().__init__()
        across, deep = reversed(cells) if facing.sideways else cells
        self.width, self.depth = across * TILE, deep * TILE
        self.facing = facing
        self.stage = stage
        self.ground = Canvas()  # lies flat under everything else and gets no outline

    @property
    def done(self) -> bool:
        return self.stage is Stage.DONE

    def turned(self, x: int, width: int = 0) -> int:
        """Where something laid out for an east facing goes. Only places are mirrored: the light must not be."""
        return self.width - x - width if self.facing is Facing.WEST else x

    def furnish(self, prop: Canvas, x: int, y: int) -> None:
        """Add something that only the finished building has."""
        if self.done:
            self.paste(prop, x, y)

    def picture(self) -> Canvas:
        result = Canvas()
        result.paste(self.ground)
        result.paste(self.outlined())
        return result
