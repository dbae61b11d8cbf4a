"""The alert about people who have no work."""

from collections.abc import Iterator

from game.queries import work
from game.queries.alerts.alert import Alert, Urgency, ids_of
from game.queries.why import why_idle
from game.rules.game import Game


def idle_hands(game: Game) -> Iterator[Alert]:
    idle = sorted(work.idle_pawns(game), key=lambda pawn: pawn.idle_since)
    if idle and work.has_long_been_idle(game, idle[0]) and (why := why_idle(game, idle[0])) and why.remedy:
        title = f"{idle[0].name} is idle" if len(idle) == 1 else f"{len(idle)} people are idle"
        yield Alert("idle", Urgency.NOTE, "idle", title, why.sentence, idle[0].id, why.remedy, ids_of(idle))
