"""Raising a building, once its ground is clear and its materials have come."""

from game.content.grid import Cell
from game.model.actors import Pawn
from game.model.places import Building
from game.model.reasons import Obstacle, WouldShutIn
from game.model.tasks import LOAD_UNITS, ClearTask, ConstructionTask, HaulTask, Purpose
from game.rules.colony.sites import missing_materials, remove_building
from game.rules.game import Game
from game.rules.labour.jobs.clear import clearing
from game.rules.labour.jobs.crew import CrewJob


class Construction(CrewJob[ConstructionTask]):
    def work_cells(self, game: Game, building: Building) -> list[Cell] | Obstacle:
        cells = list(filter(game.routes.pawns.is_open, building.area.beside()))
        if not game.kind_of(building).solid:
            return cells
        if trapped := game.enclosures.trapped_by(building):
            return WouldShutIn(building.id, trapped.id)
        return [cell for cell in cells if not game.enclosures.of(building).holds(cell)]

    def piece_done(self, game: Game, task: ConstructionTask, building: Building, pawn: Pawn) -> None:
        game.world.closing.setdefault(building.id, pawn.name)

    def spawn_children(self, game: Game, task: ConstructionTask) -> None:
        sites = [game.world.buildings[piece] for piece in task.effort]
        being_cleared = {child.cell for child in game.tasks.children(task) if isinstance(child, ClearTask)}
        for cell in dict.fromkeys(cell for site in sites for cell in (*site.area.cells(), *site.doorway)):
            if cell not in being_cleared and (feature := game.land.obstacle_at(cell)):
                game.tasks.add_subtask(task.id, clearing(cell, feature, task.target))
        for ware in game.kind_of(sites[0]).cost:
            self._ask_for(game, task, ware, sites)

    def _ask_for(self, game: Game, task: ConstructionTask, ware: str, sites: list[Building]) -> None:
        # One entry for each missing unit, so that a load can serve several cells of a run.
        units = [site.id for site in sites for _ in range(missing_materials(game, site).get(ware, 0))]
        hauls = [child for child in game.tasks.children(task) if isinstance(child, HaulTask) and child.ware == ware]
        asked_for = sum(haul.count for haul in hauls)
        if asked_for > len(units):
            # Part of the run was dropped. Cancelling a child brings us back here, to ask for what is still due.
            game.tasks.cancel(hauls[-1].id)
        for first in range(asked_for, len(units), LOAD_UNITS):
            count = min(LOAD_UNITS, len(units) - first)
            haul = HaulTask(target=task.target, purpose=Purpose.SITE, ware=ware, count=count, destination=units[first])
            game.tasks.add_subtask(task.id, haul)
            game.economy.reconsider([ware])

    def cancelled(self, game: Game, task: ConstructionTask) -> None:
        for piece in task.effort:
            remove_building(game, game.world.buildings[piece], refund={})
