"""Battering, stealing, drinking a fire, and getting away."""

from game.content.grid import Cell, steps_apart
from game.model import events
from game.model.actors import Monster
from game.model.fights import Aim, Intent
from game.model.places import Building, Stock
from game.rules.colony.lights import drain
from game.rules.game import Game
from game.rules.upkeep.damage import strike


def is_at(game: Game, cell: Cell, intent: Intent) -> bool:
    """Whether the intent is mischief that can be done from the cell."""
    if intent.aim in (Aim.BATTER, Aim.STEAL, Aim.DRINK) and intent.target:
        return steps_apart(game.world.buildings[intent.target].area.nearest_to(cell), cell) <= 1
    return intent.aim is Aim.FLEE and intent.cell is not None and steps_apart(cell, intent.cell) <= 1


def is_possible(game: Game, intent: Intent) -> bool:
    """Another monster may have got there first."""
    building = game.world.buildings.get(intent.target or 0)
    if intent.aim is Aim.STEAL:
        return building is not None and bool(plunder(game, building, 1))
    if intent.aim is Aim.DRINK:
        return building is not None and building.fire is not None and building.fire.lit
    return intent.aim is not Aim.BATTER or (building is not None and building.usable)


def plunder(game: Game, store: Building, most: int) -> Stock:
    """A sack of whatever the store has most of."""
    free = {ware: game.goods.free(store.id, ware) for ware in sorted(store.stock) if store.built}
    ware = max(free, key=free.__getitem__, default=None)
    return {ware: min(free[ware], most)} if ware and free[ware] else {}


def do_mischief(game: Game, monster: Monster, intent: Intent) -> None:
    world, kind = game.world, game.content.monsters[monster.kind]
    monster.at_large = True
    if intent.target is None:
        get_away(game, monster, for_good=monster.raider)
        return
    building = world.buildings[intent.target]
    if intent.aim is Aim.BATTER:
        strike(game, monster, building, kind.wrecks or 1)
    elif intent.aim is Aim.STEAL:
        monster.loot = plunder(game, building, kind.steals)
        for ware, count in monster.loot.items():
            game.goods.store(building, ware, -count)
        game.events.append(events.Stole(world.tick, monster.name, building.name, dict(monster.loot)))
    else:
        drain(game, building, kind.drinks)
        game.events.append(
            events.Drank(world.tick, monster.name, building.name, monster.cell, building.area.nearest_to(monster.cell))
        )


def get_away(game: Game, monster: Monster, *, for_good: bool) -> None:
    """Whatever it carries is lost."""
    if monster.loot:
        game.events.append(events.GotAway(game.world.tick, monster.name, monster.loot))
        if game.world.encounter:
            game.world.encounter.loot_lost = True
    monster.loot, monster.at_large = {}, False
    if for_good:
        game.layout.remove_actor(monster)
