"""What raising, mending and pulling down have in common: a crew works its way through one or more buildings."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable
from typing import TypeVar

from game.content.grid import Cell, distance
from game.model.actors import Pawn
from game.model.places import Building
from game.model.reasons import NoRoute, Obstacle
from game.model.tasks import AnyCrewTask
from game.rules.colony.closing import is_safe_to_close_from
from game.rules.colony.sites import effort_needed
from game.rules.colony.skills import effort_in_building
from game.rules.game import Game
from game.rules.labour.job import Job, Places
from game.rules.labour.spots import choose_spot
from game.rules.routes.walking import walk_to

T = TypeVar("T", bound=AnyCrewTask)


class CrewJob(Job[T]):
    @abstractmethod
    def work_cells(self, game: Game, building: Building) -> list[Cell] | Obstacle:
        """The cells that it can be worked on from."""

    @abstractmethod
    def piece_done(self, game: Game, task: T, building: Building, pawn: Pawn) -> None:
        """The building has had all the effort that it needs."""

    def subjects(self, task: T) -> Iterable[Hashable]:
        return task.effort

    def assess(self, game: Game, task: T) -> Places | Obstacle:
        places: Places = {}
        obstacles = []
        for building in (game.world.buildings[piece] for piece in task.effort):
            cells = self.work_cells(game, building)
            if isinstance(cells, list):
                places = dict.fromkeys(game.routes.pawns.by_region(cells), building.area.centre) | places
            elif game.layout.approaches(building):
                obstacles.append(cells)
        if obstacles and not game.layout.within_reach(places):
            return obstacles[0]
        return places or NoRoute()

    def work(self, game: Game, task: T, pawn: Pawn) -> None:
        if pawn.spot is None or not (
            pawn.piece and is_safe_to_close_from(game, game.world.buildings[pawn.piece], pawn.spot)
        ):
            self._choose_piece(game, task, pawn)
        if pawn.piece is None or pawn.spot is None:
            game.tasks.release(task.id, pawn)
        elif walk_to(game, pawn, pawn.spot):
            building = game.world.buildings[pawn.piece]
            if game.tasks.add_effort(
                task, building.id, effort_in_building(game, pawn), effort_needed(game, task, building)
            ):
                self.piece_done(game, task, building, pawn)

    def _choose_piece(self, game: Game, task: T, pawn: Pawn) -> None:
        """Stay with the piece in hand; else take the nearest that nobody has, and only then join someone."""
        taken = {game.world.pawns[other].piece for other in task.assignees}

        def preference(building: Building) -> tuple[bool, bool, int]:
            return building.id != pawn.piece, building.id in taken, distance(pawn.cell, building.area.centre)

        for building in sorted((game.world.buildings[piece] for piece in task.effort), key=preference):
            cells = self.work_cells(game, building)
            if isinstance(cells, list) and (spot := choose_spot(game, pawn, cells, around=building.area)):
                pawn.piece, pawn.spot = building.id, spot
                return
        pawn.piece = pawn.spot = None
