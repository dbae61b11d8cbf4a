"""When the automatic fighter uses one of the Warden's abilities instead of a plain blow."""

from game.commands.fighting import UseAbility
from game.content.grid import Cell, steps_apart
from game.content.warfare import Ability, Effect
from game.model.actors import Pawn
from game.model.fights import FighterTurn
from game.queries import fight
from game.simulation import Simulation


def ability_command(sim: Simulation, fighter: Pawn, turn: FighterTurn) -> UseAbility | None:
    encounter = sim.world.encounter
    assert encounter is not None
    for name in (each for each in fighter.abilities if encounter.ready_at.get(each, 0) <= encounter.round):
        ability = sim.content.abilities[name]
        first = fight.ability_options(sim, fighter, ability, ())
        if first and (cells := _aim(sim, fighter, turn, ability, first)) is not None:
            return UseAbility(fighter.name, name, cells)
    return None


def _aim(
    sim: Simulation, warden: Pawn, turn: FighterTurn, ability: Ability, first: list[Cell]
) -> tuple[Cell, ...] | None:
    """None unless it is clearly better than striking."""
    foes = {foe.cell: foe for foe in fight.foes(sim)}
    friends = {each.cell: each for each in fight.combatants(sim) if isinstance(each, Pawn) and each.exposed}

    def second(cell: Cell) -> list[Cell]:
        return fight.ability_options(sim, warden, ability, [cell])

    def in_peril() -> list[Cell]:
        known = fight.threats(sim)
        return [
            cell
            for cell, pawn in friends.items()
            if pawn is not warden and fight.damage_due(sim, pawn, known) >= pawn.health
        ]

    match ability.effect:
        case Effect.CLEAVE if len(first) > 1:
            return ()
        case Effect.CHALLENGE if 2 * warden.health > sim.stats_of(warden).health and in_peril():
            return ()
        case Effect.BIND:
            return next(
                ((cell,) for cell in first if 3 * friends[cell].health <= sim.stats_of(friends[cell]).health), None
            )
        case Effect.FLARE:
            count, cell = max((sum(steps_apart(cell, foe) <= 1 for foe in foes), cell) for cell in first)
            return (cell,) if count > 2 else None
        case Effect.BASH:
            cell = max(first, key=lambda cell: sim.stats_of(foes[cell]).damage)
            lasts = foes[cell].health > 2 * fight.damage_of(sim, warden)
            return (cell, max(second(cell), key=lambda each: steps_apart(each, warden.cell))) if lasts else None
        case Effect.CHARGE if not turn.moved and 2 * warden.health > sim.stats_of(warden).health:
            cell = min(first, key=lambda cell: foes[cell].health)
            return cell, second(cell)[0]
        case Effect.RESCUE:
            cell_in_peril = next((cell for cell in in_peril() if cell in first and not friends[cell].fights), None)
            return (cell_in_peril, second(cell_in_peril)[0]) if cell_in_peril else None
    return None
