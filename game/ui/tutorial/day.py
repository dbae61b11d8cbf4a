"""The lessons of the colony, in order."""

from collections.abc import Iterator

from game.content.grid import Area
from game.model.clock import NIGHTFALL, day_of, is_night
from game.model.places import Building
from game.model.tasks import ConstructionTask, WorkTask
from game.queries import defence, goods, land, people, work
from game.queries.remedies import GatherByHand
from game.queries.why import why_waiting
from game.ui.keymap import key_name, panning
from game.ui.keys import Key
from game.ui.latest import Latest
from game.ui.session import Session
from game.ui.tutorial.directions import by_way_of_panel, by_way_of_tool
from game.ui.tutorial.second_day import SecondDayLessons
from game.ui.tutorial.step import BRISK, Deed, Step


class DayLessons:
    def __init__(self, session: Session, done: set[str]) -> None:
        self._session, self._sim, self._done = session, session.sim, done
        self._spot: Latest[Area | None] = Latest()
        # The kinds for which this map has no room.
        self._hopeless: set[str] = set()
        self._second_day = SecondDayLessons(session, done)

    def steps(self) -> Iterator[Step]:
        """All that is left to learn. A choice that is waiting comes first."""
        yield from self._choices()
        if Deed.GOALS in self._done:
            return
        why = "The beacon burns logs all night, and must never go out. Start with a woodcutter."
        why += " The clock is stopped, so take your time." * self._session.pace.paused
        yield from self._build("woodcutter", "Wood for the fire", why, "by the trees")
        yield from self._slot()
        why = "Everyone eats every day. The first figure in the top bar is your food, and it will not last."
        yield from self._build("forager", "Food", why, "by the berry bushes")
        why = "Travellers will ask to join while a bed is spare. The hall has six, and a house adds three."
        yield from self._build("house", "A roof", why, "near the beacon")
        yield from self._second_slot()
        yield from self._fuel()
        yield from self._speed()
        yield from self._stall()
        yield from self._waiting()
        yield from self._second_day.steps()
        yield self._goals()

    def _choices(self) -> Iterator[Step]:
        world, warden = self._sim.world, defence.warden_of(self._sim)
        if warden and not warden.abilities and defence.ability_choice(self._sim):
            why = "Kills raise the Warden's level, and each level brings an ability. In a fight it has its own button."
            yield Step("The Warden's ability", why, "Click the gold notice, and choose one.", "level_up")
        if world.applicants and not world.chronicle.arrivals:
            why = "They come at dawn while you have a spare bed, food and light. Each has a gift and a flaw."
            yield Step("Travellers", why, "Click the gold notice, and welcome one.", "travellers")

    def _build(self, name: str, title: str, why: str, where: str) -> Iterator[Step]:
        sim, session, kind = self._sim, self._session, self._sim.content.buildings[name]
        if sim.layout.of_kind[name] or name in self._hopeless or land.prohibition(sim, name):
            return
        spot = self._spot.get((name, tuple(sim.world.buildings)), lambda: land.good_spot(sim, kind))
        if spot is None:
            self._hopeless.add(name)
        else:
            yield by_way_of_tool(session, name, Step(title, why, f"Click the marked ground, {where}.", spot))

    def _slot(self) -> Iterator[Step]:
        if Deed.SLOT in self._done:
            return
        jobs = [each for each in self._sim.world.buildings.values() if self._has_slots(each)]
        why = "A job gets one worker, until you open a slot for another."
        why += " The forecast says what one more buys, and who leaves which job for it."
        if jobs:
            best = min(jobs, key=lambda each: (each.id != self._session.selected, each.built))
            yield self._opening_slot(best, "Too few hands", why)

    def _second_slot(self) -> Iterator[Step]:
        """Travellers come tomorrow only if the house is finished today."""
        house = next(iter(self._sim.layout.of_kind["house"].values()), None)
        task = work.job_at(self._sim, house.id) if house and self._sim.world.tick < NIGHTFALL else None
        if house and isinstance(task, ConstructionTask) and task.open_slots == 1:
            why = "Nothing hurries unless you say so. See how much sooner a second worker would finish."
            yield self._opening_slot(house, "Before nightfall", why)

    def _opening_slot(self, building: Building, title: str, why: str) -> Step:
        step = Step(title, why, "Read the forecast, and click Open worker slot.", "open_slot", reading="forecast")
        return by_way_of_panel(self._session, building, step)

    def _has_slots(self, building: Building) -> bool:
        task = work.job_at(self._sim, building.id)
        return isinstance(task, ConstructionTask | WorkTask) and task.max_workers > 1

    def _fuel(self) -> Iterator[Step]:
        if Deed.FUEL not in self._done and goods.beacon_of(self._sim):
            why = "The beacon takes two nights' logs from your stock, and the gauge at the top counts all your nights."
            why += " Dark hours cost embers, and the last loses the game."
            yield Step("Fuel", why, "Click the gauge, to see the beacon.", "beacon")

    def _speed(self) -> Iterator[Step]:
        if Deed.SPEED not in self._done:
            pause = key_name(self._session.settings, Key.PAUSE)
            why = (
                f"Your people fetch and build as the clock runs. {pause} pauses it, and every order works while paused."
            )
            yield Step("Let time pass", why, "Click 2x, in the top bar.", BRISK)

    def _stall(self) -> Iterator[Step]:
        """Running out of logs before there is a woodcutter would otherwise be the end."""
        title, why = (
            "A site has stalled",
            "It has run out of something. Its panel traces the cause, and offers a remedy.",
        )
        for site in (each for each in self._sim.world.buildings.values() if not each.built):
            task = work.job_at(self._sim, site.id)
            cause = why_waiting(self._sim, task) if task else None
            if cause and cause.stuck and isinstance(cause.remedy, GatherByHand):
                yield by_way_of_panel(self._session, site, Step(title, why, f"Click {cause.remedy.label}.", "remedy"))

    def _waiting(self) -> Iterator[Step]:
        world, pace = self._sim.world, self._session.pace
        if day_of(world.tick) > 1:
            return
        if any(monster.raider for monster in world.monsters.values()):
            title, why = (
                "They are coming",
                "The settlers hide, and the Warden stands guard. The clock stops when they meet.",
            )
        elif is_night(world.tick):
            title, why = "Until dawn", "A quiet night passes quickly. Keep an eye on the fuel."
        elif defence.raid_tonight(self._sim):
            title, why = (
                "Until nightfall",
                "A raid comes tonight, as the alert on the left says. The clock will slow for it.",
            )
        else:
            title, why = "Until nightfall", "People work until 22:00."
        looking = f"Meanwhile, {panning(self._session.settings)} pans, and the wheel zooms."
        yield Step(title, why, looking).while_the_clock_runs(pace.paused)

    def _goals(self) -> Step:
        why = "Whatever stalls says why in its panel, with a green button for the remedy."
        why += f" {key_name(self._session.settings, Key.HELP)} explains soldiers, trades and the rest."
        if not self._sim.world.chronicle.arrivals:
            why += f" {people.prospect_of_arrivals(self._sim)}"
        return Step("The hold is yours", why, "Click Goals, to see what is left.", "board:goals")
