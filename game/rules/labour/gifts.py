"""Each dawn, before anyone sets out, people change places if that puts them at work they are better at."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations

from game.content.definitions import Recipe
from game.model.actors import PLAIN_SKILL, Pawn
from game.model.clock import day_of, since_dawn
from game.model.tasks import WorkTask
from game.rules.colony.skills import effort_at_post
from game.rules.colony.workplaces import workplace_of
from game.rules.economy.staffing import can_fill
from game.rules.forecast.cast import is_crowded
from game.rules.game import Game
from game.rules.labour.posts import can_be_moved, is_between_cycles, post_of

# What one rank is worth. For less, the experience that would be left behind counts for more.
LEAST_GAIN = 15 * PLAIN_SKILL // 100


def match_gifts_to_posts(game: Game) -> None:
    """Every change is a strict gain, so it comes to an end. A city's people would have too far to walk."""
    if since_dawn(game.world.tick) or day_of(game.world.tick) == 1 or is_crowded(game):
        return
    while best := max(_changes(game), key=lambda change: change[0], default=None):
        _, leaver, comer = best
        moves = (post_of(game, leaver), comer), (post_of(game, comer), leaver)
        for pawn in (leaver, comer):
            game.tasks.release_pawn(pawn)
        for post, pawn in moves:
            if post:
                game.tasks.claim(post.id, pawn)


def _changes(game: Game) -> Iterator[tuple[int, Pawn, Pawn]]:
    """The gain, a holder of a post, and whoever would take it: someone idle, or from a post as important."""
    movable = [(pawn, post_of(game, pawn)) for pawn in game.world.pawns.values() if _is_movable(game, pawn)]
    for (leaver, post), (comer, other) in permutations(movable, 2):
        if post is None or not can_fill(game, post, comer):
            continue
        if other is None or (other.priority == post.priority and can_fill(game, other, leaver)):
            gain = _gain(game, post, leaver, comer, other)
            if gain >= LEAST_GAIN:
                yield gain, leaver, comer


def _is_movable(game: Game, pawn: Pawn) -> bool:
    free = pawn.task is None or post_of(game, pawn) is not None
    promised = any(pawn.id in task.expected for task in game.world.tasks.values())
    return free and not (pawn.pinned_to or promised) and can_be_moved(game, pawn) and is_between_cycles(game, pawn)


def _gain(game: Game, post: WorkTask, leaver: Pawn, comer: Pawn, other: WorkTask | None) -> int:
    """Where posts ask for a rank, experts are kept for that need, and only take the richer of two like workplaces."""

    def faster(at: WorkTask) -> int:
        return effort_at_post(game, comer, at, 1) - effort_at_post(game, leaver, at, 1)

    if {post.trade, (other or post).trade}.isdisjoint(game.content.demanding_trades):
        return faster(post) - (faster(other) if other else 0)
    if other is None or other.trade != post.trade:
        return 0
    here, there = (workplace_of(game, each).recipes[0] for each in (post, other))
    richer = here.outputs.keys() == there.outputs.keys() and _richness(here) > _richness(there)
    return faster(post) * richer


def _richness(recipe: Recipe) -> Fraction:
    return Fraction(sum(recipe.outputs.values()), recipe.ticks)
