"""Decides one actor's round, and words it as a batch for the crawl. Only the dice change here."""

from game.content.grid import Cell, steps_apart
from game.model.actors import Monster, Pawn
from game.model.fights import ChangeHealth, Fall, Line, Record, Split, Swing, TakeShelter, Tone, Walk
from game.rules.colony.lights import in_firelight
from game.rules.colony.routine import nearest_shelter
from game.rules.combat.ranges import approach, can_strike, moves
from game.rules.game import Game

BLANK = Line("")
GUARD_BLOCKS = 1


def called(game: Game, actor: Pawn | Monster) -> str:
    if isinstance(actor, Monster):
        return f"the {game.content.monsters[actor.kind].label.lower()}"
    return "the Warden" if actor.warden else actor.name


def sentence(game: Game, pattern: str, actor: Pawn | Monster, target: Pawn | Monster | None = None) -> str:
    text = pattern.format(actor=called(game, actor), target=called(game, target) if target else "")
    return text[0].upper() + text[1:]


def attack_round(game: Game, actor: Pawn | Monster, target: Pawn | Monster) -> list[Record]:
    stats, encounter = game.stats_of(actor), game.world.encounter
    assert encounter is not None
    kind = game.content.monsters[actor.kind] if isinstance(actor, Monster) else None
    tone = Tone.BAD if kind else Tone.GOOD
    opening = sentence(game, kind.attack_line if kind else "{actor} swings at {target}.", actor, target)
    lines = [Line(opening, deed=Swing(actor.id, target.id))]
    guarding = target.id in encounter.fighters and encounter.fighters[target.id].guarding
    damage = max(0, stats.damage - GUARD_BLOCKS * guarding)
    dazzled = kind is not None and in_firelight(game, actor.cell)
    if not game.world.dice.chance(stats.hit_percent - dazzled * game.world.dials.firelight_hit_penalty):
        lines.append(Line("A miss."))
    elif not damage:
        lines.append(Line("The shield takes it.", Tone.GOOD))
    else:
        text = "A hit! " + sentence(game, f"{{actor}} takes {damage}.", target)
        lines.append(Line(text, tone, ChangeHealth(target.id, -damage)))
        if kind and (healed := min(kind.heals, stats.health - actor.health)):
            text = sentence(game, f"{{actor}} drinks, and heals {healed}.", actor)
            lines.append(Line(text, tone, ChangeHealth(actor.id, healed)))
        if damage >= target.health:
            lines.append(Line(sentence(game, _death_line(game, target), target), tone, Fall(target.id)))
        elif isinstance(target, Monster) and (cell := _split_cell(game, target)):
            lines.append(Line(sentence(game, "{actor} splits!", target), Tone.BAD, Split(target.id, cell)))
    return [*lines, BLANK]


def monster_round(game: Game, monster: Monster, foes: list[Pawn]) -> list[Record]:
    path = approach(game, monster, foes) if foes else ()
    end = path[-1] if path else monster.cell
    if within_reach := [foe for foe in foes if can_strike(game, end, foe.cell)]:
        target = min(within_reach, key=lambda foe: (foe.health, foe.id))
        return [*([Walk(monster.id, path)] if path else []), *attack_round(game, monster, target)]
    if path:
        return [Line(sentence(game, "{actor} advances.", monster), deed=Walk(monster.id, path)), BLANK]
    return [Line(sentence(game, "{actor} waits.", monster)), BLANK]


def flight_round(game: Game, pawn: Pawn, foes: list[Monster]) -> list[Record]:
    """Into shelter if it can be reached, else towards it, else away."""
    move, shelter = game.stats_of(pawn).move, nearest_shelter(game, pawn)
    stops, passable = moves(game, pawn, move), game.routes.pawns.reach(pawn.cell, move, {foe.cell for foe in foes})
    door = game.layout.door(shelter) if shelter else None
    if shelter and door and (path := passable.get(door)) is not None:
        line = Line(f"{pawn.name} ducks into {shelter.name}.", Tone.GOOD, TakeShelter(pawn.id, shelter.id))
        return [*([Walk(pawn.id, path)] if path else []), line, BLANK]

    def safety(cell: Cell) -> tuple[bool, int, int]:
        room = min((steps_apart(cell, foe.cell) for foe in foes), default=0)
        return room > 1, -len(game.routes.pawns.route(cell, door) or ()) if door else 0, room

    if path := stops[max(stops, key=safety)]:
        return [Line(f"{pawn.name} runs.", deed=Walk(pawn.id, path)), BLANK]
    return [Line(f"{pawn.name} cowers."), BLANK]


def _death_line(game: Game, actor: Pawn | Monster) -> str:
    if isinstance(actor, Monster):
        return game.content.monsters[actor.kind].death_line
    return "{actor} falls, and will be out for a day." if actor.warden else "{actor} dies."


def _split_cell(game: Game, monster: Monster) -> Cell | None:
    if monster.has_split or game.content.monsters[monster.kind].splits_into is None:
        return None
    free = (cell for cell, path in moves(game, monster, 1).items() if path)
    # To one side if there is room, where neither hides the other.
    return min(free, key=lambda cell: cell[1] != monster.cell[1], default=None)
