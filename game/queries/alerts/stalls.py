"""Alerts about work that has stalled. Jobs that share a trouble share an alert."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.content.grid import Cell
from game.model import reasons
from game.model.clock import TICKS_PER_HOUR
from game.model.tasks import AnyCrewTask, OrderTask, WorkTask
from game.queries import people, work
from game.queries.alerts.alert import MANY, Alert, Urgency, names_in_brief
from game.queries.why import Link, Why, why_waiting
from game.queries.wording import and_others
from game.rules.forecast.cast import is_crowded
from game.rules.game import Game

MOST_STALLS, MOST_SHORTAGES = 3, 2
# A workshop that has waited less for its goods is only between two loads.
SHORTAGE_TICKS = 3 * TICKS_PER_HOUR
_COMPLAINTS: dict[type, str] = {
    reasons.NoRoute: "cannot be reached",
    reasons.NothingInRange: "have nothing in range",
    reasons.OutputFull: "are full",
    reasons.WouldShutIn: "would shut something in",
    reasons.NoCarpenter: "have no carpenter",
}


class _Wait(NamedTuple):
    """All that an alert needs of a job, which may have ended by the time that the rest have been looked at."""

    target: str
    name: str
    place: int | Cell
    why: Why
    # As said of many: "sawmills lack logs".
    trouble: str


def stalls(game: Game) -> Iterator[Alert | None]:
    stuck: list[_Wait] = []
    unstaffed: list[_Wait] = []
    short: defaultdict[str, list[_Wait]] = defaultdict(list)
    for job in [each for each in work.jobs(game) if not each.assignees]:
        yield None
        # What is broken, and an order that lacks only hands, have alerts of their own.
        if job.obstacle == reasons.Damaged() or not (why := why_waiting(game, job)):
            continue
        handless = why.reason == reasons.NobodyFree()
        if why.stuck and handless and isinstance(job, WorkTask) and not job.obstacle:
            unstaffed.append(_wait(game, job, why))
        elif why.stuck and not (handless and isinstance(job, OrderTask)):
            stuck.append(_wait(game, job, why))
        elif not why.stuck and game.world.tick - job.waiting_since >= SHORTAGE_TICKS and _ware_lacked(game, job):
            short[(wait := _wait(game, job, why)).trouble].append(wait)
    if unstaffed:
        names = names_in_brief([each.target for each in unstaffed])
        title = f"No worker at {names}" if len(unstaffed) < MANY else f"{len(unstaffed)} workplaces have no worker"
        advice = f"Every hand holds another post. Pause one, or raise this. {people.prospect_of_arrivals(game)}"
        alert = _alert("unstaffed", Urgency.NOTE, title, unstaffed)
        yield alert._replace(icon="people", advice=advice, accounts=tuple((advice, each) for _, each in alert.accounts))
    yield from _grouped(stuck)
    # In a city some maker is always at work, so a shortage would never count as a stall.
    for waits in sorted(short.values(), key=len, reverse=True)[:MOST_SHORTAGES]:
        if len(waits) >= MANY and is_crowded(game):
            yield _alert(f"shortage:{waits[0].trouble}", Urgency.NOTE, f"{len(waits)} {waits[0].trouble}", waits)


def _grouped(stuck: list[_Wait]) -> Iterator[Alert]:
    """One for each trouble that many have, one for each root cause of the others, and one for whatever is left."""
    by_trouble: defaultdict[str, list[_Wait]] = defaultdict(list)
    by_cause: defaultdict[str, list[_Wait]] = defaultdict(list)
    for wait in stuck:
        by_trouble[wait.trouble].append(wait)
    for wait in (each for each in stuck if len(by_trouble[each.trouble]) < MANY):
        by_cause[wait.why.links[-1].text].append(wait)
    common = sorted((waits for waits in by_trouble.values() if len(waits) >= MANY), key=len, reverse=True)
    groups = [(waits[0].trouble, f"{len(waits)} {waits[0].trouble}", waits) for waits in common]
    for first, *others in by_cause.values():
        title = f"{and_others(first.name, len(others))} {'have' if others else 'has'} stalled"
        groups.append((first.target, title, [first, *others]))
    if len(groups) > MOST_STALLS:
        rest = [wait for _, _, waits in groups[MOST_STALLS - 1 :] for wait in waits]
        groups[MOST_STALLS - 1 :] = [("", f"{len(rest)} other jobs have stalled", rest)]
    return (_alert(f"stall:{name}", Urgency.WARNING, title, waits) for name, title, waits in groups)


def _alert(name: str, urgency: Urgency, title: str, waits: list[_Wait]) -> Alert:
    first, accounts = waits[0], {each.place: (each.why.sentence, each.why.remedy) for each in waits}
    advice, remedy = first.why.sentence, first.why.remedy
    return Alert(name, urgency, "hourglass", title, advice, first.place, remedy, (*accounts,), (*accounts.values(),))


def _wait(game: Game, job: AnyCrewTask | WorkTask, why: Why) -> _Wait:
    if isinstance(job, WorkTask):
        who = game.kind_of(game.world.buildings[job.building]).plural
    else:
        who = "orders" if isinstance(job, OrderTask) else "sites"
    ware = _ware_lacked(game, job)
    complaint = f"lack {game.content.wares[ware].many}" if ware else _COMPLAINTS.get(type(why.reason), "have stalled")
    return _Wait(job.target or "", Link(work.name_of(job)).line, work.place_of(game, job), why, f"{who} {complaint}")


def _ware_lacked(game: Game, job: AnyCrewTask | WorkTask) -> str | None:
    obstacles = (each.obstacle for each in (job, *game.tasks.children(job)))
    return next((each.ware for each in obstacles if isinstance(each, reasons.NoSupply)), None)
