"""Fires burn fuel by night, and the beacon's embers count what the dark has cost."""

from game.content.grid import Cell
from game.content.seasons import Season
from game.model import events
from game.model.clock import (
    FUEL_CALL,
    NIGHT_TICKS,
    NIGHTFALL,
    TICKS_PER_DAY,
    TICKS_PER_HOUR,
    is_night,
    next_dawn,
    night_is_ending,
    season_at,
    since_dawn,
)
from game.model.places import Building, Fire
from game.model.world import Outcome
from game.rules.economy.needs import FUEL_SCALE, fuel_held
from game.rules.game import Game
from game.rules.upkeep.condition import efficiency, in_steps

# The ground is seen at a slant, so a pool of light is wider than it is tall.
FLATTENING = 0.8


def burn_rate(game: Game, season: Season) -> int:
    """Fuel for one tick."""
    percent = game.world.dials.winter_fuel_percent if season is Season.WINTER else 100
    return max(1, FUEL_SCALE * percent * game.relics.fuel_percent // 10_000)


def reach_of(game: Game, building: Building, scale: float | None = None) -> int:
    """How far it shines when it does, at its own efficiency or another. Windows and lanterns are only on or off."""
    radius, scale = game.kind_of(building).light_radius, efficiency(game, building) if scale is None else scale
    return (
        in_steps(radius + game.relics.extra_rings, scale) if building.id in game.layout.lights else radius * bool(scale)
    )


def light_radius(game: Game, building: Building) -> int:
    """Windows and lanterns cost nothing; a fire shines only while it is fed."""
    shines = building.built and (building.fire is None or building.fire.lit) and game.kind_of(building).light_radius
    return reach_of(game, building) if shines else 0


def in_firelight(game: Game, cell: Cell) -> bool:
    for light in game.layout.lights.values():
        (x, y), radius = light.area.centre, light_radius(game, light)
        if (cell[0] - x) ** 2 + ((cell[1] - y) / FLATTENING) ** 2 < radius**2:
            return True
    return False


def tend_fires(game: Game) -> None:
    world, tick = game.world, game.world.tick
    rate, night, urgent = burn_rate(game, world.season), is_night(tick), since_dawn(tick) >= FUEL_CALL
    due = rate * min(NIGHT_TICKS, next_dawn(tick + 1) - tick - 1)
    reserve = NIGHT_TICKS * burn_rate(game, season_at(tick + 1 + TICKS_PER_DAY, world.scenario))
    for light in game.layout.lights.values():
        if fire := light.fire:
            before = fire.due - fire.flame, fire.reserve, fire.urgent
            halted = light.paused or light.damaged
            fire.lit = not halted and (_burn(game, light, fire, rate) if night else fuel_held(game, light) >= rate)
            fire.due, fire.urgent = due, urgent and not night_is_ending(tick)
            fire.reserve = reserve * game.kind_of(light).beacon
            if not halted and before != (fire.due - fire.flame, fire.reserve, fire.urgent):
                game.economy.reconsider(game.kind_of(light).fuel, [light.id])
    if night:
        _count_embers(game)


def drain(game: Game, light: Building, minutes: int) -> None:
    """So much of its fuel at one gulp, or all that there is."""
    assert light.fire is not None
    if not _burn(game, light, light.fire, FUEL_SCALE * minutes):
        light.fire.flame, light.fire.lit = 0, False
    game.economy.reconsider(game.kind_of(light).fuel, [light.id])


def _burn(game: Game, light: Building, fire: Fire, rate: int) -> bool:
    for ware, ticks in game.kind_of(light).fuel.items():
        while fire.flame < rate and game.goods.free(light.id, ware):
            game.goods.store(light, ware, -1)
            fire.flame += FUEL_SCALE * ticks
            game.events.append(events.Burnt(game.world.tick, light.name, ware))
    if lit := fire.flame >= rate:
        fire.flame -= rate
    return lit


def _count_embers(game: Game) -> None:
    world, dials = game.world, game.world.dials
    if since_dawn(world.tick) == NIGHTFALL:
        world.dark_ticks = 0
    fires = [beacon.fire for beacon in game.layout.beacons.values() if beacon.fire]
    if not fires or not world.pawns:
        return
    if not any(fire.lit for fire in fires):
        world.dark_ticks += 1
        if world.dark_ticks % (dials.dark_hours_per_ember * TICKS_PER_HOUR) == 0:
            _change_embers(game, -1)
    elif night_is_ending(world.tick) and not world.dark_ticks and world.embers < dials.embers:
        _change_embers(game, 1)


def _change_embers(game: Game, change: int) -> None:
    game.world.embers += change
    game.events.append(events.EmbersChanged(game.world.tick, game.world.embers, change))
    if not game.world.embers:
        game.world.outcome = Outcome.LOST
