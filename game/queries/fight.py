"""What a fighter can do now, and what the monsters mean to do."""

from typing import NamedTuple

from msgspec.structs import replace

from game.content.grid import Area, Cell, steps_apart
from game.model.actors import Monster, Pawn
from game.model.fights import Aim, FighterTurn, Intent, Line, Tone
from game.rules.combat.abilities import PROMPTS, ability_options
from game.rules.combat.blows import called, sentence
from game.rules.combat.intents import DOOM_RINGS, path_for, still_holds
from game.rules.combat.mischief import is_at
from game.rules.combat.odds import GUARD_BLOCKS, Odds, blocked_by, damage_of, is_dazzled, odds
from game.rules.combat.ranges import Field
from game.rules.combat.reinforcements import is_on_the_way
from game.rules.combat.rounds import braced_spears, spear_in_the_way
from game.rules.combat.sight import can_hit, can_strike, has_spear, range_of, stand_of, tower_of
from game.rules.combat.turns import YOUR_MOVE
from game.rules.game import Game
from game.rules.routes.flood import Path

__all__ = [
    "GUARD_BLOCKS",
    "PROMPTS",
    "YOUR_MOVE",
    "Odds",
    "Path",
    "ability_options",
    "called",
    "can_hit",
    "damage_of",
    "has_spear",
    "is_dazzled",
    "odds",
    "range_of",
    "tower_of",
]


class Threat(NamedTuple):
    """What a monster's intent would come to, if everyone stayed as they are."""

    monster: Monster
    intent: Intent
    path: Path
    # What it is aimed at.
    cell: Cell | None
    lands: bool
    odds: Odds | None = None
    stopped_by: Pawn | None = None


def fighters(game: Game) -> list[tuple[Pawn, FighterTurn]]:
    turns = game.world.encounter.fighters if game.world.encounter else {}
    return [(game.world.pawns[each], turn) for each, turn in turns.items()]


def combatants(game: Game) -> list[Pawn | Monster]:
    """In the order that they act."""
    encounter = game.world.encounter
    return [game.world.actor(each) for each in (*encounter.fighters, *encounter.others)] if encounter else []


def foes(game: Game) -> list[Monster]:
    return [actor for actor in combatants(game) if isinstance(actor, Monster)]


def is_coming(game: Game, actor: Pawn | Monster) -> bool:
    """Whether it is a fighter who is still running to the fight."""
    encounter = game.world.encounter
    return isinstance(actor, Pawn) and encounter is not None and is_on_the_way(game, encounter, actor)


def absentees(game: Game) -> list[Pawn]:
    """Fighters and recruits who have no part in the fight under way, or none yet."""
    present = {each.id for each in combatants(game) if not is_coming(game, each)}
    return [pawn for pawn in game.world.pawns.values() if (pawn.fights or pawn.enlisting) and pawn.id not in present]


def why_absent(game: Game, pawn: Pawn) -> str:
    if is_coming(game, pawn):
        return "on the way"
    if pawn.enlisting:
        return "not armed yet"
    if not pawn.health:
        return "fallen"
    return "in a tower, out of range" if tower_of(game, pawn) else "too far off" if pawn.exposed else "indoors"


def moves(game: Game, actor: Pawn | Monster) -> dict[Cell, Path]:
    return {cell: path for cell, path in Field(game).moves(actor, game.stats_of(actor).move).items() if path}


def approach(game: Game, fighter: Pawn, target: Monster) -> Path:
    return Field(game).closing_on(fighter, target)


def doomed_ground(intent: Intent) -> Area | None:
    return Area(*intent.cell).grown(DOOM_RINGS) if intent.aim is Aim.DOOM and intent.cell else None


def threats(game: Game, moved: tuple[Pawn, Cell] | None = None) -> list[Threat]:
    """In the order that they act, each with the ground and the spears that those before it leave.

    With `moved`, as if that fighter stood on that cell.
    """
    if (encounter := game.world.encounter) is None:
        return []
    field = Field(game, replace(moved[0], cell=moved[1]) if moved else None)
    spears, found = braced_spears(game, encounter), []
    for monster_id, intent in encounter.intents.items():
        monster = game.world.monsters[monster_id]
        if not still_holds(game, intent):
            found.append(Threat(monster, Intent(Aim.ROAM), (), None, False))
            continue
        path = path_for(game, field, monster, intent)
        spear, path = spear_in_the_way(game, field, spears, monster, path) or (None, path)
        spears = [each for each in spears if each is not spear]
        end, blow, cell = path[-1] if path else monster.cell, None, intent.cell
        lands = is_at(game, end, intent) or intent.aim in (Aim.DOOM, Aim.SUMMON)
        field.suppose_moved(monster, end)
        if victim := field.people.get(intent.target or 0):
            cell, lands, blow = (
                stand_of(game, victim, end),
                can_hit(game, monster, end, victim),
                odds(game, monster, end, victim),
            )
        elif intent.target:
            cell = game.world.buildings[intent.target].area.nearest_to(end)
        found.append(Threat(monster, intent, path, cell, lands and not spear, blow, spear))
    return found


