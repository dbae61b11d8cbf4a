"""Finding the nearest of many buildings."""

from collections import defaultdict

from game.content.grid import Cell, coordinates, distances
from game.model.places import Building
from game.rules.routes.network import Network


class Doors:
    def __init__(self, doors: list[tuple[Cell, Building]], network: Network) -> None:
        """Of equals, the first is chosen."""
        self._network, self._owners = network, dict(reversed(doors))
        self._cells: defaultdict[int, list[Cell]] = defaultdict(list)
        for door, _ in doors:
            self._cells[network.region(door)].append(door)
        self._coordinates = {region: coordinates(cells) for region, cells in self._cells.items()}

    def nearest(self, cell: Cell, heading_for: Cell | None) -> Building | None:
        """That can be reached. One that is already being headed for wins, so a winding route causes no dithering."""
        if heading_for and heading_for in self._owners and self._network.connects(cell, heading_for):
            return self._owners[heading_for]
        if (region := self._network.region(cell)) not in self._coordinates:
            return None
        xs, ys = self._coordinates[region]
        return self._owners[self._cells[region][distances(xs, ys, cell).argmin()]]
