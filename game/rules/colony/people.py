"""Pawns arriving and leaving."""

from game.content.grid import Cell
from game.model.actors import Pawn
from game.model.world import Outcome
from game.rules.game import Game


def add_pawn(game: Game, cell: Cell, name: str = "", *, warden: bool = False) -> Pawn:
    world, colony = game.world, game.content.colony
    if not name:
        choices = ("Warden",) if warden else colony.names
        name = next((each for each in choices if not game.layout.name_is_taken(each)), "")
        name = name or game.layout.numbered_name("Settler")
    pawn_id = world.new_id()
    pawn = Pawn(
        id=pawn_id,
        name=name,
        health=(colony.warden if warden else colony.settler).health,
        cell=cell,
        came_from=cell,
        haunt=cell,
        warden=warden,
        look=colony.names.index(name) if name in colony.names else pawn_id,
    )
    game.layout.add_actor(pawn)
    if game.routes.pawns.region(cell) not in game.layout.peopled_regions:
        game.regions_changed()
    return pawn


def remove_pawn(game: Game, pawn: Pawn) -> None:
    game.tasks.forget_pawn(pawn)
    game.layout.remove_actor(pawn)
    game.regions_changed()
    if not game.world.pawns:
        game.world.outcome = Outcome.LOST
