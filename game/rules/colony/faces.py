"""Who gets which look. No dice are drawn for it."""

from game.rules.game import Game


def usual_look(game: Game, name: str, otherwise: int = 0) -> int:
    names, first = game.content.colony.names, name.partition(" ")[0]
    return (names.index(first) if first in names else otherwise) % game.content.colony.looks


def looks_in_use(game: Game) -> set[int]:
    world = game.world
    return {each.look for each in world.applicants} | {pawn.look for pawn in world.pawns.values() if not pawn.warden}


def spare_look(game: Game, usual: int) -> int:
    """That one, unless someone has it and another is free."""
    count = game.content.colony.looks
    # A city has none to spare, and is not searched for each of its founders.
    if len(game.world.pawns) > 2 * count:
        return usual
    free = set(range(count)) - looks_in_use(game)
    # Women's looks and men's alternate, as their names do.
    return min(free, key=lambda look: ((look - usual) % 2, (look - usual) % count), default=usual)
