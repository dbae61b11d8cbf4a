"""How much of everything there is, and how long it will last."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from game.content.definitions import Content
from game.model.actors import Pawn
from game.model.clock import NIGHT_TICKS, TICKS_PER_DAY, day_of, is_night, season_at, since_dawn
from game.model.places import Building, Pile
from game.model.tasks import OrderTask, WorkTask
from game.model.transfers import Transfer
from game.queries.wording import listed
from game.rules.colony import lights, meals
from game.rules.colony.workplaces import workplace_of
from game.rules.economy import needs
from game.rules.game import Game

# Fuel is not counted further ahead than this.
MOST_NIGHTS = 99
# So many of the first wares are worth watching whether or not anything makes them.
STAPLES = 3
FLATTENING = lights.FLATTENING
MAX_STOCK_TARGET = needs.MAX_STOCK_TARGET


def stored(game: Game) -> Counter[str]:
    counts: Counter[str] = Counter()
    for store in game.layout.stores.values():
        if store.built:
            counts.update(store.stock)
    return counts


def in_stock(game: Game, ware: str) -> int:
    """In stores, piles and workplaces' yards, or on the way there."""
    return game.goods.in_stock(ware)


def all_wares(game: Game) -> Counter[str]:
    """All that exists: stored, piled, carried, inside workplaces and fires, and delivered to sites and orders."""
    counts: Counter[str] = Counter()
    for building in game.world.buildings.values():
        counts.update(building.stock)
    for pile in game.world.piles.values():
        counts[pile.ware] += pile.count
    for transfer in game.world.transfers.values():
        if transfer.picked_up:
            counts[transfer.ware] += transfer.count
    for monster in game.world.monsters.values():
        counts.update(monster.loot)
    counts.update(pawn.dressing for pawn in game.world.pawns.values() if pawn.dressing)
    if game.world.sortie and game.world.sortie.has_stone:
        counts[game.content.colony.seal] += 1
    for task in game.world.tasks.values():
        counts.update(task.delivered if isinstance(task, OrderTask) else {})
        for cycle in task.cycles if isinstance(task, WorkTask) else ():
            counts.update(cycle.held)
    return counts


def trend(game: Game, ware: str) -> int:
    """The change in stock since the earliest sample of the last day."""
    samples = game.world.chronicle.samples
    if not samples:
        return 0
    first = bisect_left(samples, game.world.tick - TICKS_PER_DAY, hi=len(samples) - 1, key=lambda sample: sample.tick)
    return in_stock(game, ware) - samples[first].wares.get(ware, 0)


def has_maker(game: Game, ware: str) -> bool:
    return any(game.layout.of_kind[kind] for kind in game.content.makers[ware])


def missing_links(game: Game, kind: str) -> list[str]:
    """The kinds of workplace that the colony lacks to supply this kind, the first in the chain first."""
    chain, kinds = [kind], game.content.buildings
    for link in chain:
        inputs = work.recipes[0].inputs if (work := kinds[link].work) else {}
        makers = (game.content.makers[ware][:1] for ware in inputs if not has_maker(game, ware))
        chain += [maker for each in makers for maker in each if maker not in chain]
    return chain[:0:-1]


def worth_watching(game: Game) -> list[str]:
    """Besides food: the staples, and then whatever is made here. What a goal names comes first, then its inputs."""
    content = game.content
    wares = [ware for ware, kind in content.wares.items() if not kind.food]
    wanted = {ware for goal in game.world.scenario.goals for ware in (*goal.made, *goal.stock)}
    recipes = (recipe for kind in content.buildings.values() if kind.work for recipe in kind.work.recipes)
    inputs = {ware for recipe in recipes if not wanted.isdisjoint(recipe.outputs) for ware in recipe.inputs}
    made = (ware for ware in wares[STAPLES:] if has_maker(game, ware))
    return [*wares[:STAPLES], *sorted(made, key=lambda ware: (ware not in wanted, ware not in inputs))]


def is_gathered(game: Game, ware: str) -> bool:
    """Some workplace here makes it with no inputs."""
    works = (game.content.buildings[kind].work for kind in game.content.makers[ware] if game.layout.of_kind[kind])
    return any(ware in recipe.outputs and not recipe.inputs for work in works if work for recipe in work.recipes)


class Target(NamedTuple):
    count_wanted: int
    is_default: bool


def target_for(game: Game, ware: str) -> Target:
    return Target(needs.stock_target(game, ware), ware not in game.world.stock_targets)


def food_in_stock(game: Game) -> int:
    return meals.food_in_stock(game)


def food_per_day(game: Game) -> float:
    return meals.food_per_day(game)


def food_made_yesterday(game: Game) -> int:
    return _food_made_on(game, day_of(game.world.tick) - 1)


def _food_made_on(game: Game, day: int) -> int:
    made = game.world.chronicle.output.get(day, {})
    return sum(output.made for ware, output in made.items() if ware in game.content.foods)


def food_made_in_words(game: Game) -> str:
    """To follow what the colony eats in a day."""
    yesterday, today = food_made_yesterday(game), _food_made_on(game, day_of(game.world.tick))
    return f" Workplaces made {yesterday} yesterday{f', and {today} today' * bool(today)}." * bool(yesterday)


