"""A warning while there is still time to plant, or to build by other trees."""

from collections.abc import Iterator

from game.content.definitions import Outing
from game.model.places import Building
from game.queries import goods, land, work
from game.queries.alerts.alert import Alert, Urgency
from game.queries.survey import outing_of
from game.queries.why.causes import more_trees
from game.queries.wording import counted
from game.rules.colony.outings import range_of
from game.rules.forecast.cast import is_crowded
from game.rules.game import Game

# About a day's felling.
FEW_TREES_A_WORKER = 4
NIGHTS_TO_REGROW = 8


def last_trees(game: Game) -> Iterator[Alert]:
    """One with none left has stalled, and has that alert. In a city some camp is always down to its last."""
    beacon = goods.beacon_of(game)
    if is_crowded(game) or (beacon and goods.nights_of_fuel(game, beacon) >= NIGHTS_TO_REGROW):
        return
    for camp in _workplaces(game, Outing.FELL):
        post, found = work.post_at(game, camp.id), land.prospects(game, game.kind_of(camp), camp.area)
        few = FEW_TREES_A_WORKER * len(post.assignees) if post else 0
        if found and 0 < found[1] <= few and not _is_replanted(game, camp):
            advice = "They last a day at most. Stumps take some days to grow back, and a forester plants more."
            title = f"{camp.name} has {counted(found[1], 'tree')} left"
            yield Alert("timber", Urgency.NOTE, "hourglass", title, advice, camp.id, more_trees(game, camp))
            return


def _workplaces(game: Game, outing: Outing) -> list[Building]:
    kinds = (name for name, kind in game.content.buildings.items() if outing_of(kind) is outing)
    return [each for kind in kinds for each in game.layout.of_kind[kind].values()]


def _is_replanted(game: Game, camp: Building) -> bool:
    return any(range_of(game, camp).holds(each.area.centre) for each in _workplaces(game, Outing.PLANT))
