"""What the player is told of each event."""

from dataclasses import dataclass, field

from game.content.grid import Cell
from game.content.seasons import Season
from game.model import events
from game.model.clock import time_of_day
from game.model.upkeep import OrderKind, Tier
from game.model.world import Outcome
from game.queries import people, upkeep, work
from game.queries.wording import wares_in_words, with_article
from game.simulation import Simulation

NEWS_SECONDS = 7
# What many of each are called, and whether they are everyday news.
FLOODS: dict[type, tuple[str, bool]] = {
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
        return FLOODS.get(self.topic, ("", False))[1]

    def turn(self) -> int | Cell | None:
        """Its place. One that stands for several gives the next each time, and stays while it is looked through."""
        place = self.place
        if self.gathered:
            self.gathered.append(self.gathered.pop(0))
            self.place, self.seconds_left = self.gathered[0].place, NEWS_SECONDS
        return place


def gathered(items: list[News], seconds_left: float = NEWS_SECONDS) -> News:
    """Whatever it happened to twice counts once."""
    items = list({each.place or id(each): each for each in items}.values())
    first = items[0]
    if len(items) == 1:
        return first
    title, detail = f"{len(items)} {FLOODS[first.topic][0]}", f"The latest: {items[-1].title}."
    return News(first.icon, title, detail, first.place, seconds_left, first.topic, items)


def news_of(sim: Simulation, event: events.Event) -> News | None:
    def place_of(name: str) -> int | None:
        found = sim.layout.building_named.get(name) or sim.layout.actor_named.get(name)
        return found.id if found else None

    match event:
        case events.Built() if not sim.content.buildings[event.kind].dragged:
            posts = does.posts if (does := sim.content.buildings[event.kind].work) else 0
            detail = f"One of its {posts} worker slots is open." if posts > 1 else "Click to see it."
            return News(
                "hammer",
                f"{event.target} is finished",
                f"At {time_of_day(event.tick)}. {detail}",
                place_of(event.target),
            )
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
            loot = wares_in_words(sim.content, event.loot)
            if isinstance(event, events.GotAway):
                return News("sack", "A thief has got away", f"It took {loot}.")
            return News(
                "sack", f"{event.target} has been robbed", f"Kill the thief to get {loot} back.", place_of(event.actor)
            )
        # A yard changes its pupils several times a day, and its own panel tells of that.
        case events.Relieved() if place_of(event.target) not in sim.layout.garrisons.keys() - sim.layout.towers.keys():
            return News(
                "swap", f"{event.pawn} relieves {event.relieved}", f"At {event.target}.", place_of(event.target)
            )
        case events.Enlisted() if not people.is_militia(sim, event.pawn):
            return News(
                "shield",
                f"{event.pawn} has taken up arms",
                "They fight at night, and do no other work.",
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
        case events.Unlocked() if sim.world.outcome is Outcome.PLAYING:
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
    """A wall's cells would crowd out all other news, so only a monster's breach is told."""
    building = sim.layout.building_named.get(name)
    if building and building.damaged and sim.world.monsters and sim.kind_of(building).dragged:
        return News(Tier.DAMAGED, "There is a breach", upkeep.effect(sim, building), building.id)
    if building is None or sim.kind_of(building).dragged:
        return None
    return News(upkeep.tier_of(sim, building), title, upkeep.effect(sim, building) or "It is whole again.", building.id)
