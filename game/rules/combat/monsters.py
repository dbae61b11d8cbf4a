"""Monsters in real time: they come into the world, prowl towards what they want, and do their mischief."""

from collections.abc import Iterator
from itertools import islice

from game.content.grid import Area, Cell, distance, steps_apart
from game.model.actors import Monster
from game.model.fights import Aim, Intent
from game.rules.colony.numbering import numbered_name
from game.rules.combat.mischief import do_mischief, is_at
from game.rules.combat.purposes import purpose_of
from game.rules.combat.ranges import network_of
from game.rules.game import Game
from game.rules.routes.walking import next_cell, pursued_cell, take_step

# One pace for all, so that a raid arrives as one group.
PROWL_STEP_TICKS = 4
# How long a monster that has nowhere to go waits before it looks again.
LURK_TICKS = 10


def add_monster(game: Game, kind: str, cell: Cell, name: str = "", *, raider: bool = False, rank: int = 0) -> Monster:
    definition = game.content.monsters[kind]
    monster = Monster(
        id=game.world.new_id(),
        name=name or numbered_name(game, definition.label),
        kind=kind,
        rank=rank,
        health=0,
        cell=cell,
        came_from=cell,
        haunt=cell,
        raider=raider,
    )
    monster.health = game.stats_of(monster).health
    game.layout.add_actor(monster)
    return monster


def add_band(game: Game, kinds: list[str], near: Cell, rank: int, *, raider: bool = False) -> list[Monster]:
    """Each on a free cell of its own, for as many as there is room."""
    taken = {actor.cell for actor in game.layout.actor_named.values()}
    cells = game.layout.spread_from(near)
    room: Iterator[Cell] = (cell for cell in cells if game.routes.walkers.is_open(cell) and cell not in taken)
    if not raider:
        # Those who wait to be fought stand like a chequerboard, where each can be seen.
        room = iter(sorted(islice(room, 3 * len(kinds)), key=lambda cell: (sum(cell) - sum(near)) % 2))
    return [add_monster(game, kind, cell, raider=raider, rank=rank) for kind, cell in zip(kinds, room, strict=False)]


def prowl(game: Game) -> None:
    world = game.world
    game.routes.allow_plans(game.allowance)
    for monster in [each for each in world.monsters.values() if each.step_ends <= world.tick]:
        intent, wait = purpose_of(game, monster), LURK_TICKS
        if is_at(game, monster.cell, intent):
            do_mischief(game, monster, intent)
            wait = LURK_TICKS if intent.aim is Aim.STEAL else world.dials.minutes_per_blow
        elif cell := _next_step(game, monster, intent):
            blocker = next((other for other in world.monsters.values() if other.cell == cell), None)
            # One that stands still is pushed past, or a crowd would queue for ever behind it.
            if blocker is None or (blocker.came_from == blocker.cell and cell != monster.goal):
                take_step(monster, cell, world.tick, PROWL_STEP_TICKS)
                continue
            wait = 1
        elif not game.routes.may_plan:
            wait = 1
        monster.came_from, monster.step_began, monster.step_ends = monster.cell, world.tick, world.tick + wait


def _next_step(game: Game, monster: Monster, intent: Intent) -> Cell | None:
    """Fliers keep to the ground with the rest while there is a way."""
    own, goal = network_of(game, monster), intent.cell
    if intent.aim is Aim.STRIKE and intent.target:
        goal = game.world.pawns[intent.target].cell
        if steps_apart(monster.cell, goal) <= 1:
            return None
        goal = pursued_cell(monster, goal)
    elif intent.target:
        goal = _free_side(game, monster, game.world.buildings[intent.target].area)
    if goal is None:
        return None
    return next_cell(
        game, monster, goal, game.routes.walkers if game.routes.walkers.connects(monster.cell, goal) else own
    )


def _free_side(game: Game, monster: Monster, area: Area) -> Cell | None:
    taken = {other.cell for other in game.world.monsters.values()}
    sides = (cell for cell in area.ring() if network_of(game, monster).connects(monster.cell, cell))
    return min(
        sides, key=lambda cell: (cell in taken, cell != monster.goal, distance(monster.cell, cell)), default=None
    )
