"""Which roof a pawn makes for, at night or in a fright."""

from game.model.actors import Pawn
from game.model.places import Building
from game.rules.game import Game
from game.rules.routes.walking import walk_to


def nearest_shelter(game: Game, pawn: Pawn) -> Building | None:
    return game.layout.roofs(homes_only=True).nearest(pawn.cell, pawn.goal)


def nearest_refuge(game: Game, pawn: Pawn) -> Building | None:
    """In a fright any roof will do."""
    return game.layout.roofs(homes_only=False).nearest(pawn.cell, pawn.goal)


def go_indoors(game: Game, pawn: Pawn, frightened: bool) -> None:
    """To bed, or with none to the nearest home. Someone who hid on the way goes on when the monsters have gone."""
    if pawn.inside and (pawn.inside in game.layout.shelters or frightened or game.world.monsters):
        return
    shelter = nearest_refuge(game, pawn) if frightened else game.world.buildings.get(pawn.bed or 0)
    if shelter is None or not game.routes.pawns.connects(pawn.cell, game.layout.door(shelter)):
        shelter = nearest_shelter(game, pawn)
    if shelter:
        pawn.inside = shelter.id if walk_to(game, pawn, game.layout.door(shelter)) else None
