"""What needs the player now. An alert is worked out from the state, so it is gone as soon as its cause is."""

from game.queries.alerts import deadlines, defence, labour, survival, upkeep
from game.queries.alerts.alert import Alert, Urgency
from game.rules.game import Game

__all__ = ["Alert", "Urgency", "alerts"]

_SOURCES = (
    *(survival.fuel, survival.food, upkeep.siege, defence.raid, upkeep.broken, labour.stalls, survival.beds),
    *(deadlines.deadlines, survival.winter, upkeep.storm, defence.sealing, defence.mourning, defence.wounded),
    *(upkeep.worn, upkeep.backlog, labour.idle_hands),
)


def alerts(game: Game) -> list[Alert]:
    """The most urgent first."""
    found = (alert for source in _SOURCES for alert in source(game)) if game.world.pawns else ()
    return sorted(found, key=lambda alert: -alert.urgency)
