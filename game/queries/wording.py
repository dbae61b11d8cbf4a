"""Lists, amounts, times and spans, as people say them."""

from collections.abc import Iterable, Mapping

from game.content.definitions import Content
from game.model.clock import TICKS_PER_DAY, TICKS_PER_HOUR, WORK_TICKS_PER_DAY, day_of, since_dawn, time_of_day

MIDNIGHT = 18 * TICKS_PER_HOUR


def listed(items: Iterable[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def and_others(first: str, others: int) -> str:
    """Not "Sawmill 1 and 2 more", which reads as two sawmills."""
    return f"{first} and {'another' if others == 1 else f'{others} others'}" if others else first


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def span(ticks: int) -> str:
    hours, minutes = divmod(ticks, TICKS_PER_HOUR)
    return f"{minutes} min" if not hours else f"{hours} h {minutes:02} min" if minutes else f"{hours} h"


def whole_hours(ticks: int) -> str:
    return counted(max(1, -(-ticks // TICKS_PER_HOUR)), "hour")


def waited(ticks: int) -> str:
    """In as few letters as a table's column allows."""
    if ticks < TICKS_PER_HOUR:
        return f"{ticks} m"
    return f"{ticks // TICKS_PER_HOUR} h" if ticks < TICKS_PER_DAY else f"{ticks // TICKS_PER_DAY} d"


def days(work_ticks: int) -> str:
    """Of work, so that a day is sixteen hours."""
    if work_ticks < WORK_TICKS_PER_DAY:
        return counted(max(1, round(work_ticks / TICKS_PER_HOUR)), "hour")
    return f"{work_ticks / WORK_TICKS_PER_DAY:.1f} days"


def moment(tick: int, now: int) -> str:
    """The date turns at dawn, so the small hours are told by the night that they belong to."""
    ahead = day_of(tick) - day_of(now)
    if ahead > 0 and since_dawn(tick) >= MIDNIGHT:
        return f"{'tomorrow night' if ahead == 1 else f'the night of day {day_of(tick)}'}, {time_of_day(tick)}"
    if ahead == 1 and since_dawn(now) >= MIDNIGHT:
        return f"day {day_of(tick)}, {time_of_day(tick)}"
    return f"{'' if ahead == 0 else 'tomorrow ' if ahead == 1 else f'day {day_of(tick)}, '}{time_of_day(tick)}"


def at_moment(tick: int, now: int) -> str:
    """To follow a verb: "at 09:05", "tomorrow at 09:05" or "on day 4 at 09:05"."""
    day = moment(tick, now).removesuffix(time_of_day(tick)).rstrip(", ")
    return f"{'on ' * day.startswith(('day', 'the'))}{day} at {time_of_day(tick)}".lstrip()


def with_article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun.lower()}"


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def wares_in_words(content: Content, counts: Mapping[str, int], *more: str) -> str:
    parts = [*(content.wares[ware].counted(count) for ware, count in counts.items()), *more]
    return listed(parts) if parts else ""
