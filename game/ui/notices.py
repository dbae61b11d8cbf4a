"""Passing messages: news at the top of the window, and the last refusal above the bar."""

from dataclasses import dataclass

from game.content.grid import Cell
from game.model import events
from game.model.clock import Season
from game.queries import work
from game.queries.remedies import with_article
from game.simulation import Simulation

NEWS_SECONDS = 7
REFUSAL_SECONDS = 3
MOST_NEWS = 3


@dataclass
class News:
    icon: str
    title: str
    detail: str
    place: int | Cell | None = None
    seconds_left: float = NEWS_SECONDS


class Notices:
    def __init__(self) -> None:
        self.news: list[News] = []
        self.refusal = ""
        self._refusal_seconds = 0.0

    def refuse(self, reason: str, seconds: float = REFUSAL_SECONDS) -> None:
        self.refusal, self._refusal_seconds = reason, seconds

    def notice(self, sim: Simulation, event: events.Event) -> None:
        match event:
            case events.Refused():
                self.refuse(event.reason)
            case events.EncounterBegan():
                self.news.clear()
            case events.Died(kind=None) if any(news.title == f"{event.actor} has starved" for news in self.news):
                pass
            case _ if news := _news_of(sim, event):
                self.news = [*self.news, news][-MOST_NEWS:]

    def update(self, seconds: float) -> None:
        self._refusal_seconds -= seconds
        if self._refusal_seconds <= 0:
            self.refusal = ""
        for news in self.news:
            news.seconds_left -= seconds
        self.news = [news for news in self.news if news.seconds_left > 0]


def _news_of(sim: Simulation, event: events.Event) -> News | None:
    def place_of(name: str) -> int | None:
        found = sim.layout.building_named.get(name) or sim.layout.actor_named.get(name)
        return found.id if found else None

    match event:
        case events.Built() if not sim.content.buildings[event.kind].dragged:
            return News("icon.hammer", f"{event.target} is finished", "Click to see it.", place_of(event.target))
        case events.Promoted():
            rank = sim.content.rank(event.trade, event.rank)
            title, detail = (
                f"{event.pawn} is now {with_article(rank.label)}",
                f"{rank.speed_percent - 100}% faster than a novice.",
            )
            return News("icon.star", title, detail, place_of(event.pawn))
        case events.Exchanged():
            left = work.post_at(sim, place_of(event.left) or 0)
            relief = (
                sim.world.pawns[left.assignees[-1]].name if left and left.assignees and not left.has_free_slot else ""
            )
            detail = f"{relief} fills in at {event.left}." if relief else f"The post at {event.left} stands open."
            return News(
                "icon.rank1", f"{event.pawn} moves to {event.target}", detail, place_of(event.target), 2 * NEWS_SECONDS
            )
        case events.Arrived():
            return News("icon.door", f"{event.pawn} has joined", "Click to see them.", place_of(event.pawn))
        case events.SeasonBegan():
            detail = "Nothing grows, and fires burn more." if event.season is Season.WINTER else "The year turns."
            return News(f"icon.{event.season}", f"{event.season.title()} has come", detail)
        case events.EmbersChanged():
            icon, title = (
                ("ember", "An ember is rekindled") if event.change > 0 else ("ember_out", "An ember has gone out")
            )
            return News(f"icon.{icon}", title, f"The beacon has {event.embers}.", next(iter(sim.layout.beacons)))
        case events.Unlocked():
            kind = sim.content.buildings[event.kind]
            return News("icon.bell", f"{kind.label} unlocked", f"Find it under {kind.group}.")
        case events.GoalMet():
            return News("icon.check", "A goal is met", event.text)
        case events.RaidBegan():
            detail = f"{event.monsters} monsters are coming." if event.monsters > 1 else "A monster is coming."
            return News("icon.warning", f"{event.barrow} grinds open", f"{detail} Click to see.", event.cell)
        case events.Starved():
            return News("icon.skull", f"{event.pawn} has starved", "There was nothing to eat.")
        case events.Died(kind=None):
            return News("icon.skull", f"{event.actor} has died", "Click to see where.", event.cell)
        case events.Fell():
            return News("icon.warning", "The Warden has fallen", "Out of action for a day.")
    return None
