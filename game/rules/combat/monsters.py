"""Monsters in real time: raids leave the barrows, prowl towards people, batter gates, and are gone at dawn."""

from itertools import cycle, islice

from game.content.grid import Cell, Facing, distance, steps_apart
from game.model import events
from game.model.actors import Monster
from game.model.clock import NIGHTFALL, day_of, night_is_ending, since_dawn
from game.model.places import Barrow, Building
from game.rules.game import Game
from game.rules.routes.network import Network
from game.rules.routes.walking import next_cell, take_step
from game.rules.upkeep.damage import strike

# One pace for all, so that a raid arrives as one group.
PROWL_STEP_TICKS = 4
# How long a monster that has nowhere to go waits before it looks again.
LURK_TICKS = 10


def network_for(game: Game, kind: str) -> Network:
    return game.routes.fliers if game.content.monsters[kind].flies else game.routes.walkers


def add_monster(game: Game, kind: str, cell: Cell, name: str = "", *, raider: bool = False) -> Monster:
    definition = game.content.monsters[kind]
    monster = Monster(
        id=game.world.new_id(),
        name=name or game.layout.numbered_name(definition.label),
        kind=kind,
        health=definition.stats.health,
        cell=cell,
        came_from=cell,
        haunt=cell,
        raider=raider,
    )
    game.layout.add_actor(monster)
    return monster


def raid_number(day: int) -> int | None:
    """Raids come on the first night, and then on even nights from the fourth. The first is number 0."""
    if day == 1:
        return 0
    return day // 2 - 1 if day >= 4 and day % 2 == 0 else None


def raiders(game: Game, barrow: Barrow, day: int) -> list[str]:
    """The kinds that the barrow sends on the night of that day."""
    raids, number = game.world.scenario.raids, raid_number(day)
    if number is None:
        return []
    size = -(-min(raids.first_size + number, raids.largest_size) * barrow.strength_percent // 100)
    return list(islice(cycle([barrow.monster] if barrow.monster else raids.monsters), size))


def open_and_close_barrows(game: Game) -> None:
    world = game.world
    if night_is_ending(world.tick):
        for raider in [each for each in world.monsters.values() if each.raider]:
            game.layout.remove_actor(raider)
    elif since_dawn(world.tick) == NIGHTFALL:
        for barrow in world.barrows.values():
            mouth = barrow.area.entrance(Facing.SOUTH)
            room = filter(game.routes.walkers.is_open, game.layout.spread_from(mouth))
            band = list(zip(raiders(game, barrow, day_of(world.tick)), room, strict=False))
            for kind, cell in band:
                add_monster(game, kind, cell, raider=True)
            if band:
                game.events.append(events.RaidBegan(world.tick, barrow.name, mouth, len(band)))


def prowl(game: Game) -> None:
    tick = game.world.tick
    for monster in game.world.monsters.values():
        if monster.step_ends > tick:
            continue
        cell = _next_step(game, monster)
        if cell is None or not network_for(game, monster.kind).can_step(monster.cell, cell):
            gate = cell and _gate_in_the_way(game, monster.cell, cell)
            wait = game.world.dials.minutes_per_blow if gate else LURK_TICKS
            monster.came_from, monster.step_began, monster.step_ends = monster.cell, tick, tick + wait
            if gate:
                strike(game, monster, gate)
        elif all(other.cell != cell for other in game.world.monsters.values()):
            take_step(monster, cell, tick, PROWL_STEP_TICKS)


def _next_step(game: Game, monster: Monster) -> Cell | None:
    """Towards the nearest person out of doors. Failing that, raiders make for the light and others for home."""
    own = network_for(game, monster.kind)
    people = [pawn.cell for pawn in game.world.pawns.values() if pawn.exposed]
    people.sort(key=lambda cell: distance(monster.cell, cell))
    lights = [game.layout.door(post) for post in game.layout.beacons.values()]
    # Fliers keep to the ground with the rest while there is a way. Walkers who are shut out make for the gate.
    for goal in (*people, *(lights if monster.raider else ()), monster.haunt):
        for planner in (game.routes.walkers, own, game.routes.pawns):
            if planner.connects(monster.cell, goal):
                if goal in people and steps_apart(monster.cell, goal) <= 1:
                    return None
                return next_cell(monster, goal, planner)
    return None


def _gate_in_the_way(game: Game, start: Cell, end: Cell) -> Building | None:
    """On the step itself, or on a corner that it would cut."""
    found = (game.layout.building_at.get(cell) for cell in (end, (start[0], end[1]), (end[0], start[1])))
    return next((each for each in found if each and each.usable and game.kind_of(each).strength), None)
