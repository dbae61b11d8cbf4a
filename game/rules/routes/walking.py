"""Moves an actor along its route, a step at a time."""

from game.content.grid import DIRECTIONS, SIDES, Area, Cell, steps_apart
from game.model.actors import Actor, Pawn
from game.rules.game import Game
from game.rules.routes.network import Network
from game.rules.routes.search import DIAGONAL, STRAIGHT

QUICKEST_STEP_TICKS = 2
# A pursuer follows every move of a quarry within so many steps.
CLOSE_PURSUIT_STEPS = 32


def next_cell(game: Game, actor: Actor, goal: Cell, network: Network) -> Cell | None:
    """The next cell on the way to `goal`, planning if need be. None if there is no way, no need, or no plan yet."""
    if actor.goal != goal or not actor.route:
        if not game.routes.may_plan:
            return None
        game.routes.plan(actor, goal, network)
    if not actor.route:
        return None
    dx, dy = DIRECTIONS[actor.route[-1]]
    return actor.cell[0] + dx, actor.cell[1] + dy


def pursued_cell(actor: Actor, quarry: Cell) -> Cell:
    """From afar, where the quarry was a little while ago will do, and saves a long search at each of its steps."""
    near_enough = (len(actor.route) - CLOSE_PURSUIT_STEPS) // 4
    return actor.goal if actor.goal and steps_apart(actor.goal, quarry) <= near_enough else quarry


def take_step(actor: Actor, cell: Cell, tick: int, straight_ticks: int) -> None:
    actor.came_from, actor.cell, actor.step_began = actor.cell, cell, tick
    actor.step_ends = tick + _step_ticks(straight_ticks, actor.route.pop() < len(SIDES))


def walk_to(game: Game, pawn: Pawn, goal: Cell) -> bool:
    """Take a step towards `goal`. Returns whether the pawn is already there."""
    if pawn.cell == goal:
        return True
    if (pawn.route and pawn.goal == goal) or next_cell(game, pawn, goal, game.routes.pawns):
        walk_on(game, pawn)
    elif not game.routes.pawns.connects(pawn.cell, goal):
        pawn.spot = None
    return False


def walk_on(game: Game, pawn: Pawn) -> None:
    """One step of the route that the pawn has."""
    (x, y), (dx, dy) = pawn.cell, DIRECTIONS[pawn.route[-1]]
    ticks = game.routes.step_ticks.item(cell := (x + dx, y + dy))
    take_step(pawn, cell, game.world.tick, _stride(game, pawn, ticks) if pawn.traits or game.world.relics else ticks)


def ticks_to_walk(game: Game, pawn: Pawn, start: Cell, goal: Cell) -> int:
    """By the route that the pawn would take; 0 if there is none."""
    (x, y), ticks, route = start, 0, game.routes.pawns.route(start, goal)
    for direction in reversed(route.steps if route else b""):
        dx, dy = DIRECTIONS[direction]
        x, y = x + dx, y + dy
        ticks += _step_ticks(_stride(game, pawn, game.routes.step_ticks.item(x, y)), straight=not (dx and dy))
    return ticks


def _stride(game: Game, pawn: Pawn, ground_ticks: int) -> int:
    ticks = ground_ticks + game.relics.extra_step_ticks
    for trait in pawn.traits:
        ticks += game.content.traits[trait].extra_step_ticks
    return max(ticks, min(ground_ticks, QUICKEST_STEP_TICKS))


def _step_ticks(straight_ticks: int, straight: bool) -> int:
    return straight_ticks if straight else (straight_ticks * DIAGONAL + STRAIGHT // 2) // STRAIGHT


def put_at(actor: Actor, cell: Cell) -> None:
    actor.cell = actor.came_from = cell
    actor.step_began = actor.step_ends = 0
    actor.goal, actor.route = None, bytearray()


def move_monsters_off(game: Game, area: Area) -> None:
    """Those who can no longer stand there."""
    for monster in game.world.monsters.values():
        if area.holds(monster.cell) and not game.content.monsters[monster.kind].flies:
            put_at(monster, game.routes.walkers.nearest_open(monster.cell) or monster.cell)
