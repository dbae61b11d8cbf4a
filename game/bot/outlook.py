"""What the colony has and what is asked of it, worked out afresh from what the screen shows."""

from collections import Counter
from functools import cached_property

from game.bot import bridging
from game.bot.habits import Habits
from game.content.definitions import Workplace
from game.content.grid import Cell
from game.content.scenario import Goal
from game.model.clock import NIGHT_TICKS, TICKS_PER_DAY, next_season_begins, ticks_to_winter
from game.model.places import Barrow, Building
from game.model.tasks import HaulTask, Purpose
from game.queries import defence, goods
from game.queries.bridges import materials_for
from game.queries.strength import threat_of
from game.simulation import Simulation

LONG_WINTER_DAYS = 5
# A raid of this size is a match for one fighter.
THREAT_PER_FIGHTER = 2.4
MOST_SOLDIERS_SHARE = 0.42


class Outlook:
    def __init__(self, sim: Simulation, habits: Habits) -> None:
        self.sim, self.world, self.content, self.habits = sim, sim.world, sim.content, habits
        self.stock = {ware: goods.in_stock(sim, ware) for ware in sim.content.wares}
        self.days_of_food = goods.days_of_food(sim)
        self.beacon = goods.beacon_of(sim)
        self.hands = [pawn for pawn in self.world.pawns.values() if not pawn.weapon and not pawn.enlisting]
        self.settlers = [pawn for pawn in self.hands if not pawn.warden]
        self.soldiers = [pawn for pawn in self.world.pawns.values() if pawn.weapon or pawn.enlisting]

    def standing(self, kind: str) -> list[Building]:
        """Finished or not."""
        return list(self.sim.layout.of_kind[kind].values())

    def makers(self, ware: str) -> dict[str, Workplace]:
        """By kind of building, whether or not one stands."""
        return {kind: work for kind in self.content.makers[ware] if (work := self.content.buildings[kind].work)}

    @property
    def awake_barrows(self) -> list[Barrow]:
        return [barrow for barrow in self.world.barrows.values() if not barrow.sealed]

    @cached_property
    def goals(self) -> list[Goal]:
        goals = enumerate(self.world.scenario.goals)
        return [goal for index, goal in goals if not goal.optional and index not in self.world.goals_met]

    @cached_property
    def barrows_to_seal(self) -> int:
        sealed = len(self.world.barrows) - len(self.awake_barrows)
        return max((goal.sealed - sealed for goal in self.goals if goal.sealed), default=0)

    @cached_property
    def to_bridge(self) -> list[Cell]:
        """The water on the way to each place that a goal names, in the order in which it is to be crossed."""
        ways = (bridging.water_on_the_way(self.sim, goal.reach) for goal in self.goals if goal.reach)
        return list(dict.fromkeys(cell for way in ways for cell in way))

    @cached_property
    def for_goals(self) -> Counter[str]:
        """What is still to be made."""
        wanted = Counter({self.content.colony.seal: self.barrows_to_seal - self.stock[self.content.colony.seal]})
        for goal in self.goals:
            wanted |= Counter(goal.made) - Counter(self.world.chronicle.made)
            wanted |= Counter(goal.stock) - Counter(self.stock)
        lacking = materials_for(self.sim, self.to_bridge)
        wanted |= Counter({ware: count - self.stock[ware] for ware, count in lacking.items()})
        return +wanted

    @cached_property
    def asked_for(self) -> Counter[str]:
        """By sites and repairs, and not yet picked up."""
        asked = Counter[str]()
        for task in self.world.tasks.values():
            if isinstance(task, HaulTask) and task.purpose is Purpose.SITE and not task.assignees:
                asked[task.ware] += task.count
        return asked

    @cached_property
    def lean_days(self) -> float:
        """Of the winter that is here or near, those still to be got through."""
        tick, scenario = self.world.tick, self.world.scenario
        wait = ticks_to_winter(tick, scenario)
        lasts = next_season_begins(tick + wait, scenario) - tick - wait
        return lasts / TICKS_PER_DAY if wait <= lasts + TICKS_PER_DAY else 0

    @property
    def long_winter_is_near(self) -> bool:
        return self.lean_days > LONG_WINTER_DAYS

    @cached_property
    def soldiers_wanted(self) -> int:
        sim, raid = self.sim, defence.next_raid(self.sim)
        bands = [raid.kinds] if raid else []
        if self.barrows_to_seal and self.stock[self.content.colony.seal]:
            bands += [defence.guardians_of(sim, each) for each in self.awake_barrows[:1]]
        threat = max((threat_of(sim, band) for band in bands), default=0)
        fighters = round(threat / THREAT_PER_FIGHTER) - (defence.warden_of(sim) is not None)
        return max(0, min(fighters, int(MOST_SOLDIERS_SHARE * len(self.world.pawns))))

    @property
    def lacks_arms(self) -> bool:
        return len(self.soldiers) + self.stock[self.content.colony.arms] < self.soldiers_wanted

    def spare(self, ware: str) -> int:
        """What neither the sites nor the beacon's next night will take."""
        return self.stock[ware] - self.asked_for[ware] - self.nightly_fuel.get(ware, 0)

    @cached_property
    def nightly_fuel(self) -> dict[str, int]:
        """In the plainest fuel alone."""
        if self.beacon is None:
            return {}
        ware, ticks = min(self.sim.kind_of(self.beacon).fuel.items(), key=lambda pair: pair[1])
        return {ware: NIGHT_TICKS // ticks}
