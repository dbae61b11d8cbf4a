"""What each monster means to do this round. It is chosen before the player moves, and kept to."""

from collections import Counter

from game.content.grid import Area, steps_apart
from game.model.actors import Monster, Pawn
from game.model.fights import Aim, Encounter, Intent
from game.rules.combat.mischief import is_at, is_possible
from game.rules.combat.purposes import errand_of, purpose_of
from game.rules.combat.ranges import ALARM_RANGE, Field, beside
from game.rules.combat.reinforcements import is_on_the_way
from game.rules.combat.sight import can_hit, is_in_the_open
from game.rules.game import Game
from game.rules.routes.flood import Path

# The king's rounds go: strike, grave-fire, raise the dead.
DOOM_ROUND, SUMMONING_ROUND, ROUNDS_IN_A_CYCLE = 2, 0, 3
MOST_RAISED = 3
DOOM_RINGS = 1


class Chooser:
    """Remembers whom earlier monsters have marked, so that no more blows are spent on anyone than would kill them."""

    def __init__(self, game: Game, encounter: Encounter) -> None:
        self._game, self._encounter, self._field = game, encounter, Field(game)
        present = (game.world.pawns.get(each) for each in (*encounter.fighters, *encounter.others))
        self._people = [pawn for pawn in present if pawn and not is_on_the_way(game, encounter, pawn)]
        self._sides: dict[tuple[int, bool], int] = {}
        self._marked: Counter[int] = Counter()

    def choose(self, monster: Monster) -> Intent:
        game, kind = self._game, self._game.content.monsters[monster.kind]
        errand = errand_of(game, monster)
        if errand and not kind.wrecks and not self._is_cornered(monster, errand):
            return errand
        steps, victim = self._victim(monster)
        if victim is None or (errand and steps > kind.stats.move):
            return errand or purpose_of(game, monster)
        if special := self._special(monster, victim):
            return special
        self._marked[victim.id] += game.stats_of(monster).damage
        return Intent(Aim.STRIKE, victim.id)

    def _is_cornered(self, monster: Monster, errand: Intent) -> bool:
        return not is_at(self._game, monster.cell, errand) and not path_for(self._game, self._field, monster, errand)

    def _victim(self, monster: Monster) -> tuple[int, Pawn | None]:
        """The weakest that it can hit this turn, or else the nearest. With the steps that it would take."""
        game, kind = self._game, self._game.content.monsters[monster.kind]
        flood, free, stats, found = self._field.flood(monster), self._field.free_for(monster), kind.stats, []
        for pawn in self._people:
            key = pawn.id, kind.flies or stats.range > 1
            if key not in self._sides:
                self._sides[key] = beside(game, pawn, flying=key[1])
            steps = flood.steps_to(self._sides[key] & free, ALARM_RANGE + stats.move)
            if stats.range > 1 and can_hit(game, monster, monster.cell, pawn):
                steps = 0
            if steps is not None:
                doomed = self._marked[pawn.id] >= pawn.health
                found.append((max(steps, stats.move), doomed, pawn.health, steps, pawn.id))
        return (min(found)[0], game.world.pawns[min(found)[-1]]) if found else (0, None)

    def _special(self, monster: Monster, victim: Pawn) -> Intent | None:
        world, kind = self._game.world, self._game.content.monsters[monster.kind]
        beat = self._encounter.round % ROUNDS_IN_A_CYCLE
        if kind.doom and beat == DOOM_ROUND and (exposed := [pawn.cell for pawn in self._people if pawn.exposed]):
            thickest = max(exposed, key=lambda cell: sum(steps_apart(cell, other) <= DOOM_RINGS for other in exposed))
            return Intent(Aim.DOOM, cell=thickest)
        if kind.summons and beat == SUMMONING_ROUND:
            raised = sum(each.kind == kind.summons for each in world.monsters.values())
            return Intent(Aim.SUMMON) if raised < MOST_RAISED else None
        return None


def still_holds(game: Game, intent: Intent) -> bool:
    if intent.aim is Aim.STRIKE:
        pawn = game.world.pawns.get(intent.target or 0)
        return pawn is not None and is_in_the_open(game, pawn)
    return is_possible(game, intent)


def path_for(game: Game, field: Field, monster: Monster, intent: Intent) -> Path:
    """The move that it would make for its intent, as everyone stands now."""
    if intent.aim is Aim.STRIKE and intent.target:
        return field.closing_on(monster, field.people[intent.target])
    if intent.target:
        return field.towards(monster, field.bitmap.bits(game.world.buildings[intent.target].area.ring()))
    if intent.aim in (Aim.FLEE, Aim.ROAM) and intent.cell:
        return field.towards(monster, field.bitmap.bits(Area(*intent.cell).grown(1).cells()))
    return ()
