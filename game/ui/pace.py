"""Turns real seconds into whole ticks, and no more of them than the machine has time for."""

import math
from collections.abc import Callable, Iterator

TICKS_PER_SECOND = 10
SPEEDS = (1, 2, 4, 8)
# Of a frame's sixtieth of a second. The rest is for drawing.
SECONDS_FOR_TICKS = 0.011
# The real speed is measured over so long. It is told below the first share of the chosen one, until the second.
MEASURED_SECONDS = 1
FALLEN_BEHIND, CAUGHT_UP = 0.9, 0.98

Stopwatch = Callable[[], float]


class Pace:
    def __init__(self, stopwatch: Stopwatch) -> None:
        self.speed = SPEEDS[0]
        self.paused = False
        # How far the drawing is into the tick that was last simulated.
        self.fraction = 0.0
        # What a tick has lately taken.
        self.tick_seconds = 0.0
        self._speed_before_raid: int | None = None
        self._stopwatch = stopwatch
        self._spent_last_frame = 0.0
        self._speedometer = _Speedometer(self.speed)

    @property
    def real_speed(self) -> float | None:
        """While the machine cannot keep the chosen one."""
        return None if self.paused else self._speedometer.reading

    def choose(self, speed: int) -> None:
        self.speed, self.paused, self._speed_before_raid = speed, False, None

    def slow_down(self) -> None:
        self.speed, self._speed_before_raid = SPEEDS[0], None

    def slow_for_raid(self) -> None:
        self.speed, self._speed_before_raid = SPEEDS[0], self._speed_before_raid or self.speed

    def raid_over(self) -> None:
        """Back to the speed that the player had, unless they have chosen another since."""
        self.speed, self._speed_before_raid = self._speed_before_raid or self.speed, None

    def ease_off(self) -> None:
        """Neither now nor after the raid does the clock race."""
        if max(self.speed, self._speed_before_raid or 0) > SPEEDS[1]:
            self.slow_down()

    def shift(self, steps: int) -> None:
        self.choose(SPEEDS[max(0, min(SPEEDS.index(self.speed) + steps, len(SPEEDS) - 1))])

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def ticks_due(self, seconds: float, hurried: bool) -> Iterator[None]:
        """Yields for each tick to be run, and times it. Those that there is no time for are not owed afterwards."""
        if self.paused:
            return
        speed = SPEEDS[-1] if hurried else self.speed
        # Where drawing is slow, ticks get as long as it does. Counting their own time would make a spiral.
        budget, spent = max(SECONDS_FOR_TICKS, seconds - self._spent_last_frame), 0.0
        advance = min(seconds * TICKS_PER_SECOND * speed, self._affordable(budget))
        due, self.fraction = divmod(self.fraction + advance, 1)
        while due and spent < budget:
            began = self._stopwatch()
            yield
            took = self._stopwatch() - began
            self.tick_seconds += (took - self.tick_seconds) / 10
            due, spent = due - 1, spent + took
        if self._speedometer.chosen != speed:
            self._speedometer = _Speedometer(speed)
        self._speedometer.add(advance - due, max(seconds, self._spent_last_frame))
        self._spent_last_frame = spent

    def _affordable(self, budget: float) -> float:
        """Ticks to a frame: the same whole number in each, or else a part of one."""
        if not self.tick_seconds:
            return math.inf
        ticks = budget / self.tick_seconds
        return ticks // 1 or ticks


class _Speedometer:
    def __init__(self, chosen: int) -> None:
        self.chosen = chosen
        self.reading: float | None = None
        self._ticks = self._seconds = 0.0

    def add(self, ticks: float, seconds: float) -> None:
        self._ticks, self._seconds = self._ticks + ticks, self._seconds + seconds
        if self._seconds >= MEASURED_SECONDS:
            speed, enough = self._ticks / self._seconds / TICKS_PER_SECOND, CAUGHT_UP if self.reading else FALLEN_BEHIND
            self.reading = speed if speed < enough * self.chosen else None
            self._ticks = self._seconds = 0.0
