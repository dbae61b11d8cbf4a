"""Matches workers to posts. A workplace only states its requirement."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.content.grid import distance
from game.model.actors import Pawn
from game.model.tasks import WorkTask

if TYPE_CHECKING:
    from game.rules.game import Game

ANY_RANK = 1 << 30


class Requirement(NamedTuple):
    # The least and the most on each axis, which is a trade's rank.
    limits: Mapping[str, tuple[int, int]]
    # Zero takes any match, positive prefers the highest, and negative the lowest.
    bias: int

    def admits(self, pawn: Pawn) -> bool:
        return all(least <= pawn.ranks.get(axis, 0) <= most for axis, (least, most) in self.limits.items())

    def drawback(self, pawn: Pawn) -> int:
        return -self.bias * sum(pawn.ranks.get(axis, 0) for axis in self.limits)


def requirement_of(post: WorkTask) -> Requirement:
    """The lowest rank that qualifies, which keeps experts free. It is the post's rank, whoever held it last."""
    return Requirement({post.trade: (post.rank, ANY_RANK)}, bias=-1)


def can_fill(game: Game, post: WorkTask, pawn: Pawn) -> bool:
    in_reach = game.routes.pawns.region(pawn.cell) in game.tasks.index.places[post.id]
    return in_reach and pawn.task != post.id and pawn.id not in post.barred and requirement_of(post).admits(pawn)


def best_worker(game: Game, post: WorkTask, pawns: Iterable[Pawn]) -> Pawn | None:
    """By the requirement's bias. Of equals, whoever is furthest on in the trade keeps at it; then the nearest."""
    requirement, centre = requirement_of(post), game.world.buildings[post.building].area.centre

    def drawbacks(pawn: Pawn) -> tuple[int, int, int, int]:
        return requirement.drawback(pawn), -pawn.experience.get(post.trade, 0), distance(pawn.cell, centre), pawn.id

    return min((pawn for pawn in pawns if can_fill(game, post, pawn)), key=drawbacks, default=None)
