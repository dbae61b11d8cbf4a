"""Raising a building, once its ground is clear and its materials have come."""

from game.content.grid import Cell
from game.model.actors import Pawn
from game.model.places import Building
from game.model.reasons import AwaitsChildren, Obstacle
from game.model.tasks import ClearTask, ConstructionTask
from game.rules.colony.closing import cells_to_close_from
from game.rules.colony.numbering import give_number_back
from game.rules.colony.sites import remove_building
from game.rules.game import Game
from game.rules.labour.jobs.clear import clearing
from game.rules.labour.jobs.crew import CrewJob
from game.rules.labour.materials import ask_for_materials
from game.rules.labour.stretches import has_its_materials, next_stretch


class Construction(CrewJob[ConstructionTask]):
    def work_cells(self, game: Game, building: Building) -> list[Cell] | Obstacle:
        return cells_to_close_from(game, building) if has_its_materials(game, building) else AwaitsChildren()

    def piece_done(self, game: Game, task: ConstructionTask, building: Building, pawn: Pawn) -> None:
        game.world.closing.setdefault(building.id, pawn.name)

    def spawn_children(self, game: Game, task: ConstructionTask) -> None:
        sites = [game.world.buildings[piece] for piece in task.effort]
        being_cleared = {child.cell for child in game.tasks.children(task) if isinstance(child, ClearTask)}
        for cell in dict.fromkeys(cell for site in sites for cell in (*site.area.cells(), *site.doorway)):
            if cell not in being_cleared and (feature := game.land.obstacle_at(cell)):
                game.tasks.add_subtask(task.id, clearing(cell, feature, task.target))
        # A stretch that has its materials is built before more are fetched.
        if task.children or not any(has_its_materials(game, site) for site in sites):
            ask_for_materials(game, task, next_stretch(game, task))

    def at_a_standstill(self, game: Game, task: ConstructionTask) -> None:
        if stretch := next_stretch(game, task):
            ask_for_materials(game, task, stretch)
            for pawn in [game.world.pawns[each] for each in task.assignees]:
                game.tasks.stand_down(pawn)

    def cancelled(self, game: Game, task: ConstructionTask) -> None:
        for site in [game.world.buildings[piece] for piece in task.effort]:
            give_number_back(game, site)
            remove_building(game, site, refund={})
