"""Fights the player's side, one command at a time. Each is decided on what the last one really did."""

from game.bot.abilities import ability_command
from game.commands.command import Command
from game.commands.fighting import EndTurn, Guard, Move, Strike
from game.content.grid import Cell, steps_apart
from game.model.actors import Monster, Pawn
from game.model.fights import Aim, FighterTurn
from game.queries import fight
from game.simulation import Simulation

# In points of damage dealt: what it is worth to kill a monster, and what it costs to take a point or to be killed.
KILL, WOUND, DEATH = 3, 0.5, 30
# A reason to stay put when all else is equal, and one not to leave the walls while they are besieged.
RESTLESSNESS, SALLY = 0.05, 20
# For each step beyond so many from whoever leads. It keeps the party together, and loses no more of it.
STRAYING, TOGETHER = 0.3, 2


def next_command(sim: Simulation) -> Command:
    """Everyone acts, and then those who have a move left use it to get out of harm's way."""
    for fighter, turn in fight.fighters(sim):
        if not turn.acted:
            return ability_command(sim, fighter, turn) or _act(sim, fighter, turn)
    # The safe cells go to those in most danger.
    for fighter, turn in sorted(fight.fighters(sim), key=lambda each: -_cost(sim, each[0], each[0].cell)):
        if (
            not turn.moved
            and (cell := _safest(sim, fighter, [fighter.cell, *fight.moves(sim, fighter)])) != fighter.cell
        ):
            return Move(fighter.name, cell)
    return EndTurn()


def fight_to_the_end(sim: Simulation) -> None:
    while sim.world.encounter:
        if sim.world.crawl:
            sim.advance_crawl()
        elif refusal := sim.apply(next_command(sim)):
            raise refusal


def _act(sim: Simulation, fighter: Pawn, turn: FighterTurn) -> Command:
    cells, foes = [fighter.cell, *(() if turn.moved else fight.moves(sim, fighter))], fight.foes(sim)
    costs = {cell: _cost(sim, fighter, cell) for cell in cells}
    blows = [
        (_worth(sim, fighter, cell, foe) - costs[cell], cell, foe)
        for foe in foes
        for cell in cells
        if fight.can_hit(sim, fighter, cell, foe)
    ]
    # A blow from where they stand leaves the move for afterwards.
    if not turn.moved:
        blows = [
            (score + (costs[cell] - min(costs.values())) * (cell == fighter.cell), cell, foe)
            for score, cell, foe in blows
        ]
    if blows and (best := max(blows, key=lambda blow: blow[0]))[0] > -min(costs.values()) - DEATH / 4:
        return Strike(fighter.name, best[2].name) if best[1] == fighter.cell else Move(fighter.name, best[1])
    goal = _safest(sim, fighter, cells)
    if not turn.moved and not blows and not _are_coming(sim, foes):
        path = fight.approach(sim, fighter, min(foes, key=lambda foe: steps_apart(foe.cell, fighter.cell)))
        goal = next((cell for cell in reversed(path) if costs.get(cell, DEATH) < DEATH / 4), goal)
    elif costs[fighter.cell] < DEATH / 4:
        goal = fighter.cell
    return Guard(fighter.name) if goal == fighter.cell else Move(fighter.name, goal)


def _are_coming(sim: Simulation, foes: list[Monster]) -> bool:
    """Whether the monsters will come to the fighters, so that it pays to wait on guard."""
    encounter = sim.world.encounter
    assert encounter is not None
    intents = ((foe, encounter.intents[foe.id]) for foe in foes)
    eager = all(intent.target in encounter.fighters and sim.stats_of(foe).range == 1 for foe, intent in intents)
    return eager and encounter.round - encounter.last_damage_round < 4


def _worth(sim: Simulation, fighter: Pawn, cell: Cell, foe: Monster) -> float:
    damage, percent = fight.odds(sim, fighter, cell, foe)
    kind = sim.content.monsters[foe.kind]
    menace = sim.stats_of(foe).damage + 2 * bool(foe.loot or kind.drinks)
    return percent / 100 * (min(damage, foe.health) * (1 + menace / foe.health) + KILL * (damage >= foe.health))


def _safest(sim: Simulation, fighter: Pawn, cells: list[Cell]) -> Cell:
    return min(cells, key=lambda cell: _cost(sim, fighter, cell))


def _cost(sim: Simulation, fighter: Pawn, cell: Cell) -> float:
    """Of ending the turn there."""
    worst, likely = fight.exposure(sim, fighter, cell)
    walkers = sim.routes.walkers
    outside = walkers.is_open(fighter.cell) and not walkers.connects(fighter.cell, cell) and _is_besieged(sim, fighter)
    return (
        WOUND * likely
        + DEATH * (worst >= fighter.health) * likely / max(1, worst)
        + SALLY * outside
        + RESTLESSNESS * steps_apart(cell, fighter.cell)
        + STRAYING * _further_astray(sim, fighter, cell)
    )


def _further_astray(sim: Simulation, fighter: Pawn, cell: Cell) -> int:
    """Than where they stand now. The Warden leads, or else the first fighter."""
    leader, _ = fight.fighters(sim)[0]
    then, now = (max(TOGETHER, steps_apart(each, leader.cell)) for each in (cell, fighter.cell))
    return 0 if leader is fighter else then - now


def _is_besieged(sim: Simulation, fighter: Pawn) -> bool:
    """Whether monsters are making for a wall or gate that has the fighter behind it."""
    assert sim.world.encounter is not None
    walkers, here = sim.routes.walkers, sim.routes.walkers.region(fighter.cell)
    return any(
        intent.aim is Aim.BATTER
        and (building := sim.world.buildings.get(intent.target or 0))
        and sim.kind_of(building).leaves_rubble
        and here in walkers.by_region(building.area.beside())
        and not walkers.connects(fighter.cell, sim.world.monsters[monster].cell)
        for monster, intent in sim.world.encounter.intents.items()
    )
