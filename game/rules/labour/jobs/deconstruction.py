"""Pulling a building down, for its stock and half its cost."""

from collections.abc import Iterable

from game.content.grid import Cell
from game.model.actors import Pawn
from game.model.places import Building
from game.model.reasons import Obstacle, WouldShutIn
from game.model.tasks import DeconstructionTask
from game.rules.colony.closing import cells_to_close_from, closes_ground
from game.rules.colony.sites import demolish
from game.rules.game import Game
from game.rules.labour.jobs.crew import CrewJob
from game.rules.upkeep.standing_orders import follow_standing_orders


class Deconstruction(CrewJob[DeconstructionTask]):
    def work_cells(self, game: Game, building: Building) -> list[Cell] | Obstacle:
        cells = cells_to_close_from(game, building)
        if not isinstance(cells, list) or not closes_ground(game, building):
            return cells
        # A bridge comes down from its far end, and not at all while it is the only way to someone's door.
        enclosure, rest = game.enclosures.of(building), game.layout.of_kind[building.kind].values()
        beyond = (each for each in rest if each is not building and enclosure.holds(each.area.centre))
        marked = (each for each in beyond if game.tasks.is_condemned(each.id))
        return next((WouldShutIn(building.id, each.id) for each in marked), None) or cells

    def piece_done(self, game: Game, task: DeconstructionTask, building: Building, pawn: Pawn) -> None:
        if closes_ground(game, building):
            game.world.closing.setdefault(building.id, pawn.name)
        else:
            demolish(game, building, pawn.name)

    def cancelled(self, game: Game, task: DeconstructionTask) -> None:
        for piece in task.effort:
            game.world.closing.pop(piece, None)
            follow_standing_orders(game, game.world.buildings[piece])
        condemnation_changed(game, task.effort)


def condemnation_changed(game: Game, buildings: Iterable[int]) -> None:
    """A condemned store takes no goods, a condemned workplace or light asks for none, and bridges wait their turn."""
    game.economy.reconsider_places(buildings)
    game.tasks.reconsider_kind(DeconstructionTask)
