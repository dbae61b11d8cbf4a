"""Passing messages: news at the top of the window, and the last refusal or confirmation above the bar."""

from dataclasses import dataclass, field, replace

from game.model import events
from game.queries import people
from game.simulation import Simulation
from game.ui.news import FLOODS, News, gathered, news_of

REFUSAL_SECONDS = 3
MOST_NEWS = 3
# Once a kind of everyday news has come in a flood, more of it is saved up for so long.
HUSH_SECONDS = 90
ABOUT_CONDITION = (events.TierChanged, events.LightningStruck, events.Mended)


@dataclass
class _Hush:
    seconds_left: float = HUSH_SECONDS
    saved: list[News] = field(default_factory=list)


class Notices:
    def __init__(self) -> None:
        self.news: list[News] = []
        self.refusal = ""
        self.confirmation = ""
        # The confirmation is about a pause, and ends with it.
        self.until_the_clock_runs = False
        self._seconds_left = 0.0
        self._hushes: dict[type, _Hush] = {}
        self._starved = ""
        # In a village, news that was saved up would come days late.
        self._crowded = False

    def refuse(self, reason: str, seconds: float = REFUSAL_SECONDS) -> None:
        self.refusal, self.confirmation, self._seconds_left = reason, "", seconds

    def confirm(self, done: str, seconds: float = REFUSAL_SECONDS) -> None:
        self.refusal, self.confirmation, self._seconds_left = "", done, seconds
        self.until_the_clock_runs = False

    def clock_has_run(self) -> None:
        if self.until_the_clock_runs:
            self.confirm("")

    def notice(self, sim: Simulation, event: events.Event) -> None:
        if isinstance(event, events.Died | events.GotAway):
            self._forget_thefts_that_are_over(sim)
        match event:
            case events.Refused():
                self.refuse(event.reason)
            case events.StormBegan():
                self.news = [each for each in self.news if each.topic is not events.StormAnnounced]
            case events.EncounterBegan():
                self.news.clear()
            case events.GotAway() if sim.world.encounter:
                # The fight's summary tells of it.
                pass
            case events.Died(kind=None) if event.actor == self._starved:
                pass
            case events.TierChanged() if self.news and self.news[-1].title == f"Lightning has broken {event.target}":
                pass
            case _ if news := news_of(sim, event):
                self._starved = event.pawn if isinstance(event, events.Starved) else ""
                self._crowded = people.is_crowded(sim)
                self._post(replace(news, topic=type(event)))
                # In a city these never stop, though they seldom come three at a time.
                if isinstance(event, events.Relieved | events.Exchanged) and self._crowded:
                    self._hushes.setdefault(type(event), _Hush())

    def _forget_thefts_that_are_over(self, sim: Simulation) -> None:
        thieves = {each.id for each in sim.world.monsters.values() if each.loot}
        self.news = [
            each
            for each in self.news
            if each.topic is not events.Stole or any(theft.place in thieves for theft in each.gathered or [each])
        ]

    def _post(self, news: News) -> None:
        """The third of a kind is gathered with the other two, and everyday news never pushes out any other."""
        if news.topic in ABOUT_CONDITION:
            self.news = [each for each in self.news if not _is_outdated(each, news)]
        if hush := self._hushes.get(news.topic):
            hush.saved.append(news)
            return
        alike = [each for each in self.news if each.topic is news.topic and news.topic in FLOODS]
        if alike and alike[0].gathered:
            self.news[self.news.index(alike[0])] = gathered([*alike[0].gathered, news], alike[0].seconds_left)
        elif len(alike) == MOST_NEWS - 1:
            self.news = [*(each for each in self.news if each.topic is not news.topic), gathered([*alike, news])]
        else:
            self.news.append(news)
        if len(self.news) > MOST_NEWS:
            self._drop(next((each for each in self.news if each.is_everyday), self.news[0]))

    def _drop(self, news: News) -> None:
        self.news.remove(news)
        if news.gathered and news.is_everyday and self._crowded:
            self._hushes[news.topic] = _Hush()

    def update(self, seconds: float, *, fighting: bool) -> None:
        """A fight's news keeps until it is over."""
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.refusal = self.confirmation = ""
        timed: list[News | _Hush] = [] if fighting else [*self.news, *self._hushes.values()]
        for waiting in timed:
            waiting.seconds_left -= seconds
        for news in [each for each in self.news if each.seconds_left <= 0]:
            self._drop(news)
        for topic in [topic for topic, hush in self._hushes.items() if hush.seconds_left <= 0]:
            # What is still worn or broken by now has its alert.
            if (saved := self._hushes.pop(topic).saved) and topic is not events.TierChanged:
                self._post(gathered(saved) if len(saved) > 1 else saved[0])


def _is_outdated(older: News, news: News) -> bool:
    return older.topic in ABOUT_CONDITION and older.place == news.place and not older.gathered
