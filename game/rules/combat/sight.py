"""Who can hit whom from where: blows, spears, arrows and towers."""

from itertools import pairwise

import tcod.los

from game.content.definitions import Passage
from game.content.grid import Cell, Terrain, steps_apart
from game.model.actors import Monster, Pawn
from game.model.places import Building
from game.rules.game import Game

Fighter = Pawn | Monster


def tower_of(game: Game, actor: Fighter) -> Building | None:
    """The one whose platform they stand on."""
    return game.layout.towers.get(actor.inside) if isinstance(actor, Pawn) and actor.inside else None


def is_in_the_open(game: Game, pawn: Pawn) -> bool:
    return pawn.exposed or tower_of(game, pawn) is not None


def stand_of(game: Game, actor: Fighter, seen_from: Cell) -> Cell:
    """A guard counts as being on whichever cell of the tower is nearest."""
    tower = tower_of(game, actor)
    return tower.area.nearest_to(seen_from) if tower else actor.cell


def range_of(game: Game, actor: Fighter) -> int:
    tower = tower_of(game, actor)
    garrison = game.kind_of(tower).garrison if tower else None
    return garrison.range if garrison else game.stats_of(actor).range


def has_spear(game: Game, actor: Fighter) -> bool:
    return isinstance(actor, Pawn) and actor.weapon is not None and game.content.weapons[actor.weapon].reaches


def shoots(game: Game, actor: Fighter) -> bool:
    return tower_of(game, actor) is not None or (range_of(game, actor) > 1 and not has_spear(game, actor))


def can_strike(game: Game, a: Cell, b: Cell) -> bool:
    """Hand to hand. It is the same both ways, and cuts no corners."""
    return steps_apart(a, b) <= 1 and game.routes.pawns.corner_is_clear(a, b)


def can_hit(game: Game, actor: Fighter, cell: Cell, target: Fighter, at: Cell | None = None) -> bool:
    """With the actor on `cell`, and the target where it is or `at` another.

    A tower sees over everything, and can be reached only by wings and arrows.
    """
    reach, there = range_of(game, actor), at or stand_of(game, target, cell)
    if tower_of(game, actor):
        return steps_apart(stand_of(game, actor, there), there) <= reach
    if steps_apart(cell, there) > reach:
        return False
    if tower_of(game, target):
        return reach > 1 or (isinstance(actor, Monster) and game.content.monsters[actor.kind].flies)
    if reach == 1:
        return can_strike(game, cell, there)
    return has_line(game, cell, there, over_walls=isinstance(actor, Pawn))


def has_line(game: Game, a: Cell, b: Cell, *, over_walls: bool = False) -> bool:
    """Water hides nothing and nor do people, but no line slips between two corners.

    It is the same both ways, except that with `over_walls` it clears a wall or gate that is next to `a`.
    """

    def hides(cell: Cell) -> bool:
        building = game.layout.building_at.get(cell)
        if building and building.usable and (kind := game.kind_of(building)).leaves_rubble:
            return kind.passage is not Passage.ALL and not (over_walls and steps_apart(a, cell) <= 1)
        return not game.routes.pawns.is_open(cell) and game.routes.terrain.item(cell) != Terrain.WATER

    line = [(x, y) for x, y in tcod.los.bresenham(*sorted((a, b))).tolist()]
    if any(map(hides, line[1:-1])):
        return False
    return not any(x != u and y != v and hides((x, v)) and hides((u, y)) for (x, y), (u, v) in pairwise(line))
