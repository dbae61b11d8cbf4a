"""Which work orders a building accepts, what they take, and filing them."""

from game.content.dials import FULL_WEAR, as_wear
from game.model.actors import PLAIN_SKILL
from game.model.clock import WORK_TICKS_PER_DAY
from game.model.places import Building, Stock
from game.model.tasks import AnyTask, OrderTask, Priority
from game.model.upkeep import OrderKind, Tier
from game.rules.game import Game
from game.rules.upkeep.condition import is_system, tier_of


def order_on(game: Game, building: Building) -> OrderTask | None:
    return next((task for task in game.tasks.on(building.id) if isinstance(task, OrderTask)), None)


def kind_wanted(game: Game, building: Building) -> OrderKind | None:
    if building.damaged:
        return OrderKind.REPAIR
    tunable = building.built and is_system(game, building) and tier_of(game, building) is not Tier.TUNED
    return OrderKind.MAINTAIN if tunable else None


def has_carpenter(game: Game) -> bool:
    return any(each.usable for kind in game.content.carpenters for each in game.layout.of_kind[kind].values())


def lacks_carpenter(game: Game, task: AnyTask) -> bool:
    return isinstance(task, OrderTask) and task.work is OrderKind.OVERHAUL and not has_carpenter(game)


def objection(game: Game, building: Building, kind: OrderKind | None) -> str | None:
    """Why the building would not accept the order, if it would not."""
    name, wanted = building.name, kind_wanted(game, building)
    if not building.built:
        return f"{name} is not finished."
    if game.tasks.is_condemned(building.id):
        return f"{name} is marked for demolition."
    if not is_system(game, building) and kind in (OrderKind.MAINTAIN, OrderKind.OVERHAUL):
        return f"{name} does not wear, so it can only be repaired when it breaks."
    if not building.damaged and (kind in (OrderKind.REPAIR, OrderKind.OVERHAUL) or not is_system(game, building)):
        return f"{name} is not broken."
    if wanted is None:
        return f"{name} is already tuned."
    if kind is OrderKind.MAINTAIN and building.damaged:
        return f"{name} is broken, and must be repaired before it can be tuned."
    if kind is OrderKind.OVERHAUL and not has_carpenter(game):
        return "An overhaul needs a carpenter that is finished and unbroken."
    return None


def cost_of(game: Game, building: Building, kind: OrderKind) -> Stock:
    """A patch takes only what can be had without the workshop that is broken, so that no repair waits on itself."""
    if kind is OrderKind.MAINTAIN:
        return {}
    dials, full = game.world.dials, game.kind_of(building).cost
    plain = {ware: count for ware, count in full.items() if game.content.wares[ware].patches}
    cost = {ware: count * dials.repair_cost_percent // 100 for ware, count in plain.items()}
    if plain and dials.repair_cost_percent and not any(cost.values()):
        cost[max(plain, key=plain.__getitem__)] = 1
    if kind is OrderKind.OVERHAUL:
        cost = {
            ware: max(count * dials.overhaul_cost_percent // 100, cost.get(ware, 0)) for ware, count in full.items()
        }
        for ware, count in game.content.overhaul_wares.items():
            cost[ware] = cost.get(ware, 0) + count
    return {ware: count for ware, count in cost.items() if count}


def effort_of(game: Game, building: Building, kind: OrderKind) -> int:
    dials = game.world.dials
    if kind is OrderKind.MAINTAIN:
        return PLAIN_SKILL * (dials.tuning_minutes + dials.tuning_minutes_per_wear * building.wear // FULL_WEAR)
    percent = dials.repair_work_percent if kind is OrderKind.REPAIR else dials.overhaul_work_percent
    return PLAIN_SKILL * max(1, round(game.kind_of(building).build_days * WORK_TICKS_PER_DAY * percent / 100))


def wear_after(game: Game, building: Building, kind: OrderKind) -> int:
    dials = game.world.dials
    if not is_system(game, building):
        return building.wear
    return as_wear({OrderKind.REPAIR: dials.repaired_wear, OrderKind.OVERHAUL: dials.overhauled_wear}.get(kind, 0))


def file_order(game: Game, building: Building, kind: OrderKind, priority: int | None = None) -> None:
    """Filing again changes the one order that there is, and keeps its priority unless one is given."""
    building.declined = False
    if order := order_on(game, building):
        if priority is not None:
            game.tasks.set_priority(order.id, priority)
        if order.work is not kind:
            game.world.closing.pop(building.id, None)
            game.tasks.restart_order(order, kind)
        return
    usual = Priority.LOW if kind is OrderKind.MAINTAIN else Priority.NORMAL
    order = OrderTask(target=building.name, building=building.id, work=kind, effort={building.id: 0})
    order.priority = usual.value if priority is None else priority
    game.tasks.add(order)


def reconsider_overhauls(game: Game, changed: Building) -> None:
    """A carpenter was finished, broken, mended or removed."""
    if changed.kind in game.content.carpenters:
        game.tasks.reconsider_kind(OrderTask)
