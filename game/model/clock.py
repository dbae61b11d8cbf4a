"""The calendar. One tick is one minute, and tick 0 is 06:00 on day 1."""

from enum import StrEnum

TICKS_PER_HOUR = 60
TICKS_PER_DAY = 24 * TICKS_PER_HOUR
DAWN_HOUR = 6
DUSK = 15 * TICKS_PER_HOUR
NIGHTFALL = 16 * TICKS_PER_HOUR
WORK_TICKS_PER_DAY = NIGHTFALL
NIGHT_TICKS = TICKS_PER_DAY - NIGHTFALL
# 18:00, from when fuel comes before other work.
FUEL_CALL = 12 * TICKS_PER_HOUR


class Season(StrEnum):
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"


def season_at(tick: int, season_days: int) -> Season:
    return list(Season)[tick // (season_days * TICKS_PER_DAY) % len(Season)]


def next_season_begins(tick: int, season_days: int) -> int:
    length = season_days * TICKS_PER_DAY
    return tick - tick % length + length


def ticks_to_winter(tick: int, season_days: int) -> int:
    """0 while it lasts."""
    length = season_days * TICKS_PER_DAY
    return max(0, (len(Season) - 1) * length - tick % (len(Season) * length))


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
