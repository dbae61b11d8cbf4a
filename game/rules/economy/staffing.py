"""Matches workers to posts. A workplace only states its requirement."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from game.content.grid import distance
from game.content.warfare import AXES, FULLY_TRAINED, TOP_LEVEL
from game.model.actors import Pawn
from game.model.defence import Policy
from game.model.tasks import GarrisonTask, Post, WorkTask

if TYPE_CHECKING:
    from game.rules.game import Game

ANY_RANK = 1 << 30
ANY_TRAINING = dict.fromkeys(AXES, (0, TOP_LEVEL))
BIASES = {Policy.EVEN: -1, Policy.HEROES: 1, Policy.ANY: 0, Policy.VETERANS: 1, Policy.ROOKIES: -1}


class Requirement(NamedTuple):
    # The least and the most on each axis: a trade's rank or, for soldiers, a level of training.
    limits: Mapping[str, tuple[int, int]]
    # Zero takes any match, positive prefers the highest, and negative the lowest.
    bias: int
    soldiers: bool = False
    most_in_all: int = ANY_RANK

    def admits(self, pawn: Pawn) -> bool:
        if bool(pawn.weapon) is not self.soldiers or self._sum(pawn) > self.most_in_all:
            return False
        standing = pawn.levels if self.soldiers else pawn.ranks
        return all(least <= standing.get(axis, 0) <= most for axis, (least, most) in self.limits.items())

    def drawback(self, pawn: Pawn) -> int:
        return -self.bias * self._sum(pawn)

    def _sum(self, pawn: Pawn) -> int:
        return sum((pawn.levels if self.soldiers else pawn.ranks).get(axis, 0) for axis in self.limits)


def requirement_of(game: Game, post: Post) -> Requirement:
    """A workplace asks for the post's rank, whoever held it last, and a garrison as its policy says.

    The lowest rank that qualifies is preferred, to keep experts free. In a trade where no post needs an expert there
    is nothing to keep them free for, so the best is.
    """
    if isinstance(post, GarrisonTask):
        roster = game.world.buildings[post.building].roster
        assert roster is not None
        return Requirement(ANY_TRAINING, BIASES[roster.policy], True, FULLY_TRAINED - post.trains)
    return Requirement({post.trade: (post.rank, ANY_RANK)}, -1 if post.trade in game.content.demanding_trades else 1)


def can_fill(game: Game, post: Post, pawn: Pawn) -> bool:
    in_reach = game.routes.pawns.region(pawn.cell) in game.tasks.index.places[post.id]
    return in_reach and pawn.task != post.id and pawn.id not in post.barred and requirement_of(game, post).admits(pawn)


def best_worker(game: Game, post: Post, pawns: Iterable[Pawn]) -> Pawn | None:
    """By the requirement's bias. Of equals, the most gifted, then the furthest on in the trade, then the nearest."""
    requirement, centre = requirement_of(game, post), game.world.buildings[post.building].area.centre

    def drawbacks(pawn: Pawn) -> tuple[int, tuple[float, int], int]:
        strangeness = _strangeness(game, pawn, post) if isinstance(post, WorkTask) else (0, 0)
        return requirement.drawback(pawn), strangeness, distance(pawn.cell, centre)

    return min((pawn for pawn in pawns if can_fill(game, post, pawn)), key=drawbacks, default=None)


def best_post(game: Game, pawn: Pawn, nearest: WorkTask, others: Iterable[int]) -> WorkTask:
    """Of equally important vacancies, a pawn goes back to their own trade before taking the nearest."""
    equals = (post for each in sorted(others) if isinstance(post := game.world.tasks[each], WorkTask))
    choices = [nearest, *(post for post in equals if post.priority == nearest.priority and can_fill(game, post, pawn))]
    return min(choices, key=lambda post: (-post.rank, _strangeness(game, pawn, post)))


def _strangeness(game: Game, pawn: Pawn, post: WorkTask) -> tuple[float, int]:
    gift = prod(game.content.traits[trait].trade_percent.get(post.trade, 100) / 100 for trait in pawn.traits)
    return -gift, -pawn.experience.get(post.trade, 0)
