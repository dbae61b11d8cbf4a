"""What the colony is short of, and how badly, worked out afresh from what the screen shows."""

from collections import Counter
from functools import cached_property

from game.bot.habits import Habits
from game.content.scenario import Goal
from game.content.seasons import Season
from game.model.clock import NIGHT_TICKS, TICKS_PER_DAY, day_of, next_season_begins, ticks_to_winter
from game.model.places import Building
from game.model.tasks import HaulTask, Purpose, WorkTask
from game.queries import defence, goods
from game.simulation import Simulation

# How badly a ware is wanted.
DIRE, FOR_A_SITE, FOR_A_GOAL, IN_RESERVE = 3.0, 1.6, 1.3, 0.7
DAYS_OF_FOOD, NIGHTS_OF_FUEL = 4, 4
# Of a winter's food and fuel, the part that is laid in beforehand.
LAID_IN = 0.6
SPARE_MATERIALS, SPARE_INPUTS = 10, 10
# A raid of this size is a match for one fighter.
THREAT_PER_FIGHTER = 2.4
THREAT_PER_RANK = 0.15
MOST_SOLDIERS_SHARE = 0.42


class Outlook:
    def __init__(self, sim: Simulation, habits: Habits) -> None:
        self.sim, self.world, self.content, self.habits = sim, sim.world, sim.content, habits
        self.stock = {ware: goods.in_stock(sim, ware) for ware in sim.content.wares}
        self.days_of_food = goods.days_of_food(sim)
        self.beacon = goods.beacon_of(sim)
        self.hands = [pawn for pawn in self.world.pawns.values() if not pawn.weapon and not pawn.enlisting]
        self.soldiers = [pawn for pawn in self.world.pawns.values() if pawn.weapon or pawn.enlisting]

    def standing(self, kind: str) -> list[Building]:
        """Finished or not."""
        return list(self.sim.layout.of_kind[kind].values())

    @cached_property
    def goals(self) -> list[Goal]:
        goals = enumerate(self.world.scenario.goals)
        return [goal for index, goal in goals if not goal.optional and index not in self.world.goals_met]

    @cached_property
    def barrows_to_seal(self) -> int:
        sealed = sum(barrow.sealed for barrow in self.world.barrows.values())
        return max((goal.sealed - sealed for goal in self.goals if goal.sealed), default=0)

    @cached_property
    def for_goals(self) -> Counter[str]:
        """What is still to be made."""
        wanted = Counter({self.content.colony.seal: self.barrows_to_seal - self.stock[self.content.colony.seal]})
        for goal in self.goals:
            wanted |= Counter(goal.made) - Counter(self.world.chronicle.made)
            wanted |= Counter(goal.stock) - Counter(self.stock)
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

    @cached_property
    def food_days_wanted(self) -> float:
        return DAYS_OF_FOOD + LAID_IN * self.lean_days * (self.world.season is not Season.WINTER)

    @cached_property
    def soldiers_wanted(self) -> int:
        sim, raid = self.sim, defence.next_raid(self.sim)
        bands = [raid.kinds] if raid else []
        if self.barrows_to_seal and self.stock[self.content.colony.seal]:
            bands += [defence.guardians_of(sim, each) for each in self.world.barrows.values() if not each.sealed][:1]
        threat = max((self.threat_of(band) for band in bands), default=0)
        fighters = round(threat / THREAT_PER_FIGHTER) - (defence.warden_of(sim) is not None)
        return max(0, min(fighters, int(MOST_SOLDIERS_SHARE * len(self.world.pawns))))

    @cached_property
    def school(self) -> WorkTask | None:
        """The post at which someone earns a rank that a goal needs and nobody has."""
        content = self.content
        for ware in self.for_goals:
            rungs = [content.rungs[it.worker] for kind in content.makers[ware] if (it := content.buildings[kind].work)]
            trade, rank = min(rungs, key=lambda rung: rung.rank, default=("", 0))
            if rank > (best := max((pawn.ranks.get(trade, 0) for pawn in self.hands), default=0)):
                posts = (task for task in self.world.tasks.values() if isinstance(task, WorkTask))
                fitting = (task for task in posts if task.trade == trade and task.rank <= best)
                return max(
                    fitting, key=lambda task: (self.world.buildings[task.building].usable, task.rank), default=None
                )
        return None

    def threat_of(self, kinds: list[str]) -> int:
        hardened = 1 + THREAT_PER_RANK * sum(
            day_of(self.world.tick) >= day for day in self.world.scenario.raids.ranks_from
        )
        return round(hardened * sum(self.content.monsters[kind].threat for kind in kinds))

    @cached_property
    def urgency(self) -> dict[str, float]:
        """Of more of each ware. A workshop's passes to its inputs, as far as those are short."""
        urgency = {ware: self._own_urgency(ware) for ware in self.content.wares}
        kinds = [self.content.buildings[kind] for kind in self.content.buildings if self.standing(kind)]
        recipes = [recipe for kind in kinds if kind.work for recipe in kind.work.recipes if recipe.inputs]
        for _ in recipes:
            for recipe in recipes:
                wanted = max(urgency[ware] for ware in recipe.outputs)
                for ware in recipe.inputs:
                    lack = 1 - (self.spare(ware) / self._buffer(ware)) ** 2 if self.spare(ware) > 0 else 1
                    urgency[ware] = max(urgency[ware], 0.97 * wanted * lack)
        return urgency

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

    def _buffer(self, ware: str) -> int:
        """Crops come in all at once, and take days to follow."""
        makers = (self.content.buildings[kind].work for kind in self.content.makers[ware])
        return SPARE_INPUTS * (4 if any(work and len(work.round) > 1 for work in makers) else 1)

    def _own_urgency(self, ware: str) -> float:
        kind, claims = self.content.wares[ware], [0.0]
        if kind.food:
            claims.append(_shortage(self.days_of_food, self.food_days_wanted))
        if self.beacon and ware in self.nightly_fuel:
            claims.append(_shortage(goods.nights_of_fuel(self.sim, self.beacon) - 0.3, NIGHTS_OF_FUEL))
        if self.asked_for[ware] and self.spare(ware) < 0:
            claims.append(FOR_A_SITE)
        if kind.patches:
            claims.append(IN_RESERVE * (1 - max(0, self.spare(ware)) / (2 * SPARE_MATERIALS)) + 0.2)
        if ware == self.content.colony.arms and len(self.soldiers) + self.stock[ware] < self.soldiers_wanted:
            claims.append(FOR_A_SITE)
        if any(ware in self.content.buildings[each].heals for each in self.content.infirmaries):
            claims.append(IN_RESERVE * (self.stock[ware] < 3))
        return max(*claims, FOR_A_GOAL * (ware in self.for_goals))


def _shortage(days: float, wanted: float) -> float:
    return DIRE if days < 1 else max(0.1, 0.9 + 2.2 * (1 - days / wanted))
