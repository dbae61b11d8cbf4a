"""Alerts about work that has stalled, and people who have none."""

from collections.abc import Iterator

from game.model.reasons import Damaged, NobodyFree
from game.model.tasks import AnyCrewTask, OrderTask, WorkTask
from game.queries import people, work
from game.queries.alerts.alert import Alert, Urgency, names_in_brief
from game.queries.why import Link, Why, why_idle, why_waiting
from game.rules.game import Game

MOST_STALLS = 3


def stalls(game: Game) -> Iterator[Alert]:
    """One for each root cause, however many jobs it holds up."""
    stalled: dict[str, list[tuple[AnyCrewTask | WorkTask, Why]]] = {}
    for task in game.world.tasks.values():
        if isinstance(task, AnyCrewTask | WorkTask) and (why := why_waiting(game, task)) and why.stuck:
            # What is broken, and an order that lacks only hands, have alerts of their own.
            if task.obstacle == Damaged() or (isinstance(task, OrderTask) and why.reason == NobodyFree()):
                continue
            unstaffed = why.reason == NobodyFree() and isinstance(task, WorkTask) and not task.obstacle
            stalled.setdefault("" if unstaffed else why.links[-1].text, []).append((task, why))
    if unstaffed_posts := stalled.pop("", None):
        first, why = unstaffed_posts[0]
        names = names_in_brief([task.target or "" for task, _ in unstaffed_posts])
        advice = f"Every hand holds another post. Pause one, or raise this. {people.prospect_of_arrivals(game)}"
        yield Alert(
            "unstaffed", Urgency.NOTE, "people", f"No worker at {names}", advice, work.place_of(game, first), why.remedy
        )
    for (first, why), *others in list(stalled.values())[:MOST_STALLS]:
        name = Link(work.name_of(first)).line
        title = f"{name} has stalled" if not others else f"{name} and {len(others)} more have stalled"
        yield Alert(
            f"stall:{first.target}",
            Urgency.WARNING,
            "hourglass",
            title,
            why.sentence,
            work.place_of(game, first),
            why.remedy,
        )


def idle_hands(game: Game) -> Iterator[Alert]:
    idle = sorted(
        (pawn for pawn in game.world.pawns.values() if work.is_idle(game, pawn)), key=lambda pawn: pawn.idle_since
    )
    if idle and work.has_long_been_idle(game, idle[0]) and (why := why_idle(game, idle[0])) and why.remedy:
        title = f"{idle[0].name} is idle" if len(idle) == 1 else f"{len(idle)} people are idle"
        yield Alert("idle", Urgency.NOTE, "idle", title, why.sentence, idle[0].id, why.remedy)
