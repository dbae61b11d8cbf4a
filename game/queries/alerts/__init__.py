"""What needs the player now. An alert is worked out from the state, so it is gone as soon as its cause is."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.queries.alerts import deadlines, defence, labour, stalls, survival, timber, upkeep, winter
from game.queries.alerts.alert import MANY, Alert, Urgency
from game.queries.goals import Foresee, as_guessed
from game.rules.game import Game

__all__ = ["MANY", "Alert", "Urgency", "alerts", "look_round", "most_urgent_first"]


def alerts(game: Game, foresee: Foresee = as_guessed) -> list[Alert]:
    return most_urgent_first(look_round(game, foresee))


def look_round(game: Game, foresee: Foresee = as_guessed) -> Iterator[Alert | None]:
    """The alerts, a little work at a time. At each None it can be put down, and taken up after the game has moved."""
    sources: tuple[Callable[[Game], Iterator[Alert | None]], ...] = (
        *(survival.fuel, upkeep.siege, defence.raid, survival.food, upkeep.broken, stalls.stalls, survival.beds),
        *(partial(deadlines.deadlines, foresee=foresee), winter.winter, upkeep.storm, defence.sealing),
        *(defence.mourning, defence.wounded, timber.last_trees, upkeep.worn, upkeep.backlog, labour.idle_hands),
    )
    for source in sources:
        if game.world.pawns:
            yield from source(game)
        yield None


def most_urgent_first(found: Iterable[Alert | None]) -> list[Alert]:
    return sorted(filter(None, found), key=lambda alert: -alert.urgency)
