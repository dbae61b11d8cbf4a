"""Turns real seconds into whole ticks."""

TICKS_PER_SECOND = 10
SPEEDS = (1, 2, 4, 8)


class Pace:
    def __init__(self) -> None:
        self.speed = SPEEDS[0]
        self.paused = False
        # How far the drawing is into the tick that was last simulated.
        self.fraction = 0.0
        self._speed_before_raid: int | None = None

    def choose(self, speed: int) -> None:
        self.speed, self.paused, self._speed_before_raid = speed, False, None

    def slow_down(self) -> None:
        self.speed, self._speed_before_raid = SPEEDS[0], None

    def slow_for_raid(self) -> None:
        self.speed, self._speed_before_raid = SPEEDS[0], self._speed_before_raid or self.speed

    def raid_over(self) -> None:
        """Back to the speed that the player had, unless they have chosen another since."""
        self.speed, self._speed_before_raid = self._speed_before_raid or self.speed, None

    def shift(self, steps: int) -> None:
        self.choose(SPEEDS[max(0, min(SPEEDS.index(self.speed) + steps, len(SPEEDS) - 1))])

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def ticks_due(self, seconds: float, hurried: bool) -> int:
        if self.paused:
            return 0
        due, self.fraction = divmod(
            self.fraction + seconds * TICKS_PER_SECOND * (SPEEDS[-1] if hurried else self.speed), 1
        )
        return int(due)
