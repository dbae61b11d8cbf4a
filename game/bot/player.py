"""The built-in player by day. It remembers nothing between looks, so it can take up any game at any moment."""

from game.bot import army, care, planning, staffing
from game.bot.habits import Habits
from game.bot.outlook import Outlook
from game.bot.wishes import people_wanted
from game.commands.colony import TurnAway, Welcome
from game.model.actors import Applicant
from game.model.clock import is_night
from game.simulation import Simulation

LOOK_EVERY_TICKS = 60


def take_a_look(sim: Simulation, habits: Habits) -> None:
    """Once an hour. As with the placement ghost, what would be refused is not sent."""
    if sim.world.tick % LOOK_EVERY_TICKS or is_night(sim.world.tick) or not sim.clock_runs or not sim.world.pawns:
        return
    if applicants := sim.world.applicants:
        best = max(range(len(applicants)), key=lambda index: _promise(sim, applicants[index]))
        sim.apply(Welcome(best) if len(sim.world.pawns) < people_wanted(Outlook(sim, habits)) else TurnAway())
    for adviser in (care.mend, planning.plan, army.command, staffing.staff):
        for command in adviser(Outlook(sim, habits)):
            if sim.check(command) is None:
                sim.apply(command)


def _promise(sim: Simulation, applicant: Applicant) -> int:
    work = sum(sim.content.traits[trait].work_percent - 100 for trait in applicant.traits)
    return work + 10 * applicant.rank + 30 * (applicant.trade in sim.content.demanding_trades)
