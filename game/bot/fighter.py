"""Fights the player's side, one command at a time."""

from game.commands.command import Command
from game.commands.fighting import EndTurn, Guard, Move, Strike
from game.queries import fight
from game.simulation import Simulation


def next_command(sim: Simulation) -> Command:
    """Strike the weakest foe in reach; else close in; else guard."""
    current = fight.current_fighter(sim)
    if current is None or current[1].acted:
        return EndTurn()
    fighter, turn = current
    foes = fight.foes(sim)
    if in_reach := [foe for foe in foes if fight.can_strike(sim, fighter.cell, foe)]:
        return Strike(fighter.name, min(in_reach, key=lambda foe: (foe.health, foe.id)).name)
    if not turn.moved and (path := fight.approach(sim, fighter, foes)):
        return Move(fighter.name, path[-1])
    return Guard(fighter.name)


def fight_to_the_end(sim: Simulation) -> None:
    while sim.world.encounter:
        if sim.world.crawl:
            sim.advance_crawl()
        elif refusal := sim.apply(next_command(sim)):
            raise refusal
