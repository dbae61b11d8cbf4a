"""How many people the colony wants, and which traveller it takes."""

from collections.abc import Iterator

from game.bot.outlook import Outlook
from game.commands.colony import TurnAway, Welcome
from game.commands.command import Command
from game.model.actors import Applicant
from game.simulation import Simulation

MOST_PEOPLE = 18


def receive(outlook: Outlook) -> Iterator[Command]:
    if applicants := outlook.world.applicants:
        best = max(range(len(applicants)), key=lambda index: _promise(outlook.sim, applicants[index]))
        yield Welcome(best) if len(outlook.world.pawns) < people_wanted(outlook) else TurnAway()


def people_wanted(outlook: Outlook) -> int:
    """Before a long winter, a mouth costs more than a pair of hands brings."""
    asked = max((goal.people or 0 for goal in outlook.goals), default=0)
    return max(asked + 1, MOST_PEOPLE * (not outlook.long_winter_is_near))


def _promise(sim: Simulation, applicant: Applicant) -> int:
    work = sum(sim.content.traits[trait].work_percent - 100 for trait in applicant.traits)
    return work + 10 * applicant.rank + 30 * (applicant.trade in sim.content.demanding_trades)
