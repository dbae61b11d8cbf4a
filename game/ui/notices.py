"""Passing messages: news at the top of the window, and the last refusal above the bar."""

from dataclasses import dataclass

from game.content.grid import Cell
from game.model import events
from game.simulation import Simulation

NEWS_SECONDS = 7
REFUSAL_SECONDS = 3
MOST_NEWS = 3


@dataclass
class News:
    icon: str
    title: str
    detail: str
    cell: Cell | None = None
    seconds_left: float = NEWS_SECONDS


class Notices:
    def __init__(self) -> None:
        self.news: list[News] = []
        self.refusal = ""
        self._refusal_seconds = 0.0

    def refuse(self, reason: str) -> None:
        self.refusal, self._refusal_seconds = reason, REFUSAL_SECONDS

    def notice(self, sim: Simulation, event: events.Event) -> None:
        match event:
            case events.Refused():
                self.refuse(event.reason)
            case events.Built() if not sim.content.buildings[event.kind].dragged:
                self._add(News("icon.hammer", f"{event.target} is finished", "Click to see it.", event.area.centre))
            case events.RaidBegan():
                detail = f"{event.monsters} monsters are coming." if event.monsters > 1 else "A monster is coming."
                self._add(News("icon.warning", f"{event.barrow} grinds open", f"{detail} Click to see.", event.cell))
            case events.Died(kind=None):
                self._add(News("icon.skull", f"{event.actor} has died", "Click to see where.", event.cell))
            case events.Fell():
                self._add(News("icon.warning", "The Warden has fallen", "Out of action for a day."))
            case events.EncounterBegan():
                self.news.clear()

    def update(self, seconds: float) -> None:
        self._refusal_seconds -= seconds
        if self._refusal_seconds <= 0:
            self.refusal = ""
        for news in self.news:
            news.seconds_left -= seconds
        self.news = [news for news in self.news if news.seconds_left > 0]

    def _add(self, news: News) -> None:
        self.news = [*self.news, news][-MOST_NEWS:]
