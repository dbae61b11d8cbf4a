"""The lessons of a colony that is at work: posts, sending, priorities, tuning and roads."""

from collections.abc import Iterator

from game.content.grid import Area
from game.model.clock import TICKS_PER_DAY, TICKS_PER_HOUR, is_night
from game.model.places import Building
from game.model.tasks import WorkTask
from game.model.upkeep import OrderKind
from game.queries import land, people, upkeep
from game.ui.latest import Latest
from game.ui.session import Session
from game.ui.tools.select import SendTool
from game.ui.tutorial.directions import PUT_DOWN, by_way_of_panel, by_way_of_tool
from game.ui.tutorial.step import Deed, Step

# The clock runs for so long between two lessons, to show what came of the first.
TICKS_APART = 2 * TICKS_PER_HOUR
FIRST_AT = TICKS_PER_DAY + TICKS_PER_HOUR
# So close to a site, its plaque may hide a person.
UNDER_PLAQUE = 2
HOUSE, ROAD = "house", "road"
# What is said of each lesson while its result is watched.
_MORALS = {
    Deed.POST: "A workplace's slots stay open until you close one. That frees a worker when hands run short.",
    Deed.SEND: "Whoever you send is pinned. Unpin, in their panel, lets the colony move them again.",
    Deed.PRIORITY: "Work, at the top left, lists every job with its priority, its workers and why it waits.",
    Deed.TUNE: "Work goes on during tuning. Orders, at the top left, can order it for you whenever something is worn.",
    Deed.DRAG: "A run is one job, with one crew. Right-click puts the tool down.",
}


class SecondDayLessons:
    def __init__(self, session: Session, done: set[str]) -> None:
        self._session, self._sim, self._done = session, session.sim, done
        self._road: Latest[Area | None] = Latest()
        self._spot: Latest[Area | None] = Latest()

    def steps(self) -> Iterator[Step]:
        """Each at its hour, with the clock stopped. One that this colony gives no occasion for is passed over."""
        tick, camp, site = self._sim.world.tick, self._working("woodcutter"), self._house_going_up()
        if camp is None or is_night(tick):
            return
        lessons = {
            Deed.POST: self._post(camp),
            Deed.SEND: self._send(site) if site else self._another_house(),
            Deed.PRIORITY: self._priority(site or camp),
            Deed.TUNE: self._tune(camp),
            Deed.DRAG: self._drag(camp),
        }
        moral = "Your people go back to their posts. Today there is time to learn how to steer them."
        for place, (deed, lesson) in enumerate(lessons.items()):
            if deed in self._done:
                moral = _MORALS[deed]
            elif tick < FIRST_AT + place * TICKS_APART:
                yield self._watching(moral)
            else:
                yield from (step._replace(stops_clock=True) for step in lesson)
        if tick < FIRST_AT + len(lessons) * TICKS_APART:
            yield self._watching(moral)

    def _watching(self, moral: str) -> Step:
        return Step("At work", moral).while_the_clock_runs(self._session.pace.paused)

    def _working(self, kind: str) -> Building | None:
        found = (each for each in self._sim.layout.of_kind[kind].values() if each.usable)
        return next((each for each in found if not self._sim.tasks.is_condemned(each.id)), None)

    def _house_going_up(self) -> Building | None:
        return next((each for each in self._sim.layout.of_kind[HOUSE].values() if not each.built), None)

    def _another_house(self) -> Iterator[Step]:
        """It gives the next two lessons a job that matters."""
        sim, why = self._sim, "You can take in a traveller every dawn, so beds run out fast. Build ahead of them."
        if len(sim.layout.of_kind[HOUSE]) > 1 or land.prohibition(sim, HOUSE):
            return
        kind = sim.content.buildings[HOUSE]
        if spot := self._spot.get(tuple(sim.world.buildings), lambda: land.good_spot(sim, kind)):
            yield by_way_of_tool(self._session, HOUSE, Step("More beds", why, "Click the marked ground.", spot))

    def _post_at(self, building: Building) -> WorkTask:
        return self._sim.tasks.work_at(building.id)

    def _post(self, camp: Building) -> Iterator[Step]:
        if self._post_at(camp).max_workers > 1:
            why = "A finished workplace has slots too. Its forecast is in goods a day."
            step = Step("More hands at a post", why, "Click Open worker slot.", "open_slot", reading="forecast")
            yield by_way_of_panel(self._session, camp, step)

    def _send(self, site: Building) -> Iterator[Step]:
        session = self._session
        if (pawn := people.best_builder(self._sim, outside=site.area.grown(UNDER_PLAQUE))) is None:
            return
        why = "The colony chooses who fills a slot, unless you send someone. Whoever you send stays until it is done."
        step = Step("Choose who", why)
        if isinstance(session.tool, SendTool):
            yield step.asking(f"Click {site.name}.", site.area)
        elif session.tool:
            yield step.asking(PUT_DOWN)
        elif session.selected in self._sim.world.pawns:
            yield step.asking("Click Send to a job.", "send")
        else:
            yield step.asking("Click the marked person, or anyone else.", pawn.id)

    def _priority(self, building: Building) -> Iterator[Step]:
        why = "When hands or goods are short, the higher priority gets them first, and takes them from lower work."
        yield by_way_of_panel(self._session, building, Step("What comes first", why, "Click High.", "priority:high"))

    def _tune(self, camp: Building) -> Iterator[Step]:
        if any(offer.kind is OrderKind.MAINTAIN for offer in upkeep.offers(self._sim, camp)):
            why = "Work and storms wear a building, and a worn one is slow. Tuning makes it better than new."
            step = Step("Care pays", why, "Click Tune now.", "tune_now")
            yield by_way_of_panel(self._session, camp, step, upkeep_page=True)

    def _drag(self, camp: Building) -> Iterator[Step]:
        sim = self._sim
        if land.prohibition(sim, ROAD):
            return
        if run := self._road.get(tuple(sim.world.buildings), lambda: land.good_run(sim, ROAD, camp)):
            why = "Roads, walls and bridges are dragged. A road costs only labour, and people walk faster on it."
            step = Step("A road", why, "Drag from one end of the marked ground to the other.", run)
            yield by_way_of_tool(self._session, ROAD, step)
