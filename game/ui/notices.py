"""Passing messages: news at the top of the window, and the last refusal or confirmation above the bar."""

from dataclasses import dataclass, field, replace

from game.content.grid import Cell
from game.content.seasons import Season
from game.model import events
from game.model.clock import time_of_day
from game.model.upkeep import OrderKind, Tier
from game.queries import people, upkeep, work
from game.queries.remedies import with_article
from game.queries.wording import listed
from game.simulation import Simulation

NEWS_SECONDS = 7
REFUSAL_SECONDS = 3
MOST_NEWS = 3
# Once a kind of everyday news has come in a flood, more of it is saved up for so long.
HUSH_SECONDS = 90
# What many of each are called, and whether they are everyday news.
_FLOODS: dict[type, tuple[str, bool]] = {
    events.Built: ("buildings are finished", True),
    events.TierChanged: ("buildings are worn or broken", True),
    events.Mended: ("buildings are mended or tuned", True),
    events.Promoted: ("people are promoted", True),
    events.Exchanged: ("experts have changed posts", True),
    events.Relieved: ("guards are relieved", True),
    events.Enlisted: ("people have taken up arms", False),
    events.Stole: ("thefts from the stores", False),
    events.GotAway: ("thieves have got away", False),
    events.Starved: ("people have starved", False),
    events.Died: ("people have died", False),
}


@dataclass(eq=False)
class News:
    icon: str
    title: str
    detail: str
    place: int | Cell | None = None
    seconds_left: float = NEWS_SECONDS
    # The kind of event that it tells of.
    topic: type = object
    # If it stands for several, those.
    gathered: list["News"] = field(default_factory=list)

    @property
    def is_everyday(self) -> bool:
        return _FLOODS.get(self.topic, ("", False))[1]

    def turn(self) -> int | Cell | None:
        """Its place. One that stands for several gives the next each time, and stays while it is looked through."""
        place = self.place
        if self.gathered:
            self.gathered.append(self.gathered.pop(0))
            self.place, self.seconds_left = self.gathered[0].place, NEWS_SECONDS
        return place


@dataclass
class _Hush:
    seconds_left: float = HUSH_SECONDS
    saved: list[News] = field(default_factory=list)


class Notices:
    def __init__(self) -> None:
        self.news: list[News] = []
        self.refusal = ""
        self.confirmation = ""
        self._seconds_left = 0.0
        self._hushes: dict[type, _Hush] = {}
        self._starved = ""

    def refuse(self, reason: str, seconds: float = REFUSAL_SECONDS) -> None:
        self.refusal, self.confirmation, self._seconds_left = reason, "", seconds

    def confirm(self, done: str, seconds: float = REFUSAL_SECONDS) -> None:
        self.refusal, self.confirmation, self._seconds_left = "", done, seconds

    def notice(self, sim: Simulation, event: events.Event) -> None:
        match event:
            case events.Refused():
                self.refuse(event.reason)
            case events.EncounterBegan():
                self.news.clear()
            case events.Died(kind=None) if event.actor == self._starved:
                pass
            case events.TierChanged() if self.news and self.news[-1].title == f"Lightning has broken {event.target}":
                pass
            case _ if news := _news_of(sim, event):
                self._starved = event.pawn if isinstance(event, events.Starved) else ""
                self._post(replace(news, topic=type(event)))
                # In a city these never stop, though they seldom come three at a time.
                if isinstance(event, events.Relieved | events.Exchanged) and people.is_crowded(sim):
                    self._hushes.setdefault(type(event), _Hush())

    def _post(self, news: News) -> None:
        """The third of a kind is gathered with the other two, and everyday news never pushes out any other."""
        if hush := self._hushes.get(news.topic):
            hush.saved.append(news)
            return
        alike = [each for each in self.news if each.topic is news.topic and news.topic in _FLOODS]
        if alike and alike[0].gathered:
            self.news[self.news.index(alike[0])] = _gathered([*alike[0].gathered, news], alike[0].seconds_left)
        elif len(alike) == MOST_NEWS - 1:
            self.news = [*(each for each in self.news if each.topic is not news.topic), _gathered([*alike, news])]
        else:
            self.news.append(news)
        if len(self.news) > MOST_NEWS:
            self._drop(next((each for each in self.news if each.is_everyday), self.news[0]))

    def _drop(self, news: News) -> None:
        self.news.remove(news)
        if news.gathered and news.is_everyday:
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
            if saved := self._hushes.pop(topic).saved:
                self._post(_gathered(saved) if len(saved) > 1 else saved[0])


def _gathered(items: list[News], seconds_left: float = NEWS_SECONDS) -> News:
    first = items[0]
    title, detail = f"{len(items)} {_FLOODS[first.topic][0]}", f"The latest: {items[-1].title}."
    return News(first.icon, title, detail, first.place, seconds_left, first.topic, items)


