"""Whom a change to the map concerns. The rest of the colony never hears of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.content.grid import Area
from game.rules.labour.task_index import Filed

if TYPE_CHECKING:
    from game.rules.game import Game


def reconsider_around(game: Game, area: Area) -> None:
    layout, tasks, near = game.layout, game.tasks, area.grown(1)
    neighbours = layout.with_their_spans(layout.buildings_touching(near))
    jobs = [task for building in neighbours for task in tasks.on(building.id)]
    jobs += [task for cell in near.cells() if tasks.has(cell) for task in tasks.on(cell)]
    for workplace in {*(building.id for building in neighbours), *layout.ranges.touching(near)}:
        jobs += tasks.on((Filed.WORK, workplace))
    for task in {task.id: task for task in jobs}.values():
        tasks.reconsider_tree(task)
        for pawn_id in task.assignees:
            game.world.pawns[pawn_id].spot = None
    layout.formations.clear()
    for building in neighbours:
        layout.forget_ways_to(building)
    for site in game.enclosures.forget_near(area):
        tasks.reconsider(site)
    piles = (pile.id for cell in area.cells() for pile in layout.piles_at(cell))
    game.economy.reconsider_places([*(building.id for building in neighbours), *piles])
