"""The built-in player by day. It remembers nothing between looks, so it can take up any game at any moment."""

from game.bot import army, care, newcomers, planning, staffing
from game.bot.habits import Habits
from game.bot.outlook import Outlook
from game.model.clock import is_night
from game.simulation import Simulation

LOOK_EVERY_TICKS = 60


def take_a_look(sim: Simulation, habits: Habits) -> None:
    """Once an hour. As with the placement ghost, what would be refused is not sent."""
    if sim.world.tick % LOOK_EVERY_TICKS or is_night(sim.world.tick) or not sim.clock_runs or not sim.world.pawns:
        return
    for adviser in (newcomers.receive, care.mend, planning.plan, army.defend, staffing.staff):
        for command in adviser(Outlook(sim, habits)):
            if sim.check(command) is None:
                sim.apply(command)
