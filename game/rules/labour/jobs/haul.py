"""Carrying one load from where the economy found it to where it is wanted."""

from collections.abc import Hashable, Iterable

from game.content.grid import distance
from game.model.actors import Pawn
from game.model.reasons import AwaitsClearing, NoRoute, NoSupply, Obstacle
from game.model.tasks import ClearTask, HaulTask
from game.rules.colony.sites import missing_materials
from game.rules.economy.economy import REQUESTED
from game.rules.game import Game
from game.rules.labour.job import Job, Places
from game.rules.labour.spots import choose_spot
from game.rules.routes.walking import walk_to


class Haul(Job[HaulTask]):
    def subjects(self, task: HaulTask) -> Iterable[Hashable]:
        return [REQUESTED if task.parent else task.source]

    def assess(self, game: Game, task: HaulTask) -> Places | Obstacle:
        network = game.routes.pawns
        if task.assignees:
            return network.by_region([game.world.pawns[task.assignees[0]].cell])
        if task.parent:
            if task.source is None and game.layout.approaches(game.world.buildings[task.destination]):
                return NoSupply(task.ware)
            if any(isinstance(other, ClearTask) for other in game.tasks.children(game.world.tasks[task.parent])):
                return AwaitsClearing()
        return NoRoute() if task.source is None else network.by_region([game.economy.cell_of(task.source)])

    def claimed(self, game: Game, task: HaulTask, pawn: Pawn) -> None:
        game.tasks.amend_haul(task, task.matched, task.destination)
        game.economy.begin_transfer(task)
        if task.parent:
            # The source may hold only part of the load; the site asks for the rest.
            parent = game.world.tasks[task.parent]
            game.tasks.job(parent).spawn_children(game, parent)

    def released(self, game: Game, task: HaulTask, pawn: Pawn) -> None:
        game.economy.drop(pawn.cell, task.ware, game.economy.end_transfer(task))

    def cancelled(self, game: Game, task: HaulTask) -> None:
        game.economy.reconsider()

    def work(self, game: Game, task: HaulTask, pawn: Pawn) -> None:
        transfer = game.world.transfers[task.id]
        if pawn.spot is None:
            destination = game.world.buildings[task.destination]
            if not transfer.picked_up:
                cells = [game.economy.cell_of(transfer.source)]
            else:
                cells = [game.layout.door(destination)] if destination.built else destination.area.beside()
            pawn.spot = choose_spot(game, pawn, cells)
        if pawn.spot is None:
            game.tasks.release(task.id, pawn)
        elif walk_to(game, pawn, pawn.spot):
            if transfer.picked_up:
                self._deliver(game, task, pawn)
            else:
                game.tasks.start(task)
                game.economy.pick_up(transfer)
                pawn.spot = None

    def _deliver(self, game: Game, task: HaulTask, pawn: Pawn) -> None:
        count = game.economy.end_transfer(task)
        if task.parent:
            # A load for a dragged run is shared out among the nearest cells that lack it and can be reached.
            region = game.routes.pawns.region(pawn.cell)
            sites = [game.world.buildings[piece] for piece in game.world.tasks[task.parent].effort]
            for site in sorted(sites, key=lambda site: distance(site.area.centre, pawn.cell)):
                given = min(count, missing_materials(game, site).get(task.ware, 0))
                if given and region in game.layout.approaches(site):
                    game.economy.store(site, task.ware, given)
                    count -= given
            game.economy.drop(pawn.cell, task.ware, count)
        else:
            game.economy.store(game.world.buildings[task.destination], task.ware, count)
        game.tasks.complete(task.id, pawn.name)
