"""What grows on the map. Every change to a feature or a plot goes through here."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from game.content.grid import Area, Cell, Feature
from game.model.clock import ticks_in
from game.model.places import Growth, Plot
from game.rules.labour.task_index import Filed

if TYPE_CHECKING:
    from game.rules.game import Game

GROW_EVERY_TICKS = 30


class Land:
    def __init__(self, game: Game) -> None:
        self._game, self._world = game, game.world
        self.growth = np.zeros_like(game.routes.terrain)
        # Goes up with each change, so that a view need not compare the whole map on every tick.
        self.revision = 0
        # The plots take turns to grow, so that no tick has a whole wood come up.
        self._turns: list[dict[Cell, Plot]] = [{} for _ in range(GROW_EVERY_TICKS)]
        for plot in self._world.plots.values():
            self.growth[plot.cell], self._turn_of(plot.cell)[plot.cell] = plot.growth, plot

    def plots_due(self) -> list[Plot]:
        return list(self._turns[self._world.tick % GROW_EVERY_TICKS].values())

    def gatherable_at(self, cell: Cell) -> Feature | None:
        feature = Feature(self._game.routes.features.item(cell)) if self._world.bounds.holds(cell) else None
        return feature if feature in self._game.content.gatherables else None

    def obstacle_at(self, cell: Cell) -> Feature | None:
        """A tree or boulder, which a site has to clear."""
        feature = self.gatherable_at(cell)
        return feature if feature and self._game.content.gatherables[feature].blocks else None

    def plot_at(self, cell: Cell) -> Plot | None:
        return self._world.plots.get(self._key(cell))

    def set_growth(self, cell: Cell, growth: Growth) -> None:
        self._world.plots.pop(self._key(cell), None)
        self._turn_of(cell).pop(cell, None)
        if growth is not Growth.NONE:
            plot = Plot(cell=cell, growth=growth, ticks_needed=self._ticks_for(growth))
            self._world.plots[self._key(cell)] = self._turn_of(cell)[cell] = plot
        self.growth[cell] = growth
        self.changed(cell)

    def set_feature(self, cell: Cell, feature: Feature) -> None:
        was_blocked = self.obstacle_at(cell)
        self._game.routes.features[cell] = feature
        if was_blocked or self.obstacle_at(cell):
            self._game.map_changed(Area(*cell))
        self.changed(cell)

    def harvest(self, cell: Cell) -> None:
        """Take the tree, boulder or berries, and leave whatever will grow back."""
        left = {Feature.TREE: Growth.STUMP, Feature.BERRIES: Growth.BARE_BUSH}.get(
            self.gatherable_at(cell) or Feature.NONE
        )
        self.set_feature(cell, Feature.NONE)
        if left and cell not in self._game.layout.building_at:
            self.set_growth(cell, left)

    def drop_marks(self, cell: Cell) -> None:
        """Two sites can share a doorway, and a woodcutter can get to a marked tree first."""
        for task in self._game.tasks.on(cell):
            self._game.tasks.cancel(task.id)

    def changed(self, cell: Cell) -> None:
        """Workplaces that can see the cell may now have more to do, or less."""
        self.revision += 1
        for workplace in self._game.layout.ranges.touching(Area(*cell)):
            self._game.tasks.reconsider((Filed.WORK, workplace))

    def _turn_of(self, cell: Cell) -> dict[Cell, Plot]:
        return self._turns[(7 * cell[0] + cell[1]) % GROW_EVERY_TICKS]

    def _key(self, cell: Cell) -> int:
        return cell[0] * self._world.bounds.height + cell[1]

    def _ticks_for(self, growth: Growth) -> int:
        dials = self._world.dials
        days = {
            Growth.STUMP: dials.stump_days,
            Growth.SAPLING: dials.sapling_days,
            Growth.BARE_BUSH: dials.berry_days,
            Growth.STUBBLE: dials.stubble_days,
            Growth.CROP: dials.crop_days,
            Growth.FISHED: dials.fish_days,
        }
        ticks = max(1, ticks_in(days.get(growth, 0)))
        # So that a felled wood does not come back all on one morning.
        return ticks + self._world.dice.below(ticks) if growth is Growth.STUMP else ticks