def damage_due(game: Game, pawn: Pawn, known: list[Threat], cell: Cell | None = None) -> int:
    """If every blow that is aimed at them hit. The threats of a supposed move go with its `cell`."""
    due = sum(each.odds.damage for each in known if each.lands and each.odds and each.intent.target == pawn.id)
    for each in known:
        if (ground := doomed_ground(each.intent)) and ground.holds(cell or pawn.cell) and pawn.exposed:
            due += max(1, game.content.monsters[each.monster.kind].doom - blocked_by(game, pawn))
    return due


def exposure(game: Game, fighter: Pawn, cell: Cell) -> tuple[int, float]:
    """The most damage, and the likely, of ending the turn there. It goes by distance alone, so it is quick."""
    worst, likely = 0, 0.0
    for monster_id, intent in game.world.encounter.intents.items() if game.world.encounter else ():
        monster, ground = game.world.monsters[monster_id], doomed_ground(intent)
        stats, doom = game.stats_of(monster), game.content.monsters[monster.kind].doom
        if ground and ground.holds(cell):
            worst, likely = worst + doom, likely + doom
        elif intent.target == fighter.id and steps_apart(monster.cell, cell) <= stats.move + stats.range:
            worst += stats.damage
            likely += stats.damage * (stats.hit_percent - game.stats_of(fighter).evasion) / 100
    return worst, likely


def left_undone(game: Game) -> str:
    """Why ending the turn now may be a slip."""
    known = threats(game)
    for fighter, turn in fighters(game):
        if not (turn.acted and turn.moved) and damage_due(game, fighter, known) >= fighter.health:
            return sentence(game, "{actor} could be killed there.", fighter)
    for fighter, turn in fighters(game):
        cells = (fighter.cell, *(() if turn.moved else moves(game, fighter)))
        if not turn.acted and any(can_hit(game, fighter, cell, foe) for foe in foes(game) for cell in cells):
            return sentence(game, "{actor} could still strike.", fighter)
    return ""


def describe(game: Game, threat: Threat) -> str:
    world, kind, (_, intent, _, _, lands, blow, spear) = game.world, game.content.monsters[threat.monster.kind], threat
    target = world.pawns.get(intent.target or 0) or world.buildings.get(intent.target or 0)
    name = called(game, target) if isinstance(target, Pawn) else target.name if target else ""
    what = {
        Aim.STRIKE: f"strike {name} for {blow.damage} ({blow.percent}%)" if blow else "",
        Aim.BATTER: f"batter {name}",
        Aim.STEAL: f"steal from {name}",
        Aim.DRINK: f"drink from {name}",
        Aim.FLEE: "get away with its sack",
        Aim.SUMMON: "raise the dead",
        Aim.DOOM: f"burn the marked ground for {kind.doom}",
    }.get(intent.aim)
    if not what:
        return "It loses this turn." if intent.aim is Aim.DAZED else "It has no target this turn."
    if spear:
        return f"It means to {what}, but will run onto {spear.name}'s spear."
    if isinstance(target, Pawn) and not target.fights:
        return f"It means to {what}. If {name} gets indoors first, it will pick again."
    if not lands and _is_round_a_corner(game, threat):
        return f"It means to {what}, but no blow passes the corner between them."
    return f"It will {what}." if lands else f"It means to {what}, but cannot get there this turn."


def _is_round_a_corner(game: Game, threat: Threat) -> bool:
    end = threat.path[-1] if threat.path else threat.monster.cell
    return threat.cell is not None and steps_apart(end, threat.cell) == 1 and not can_strike(game, end, threat.cell)


def light_on_a_blow(game: Game, foe: Monster) -> str:
    if not (more := game.world.dials.firelight_damage):
        return ""
    if game.content.monsters[foe.kind].loves_light:
        return "Light adds nothing against it."
    lit = is_dazzled(game, foe, foe.cell)
    return f"Light gives {more} of that." if lit else f"By a fire it would take {more} more."


def told_so_far(game: Game) -> list[Line]:
    """The lines of the fight that is under way. Each fight's last is a prompt that hands the turn to nobody."""
    log = game.world.log
    ends = (place for place, line in enumerate(log, 1) if line.tone is Tone.PROMPT and line.text != YOUR_MOVE)
    return log[max(ends, default=0) :]
