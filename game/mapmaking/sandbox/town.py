"""The town as every sandbox begins it."""

from dataclasses import dataclass

from game.content.grid import Area, Cell

COMMONS_WIDTH, COMMONS_HEIGHT = 22, 16


@dataclass(frozen=True)
class Town:
    # The cell before the beacon, from which every trail starts.
    heart: Cell
    # -1 if the hall is west of the beacon, and 1 if it is east.
    hall_side: int

    @property
    def beacon(self) -> Area:
        return Area(self.heart[0] - 1, self.heart[1] - 3, 3, 3)

    @property
    def hall(self) -> Area:
        return Area(self.heart[0] - 2 + 7 * self.hall_side, self.heart[1] - 6, 5, 4)

    @property
    def commons(self) -> Area:
        """Open ground to build on."""
        return Area(self.heart[0] - COMMONS_WIDTH // 2, self.heart[1] + 1, COMMONS_WIDTH, COMMONS_HEIGHT)

    @property
    def area(self) -> Area:
        """The commons, and the strip that holds the hall and the beacon."""
        return Area(self.commons.x, self.hall.y - 1, COMMONS_WIDTH, COMMONS_HEIGHT + 8)
