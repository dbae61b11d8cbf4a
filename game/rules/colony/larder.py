"""The food that there is for one sitting, and which of it each person goes to."""

import numpy as np

from game.content.grid import coordinates, distances
from game.model.actors import Pawn
from game.model.transfers import Use
from game.rules.game import Game

# Each outweighs all that follow it. Last, the dish that there is most of is preferred.
_OUT_OF_REACH, _TOO_LITTLE, _DISTANCE = 1 << 60, 1 << 58, 1 << 40


class Larder:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._dishes = sorted(dish for ware in game.content.foods for dish in game.goods.supplies(ware))
        self._xs, self._ys = coordinates([dish.cell for dish in self._dishes])
        self._holders, self._regions, self._left = np.array(
            [(dish.holder, dish.region, dish.count_free) for dish in self._dishes], np.int64
        ).T.copy()
        self._with_food = {dish.holder for dish in self._dishes}
        self._fed_regions = {dish.region for dish in self._dishes}
        self.total = sum(dish.count_free for dish in self._dishes)

    def serve(self, pawn: Pawn, wanted: int, *, shut_in: bool) -> bool:
        """Reserves the nearest whole meal, or else part of one. Returns whether there was any."""
        region, left = self._game.routes.pawns.region(pawn.cell), self._left
        if region not in self._fed_regions or (shut_in and pawn.inside not in self._with_food):
            return False
        barred = (left == 0) | (self._holders != pawn.inside if shut_in else self._regions != region)
        ways = distances(self._xs, self._ys, pawn.cell)
        best = (_OUT_OF_REACH * barred + _TOO_LITTLE * (left < wanted) + _DISTANCE * ways - left).argmin()
        if barred[best]:
            return False
        dish, count = self._dishes[best], min(wanted, left.item(best))
        left[best] -= count
        self.total -= count
        self._game.transfers.reserve_pickup(pawn, dish.holder, dish.ware, count, Use.MEAL)
        return True
