"""Carrying one load from where the economy found it to where it is wanted."""

from collections.abc import Hashable, Iterable

from game.model.actors import Pawn
from game.model.reasons import AwaitsClearing, NoRoute, NoSupply, Obstacle
from game.model.tasks import ClearTask, HaulTask, Purpose
from game.rules.game import Game
from game.rules.labour.carrying import carry
from game.rules.labour.job import Job, Places
from game.rules.labour.task_index import Filed


class Haul(Job[HaulTask]):
    def subjects(self, task: HaulTask) -> Iterable[Hashable]:
        if task.purpose is Purpose.STORE:
            return [(Filed.STORE_FROM, task.source)]
        asker = (Filed.SITE_WANTS, task.ware) if task.purpose is Purpose.SITE else (Filed.SUPPLY_TO, task.destination)
        return [(Filed.REQUESTED, task.ware), (Filed.CARRY_TO, task.destination), asker]

    def assess(self, game: Game, task: HaulTask) -> Places | Obstacle:
        network = game.routes.pawns
        if task.assignees:
            return network.by_region([game.world.pawns[task.assignees[0]].cell])
        if task.source is None and game.layout.approaches(game.world.buildings[task.destination]):
            return NoSupply(task.ware)
        siblings = game.tasks.children(game.world.tasks[task.parent]) if task.parent else []
        if any(isinstance(other, ClearTask) for other in siblings):
            return AwaitsClearing()
        return NoRoute() if task.source is None else network.by_region([game.goods.cell_of(task.source)])

    def added(self, game: Game, task: HaulTask) -> None:
        game.economy.haul_changed(task)

    def claimed(self, game: Game, task: HaulTask, pawn: Pawn) -> None:
        game.tasks.amend_haul(task, task.matched, task.destination)
        game.economy.haul_changed(task)
        game.transfers.begin(pawn, task)
        if task.parent:
            # The source may hold only part of the load; the site asks for the rest.
            parent = game.world.tasks[task.parent]
            game.tasks.job(parent).spawn_children(game, parent)

    def released(self, game: Game, task: HaulTask, pawn: Pawn) -> None:
        game.transfers.put_down(pawn)
        game.economy.haul_changed(task)
        if task.purpose is Purpose.STORE and task.source:
            game.economy.reconsider(holders=[task.source])

    def reprioritised(self, game: Game, task: HaulTask) -> None:
        game.economy.haul_changed(task)
        game.economy.reconsider([task.ware])

    def cancelled(self, game: Game, task: HaulTask) -> None:
        game.economy.haul_changed(task)

    def work(self, game: Game, task: HaulTask, pawn: Pawn) -> None:
        if carry(game, pawn):
            game.tasks.complete(task.id, pawn.name)
