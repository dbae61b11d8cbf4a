"""Raising a building, once its ground is clear and its materials have come."""

from game.content.grid import Cell
from game.model.actors import Pawn
from game.model.places import Building
from game.model.reasons import Obstacle
from game.model.tasks import ClearTask, ConstructionTask
from game.rules.colony.closing import cells_to_close_from
from game.rules.colony.numbering import give_number_back
from game.rules.colony.sites import remove_building
from game.rules.game import Game
from game.rules.labour.jobs.clear import clearing
from game.rules.labour.jobs.crew import CrewJob
from game.rules.labour.materials import ask_for_materials


class Construction(CrewJob[ConstructionTask]):
    def work_cells(self, game: Game, building: Building) -> list[Cell] | Obstacle:
        return cells_to_close_from(game, building)

    def piece_done(self, game: Game, task: ConstructionTask, building: Building, pawn: Pawn) -> None:
        game.world.closing.setdefault(building.id, pawn.name)

    def spawn_children(self, game: Game, task: ConstructionTask) -> None:
        sites = [game.world.buildings[piece] for piece in task.effort]
        being_cleared = {child.cell for child in game.tasks.children(task) if isinstance(child, ClearTask)}
        for cell in dict.fromkeys(cell for site in sites for cell in (*site.area.cells(), *site.doorway)):
            if cell not in being_cleared and (feature := game.land.obstacle_at(cell)):
                game.tasks.add_subtask(task.id, clearing(cell, feature, task.target))
        ask_for_materials(game, task)

    def cancelled(self, game: Game, task: ConstructionTask) -> None:
        for site in [game.world.buildings[piece] for piece in task.effort]:
            give_number_back(game, site)
            remove_building(game, site, refund={})
