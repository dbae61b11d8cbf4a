"""Orders repairs and tuning."""

from collections.abc import Iterator

from game.bot.outlook import Outlook
from game.commands.command import Command
from game.commands.upkeep import FileOrder
from game.model.places import Building
from game.model.tasks import OrderTask, Priority
from game.model.upkeep import OrderKind, Tier
from game.queries import defence, people, upkeep, work

HANDS_PER_ORDER = 3
WORTH_REPAIRING, WORTH_TUNING = 0.4, 0.5


def mend(outlook: Outlook) -> Iterator[Command]:
    """The most useful first, and no more at once than can be got on with."""
    sim = outlook.sim
    orders = [task for task in sim.world.tasks.values() if isinstance(task, OrderTask)]
    busy = sum(bool(task.assignees or task.children) or not task.obstacle for task in orders)
    unordered = (each for each in sim.world.buildings.values() if each.built and not sim.tasks.has(each.id))
    wanted = sorted((-worth, each.name) for each in unordered if (worth := _worth_of_an_order(outlook, each)))
    for _, name in wanted[: max(0, 1 + len(outlook.hands) // HANDS_PER_ORDER - busy)]:
        building = sim.layout.building_named[name]
        yield FileOrder(name, OrderKind.REPAIR if building.damaged else OrderKind.MAINTAIN, Priority.NORMAL.value)


def _worth_of_an_order(outlook: Outlook, building: Building) -> float:
    tier, kind = upkeep.tier_of(outlook.sim, building), outlook.sim.kind_of(building)
    if tier is Tier.DAMAGED:
        use = _use_of(outlook, building)
        return 2 * use * (use >= WORTH_REPAIRING)
    if not outlook.habits.tunes or not kind.pool or tier is Tier.TUNED:
        return 0
    post = work.post_at(outlook.sim, building.id)
    if tier is Tier.NOMINAL and not (post and post.assignees):
        return 0
    use = _use_of(outlook, building)
    return use * (use >= WORTH_TUNING) * (1 if tier is Tier.WORN else 0.4)


def _use_of(outlook: Outlook, building: Building) -> float:
    sim, kind = outlook.sim, outlook.sim.kind_of(building)
    is_school = outlook.school is not None and outlook.school.building == building.id
    if is_school or kind.beacon or kind.store or any(building.kind in goal.built for goal in outlook.goals):
        return 1.5
    if kind.work:
        return max((outlook.urgency[ware] for ware in kind.work.outputs), default=0)
    if kind.beds:
        beds, sleepers = people.beds_and_sleepers(sim)
        return 1.2 * (beds <= sleepers)
    if kind.garrison:
        return 1.0 * bool(outlook.soldiers) * (outlook.habits.trains or not kind.garrison.trains)
    # A wall is worth keeping if it has a gate.
    gates = (each for each in sim.layout.systems.values() if building.kind in sim.kind_of(each).joins)
    return 0.8 * (any(gates) or bool(kind.fuel)) * (defence.next_raid(sim) is not None)
