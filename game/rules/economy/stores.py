"""Which store takes what nobody needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.content.grid import Cell, distance
from game.model.places import Building
from game.rules.routes.regions import NO_REGION

if TYPE_CHECKING:
    from game.rules.game import Game


class Stores:
    def __init__(self, game: Game) -> None:
        self._game = game
        # Those that are neither broken nor to be demolished, by their door's region: the centre and id of each.
        self._open: dict[int, list[tuple[Cell, int]]] = {}
        # By holder.
        self._nearest: dict[int, int] = {}

    def nearest(self, holder: int) -> Building | None:
        """Of those that can be reached from a pile or workplace."""
        game, buildings = self._game, self._game.world.buildings
        if holder not in self._nearest:
            cell = game.goods.cell_of(holder)
            centre = buildings[holder].area.centre if holder in buildings else cell
            choices = self._open.get(game.routes.pawns.region(cell), ())
            self._nearest[holder] = min(((distance(centre, at), store) for at, store in choices), default=(0, 0))[1]
        return buildings.get(self._nearest[holder])

    def forget(self, holder: int) -> None:
        self._nearest.pop(holder, None)

    def survey(self) -> bool:
        """Returns whether anything has changed."""
        game, before, self._open = self._game, self._open, {}
        for store in game.layout.stores.values():
            region = game.routes.pawns.region(game.layout.door(store))
            if store.usable and region != NO_REGION and not game.tasks.is_condemned(store.id):
                self._open.setdefault(region, []).append((store.area.centre, store.id))
        if changed := self._open != before:
            self._nearest.clear()
        return changed
