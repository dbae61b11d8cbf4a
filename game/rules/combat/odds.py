"""What a blow would do. The preview and the blow itself both ask here."""

from typing import NamedTuple

from game.content.grid import Cell, steps_apart
from game.model.actors import Monster, Pawn
from game.rules.colony.lights import in_firelight
from game.rules.combat.sight import Fighter, shoots, tower_of
from game.rules.game import Game
from game.rules.upkeep.condition import efficiency, in_steps

GUARD_BLOCKS = 2
FLARE_RINGS = 2
# Taken from the chance to hit: of a guard behind a parapet, and with a bow at arm's length.
PARAPET_COVER = 30
TOO_CLOSE = 25
LEAST_CHANCE = 5


class Odds(NamedTuple):
    damage: int
    percent: int


def is_dazzled(game: Game, monster: Monster, cell: Cell) -> bool:
    """Whether light would weaken it there."""
    flares = game.world.encounter.flares if game.world.encounter else ()
    lit = in_firelight(game, cell) or any(steps_apart(flare.cell, cell) <= FLARE_RINGS for flare in flares)
    return lit and not game.content.monsters[monster.kind].loves_light


def damage_of(game: Game, actor: Fighter) -> int:
    """A tower's shot takes the place of the weapon's, and the guard's training counts on top."""
    tower, damage = tower_of(game, actor), game.stats_of(actor).damage
    if tower and isinstance(actor, Pawn) and actor.weapon and (garrison := game.kind_of(tower).garrison):
        training = damage - game.content.weapons[actor.weapon].stats.damage
        return in_steps(garrison.damage, efficiency(game, tower)) + training
    return damage


def blocked_by(game: Game, target: Fighter) -> int:
    turn = game.world.encounter.fighters.get(target.id) if game.world.encounter else None
    return GUARD_BLOCKS if turn and turn.guarding else 0


def odds(game: Game, actor: Fighter, cell: Cell, target: Fighter, target_cell: Cell | None = None) -> Odds:
    """With the actor on `cell`, and the target where it is unless another cell is given."""
    dials, there = game.world.dials, target_cell or target.cell
    damage = damage_of(game, actor) - blocked_by(game, target)
    percent = game.stats_of(actor).hit_percent - game.stats_of(target).evasion
    if isinstance(actor, Monster) and is_dazzled(game, actor, cell):
        percent -= dials.firelight_hit_penalty
    if isinstance(target, Monster) and is_dazzled(game, target, there):
        damage += dials.firelight_damage
    if tower_of(game, target):
        percent -= PARAPET_COVER
    if shoots(game, actor) and not tower_of(game, actor) and steps_apart(cell, there) <= 1:
        percent -= TOO_CLOSE
    return Odds(max(0, damage), max(LEAST_CHANCE, percent))
