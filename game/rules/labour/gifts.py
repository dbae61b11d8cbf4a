"""Each dawn, before anyone sets out, people change places if that puts them at work they are better at."""

from collections.abc import Iterator

from game.model.actors import PLAIN_SKILL, Pawn
from game.model.clock import day_of, since_dawn
from game.model.tasks import WorkTask
from game.rules.colony.skills import effort_at_post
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
    movable = [pawn for pawn in game.world.pawns.values() if _is_movable(game, pawn)]
    for leaver in movable:
        for comer in movable if (post := post_of(game, leaver)) else ():
            assert post is not None
            other = post_of(game, comer)
            gain = _gain(game, post, leaver, comer) + (_gain(game, other, comer, leaver) if other else 0)
            fair = other is None or (other.priority == post.priority and can_fill(game, other, leaver))
            if gain >= LEAST_GAIN and fair and can_fill(game, post, comer):
                yield gain, leaver, comer


def _is_movable(game: Game, pawn: Pawn) -> bool:
    """Where posts ask for a rank, experts are moved by that need alone."""
    post, demanding = post_of(game, pawn), game.content.demanding_trades
    free = pawn.task is None if post is None else post.trade not in demanding
    promised = any(pawn.id in task.expected for task in game.world.tasks.values())
    return free and not (pawn.pinned_to or promised) and can_be_moved(game, pawn) and is_between_cycles(game, pawn)


def _gain(game: Game, post: WorkTask, leaver: Pawn, comer: Pawn) -> int:
    return effort_at_post(game, comer, post, 1) - effort_at_post(game, leaver, post, 1)
