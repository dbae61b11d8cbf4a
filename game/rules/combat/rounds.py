"""The rounds of those who act by themselves: monsters, tower guards, and civilians who flee."""

from game.content.grid import Cell, distance, steps_apart
from game.model.actors import Monster, Pawn
from game.model.fights import (
    Aim,
    Blaze,
    Encounter,
    Intend,
    Intent,
    Line,
    Mischief,
    Record,
    Spawn,
    Swing,
    TakeShelter,
    Tone,
    Walk,
)
from game.rules.colony.shelter import nearest_refuge
from game.rules.combat.blows import BLANK, attack_round, fighters_attack, sentence, wounds
from game.rules.combat.intents import DOOM_RINGS, Chooser, path_for, still_holds
from game.rules.combat.mischief import is_at, plunder
from game.rules.combat.odds import blocked_by, odds
from game.rules.combat.ranges import Field
from game.rules.combat.sight import can_hit
from game.rules.game import Game
from game.rules.routes.flood import Path
from game.rules.upkeep.condition import strength


def monster_round(game: Game, encounter: Encounter, monster: Monster) -> list[Record]:
    """It keeps to its intent, or says that it has picked again. A move by itself needs no words."""
    intent, records = encounter.intents[monster.id], list[Record]()
    if not still_holds(game, intent):
        intent = Chooser(game, encounter).choose(monster)
        victim = game.world.pawns.get(intent.target or 0)
        text = sentence(game, "{actor} turns on {target}." if victim else "{actor} turns away.", monster, victim or "")
        records += [Line(text, deed=Intend(monster.id, intent)), BLANK]
    path = path_for(game, field := Field(game), monster, intent)
    if stopped := spear_in_the_way(game, field, braced_spears(game, encounter), monster, path):
        spear, path = stopped
        encounter.fighters[spear.id].braced = False
        line = Line(
            sentence(game, "{actor} runs onto {target}'s spear.", monster, spear), Tone.GOOD, Walk(monster.id, path)
        )
        return [*records, line, *attack_round(game, spear, spear.cell, monster, at=path[-1])]
    records += [Walk(monster.id, path)] if path else []
    return records + _act(game, monster, path[-1] if path else monster.cell, intent)


def braced_spears(game: Game, encounter: Encounter) -> list[Pawn]:
    return [game.world.pawns[each] for each, turn in encounter.fighters.items() if turn.braced]


def spear_in_the_way(
    game: Game, field: Field, spears: list[Pawn], monster: Monster, path: Path
) -> tuple[Pawn, Path] | None:
    """The one that would stop it, and how far it would get."""
    kind = game.content.monsters[monster.kind]
    for steps, cell in enumerate(() if kind.flies or kind.heavy else path, 1):
        for spear in () if field.has_monster(cell) else spears:
            if can_hit(game, spear, spear.cell, monster, at=cell):
                return spear, path[:steps]
    return None


def _act(game: Game, monster: Monster, cell: Cell, intent: Intent) -> list[Record]:
    kind = game.content.monsters[monster.kind]
    if intent.aim is Aim.STRIKE and can_hit(game, monster, cell, victim := game.world.pawns[intent.target or 0]):
        return attack_round(game, monster, cell, victim)
    if is_at(game, cell, intent):
        return [Line(_mischief_line(game, monster, intent), Tone.BAD, Mischief(monster.id, intent)), BLANK]
    if intent.aim is Aim.SUMMON and kind.summons:
        return [
            Line(
                sentence(game, "{actor} calls, and the dead rise.", monster), Tone.BAD, Spawn(monster.id, kind.summons)
            ),
            BLANK,
        ]
    if intent.aim is Aim.DOOM and intent.cell:
        return _doom(game, monster, intent.cell, kind.doom)
    return [Line(sentence(game, "{actor} reels.", monster), Tone.GOOD), BLANK] if intent.aim is Aim.DAZED else []


def _mischief_line(game: Game, monster: Monster, intent: Intent) -> str:
    kind, building = game.content.monsters[monster.kind], game.world.buildings.get(intent.target or 0)
    if building is None:
        return sentence(game, "{actor} gets away with its sack.", monster)
    if intent.aim is Aim.STEAL:
        ((ware, count),) = plunder(game, building, kind.steals).items()
        return sentence(game, "{actor} steals {target}!", monster, game.content.wares[ware].counted(count))
    if intent.aim is Aim.DRINK:
        return sentence(game, "{actor} drinks from {target}.", monster, building.name)
    breaks = building.blows + (kind.wrecks or 1) >= strength(game, building)
    return sentence(game, "{actor} breaks {target}!" if breaks else "{actor} batters {target}.", monster, building.name)


def _doom(game: Game, king: Monster, cell: Cell, damage: int) -> list[Record]:
    """It never misses whoever has stayed."""
    records: list[Record] = [Line("Grave-fire bursts from the ground.", Tone.BAD, Blaze(king.id, cell)), BLANK]
    for pawn in game.world.pawns.values():
        if pawn.exposed and steps_apart(pawn.cell, cell) <= DOOM_RINGS:
            caught = Line(sentence(game, "{actor} is caught in it.", pawn), deed=Swing(king.id, pawn.id))
            records += [caught, *wounds(game, king, pawn, max(1, damage - blocked_by(game, pawn))), BLANK]
    return records


def guards_round(game: Game, guard: Pawn, foes: list[Monster]) -> list[Record]:
    """At what one shot would kill, the most dangerous first, and else at the weakest."""

    def worth(foe: Monster) -> tuple[bool, int]:
        kills = odds(game, guard, guard.cell, foe).damage >= foe.health
        return kills, game.content.monsters[foe.kind].threat if kills else -foe.health

    target = max((foe for foe in foes if can_hit(game, guard, guard.cell, foe)), key=worth, default=None)
    return fighters_attack(game, guard, target) if target else []


def flight_round(game: Game, pawn: Pawn, foes: list[Monster]) -> list[Record]:
    """Into shelter if it can be reached, else towards it, else away."""
    field, move, refuge = Field(game), game.stats_of(pawn).move, nearest_refuge(game, pawn)
    door = game.layout.door(refuge) if refuge else None
    if refuge and door and (path := field.flood(pawn).path_to(field.bitmap.bits([door]), move)) is not None:
        line = Line(
            sentence(game, "{actor} ducks into {target}.", pawn, refuge.name),
            Tone.GOOD,
            TakeShelter(pawn.id, refuge.id),
        )
        return [*([Walk(pawn.id, path)] if path else []), line, BLANK]
    stops, homeward = field.moves(pawn, move), field.towards(pawn, field.bitmap.bits([door])) if door else ()
    goal = homeward[-1] if homeward else None

    def safety(cell: Cell) -> tuple[bool, int, int]:
        room = min((steps_apart(cell, foe.cell) for foe in foes), default=0)
        return room > 1, -distance(cell, goal) if goal else 0, room

    return [Walk(pawn.id, path)] if (path := stops[max(stops, key=safety)]) else []
