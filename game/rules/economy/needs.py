"""What finished buildings ask for. They only state it: the economy finds it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from game.content.definitions import Place, Recipe, Workplace
from game.model.places import Building
from game.model.tasks import LOAD_UNITS, Priority
from game.rules.labour.task_index import Filed

if TYPE_CHECKING:
    from game.rules.game import Game

# A fire counts its fuel in hundredths of a tick.
FUEL_SCALE = 100
MAX_STOCK_TARGET = 9999
VILLAGE = 60
LEAST_OUTPUT_ROOM = 3 * LOAD_UNITS


class Need(NamedTuple):
    count_wanted: int
    least: int
    priority: int


def needs_of(game: Game, building: Building) -> dict[str, Need]:
    kind = game.kind_of(building)
    if building.paused or building.damaged or game.tasks.is_condemned(building.id):
        return {}
    if kind.garrison:
        return _rations(game, building) if kind.garrison.trains else {}
    return _inputs(game, building, kind.work) if kind.work else _fuel(game, building)


def stock_target(game: Game, ware: str) -> int:
    """In a colony larger than a village, the fixed part of the default grows in proportion too."""
    kind, people = game.content.wares[ware], len(game.world.pawns)
    default = kind.target * max(people, VILLAGE) // VILLAGE + kind.target_per_head * people
    return game.world.stock_targets.get(ware, min(max(default, _wanted_by_goals(game, ware)), MAX_STOCK_TARGET))


def _wanted_by_goals(game: Game, ware: str) -> int:
    """No default stops work that a goal is waiting for."""
    world, most = game.world, 0
    for index, goal in enumerate(world.scenario.goals):
        if goal.reach and index not in world.goals_met:
            most = max(most, _to_bridge_the_map(game, ware))
        if (ware in goal.made or ware in goal.stock) and index not in world.goals_met:
            if (lacking := goal.made.get(ware, 0) - world.chronicle.made.get(ware, 0)) > 0:
                most = max(most, game.goods.in_stock(ware) + lacking + LOAD_UNITS)
            # Work restarts a load below the target, and the stock must not sag while the goal's other parts are met.
            most = max(most, goal.stock.get(ware, -LOAD_UNITS) + LOAD_UNITS)
    return most


def _to_bridge_the_map(game: Game, ware: str) -> int:
    """Finding the real way would take a search."""
    bridges = (kind for kind in game.content.buildings.values() if kind.place is Place.WATER)
    return max((kind.cost.get(ware, 0) for kind in bridges), default=0) * min(game.routes.terrain.shape)


def restart_level(target: int) -> int:
    """Far enough below the target that nobody walks to work for a single unit."""
    return target - max(1, min(LOAD_UNITS, target // 4))


def is_wanted(game: Game, work: Workplace, recipe: Recipe) -> bool:
    """A recipe with no outputs, such as sowing, is wanted while anything that its workplace makes is."""
    outputs = recipe.outputs or work.outputs
    return not outputs or any(ware not in game.world.plentiful for ware in outputs)


def output_room(work: Workplace, ware: str) -> int:
    return max(LEAST_OUTPUT_ROOM, (work.posts + 1) * max(recipe.outputs.get(ware, 0) for recipe in work.recipes))


def has_room_for_a_cycle(work: Workplace, ware: str, held: int) -> bool:
    return held + max(recipe.outputs.get(ware, 0) for recipe in work.recipes) <= output_room(work, ware)


def fuel_held(game: Game, light: Building) -> int:
    assert light.fire is not None
    burns = game.kind_of(light).fuel
    return light.fire.flame + FUEL_SCALE * sum(ticks * light.stock.get(ware, 0) for ware, ticks in burns.items())


def _inputs(game: Game, building: Building, work: Workplace) -> dict[str, Need]:
    """Enough for the next cycle is fetched in any amount. Beyond that, only a full load is."""
    needs = {}
    for recipe in work.recipes:
        for ware, count in recipe.inputs.items() if recipe.inputs and is_wanted(game, work, recipe) else ():
            lacking = count - game.goods.free(building.id, ware) - game.transfers.incoming(building.id, ware)
            if lacking >= 0:
                least = min(lacking or LOAD_UNITS, LOAD_UNITS)
                needs[ware] = Need(LOAD_UNITS, least, game.tasks.work_at(building.id).priority)
    return needs


def _rations(game: Game, yard: Building) -> dict[str, Need]:
    """A load of whichever food there is most of, once there is too little for the next lesson."""
    foods, region = game.content.foods, game.routes.pawns.region(game.layout.door(yard))
    held = sum(game.goods.free(yard.id, ware) + game.transfers.incoming(yard.id, ware) for ware in foods)
    if held >= game.world.dials.lesson_food:
        return {}
    ware = max(foods, key=lambda ware: game.supplies.free_in(region, ware))
    return {ware: Need(LOAD_UNITS, 1, game.tasks.on((Filed.WORK, yard.id))[0].priority)}


def fuel_lacking(game: Game, light: Building) -> int:
    """For the coming dawn, with what is on its way counted. Negative when there is some to spare."""
    assert light.fire is not None
    burns = game.kind_of(light).fuel
    coming = FUEL_SCALE * sum(ticks * game.transfers.incoming(light.id, ware) for ware, ticks in burns.items())
    return light.fire.due - fuel_held(game, light) - coming


def _fuel(game: Game, light: Building) -> dict[str, Need]:
    """All that it lacks tonight, so that no workshop gets it, and then its reserve. Of the fuel it likes best."""
    kind, fire, lacking = game.kind_of(light), light.fire, fuel_lacking(game, light)
    assert fire is not None
    priority = Priority.CRITICAL if kind.beacon else Priority.HIGH
    priority = priority if fire.urgent and lacking > 0 else Priority.NORMAL
    lacking += fire.reserve if lacking <= 0 else 0
    if lacking <= 0:
        return {}
    region = game.routes.pawns.region(game.layout.door(light))
    fuels = sorted(kind.fuel, key=lambda ware: -kind.fuel[ware])
    wanted = sorted(fuels, key=lambda ware: ware != fire.prefers)
    ware = next((each for each in wanted if game.supplies.free_in(region, each)), fuels[-1])
    return {ware: Need(-(-lacking // (FUEL_SCALE * kind.fuel[ware])), 1, priority.value)}