def _news_of(sim: Simulation, event: events.Event) -> News | None:
    def place_of(name: str) -> int | None:
        found = sim.layout.building_named.get(name) or sim.layout.actor_named.get(name)
        return found.id if found else None

    match event:
        case events.Built() if not sim.content.buildings[event.kind].dragged:
            return News("hammer", f"{event.target} is finished", "Click to see it.", place_of(event.target))
        case events.TierChanged(tier=Tier.DAMAGED | Tier.WORN) if event.was is not Tier.DAMAGED:
            return _condition_news(sim, event.target, f"{event.target} is {upkeep.TIER_LABELS[event.tier].lower()}")
        case events.LightningStruck():
            return _condition_news(sim, event.target, f"Lightning has broken {event.target}")
        case events.Mended():
            done = {OrderKind.REPAIR: "patched", OrderKind.OVERHAUL: "overhauled", OrderKind.MAINTAIN: "tuned"}
            return _condition_news(sim, event.target, f"{event.target} is {done[event.kind]}")
        case events.StormAnnounced():
            return News("storm", "A storm is coming", f"It breaks at {time_of_day(event.begins)}.")
        case events.StormEnded():
            return News("storm", "The storm has passed", "The Wear overlay shows what it did.")
        case events.Stole() | events.GotAway():
            loot = listed(sim.content.wares[ware].counted(count) for ware, count in event.loot.items())
            if isinstance(event, events.GotAway):
                return News("sack", "A thief has got away", f"It took {loot}.")
            return News(
                "sack", f"{event.target} has been robbed", f"Kill the thief to get {loot} back.", place_of(event.actor)
            )
        case events.Relieved():
            return News(
                "swap", f"{event.pawn} relieves {event.relieved}", f"At {event.target}.", place_of(event.target)
            )
        case events.Enlisted():
            return News(
                "shield",
                f"{event.pawn} has taken up arms",
                "A yard trains soldiers, and a tower posts them.",
                place_of(event.pawn),
            )
        case events.SortieFailed():
            return News("warning", f"The march on {event.barrow} has failed", "The emberstone is not lost.")
        case events.Sealed() if event.relic:
            relic = sim.content.relics[event.relic]
            return News(
                event.relic,
                f"{event.barrow} is sealed: {relic.label}",
                relic.about,
                event.area.centre,
                3 * NEWS_SECONDS,
            )
        case events.Promoted():
            rank = sim.content.rank(event.trade, event.rank)
            title, detail = (
                f"{event.pawn} is now {with_article(rank.label)}",
                f"{rank.speed_percent - 100}% faster than a novice.",
            )
            return News("star", title, detail, place_of(event.pawn))
        case events.Exchanged():
            left = work.post_at(sim, place_of(event.left) or 0)
            relief = (
                sim.world.pawns[left.assignees[-1]].name if left and left.assignees and not left.has_free_slot else ""
            )
            detail = f"{relief} fills in at {event.left}." if relief else f"The post at {event.left} stands open."
            return News(
                "rank1", f"{event.pawn} moves to {event.target}", detail, place_of(event.target), 2 * NEWS_SECONDS
            )
        case events.Arrived():
            return News("door", f"{event.pawn} has joined", "Click to see them.", place_of(event.pawn))
        case events.SeasonBegan():
            detail = "Nothing grows, and fires burn more." if event.season is Season.WINTER else "The year turns."
            return News(event.season, f"{event.season.title()} has come", detail)
        case events.EmbersChanged():
            icon, title = (
                ("ember", "An ember is rekindled") if event.change > 0 else ("ember_out", "An ember has gone out")
            )
            return News(icon, title, f"The beacon has {event.embers}.", next(iter(sim.layout.beacons)))
        case events.Unlocked():
            kind = sim.content.buildings[event.kind]
            return News("bell", f"{kind.label} unlocked", f"Find it under {kind.group}.")
        case events.GoalMet():
            return News("check", "A goal is met", event.text)
        case events.RaidBegan():
            detail = f"{event.monsters} monsters are coming." if event.monsters > 1 else "A monster is coming."
            return News("warning", f"{event.barrow} grinds open", f"{detail} Click to see.", event.cell)
        case events.Starved():
            return News("skull", f"{event.pawn} has starved", "There was nothing to eat.")
        case events.Died(kind=None):
            return News("skull", f"{event.actor} has died", "Click to see where.", event.cell)
        case events.Fell():
            return News("warning", "The Warden has fallen", "Out of action for a day.")
    return None


def _condition_news(sim: Simulation, name: str, title: str) -> News | None:
    """A wall's cells would crowd out all other news."""
    building = sim.layout.building_named.get(name)
    if building is None or sim.kind_of(building).dragged:
        return None
    return News(upkeep.tier_of(sim, building), title, upkeep.effect(sim, building) or "It is whole again.", building.id)
