"""Places the next building that is wished for and can be paid for, and gathers by hand what nothing makes."""

from collections.abc import Iterator

from game.bot import bridging, siting
from game.bot.outlook import Outlook
from game.bot.wishes import wishes
from game.commands.building import Demolish, GatherNearest
from game.commands.command import Command
from game.model.places import Building
from game.model.tasks import ClearTask
from game.queries import goods, land

HANDS_PER_SITE = 4


def plan(outlook: Outlook) -> Iterator[Command]:
    sim = outlook.sim
    yield from _by_hand(outlook)
    for building in list(sim.layout.workplaces.values()):
        if building.usable and siting.is_worked_out(sim, building) and _can_pay(outlook, building.kind):
            yield Demolish(building.name)
    if all(outlook.spare(ware) > -4 for ware in outlook.asked_for):
        yield from bridging.next_run(sim, outlook.to_bridge)
    sites = [each for each in sim.world.buildings.values() if not each.built and not sim.kind_of(each).dragged]
    if len(sites) > len(outlook.hands) // HANDS_PER_SITE:
        return
    tried = set()
    for kind, count in wishes(outlook):
        lacking = len(_with_work(outlook, kind)) < count
        if lacking and kind not in tried and not land.prohibition(sim, kind) and _can_pay(outlook, kind):
            tried.add(kind)
            if place := siting.best_site(sim, kind):
                yield place
                return


def _with_work(outlook: Outlook, kind: str) -> list[Building]:
    return [each for each in outlook.standing(kind) if not siting.is_worked_out(outlook.sim, each)]


def _can_pay(outlook: Outlook, kind: str) -> bool:
    """With what is spare, or soon will be. A workplace that makes its own materials can be gathered for by hand."""
    building = outlook.content.buildings[kind]

    def will_have(ware: str, count: int) -> bool:
        by_hand = any(each.ware == ware for each in outlook.content.gatherables.values())
        if outlook.spare(ware) >= count or (by_hand and building.work and ware in building.work.outputs):
            return True
        is_coming = goods.has_maker(outlook.sim, ware) or by_hand
        return (
            is_coming and outlook.spare(ware) >= -2 and (ware not in outlook.nightly_fuel or outlook.spare(ware) >= 0)
        )

    return all(will_have(ware, count) for ware, count in building.cost.items())


def _by_hand(outlook: Outlook) -> Iterator[Command]:
    """What is needed now, and that nothing makes."""
    sim = outlook.sim
    if any(isinstance(task, ClearTask) and not task.parent and not task.obstacle for task in sim.world.tasks.values()):
        return
    for ware in (kind.ware for kind in sim.content.gatherables.values()):
        makers = (each for kind in sim.content.makers[ware] for each in _with_work(outlook, kind))
        if outlook.spare(ware) < 0 and not any(each.usable for each in makers):
            yield GatherNearest(ware, siting.hub_of(sim), -outlook.spare(ware))
