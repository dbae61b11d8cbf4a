"""The alert about people who have no work."""

from collections import defaultdict
from collections.abc import Iterator

from game.model.reasons import TargetReached
from game.model.tasks import WorkTask
from game.queries import goods, work
from game.queries.alerts.alert import MANY, Alert, Urgency, ids_of
from game.queries.why import Link, Why, why_idle, why_waiting
from game.rules.forecast.cast import is_crowded
from game.rules.game import Game

# In a city, fewer idle than one in so many are only between two loads.
WORTH_TELLING = 10


def idle_hands(game: Game) -> Iterator[Alert]:
    idle, crowded = sorted(work.idle_pawns(game), key=lambda pawn: pawn.idle_since), is_crowded(game)
    if not idle or not work.has_long_been_idle(game, idle[0]):
        return
    if crowded and len(idle) * WORTH_TELLING < len(game.world.pawns):
        return
    why = (_commonest_glut(game) if crowded else None) or why_idle(game, idle[0])
    if why and why.remedy:
        title = f"{idle[0].name} is idle" if len(idle) == 1 else f"{len(idle)} people are idle"
        yield Alert("idle", Urgency.NOTE, "idle", title, why.sentence, idle[0].id, why.remedy, ids_of(idle))


def _commonest_glut(game: Game) -> Why | None:
    """The stock target that stops the most workplaces, of those that can be raised."""
    stopped: defaultdict[str, list[WorkTask]] = defaultdict(list)
    for job in work.jobs(game):
        if isinstance(job.obstacle, TargetReached) and isinstance(job, WorkTask):
            stopped[job.obstacle.ware].append(job)
    for ware in sorted(stopped, key=lambda ware: -len(stopped[ware])):
        posts, target = stopped[ware], goods.target_for(game, ware).count_wanted
        if len(posts) >= MANY and target < goods.MAX_STOCK_TARGET and (why := why_waiting(game, posts[0])):
            amount = game.content.wares[ware].counted(target)
            return why._replace(links=(Link(f"{len(posts)} workplaces have reached the stock target of {amount}"),))
    return None
