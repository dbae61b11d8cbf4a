"""What the colony's building work as a whole is doing just now."""

from enum import Enum

from game.model.clock import is_night
from game.model.reasons import NoRoute, NoSupply
from game.model.tasks import ConstructionTask
from game.rules.game import Game


class Spent(Enum):
    """With what would shorten it."""

    BUILDING = "on building", "Handier builders, or a shorter way, would cut that."
    CARRYING = "on carrying and clearing", "Only a shorter walk, by a road or a store near the work, would cut that."
    NO_GOODS = "waiting for goods to be made", "Make them sooner: more makers, tuned, and at a higher priority."
    NO_ROUTE = "with no way to the sites", "Select a site, to see what it lacks."
    NO_HANDS = "waiting for free hands", "Raise the sites' priority, or take in a traveller."

    def __init__(self, words: str, advice: str) -> None:
        self.words, self.advice = words, advice


def state_of_building_work(game: Game) -> Spent | None:
    """The site that is furthest on speaks for the rest. None by night, or with no site."""
    sites = [task for task in game.world.tasks.values() if isinstance(task, ConstructionTask)]
    if not sites or is_night(game.world.tick):
        return None
    errands = [child for site in sites for child in game.tasks.children(site)]
    if any(site.assignees for site in sites):
        return Spent.BUILDING
    if any(errand.assignees for errand in errands):
        return Spent.CARRYING
    if any(isinstance(errand.obstacle, NoSupply) for errand in errands):
        return Spent.NO_GOODS
    return Spent.NO_ROUTE if all(isinstance(each.obstacle, NoRoute) for each in errands or sites) else Spent.NO_HANDS
