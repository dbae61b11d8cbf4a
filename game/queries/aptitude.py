"""How well one person would do one job, so that the player can choose between them."""

from game.model.actors import PLAIN_SKILL, Pawn
from game.model.tasks import AnyCrewTask, AnyTask, GarrisonTask, WorkTask
from game.queries.forecast import daily_output
from game.queries.wording import counted
from game.rules.colony.skills import effort_in_building
from game.rules.game import Game


def aptitude(game: Game, task: AnyTask, pawn: Pawn) -> str:
    """In a few words. There are none for a job that anyone does as well."""
    if isinstance(task, WorkTask):
        return f"Up to {daily_output(game, task, [pawn])} a day"
    if isinstance(task, AnyCrewTask):
        return f"Builds at {100 * effort_in_building(game, pawn) // PLAIN_SKILL}%"
    return f"{counted(pawn.level, 'level')} of training" if isinstance(task, GarrisonTask) else ""


def why_so(game: Game, task: AnyTask, pawn: Pawn) -> str:
    """The traits that bear on it."""
    traits = (game.content.traits[each] for each in pawn.traits)
    bearing = (
        trait
        for trait in traits
        if trait.work_percent != 100
        or (task.trade in trait.trade_percent if isinstance(task, WorkTask) else trait.build_percent != 100)
    )
    return " ".join(f"{trait.label}: {trait.about}" for trait in bearing if not isinstance(task, GarrisonTask))
