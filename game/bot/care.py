"""Orders repairs and tuning."""

from collections.abc import Iterator

from game.bot.outlook import Outlook
from game.bot.schooling import school_of
from game.bot.urgency import Urgency, urgency_of_wares
from game.commands.command import Command
from game.commands.upkeep import FileOrder
from game.model.places import Building
from game.model.tasks import OrderTask, Priority, WorkTask
from game.model.upkeep import OrderKind, Tier
from game.queries import defence, people, upkeep, work

HANDS_PER_ORDER = 3
WORTH_REPAIRING, WORTH_TUNING = 0.4, 0.5


def mend(outlook: Outlook) -> Iterator[Command]:
    """The most useful first, and no more at once than can be got on with."""
    sim, urgency, school = outlook.sim, urgency_of_wares(outlook), school_of(outlook)
    orders = [task for task in sim.world.tasks.values() if isinstance(task, OrderTask)]
    busy = sum(bool(task.assignees or task.children) or not task.obstacle for task in orders)
    unordered = (each for each in sim.world.buildings.values() if each.built and not sim.tasks.has(each.id))
    wanting = (each for each in unordered if _wants_an_order(outlook, each))
    worths = {each.name: _worth_of_an_order(outlook, each, _use_of(outlook, urgency, school, each)) for each in wanting}
    wanted = sorted((-worth, name) for name, worth in worths.items() if worth)
    for _, name in wanted[: max(0, 1 + len(outlook.hands) // HANDS_PER_ORDER - busy)]:
        building = sim.layout.building_named[name]
        yield FileOrder(name, OrderKind.REPAIR if building.damaged else OrderKind.MAINTAIN, Priority.NORMAL.value)


def _wants_an_order(outlook: Outlook, building: Building) -> bool:
    """What is only nominal is tuned while someone works there."""
    tier = upkeep.tier_of(outlook.sim, building)
    if tier is Tier.DAMAGED:
        return True
    if not outlook.habits.tunes or not outlook.sim.kind_of(building).pool or tier is Tier.TUNED:
        return False
    post = work.post_at(outlook.sim, building.id)
    return tier is Tier.WORN or bool(post and post.assignees)


def _worth_of_an_order(outlook: Outlook, building: Building, use: float) -> float:
    tier = upkeep.tier_of(outlook.sim, building)
    if tier is Tier.DAMAGED:
        return 2 * use * (use >= WORTH_REPAIRING)
    return use * (use >= WORTH_TUNING) * (1 if tier is Tier.WORN else 0.4)


def _use_of(outlook: Outlook, urgency: Urgency, school: WorkTask | None, building: Building) -> float:
    sim, kind = outlook.sim, outlook.sim.kind_of(building)
    is_school = school is not None and school.building == building.id
    if is_school or kind.beacon or kind.store or any(building.kind in goal.built for goal in outlook.goals):
        return 1.5
    if kind.work:
        return max((urgency[ware] for ware in kind.work.outputs), default=0)
    if kind.beds:
        beds, sleepers = people.beds_and_sleepers(sim)
        return 1.2 * (beds <= sleepers)
    if kind.garrison:
        return 1.0 * bool(outlook.soldiers) * (outlook.habits.trains or not kind.garrison.trains)
    # A wall is worth keeping if it has a gate.
    gates = (each for each in sim.layout.systems.values() if building.kind in sim.kind_of(each).joins)
    return 0.8 * (any(gates) or bool(kind.fuel)) * (defence.next_raid(sim) is not None)
