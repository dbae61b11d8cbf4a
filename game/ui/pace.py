"""Turns real seconds into whole ticks."""

TICKS_PER_SECOND = 10
SPEEDS = (1, 2, 4, 8)


class Pace:
    def __init__(self) -> None:
        self.speed = SPEEDS[0]
        self.paused = False
        # How far the drawing is into the tick that was last simulated.
        self.fraction = 0.0

    def choose(self, speed: int) -> None:
        self.speed, self.paused = speed, False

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
