"""The calendar. One tick is one minute, and tick 0 is 06:00 on day 1."""

TICKS_PER_HOUR = 60
TICKS_PER_DAY = 24 * TICKS_PER_HOUR
DAWN_HOUR = 6
DUSK = 15 * TICKS_PER_HOUR
NIGHTFALL = 16 * TICKS_PER_HOUR
WORK_TICKS_PER_DAY = NIGHTFALL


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
