"""The calendar. One tick is one minute, and tick 0 is 06:00 on day 1."""

from collections.abc import Iterator

from game.content.scenario import Scenario
from game.content.seasons import Season

TICKS_PER_HOUR = 60
TICKS_PER_DAY = 24 * TICKS_PER_HOUR
DAWN_HOUR = 6
DUSK = 15 * TICKS_PER_HOUR
NIGHTFALL = 16 * TICKS_PER_HOUR
WORK_TICKS_PER_DAY = NIGHTFALL
NIGHT_TICKS = TICKS_PER_DAY - NIGHTFALL
# 18:00, from when fuel comes before other work.
FUEL_CALL = 12 * TICKS_PER_HOUR
# For a year with no winter.
NEVER = 1_000_000 * TICKS_PER_DAY


def season_at(tick: int, scenario: Scenario) -> Season:
    return scenario.seasons[tick // _season_ticks(scenario) % len(scenario.seasons)]


def next_season_begins(tick: int, scenario: Scenario) -> int:
    """A season that is named twice running is one long one."""
    year = list(_year_ahead(tick, scenario))
    return next(
        (start for start, season in year if season is not year[0][1]),
        year[0][0] + len(scenario.seasons) * _season_ticks(scenario),
    )


def ticks_to_winter(tick: int, scenario: Scenario) -> int:
    """0 while it lasts."""
    winters = (start for start, season in _year_ahead(tick, scenario) if season is Season.WINTER)
    return max(0, next(winters, NEVER) - tick)


def after_work(tick: int, work_ticks: int) -> int:
    """When so much of the working day will have passed."""
    days, rest = divmod(min(since_dawn(tick), WORK_TICKS_PER_DAY) + work_ticks - 1, WORK_TICKS_PER_DAY)
    return tick - since_dawn(tick) + days * TICKS_PER_DAY + rest + 1


def _season_ticks(scenario: Scenario) -> int:
    return scenario.dials.season_days * TICKS_PER_DAY


def _year_ahead(tick: int, scenario: Scenario) -> Iterator[tuple[int, Season]]:
    """From the season that `tick` is in, each with its first tick."""
    length = _season_ticks(scenario)
    for start in range(tick - tick % length, tick + len(scenario.seasons) * length, length):
        yield start, season_at(start, scenario)


def next_dawn(tick: int) -> int:
    return tick - since_dawn(tick) + TICKS_PER_DAY


def ticks_in(days: float) -> int:
    return round(days * TICKS_PER_DAY)


def day_of(tick: int) -> int:
    return tick // TICKS_PER_DAY + 1


def since_dawn(tick: int) -> int:
    return tick % TICKS_PER_DAY


def is_night(tick: int) -> bool:
    return since_dawn(tick) >= NIGHTFALL


def night_is_ending(tick: int) -> bool:
    """The night's last tick, so that dawn finds its work done even if the morning is skipped."""
    return since_dawn(tick + 1) == 0


def time_of_day(tick: int) -> str:
    hours, minutes = divmod(tick, TICKS_PER_HOUR)
    return f"{(hours + DAWN_HOUR) % 24:02}:{minutes:02}"
