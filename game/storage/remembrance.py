"""The dead as they last were, from the history. The world keeps only their names."""

from contextlib import suppress

from game.content.errors import BadInputError
from game.model.actors import Pawn
from game.storage.playthrough import Playthrough
from game.storage.snapshots import restore


def last_seen(game: Playthrough) -> dict[int, Pawn]:
    """By their place among the deaths. Whoever came and died between two snapshots is left out."""
    chapters, found = game.history.chapters, {}
    people: dict[int, dict[str, Pawn]] = {}
    for place, death in enumerate(game.sim.world.chronicle.deaths):
        index = max((index for index, chapter in enumerate(chapters) if chapter.tick <= death.tick), default=0)
        if index not in people:
            people[index] = {}
            with suppress(BadInputError):
                then = restore(chapters[index].snapshot, game.sim.content, chapters[index].rules)
                people[index] = {pawn.name: pawn for pawn in then.world.pawns.values()}
        if pawn := people[index].get(death.name):
            found[place] = pawn
    return found
