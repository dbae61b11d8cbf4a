"""Who can get at whom, and where anyone could move to."""

from functools import cache

from game.content.definitions import LONGEST_SIDE
from game.content.grid import Area, Cell, steps_apart
from game.model.actors import Monster, Pawn
from game.rules.combat.sight import Fighter, can_hit, can_strike, is_in_the_open, stand_of, tower_of
from game.rules.crowd import Crowd
from game.rules.game import Game
from game.rules.routes.flood import Flood, Path
from game.rules.routes.network import Network

# In steps. Within the first the clock stops; within the second, people take fright and join a fight.
ENCOUNTER_RANGE = 6
ALARM_RANGE = 10
# No way round is looked for that is longer than this.
LONGEST_APPROACH = 160


def network_for(game: Game, kind: str) -> Network:
    return game.routes.fliers if game.content.monsters[kind].flies else game.routes.walkers


def network_of(game: Game, actor: Fighter) -> Network:
    return network_for(game, actor.kind) if isinstance(actor, Monster) else game.routes.pawns


def beside(game: Game, target: Fighter, *, flying: bool = False) -> int:
    """The cells from which it can be struck by hand, as bits."""
    if tower := tower_of(game, target):
        return game.routes.pawns.bitmap.bits(tower.area.ring() if flying else ())
    return game.routes.pawns.bitmap.bits(
        cell for cell in Area(*target.cell).ring() if can_strike(game, cell, target.cell)
    )


class Field:
    """Where everyone stands just now. Friends can be passed, and foes only by a flier; nobody stops on anyone."""

    def __init__(self, game: Game, stand_in: Pawn | None = None) -> None:
        """A `stand_in` is a copy of someone on another cell, to see what moving there would bring."""
        self._game, self.bitmap = game, game.routes.pawns.bitmap
        self.people = game.world.pawns | {stand_in.id: stand_in} if stand_in else game.world.pawns
        self._pawns = self.bitmap.bits_of_many(pawn.cell for pawn in self.people.values() if pawn.exposed)
        self._monsters = self.bitmap.bits(monster.cell for monster in game.world.monsters.values())

    def suppose_moved(self, monster: Monster, cell: Cell) -> None:
        self._monsters = self._monsters & ~self.bitmap.bits([monster.cell]) | self.bitmap.bits([cell])

    def has_monster(self, cell: Cell) -> bool:
        return bool(self._monsters & self.bitmap.bits([cell]))

    def free_for(self, actor: Fighter) -> int:
        return ~(self._pawns | self._monsters) | self.bitmap.bits([actor.cell])

    def flood(self, actor: Fighter) -> Flood:
        network = network_of(self._game, actor)
        foes = self._monsters if isinstance(actor, Pawn) else 0 if network is self._game.routes.fliers else self._pawns
        return Flood(network.bitmap, actor.cell, foes)

    def moves(self, actor: Fighter, steps: int) -> dict[Cell, Path]:
        """Where the actor could stop, nearest first."""
        flood, free = self.flood(actor), self.free_for(actor)
        stops = (cell for ring in range(steps + 1) for cell in self.bitmap.cells(flood.ring(ring) & free))
        return {cell: flood.path_to(self.bitmap.bits([cell]), steps) or () for cell in stops}

    def towards(self, actor: Fighter, goals: int, steps: int = 0) -> Path:
        """This turn's part of the way, or so many steps. If people bar it or fill the goal, as far as they allow."""
        move, free, flood = steps or self._game.stats_of(actor).move, self.free_for(actor), self.flood(actor)
        path = flood.path_to(goals & free, 2 * ALARM_RANGE)
        if path is None:
            path = Flood(network_of(self._game, actor).bitmap, actor.cell).path_to(goals, LONGEST_APPROACH) or ()
        allowed = flood.within(move) & free
        stop = next((cell for cell in reversed(path[:move]) if self.bitmap.bits([cell]) & allowed), actor.cell)
        return flood.path_to(self.bitmap.bits([stop]), move) or ()

    def closing_on(self, actor: Fighter, target: Fighter) -> Path:
        """To where the actor can hit the target this turn, as far off as may be; or else towards it."""
        game, stats, flood = self._game, self._game.stats_of(actor), self.flood(actor)
        near = self.bitmap.bits(Area(*stand_of(game, target, actor.cell)).grown(1).cells()) if stats.range == 1 else -1
        stops = self.bitmap.cells(flood.within(stats.move) & self.free_for(actor) & near)

        def drawbacks(cell: Cell) -> tuple[int, bool, bool, int]:
            # Over a roof, or straight before or behind the target, one of the two would be hidden.
            awkward = not game.routes.pawns.is_open(cell) or cell[0] == target.cell[0]
            return -steps_apart(cell, target.cell), cell != actor.cell, awkward, steps_apart(cell, actor.cell)

        if stop := next((cell for cell in sorted(stops, key=drawbacks) if can_hit(game, actor, cell, target)), None):
            return flood.path_to(self.bitmap.bits([stop]), stats.move) or ()
        return self.towards(
            actor, beside(game, target, flying=stats.range > 1 or network_of(game, actor) is game.routes.fliers)
        )


def contacts(game: Game, steps: int, *, indoors_too: bool = False) -> list[tuple[Monster, Pawn]]:
    """Each monster and pawn of whom one could shoot the other, or come at the other within so many steps."""
    world, pairs = game.world, []
    if not world.monsters:
        return []
    people = Crowd([pawn for pawn in world.pawns.values() if indoors_too or is_in_the_open(game, pawn)])

    @cache
    def reach_of(actor_id: int) -> int:
        actor = world.actor(actor_id)
        return 0 if tower_of(game, actor) else Flood(network_of(game, actor).bitmap, actor.cell).within(steps - 1)

    @cache
    def sides_of(actor_id: int, flying: bool) -> int:
        return beside(game, world.actor(actor_id), flying=flying)

    for monster in world.monsters.values():
        flying = game.content.monsters[monster.kind].flies
        # A guard's own cell is at the tower's foot.
        for pawn in people.within(monster.cell, steps + LONGEST_SIDE):
            if steps_apart(stand_of(game, pawn, monster.cell), monster.cell) > steps:
                continue
            threatens = reach_of(monster.id) & sides_of(pawn.id, flying) or can_hit(game, monster, monster.cell, pawn)
            # Settlers never go for a monster, so only a fighter's reach counts the other way.
            if threatens or (
                pawn.fights
                and is_in_the_open(game, pawn)
                and (reach_of(pawn.id) & sides_of(monster.id, False) or can_hit(game, pawn, pawn.cell, monster))
            ):
                pairs.append((monster, pawn))
    return pairs
