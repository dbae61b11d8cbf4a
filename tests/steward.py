"""Plays the valley by a fixed building plan, and by taking what the alerts offer."""

from dataclasses import replace
from enum import IntEnum
from functools import cache

import msgspec

from game.bot.fighter import fight_to_the_end
from game.commands.building import GatherNearest, Place
from game.commands.colony import Pause, SetStockTarget, Welcome
from game.commands.defence import Discharge, Enlist, Learn, Seal
from game.commands.labour import Pin, SendPawn, SetPriority, SetSlots
from game.commands.upkeep import FileOrder, KeepTuned
from game.content.loading import load_content
from game.content.paths import find_map
from game.content.tiled import load_map
from game.model.clock import TICKS_PER_DAY, day_of, since_dawn
from game.model.world import World
from game.queries import defence, goods, remedies
from game.queries.alerts import alerts
from tests.scenes import Scene, amended

PLAN = {
    1: [("woodcutter", (50, 21)), ("forager", (28, 25)), ("house", (42, 16))],
    2: [("sawmill", (44, 24)), ("fisher", (24, 23))],
    3: [("quarry", (46, 13)), ("mine", (13, 15)), ("woodcutter", (51, 16))],
    4: [("farm", (31, 29)), ("house", (26, 17))],
    5: [("forester", (47, 28)), ("mill", (32, 24)), ("training_yard", (40, 26))],
    6: [("bakery", (35, 25)), ("kiln", (47, 17))],
    7: [("deep_mine", (9, 15)), ("house", (15, 23))],
    8: [("smelter", (16, 17))],
    9: [("infirmary", (34, 14)), ("tower", (41, 20))],
    10: [("smithy", (12, 19))],
    12: [("ember_mine", (5, 16)), ("house", (44, 19))],
}
# From each day, so many soldiers.
ARMY = {4: 1, 6: 2, 12: 3, 14: 4, 17: 6}
FOOD_MAKERS = ("forager", "fisher", "farm", "mill", "bakery")
DAYS_OF_FOOD = 3
LOOK_EVERY_TICKS = 240
Care = IntEnum("Care", "NONE REPAIR TUNE_WHAT_IS_WORN KEEP_WORKPLACES_TUNED")


@cache
def valley():
    return load_map(find_map("valley"), load_content())


def valley_with(seed=0, **changes):
    return Scene.from_map(replace(valley(), scenario=amended(valley().scenario, **changes)), load_content(), seed)


def play(scene, until_tick, care=Care.TUNE_WHAT_IS_WORN):
    world = scene.world
    while world.tick < until_tick and scene.clock_runs:
        if world.tick % TICKS_PER_DAY == 0:
            _build(scene)
        if world.tick % LOOK_EVERY_TICKS == 60:
            _feed(scene)
            _defend(scene)
            _hurry_the_miners(scene)
        if world.applicants:
            scene.do(Welcome(0))
        for alert in alerts(scene) if world.tick % LOOK_EVERY_TICKS == 0 else ():
            if isinstance(remedy := alert.remedy, remedies.OpenSlot):
                scene.apply(SetSlots(remedy.task, world.tasks[remedy.task].open_slots + 1))
            elif isinstance(remedy, remedies.RaiseTarget):
                scene.apply(SetStockTarget(remedy.ware, remedy.count))
            elif isinstance(remedy, remedies.GatherByHand):
                scene.apply(GatherNearest(remedy.ware, remedy.near, remedy.count))
            elif isinstance(remedy, remedies.Mend):
                least = Care.REPAIR if scene.building(remedy.buildings[0]).damaged else Care.TUNE_WHAT_IS_WORN
                scene.do(*(FileOrder(name, priority=remedy.priority) for name in remedy.buildings if care >= least))
        if care is Care.KEEP_WORKPLACES_TUNED and world.tick % TICKS_PER_DAY == 0:
            scene.do(*(KeepTuned(each.name) for each in scene.layout.workplaces.values()))
        scene.step()
        fight_to_the_end(scene)


def _build(scene):
    """What is still locked on its day is tried again each dawn."""
    for kind, at in (each for day, due in PLAN.items() if day <= day_of(scene.world.tick) for each in due):
        if not scene.check(Place(kind, at)):
            scene.do(Place(kind, at))


def _feed(scene):
    """While food is short it comes before other work and before lessons, since newcomers need some to spare."""
    short = goods.days_of_food(scene) < DAYS_OF_FOOD
    for building in (each for each in scene.world.buildings.values() if each.usable):
        if building.kind in FOOD_MAKERS:
            scene.apply(SetPriority(scene.post(building.name).id, 80 if short else 50))
        elif building.kind == "training_yard":
            scene.apply(Pause(building.name, goods.days_of_food(scene) < 1))


def _hurry_the_miners(scene):
    """If three weeks have made no master, the best miner is kept at it, even if that means one soldier fewer."""
    best = max(scene.world.pawns.values(), key=lambda pawn: pawn.experience.get("miner", 0))
    if day_of(scene.world.tick) > 21 and best.ranks.get("miner", 0) < 2 and not best.pinned:
        for command in (Discharge(best.name), SetStockTarget("ore", 999), SendPawn(best.name, "Mine 1")):
            scene.apply(command)
    elif best.pinned and best.ranks.get("miner", 0) == 2:
        scene.apply(Pin(best.name, False))


def _defend(scene):
    """Enlists those with no rank, and marches on the first barrow that it can on a morning with no raid to come."""
    world, pawns = scene.world, list(scene.world.pawns.values())
    for ability in defence.ability_choice(scene)[:1]:
        scene.do(Learn(ability))
    army = sum(bool(pawn.weapon or pawn.enlisting) for pawn in pawns)
    recruits = sorted(
        (pawn for pawn in pawns if not pawn.fights and not pawn.enlisting),
        key=lambda pawn: sum(pawn.experience.values()),
    )
    if recruits and army < max((count for day, count in ARMY.items() if day <= day_of(world.tick)), default=0):
        scene.apply(Enlist(recruits[0].name, ("spear", "bow")[army % 2]))
    for yard in (each for each in scene.layout.of_kind["training_yard"].values() if each.built):
        scene.apply(SetSlots(yard.name, 4))
    force = defence.field_force(scene)
    if (
        since_dawn(world.tick) < 400
        and len(force) > 2
        and not any(defence.needs_treatment(scene, each) for each in force)
    ):
        for barrow in world.barrows.values():
            scene.apply(Seal(barrow.name))


@cache
def _saved(tick):
    scene = Scene.from_map(valley(), load_content())
    play(scene, tick)
    return msgspec.msgpack.encode(scene.world)


def stewarded_valley(tick):
    return Scene(msgspec.msgpack.decode(_saved(tick), type=World), load_content())
