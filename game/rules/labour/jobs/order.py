"""Repairing, overhauling or tuning one finished building."""

from game.content.grid import Cell
from game.model.actors import Pawn
from game.model.places import Building, Stock
from game.model.reasons import NoCarpenter, Obstacle
from game.model.tasks import OrderTask
from game.rules.colony.closing import cells_to_close_from, closes_ground
from game.rules.game import Game
from game.rules.labour.job import Places
from game.rules.labour.jobs.crew import CrewJob
from game.rules.labour.materials import ask_for_materials
from game.rules.upkeep.damage import finish_order
from game.rules.upkeep.orders import cost_of, lacks_carpenter


class Order(CrewJob[OrderTask]):
    def assess(self, game: Game, task: OrderTask) -> Places | Obstacle:
        if lacks_carpenter(game, task):
            return NoCarpenter()
        return super().assess(game, task)

    def work_cells(self, game: Game, building: Building) -> list[Cell] | Obstacle:
        return cells_to_close_from(game, building)

    def piece_done(self, game: Game, task: OrderTask, building: Building, pawn: Pawn) -> None:
        if closes_ground(game, building):
            game.world.closing.setdefault(building.id, pawn.name)
        else:
            finish_order(game, task, pawn.name)

    def spawn_children(self, game: Game, task: OrderTask) -> None:
        self._give_back(game, task, keeping=cost_of(game, game.world.buildings[task.building], task.work))
        ask_for_materials(game, task, [game.world.buildings[task.building]])

    def cancelled(self, game: Game, task: OrderTask) -> None:
        game.world.closing.pop(task.building, None)
        self._give_back(game, task, keeping={})

    def _give_back(self, game: Game, task: OrderTask, keeping: Stock) -> None:
        building = game.world.buildings[task.building]
        cell = next(iter(game.layout.approaches(building).values()), game.layout.door(building))
        for ware, count in list(task.delivered.items()):
            if (spare := count - keeping.get(ware, 0)) > 0:
                game.tasks.stock_order(task, ware, -spare)
                game.goods.drop(cell, ware, spare)
