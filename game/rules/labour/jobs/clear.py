"""Felling a tree, breaking a boulder or picking a bush, by hand."""

from collections.abc import Hashable, Iterable

from game.content.grid import Area, Cell, Feature
from game.model import events
from game.model.actors import PLAIN_SKILL, Pawn
from game.model.places import change_stock
from game.model.reasons import NoRoute, Obstacle
from game.model.tasks import WHOLE, ClearTask
from game.rules.colony.skills import effort_by_hand
from game.rules.game import Game
from game.rules.labour.job import Job, Places
from game.rules.labour.spots import choose_spot
from game.rules.routes.walking import walk_to


def clearing(cell: Cell, feature: Feature, target: str | None) -> ClearTask:
    return ClearTask(target=target, cell=cell, feature=feature, effort={WHOLE: 0})


class Clear(Job[ClearTask]):
    def subjects(self, task: ClearTask) -> Iterable[Hashable]:
        return [task.cell]

    def assess(self, game: Game, task: ClearTask) -> Places | Obstacle:
        return dict.fromkeys(game.routes.pawns.by_region(Area(*task.cell).beside()), task.cell) or NoRoute()

    def work(self, game: Game, task: ClearTask, pawn: Pawn) -> None:
        pawn.spot = pawn.spot or choose_spot(game, pawn, Area(*task.cell).beside())
        if pawn.spot is None:
            game.tasks.release(task.id, pawn)
        elif walk_to(game, pawn, pawn.spot):
            needed = game.content.gatherables[task.feature].work_ticks * PLAIN_SKILL
            if game.tasks.add_effort(task, WHOLE, effort_by_hand(game, pawn), needed):
                self._finish(game, task, pawn)

    def _finish(self, game: Game, task: ClearTask, pawn: Pawn) -> None:
        kind = game.content.gatherables[task.feature]
        game.land.harvest(task.cell)
        game.goods.drop(task.cell if game.routes.pawns.is_open(task.cell) else pawn.cell, kind.ware, kind.count)
        change_stock(game.world.chronicle.made, kind.ware, kind.count)
        game.events.append(events.Gathered(game.world.tick, task.cell, kind.ware, kind.count))
        game.tasks.complete(task.id, pawn.name)
        game.land.drop_marks(task.cell)
