"""Which sound answers an order, or marks an event."""

from collections import deque
from typing import NamedTuple

from game.commands import building, labour
from game.commands.command import Command
from game.content.grid import Cell
from game.model import events
from game.model.actors import Pawn
from game.model.fights import Tone
from game.queries import people
from game.simulation import Simulation
from game.ui.audio.desk import LEAST_GAP_SECONDS

# Those that wait for the next frame. With no sound, nothing ever takes them.
MOST_WAITING = 64
# The least seconds between two of the same: for a tune, and for everyday news in a city, where it never stops.
TUNE_GAP, CITY_GAP = 3, 45
# However far away the camera is.
LEAST_BLOW = 0.5


class Cue(NamedTuple):
    sound: str
    # With none, it is heard wherever the camera is.
    cell: Cell | None = None
    gap: float = LEAST_GAP_SECONDS
    least_level: float = 0


_ORDERS: dict[type, str] = {
    building.Place: "place",
    building.Gather: "place",
    building.Cancel: "cancel",
    building.CancelArea: "cancel",
    building.Demolish: "cancel",
    building.DemolishArea: "cancel",
    labour.SetSlots: "slot",
    labour.OpenSlotEverywhere: "slot",
}
_MOMENTS: dict[type, str] = {
    events.Sealed: "sealed",
    events.RaidBegan: "raid",
    events.EncounterBegan: "fight",
    events.LevelledUp: "promotion",
    events.GoalMet: "good_news",
    events.Unlocked: "good_news",
    events.Arrived: "good_news",
    events.Fell: "loss",
    events.SortieFailed: "loss",
}
_BLOWS = (events.Attacked, events.HealthChanged, events.Died, events.Struck, events.Drank, events.Blazed)
_HEARD = {
    *_ORDERS,
    *_MOMENTS,
    *_BLOWS,
    *(events.Refused, events.Built, events.Promoted, events.EmbersChanged, events.CrawlLine),
    *(events.LightningStruck, events.Demolished),
}


class Happenings(deque[events.Event | Command]):
    """The events, and the orders that were accepted, since the last frame."""

    def __init__(self) -> None:
        super().__init__(maxlen=MOST_WAITING)

    def notice(self, happening: events.Event | Command) -> None:
        if type(happening) in _HEARD:
            self.append(happening)


def cue_for(sim: Simulation, happening: events.Event | Command) -> Cue | None:
    if name := _ORDERS.get(type(happening)):
        return Cue(f"signals/{name}")
    if name := _MOMENTS.get(type(happening)):
        return Cue(f"signals/{name}", gap=TUNE_GAP)
    everyday = CITY_GAP if people.is_crowded(sim) else TUNE_GAP
    match happening:
        case events.Refused():
            return Cue("signals/refusal")
        case events.Built() if sim.content.buildings[happening.kind].dragged:
            return Cue("work/mallet", happening.area.centre)
        case events.Built():
            return Cue("signals/built", gap=everyday)
        case events.Promoted():
            return Cue("signals/promotion", gap=everyday)
        case events.Demolished():
            return Cue("work/timber", happening.area.centre)
        case events.EmbersChanged():
            return Cue("signals/good_news" if happening.change > 0 else "signals/loss", gap=TUNE_GAP)
        case events.Died(kind=None):
            return Cue("signals/loss", gap=TUNE_GAP)
        case events.CrawlLine(tone=Tone.PROMPT):
            return Cue("signals/turn")
        case events.LightningStruck():
            return Cue("blows/lightning", happening.area.centre, least_level=LEAST_BLOW)
        case _ if isinstance(happening, _BLOWS):
            return Cue(
                f"blows/{_blow(sim, happening)}", happening.cell, least_level=LEAST_BLOW * bool(sim.world.encounter)
            )
    return None


def _blow(sim: Simulation, event: events.Event) -> str:
    match event:
        case events.Attacked():
            return "shot" if event.shot else "swing"
        case events.HealthChanged() if event.change > 0:
            return "heal"
        case events.HealthChanged():
            return "hurt" if isinstance(sim.layout.actor_named.get(event.actor), Pawn) else "hit"
        case events.Struck():
            return "batter"
        case events.Drank():
            return "drain"
        case events.Blazed():
            return "blaze"
    return "slain"
