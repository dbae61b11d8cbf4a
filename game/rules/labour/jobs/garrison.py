"""Holding a post at a tower or a training yard."""

from collections.abc import Hashable, Iterable

from game.model.actors import Pawn
from game.model.reasons import NoRoute, NoSupply, Obstacle
from game.model.tasks import GarrisonTask
from game.rules.defence.garrisons import food_held, food_to_fetch, halt_of, roster_of
from game.rules.defence.training import reset_counter, train
from game.rules.game import Game
from game.rules.labour.carrying import carry
from game.rules.labour.job import Job, Places
from game.rules.labour.spots import choose_spot
from game.rules.labour.task_index import Filed
from game.rules.routes.walking import walk_to


class Garrison(Job[GarrisonTask]):
    def subjects(self, task: GarrisonTask) -> Iterable[Hashable]:
        return [(Filed.WORK, task.building)]

    def assess(self, game: Game, task: GarrisonTask) -> Places | Obstacle:
        places, halt = game.layout.at_door(game.world.buildings[task.building]), halt_of(game, task)
        return NoRoute() if not places and (halt is None or isinstance(halt, NoSupply)) else halt or places

    def resized(self, game: Game, task: GarrisonTask) -> None:
        reset_counter(roster_of(game, task), task.open_slots)

    def released(self, game: Game, task: GarrisonTask, pawn: Pawn) -> None:
        """A lesson that has been paid for begins again with the next pupil."""
        game.transfers.put_down(pawn)
        pawn.leave(task.building)
        if (roster := roster_of(game, task)).pupil == pawn.id:
            roster.pupil, roster.effort = None, 0

    def interrupted(self, game: Game, task: GarrisonTask, pawn: Pawn) -> None:
        """The post is kept, and so is a load in hand."""
        game.transfers.end_unless_in_hand(pawn)
        pawn.spot = None

    def reprioritised(self, game: Game, task: GarrisonTask) -> None:
        game.economy.reconsider(game.content.foods, [task.building])

    def work(self, game: Game, task: GarrisonTask, pawn: Pawn) -> None:
        building = game.world.buildings[task.building]
        door, halt = game.layout.door(building), halt_of(game, task)
        if pawn.id in game.world.transfers:
            carry(game, pawn)
        elif (halt and not isinstance(halt, NoSupply)) or not game.routes.pawns.connects(pawn.cell, door):
            game.tasks.stand_down(pawn)
        elif not task.trains:
            pawn.inside = building.id if walk_to(game, pawn, door) else None
            if pawn.inside:
                game.tasks.start(task)
        elif not self._fetch_food(game, task, pawn):
            pawn.spot = pawn.spot or choose_spot(game, pawn, game.layout.benches(building), around=building.area)
            if pawn.spot and walk_to(game, pawn, pawn.spot):
                train(game, task, pawn)

    def _fetch_food(self, game: Game, task: GarrisonTask, pawn: Pawn) -> bool:
        """When the next lesson lacks it, and no hauler has taken the load."""
        building, roster = game.world.buildings[task.building], roster_of(game, task)
        if roster.pupil == pawn.id or food_held(game, building) >= game.world.dials.lesson_food:
            return False
        game.economy.match()
        if haul := food_to_fetch(game, building):
            game.transfers.begin_errand(pawn, haul)
        return haul is not None
