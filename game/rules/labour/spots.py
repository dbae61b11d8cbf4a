"""Where a worker stands."""

from collections.abc import Iterable

from game.content.grid import Area, Cell, distance
from game.model.actors import Pawn
from game.rules.game import Game


def is_behind(building: Area, cell: Cell) -> bool:
    """A worker there would be hidden by the roof."""
    return building.height > 1 and cell[1] < building.y


def choose_spot(game: Game, pawn: Pawn, cells: Iterable[Cell], around: Area | None = None) -> Cell | None:
    """The nearest reachable cell that no co-worker has, while there is one."""
    assert pawn.task is not None
    crew = [game.world.pawns[other] for other in game.world.tasks[pawn.task].assignees if other != pawn.id]
    taken = [other.spot for other in crew if other.spot]

    def drawbacks(cell: Cell) -> tuple[bool, bool, bool, bool, int]:
        hidden = around is not None and is_behind(around, cell)
        crowded = any(distance(cell, spot) <= 10 for spot in taken) and cell != pawn.cell
        return cell in taken, game.layout.is_claimed(cell), hidden, crowded, distance(pawn.cell, cell)

    return min((cell for cell in cells if game.routes.pawns.connects(pawn.cell, cell)), key=drawbacks, default=None)
