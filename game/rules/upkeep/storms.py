"""Storms keep a calendar, are announced at dawn, and land their gusts on the pools."""

from game.content.definitions import Pool
from game.content.dials import as_wear
from game.model import events
from game.model.clock import TICKS_PER_HOUR, day_of, since_dawn
from game.model.places import Building
from game.model.upkeep import Storm, Tier
from game.rules.game import Game
from game.rules.upkeep.condition import members, tier_of
from game.rules.upkeep.damage import break_down
from game.rules.upkeep.wear import set_wear


def is_storm_day(game: Game, day: int) -> bool:
    dials = game.world.dials
    since_first = day - dials.first_storm_day
    return game.world.scenario.storms and since_first >= 0 and since_first % dials.storm_every_days == 0


def announce_storm(game: Game, warning_ticks: int) -> None:
    world = game.world
    begins = world.tick + warning_ticks
    world.storm = Storm(begins=begins, ends=begins + world.dials.storm_hours * TICKS_PER_HOUR)
    game.events.append(events.StormAnnounced(world.tick, begins))


def run_weather(game: Game) -> None:
    world = game.world
    if not world.storm and not since_dawn(world.tick) and is_storm_day(game, day_of(world.tick)):
        announce_storm(game, world.dials.storm_warning_hours * TICKS_PER_HOUR)
    storm = world.storm
    if storm is None or world.tick < storm.begins:
        return
    if not storm.raging:
        _break(game, storm)
    while storm.gusts and storm.gusts[-1][0] <= world.tick:
        _gust(game, storm.gusts.pop()[1])
    if storm.lightning and storm.lightning[0] <= world.tick:
        _lightning(game, storm.lightning[1])
        storm.lightning = None
    if world.tick + 1 >= storm.ends:
        world.storm = None
        game.events.append(events.StormEnded(world.tick))


def gusts_for(game: Game, pool: Pool) -> int:
    return -(-len(members(game, pool)) * game.world.dials.storm_gust_percent // 100)


def _break(game: Game, storm: Storm) -> None:
    """A storm that can do no harm rolls no dice, so that the rest of the game goes as it would without it."""
    dials, dice, length = game.world.dials, game.world.dice, storm.ends - storm.begins
    storm.raging = True
    game.events.append(events.StormBegan(game.world.tick))
    for pool in Pool if dials.storm_wear else ():
        storm.gusts += [(storm.begins + dice.below(length), pool) for _ in range(gusts_for(game, pool))]
    storm.gusts.sort(reverse=True)
    exposed = [each.id for each in game.world.buildings.values() if _draws_lightning(game, each)]
    if dials.lightning_percent and exposed and dice.chance(dials.lightning_percent):
        storm.lightning = storm.begins + dice.below(length), dice.pick(exposed)


def _gust(game: Game, pool: Pool) -> None:
    if standing := [each for each in members(game, pool) if not each.damaged]:
        building = game.world.dice.pick(standing)
        game.events.append(events.Buffeted(game.world.tick, building.name, building.area))
        set_wear(game, building, building.wear + as_wear(game.world.dials.storm_wear))


def _draws_lightning(game: Game, building: Building) -> bool:
    """Tuning is what the warning is for. The hall and the beacon are spared, as no roll may lose the game."""
    roofed = building.usable and building.entrance is not None and not game.kind_of(building).permanent
    return roofed and tier_of(game, building) is not Tier.TUNED


def _lightning(game: Game, target: int) -> None:
    if (building := game.world.buildings.get(target)) and _draws_lightning(game, building):
        game.events.append(events.LightningStruck(game.world.tick, building.name, building.area))
        break_down(game, building)
