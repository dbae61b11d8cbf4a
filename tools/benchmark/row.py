"""One line of the benchmark's table."""

from typing import NamedTuple

HEADING = f"{'':58}{'measured':>9}{'against':>9}{'ratio':>12}{'target':>8}"


class Row(NamedTuple):
    what: str
    measured: float
    baseline: float
    # Of both.
    unit: str
    # The most that their ratio may be. None for a figure that is only told.
    target: float | None
    # The target is the least instead.
    is_a_floor: bool = False

    @property
    def ratio(self) -> float:
        return self.measured / self.baseline

    @property
    def met(self) -> bool:
        return self.target is None or (self.ratio >= self.target if self.is_a_floor else self.ratio <= self.target)

    def __str__(self) -> str:
        verdict = "" if self.target is None else f"{self.target:8g}  {'met' if self.met else 'MISSED'}"
        return f"{self.what:58}{self.measured:9.2f}{self.baseline:9.2f} {self.unit:3}{self.ratio:8.2f}{verdict}"
