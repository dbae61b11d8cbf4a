"""The events that are worth a line in a colony's timeline."""

from enum import StrEnum

import msgspec

from game.model import events
from game.model.upkeep import OrderKind, Tier
from game.queries.people import is_militia
from game.queries.wording import counted, with_article
from game.rules.game import Game


class Mark(StrEnum):
    """The gravest first, which is the order in which a day is summed up."""

    DEATH = "death"
    DARK = "dark"
    TRIUMPH = "triumph"
    RAID = "raid"
    HARM = "harm"
    STORM = "storm"
    BUILT = "built"
    PEOPLE = "people"


class Highlight(msgspec.Struct, frozen=True):
    tick: int
    mark: Mark
    text: str


def highlight_of(game: Game, event: events.Event) -> Highlight | None:
    """To be asked as the event happens."""
    told = _misfortune(game, event) or _progress(game, event)
    return told and Highlight(event.tick, *told)


def _misfortune(game: Game, event: events.Event) -> tuple[Mark, str] | None:
    match event:
        case events.Died(kind=None):
            death = next(each for each in reversed(game.world.chronicle.deaths) if each.name == event.actor)
            return Mark.DEATH, f"{death.name} {death.cause}"
        case events.Fell():
            return Mark.DEATH, "The Warden fell"
        case events.EmbersChanged() if event.change < 0:
            return (Mark.DARK, "An ember went out") if event.embers else (Mark.DEATH, "The last ember went out")
        case events.RaidBegan():
            return Mark.RAID, f"{counted(event.monsters, 'monster')} from {event.barrow}"
        case events.TierChanged(tier=Tier.DAMAGED):
            return Mark.HARM, f"{event.target} was broken"
        case events.LightningStruck():
            return Mark.STORM, f"Lightning struck {event.target}"
        case events.GotAway():
            return Mark.HARM, "A thief got away"
        case events.SortieFailed():
            return Mark.HARM, f"The march on {event.barrow} failed"
        case events.StormBegan():
            return Mark.STORM, "A storm broke"
    return None


def _progress(game: Game, event: events.Event) -> tuple[Mark, str] | None:
    match event:
        case events.Sealed():
            return Mark.TRIUMPH, f"{event.barrow} was sealed"
        case events.GoalMet():
            return Mark.TRIUMPH, f"Goal met: {event.text}"
        case events.Built() if not game.content.buildings[event.kind].dragged:
            return Mark.BUILT, f"{event.target} was finished"
        case events.Mended(kind=OrderKind.REPAIR | OrderKind.OVERHAUL) if game.layout.building_named[
            event.target
        ].entrance:
            return Mark.BUILT, f"{event.target} was {'patched' if event.kind is OrderKind.REPAIR else 'overhauled'}"
        case events.Arrived():
            return Mark.PEOPLE, f"{event.pawn} joined"
        case events.Enlisted() if not is_militia(game, event.pawn):
            return Mark.PEOPLE, f"{event.pawn} took up arms"
        case events.Promoted():
            return Mark.PEOPLE, f"{event.pawn} became {with_article(game.content.rank(event.trade, event.rank).label)}"
        case events.LevelledUp():
            return Mark.PEOPLE, f"The Warden reached level {event.level}"
    return None
