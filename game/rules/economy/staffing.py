"""Matches workers to posts. A workplace only states its requirement."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.content.grid import Mask, distance
from game.content.warfare import AXES, FULLY_TRAINED, TOP_LEVEL
from game.model.actors import Pawn
from game.model.defence import Policy
from game.model.tasks import GarrisonTask, Post, WorkTask
from game.rules.crowd import Crowd

if TYPE_CHECKING:
    from game.rules.game import Game

# In tenths of a cell: about two and a half hours on foot.
NEIGHBOURHOOD = 480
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
        standing = pawn.levels if self.soldiers else pawn.ranks
        return sum([standing.get(axis, 0) for axis in self.limits]) if standing else 0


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
    """By the requirement's bias. Of equals, the most gifted, then the furthest on in the trade, then the nearest.

    Being better at the work does not make up for being in another part of a city.
    """
    requirement, centre = requirement_of(game, post), game.world.buildings[post.building].area.centre
    keeps_experts_free = requirement.bias < 0

    def drawbacks(pawn: Pawn) -> tuple[int, int, int, tuple[float, int], int]:
        drawback, way = requirement.drawback(pawn), distance(pawn.cell, centre)
        if isinstance(post, GarrisonTask):
            return drawback, 0, 0, (0, 0), way
        return drawback * keeps_experts_free, way // NEIGHBOURHOOD, drawback, _strangeness(game, pawn, post), way

    return next((pawn for pawn in sorted(pawns, key=drawbacks) if can_fill(game, post, pawn)), None)


def contenders(game: Game, post: WorkTask, crowd: Crowd, among: Mask) -> list[Pawn]:
    """Of civilians who can reach the post, enough to be sure of having its `best_worker`."""
    if post.rank:
        return crowd.members(among)
    ways = crowd.distances(game.world.buildings[post.building].area.centre, among) // NEIGHBOURHOOD
    nearest = crowd.members(among & (ways == ways.min()))
    only_experts = requirement_of(game, post).bias < 0 and all(post.trade in pawn.ranks for pawn in nearest)
    return crowd.members(among) if only_experts else nearest


def best_post(game: Game, pawn: Pawn, nearest: WorkTask, others: Iterable[int]) -> WorkTask:
    """Of equally important vacancies in the neighbourhood, a pawn goes back to their own trade."""
    if nearest.rank or not (pawn.experience or pawn.traits):
        return nearest

    def way_to(post: WorkTask) -> int:
        return distance(pawn.cell, game.world.buildings[post.building].area.centre)

    posts = (post for each in others if isinstance(post := game.world.tasks[each], WorkTask))
    known = (
        post for post in posts if post.priority == nearest.priority and (pawn.traits or post.trade in pawn.experience)
    )
    furthest = way_to(nearest) + NEIGHBOURHOOD
    choices = [nearest, *(post for post in known if way_to(post) < furthest and pawn.id not in post.barred)]
    return min(choices, key=lambda post: (_strangeness(game, pawn, post), post is not nearest, way_to(post), post.id))


def _strangeness(game: Game, pawn: Pawn, post: WorkTask) -> tuple[float, int]:
    gift = 1.0
    for trait in pawn.traits:
        gift *= game.content.traits[trait].trade_percent.get(post.trade, 100) / 100
    return -gift, -pawn.experience.get(post.trade, 0)
