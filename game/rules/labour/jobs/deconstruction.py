"""Pulling a building down, for its stock and half its cost."""

from game.content.grid import Cell
from game.model import events
from game.model.actors import Pawn
from game.model.places import Building
from game.model.reasons import Obstacle
from game.model.tasks import DeconstructionTask
from game.rules.colony.sites import remove_building, salvage
from game.rules.game import Game
from game.rules.labour.jobs.crew import CrewJob


class Deconstruction(CrewJob[DeconstructionTask]):
    def work_cells(self, game: Game, building: Building) -> list[Cell] | Obstacle:
        return list(filter(game.routes.pawns.is_open, building.area.beside()))

    def piece_done(self, game: Game, task: DeconstructionTask, building: Building, pawn: Pawn) -> None:
        game.tasks.remove_piece(task, building.id, pawn.name)
        remove_building(game, building, refund=salvage(game, building))
        game.events.append(events.Demolished(game.world.tick, building.name, building.kind, building.area))

    def cancelled(self, game: Game, task: DeconstructionTask) -> None:
        if any(piece in game.layout.stores for piece in task.effort):
            game.economy.reconsider(game.world.piles.values())
