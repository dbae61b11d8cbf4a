"""Who can get at whom."""

from collections.abc import Iterable, Sequence

from game.content.grid import Cell, steps_apart
from game.model.actors import Monster, Pawn
from game.rules.combat.monsters import network_for
from game.rules.game import Game
from game.rules.routes.network import Network

# In steps. Within the first the clock stops; within the second, people take fright and join a fight.
ENCOUNTER_RANGE = 6
ALARM_RANGE = 10

Path = tuple[Cell, ...]


def network_of(game: Game, actor: Pawn | Monster) -> Network:
    return network_for(game, actor.kind) if isinstance(actor, Monster) else game.routes.pawns


def can_strike(game: Game, a: Cell, b: Cell) -> bool:
    """The same both ways, so whatever can hit someone can be hit back. Blows cut no corners."""
    return steps_apart(a, b) <= 1 and game.routes.pawns.corner_is_clear(a, b)


def contacts(game: Game, steps: int, *, indoors_too: bool = False) -> list[tuple[Monster, Pawn]]:
    """Each monster and pawn of whom one could come at the other within so many steps."""

    def strikes_from(cells: Iterable[Cell], target: Cell) -> bool:
        return any(can_strike(game, cell, target) for cell in cells)

    pairs = []
    people = [pawn for pawn in game.world.pawns.values() if indoors_too or pawn.exposed] if game.world.monsters else []
    for monster in game.world.monsters.values():
        near = [pawn for pawn in people if steps_apart(pawn.cell, monster.cell) <= steps]
        reach = network_of(game, monster).reach(monster.cell, steps - 1) if near else {}
        for pawn in near:
            # Settlers never go for a monster, so only a fighter's reach counts the other way.
            if strikes_from(reach, pawn.cell) or (
                pawn.warden and strikes_from(game.routes.pawns.reach(pawn.cell, steps - 1), monster.cell)
            ):
                pairs.append((monster, pawn))
    return pairs


def moves(game: Game, actor: Pawn | Monster, steps: int) -> dict[Cell, Path]:
    """Where the actor could stop. Friends can be passed; foes only by a flier."""
    pawns = {pawn.cell for pawn in game.world.pawns.values() if pawn.exposed}
    monsters = {monster.cell for monster in game.world.monsters.values()}
    network = network_of(game, actor)
    foes = monsters if isinstance(actor, Pawn) else set() if network is game.routes.fliers else pawns
    paths = network.reach(actor.cell, steps, blocked=foes)
    return {cell: path for cell, path in paths.items() if not path or (cell not in pawns and cell not in monsters)}


def approach(game: Game, actor: Pawn | Monster, foes: Sequence[Pawn | Monster]) -> Path:
    """This turn's move towards the nearest place to strike from, the weakest foe breaking ties."""
    move = game.stats_of(actor).move
    stops = moves(game, actor, 2 * ALARM_RANGE)

    def awkward(cell: Cell, foe: Pawn | Monster) -> bool:
        """Over a roof, or straight before or behind the foe, where one would hide the other."""
        return not game.routes.pawns.is_open(cell) or cell[0] == foe.cell[0]

    options = [
        (max(len(path), move), foe.health, bool(path), awkward(cell, foe), len(path), foe.id, path)
        for cell, path in stops.items()
        for foe in foes
        if can_strike(game, cell, foe.cell)
    ]
    if options:
        path = min(options)[-1][:move]
    else:
        nearest = min(stops, key=lambda cell: min((steps_apart(cell, foe.cell) for foe in foes), default=0))
        path = stops[nearest][:move]
    while path and path[-1] not in stops:
        path = path[:-1]
    return path