def food_worth(content: Content, kinds: Collection[str]) -> dict[str, float]:
    """Of a unit of each ware that is food, or that those workplaces can turn into it. Fuel is no ingredient."""
    worth = dict.fromkeys(content.foods, 1.0)
    for ware in (chain := list(worth)):
        works = (content.buildings[kind].work for kind in content.makers[ware] if kind in kinds)
        for recipe in (each for work in works if work for each in work.recipes if ware in each.outputs):
            if ingredient := next((each for each in recipe.inputs if each not in (*content.fuels, *worth)), None):
                worth[ingredient] = worth[ware] * recipe.outputs[ware] / recipe.inputs[ingredient]
                chain.append(ingredient)
    return worth


def food_to_be_made(game: Game) -> dict[str, int]:
    """What each ingredient in stock would come to, at the kinds of workplace that the colony has."""
    worth = food_worth(game.content, [kind for kind, built in game.layout.of_kind.items() if built])
    raw = {ware: int(worth[ware] * in_stock(game, ware)) for ware in worth if ware not in game.content.foods}
    return {ware: count for ware, count in raw.items() if count}


def food_to_be_made_in_words(game: Game) -> str:
    raw = food_to_be_made(game)
    return (
        f" Your {listed(game.content.wares[ware].many for ware in raw)} would make {sum(raw.values())} more."
        if raw
        else ""
    )


def days_of_food(game: Game) -> float:
    return food_in_stock(game) / max(food_per_day(game), 0.01)


def beacon_of(game: Game) -> Building | None:
    return next((beacon for beacon in game.layout.beacons.values() if beacon.built), None)


def share_of_tonight_held(game: Game, light: Building) -> float:
    """How much of what it has yet to burn by dawn is in the fire."""
    due = light.fire.due if light.fire else 0
    return min(1, needs.fuel_held(game, light) / due) if due else float(bool(light.stock))


def nights_of_fuel(game: Game, beacon: Building) -> float:
    """If all that it can burn went to the beacon, with winter's longer appetite allowed for. Tonight counts as one."""
    world, fuel = game.world, needs.fuel_held(game, beacon)
    for ware, ticks in game.kind_of(beacon).fuel.items():
        carried = (load for load in world.transfers.values() if load.picked_up and load.bound_for_stock == beacon.id)
        fuel += (
            needs.FUEL_SCALE * ticks * (in_stock(game, ware) + sum(load.count for load in carried if load.ware == ware))
        )
    for night in range(MOST_NIGHTS):
        ticks = NIGHT_TICKS if night else min(NIGHT_TICKS, TICKS_PER_DAY - since_dawn(world.tick))
        due = ticks * lights.burn_rate(game, season_at(world.tick + night * TICKS_PER_DAY, world.scenario))
        if fuel < due:
            return night + fuel / due
        fuel -= due
    return MOST_NIGHTS


def nights_left(game: Game, beacon: Building) -> float:
    """For a gauge, which has to fall as the night is burnt."""
    nights, to_come = nights_of_fuel(game, beacon), min(1, (TICKS_PER_DAY - since_dawn(game.world.tick)) / NIGHT_TICKS)
    return nights if nights >= MOST_NIGHTS else min(nights, 1) * to_come + max(nights - 1, 0)


def fuel_used_by(game: Game, post: WorkTask) -> str | None:
    inputs = (ware for recipe in workplace_of(game, post).recipes for ware in recipe.inputs)
    return next((game.content.wares[ware].many for ware in inputs if ware in game.content.fuels), None)


def first_fuel(game: Game, light: Building) -> str:
    fuels = game.kind_of(light).fuel
    prefers = light.fire.prefers if light.fire else None
    return prefers if prefers and prefers in fuels else max(fuels, key=fuels.__getitem__)


def held_by_fires(game: Game, ware: str) -> int:
    """With what is being carried to them. None of it counts as stock."""
    lights, loads = game.layout.lights, game.world.transfers.values()
    carried = sum(load.count for load in loads if load.picked_up and load.ware == ware and load.destination in lights)
    return carried + sum(each.stock.get(ware, 0) for each in lights.values() if each.usable and not each.paused)


def light_radius(game: Game, building: Building) -> int:
    """By day a beacon with an ember left is shown alight, whether or not tonight's fuel has come."""
    if building.id in game.layout.beacons and building.built and not is_night(game.world.tick) and game.world.embers:
        return lights.reach_of(game, building)
    return lights.light_radius(game, building)


def reach_of(game: Game, light: Building) -> int:
    """How far it would shine if it were lit, and whole."""
    return lights.reach_of(game, light) or game.kind_of(light).light_radius


def load_of(game: Game, pawn: Pawn) -> Transfer | None:
    return game.transfers.load_of(pawn)


def has_store_in_reach(game: Game, pile: Pile) -> bool:
    return game.economy.nearest_store(pile.id) is not None


def purposes(content: Content, ware: str) -> list[str]:
    kinds, works = content.buildings.values(), [kind.work for kind in content.buildings.values() if kind.work]
    made = (each for work in works for recipe in work.recipes if ware in recipe.inputs for each in recipe.outputs)
    served = {
        "eating": content.wares[ware].food,
        "building": any(ware in kind.cost for kind in kinds),
        "burning": ware in content.fuels,
        **{content.wares[each].many: True for each in made},
        "healing": any(ware in kind.heals for kind in kinds),
        "overhauls": ware in content.overhaul_wares,
        "arming soldiers": ware == content.colony.arms,
        "sealing barrows": ware == content.colony.seal,
    }
    return [purpose for purpose, serves in served.items() if serves]
