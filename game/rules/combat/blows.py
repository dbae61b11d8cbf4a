"""One attacker's round, decided and worded as a batch for the crawl. Only the dice change here."""

from game.content.grid import Cell, steps_apart
from game.model.actors import Monster, Pawn
from game.model.fights import ChangeHealth, Fall, Line, Record, Spawn, Swing, Tone, Walk
from game.rules.combat.odds import odds
from game.rules.combat.ranges import Field
from game.rules.combat.sight import Fighter, shoots, tower_of
from game.rules.game import Game

BLANK = Line("")


def called(game: Game, actor: Fighter) -> str:
    if isinstance(actor, Monster):
        return f"the {game.content.monsters[actor.kind].label.lower()}"
    return "the Warden" if actor.goes_by_title else actor.name


def sentence(game: Game, pattern: str, actor: Fighter, target: Fighter | str = "") -> str:
    """A name is the player's text, so it is never put into the pattern, and keeps its case."""
    text = pattern.format(actor=called(game, actor), target=target if isinstance(target, str) else called(game, target))
    first = actor if pattern.startswith("{actor}") else target if pattern.startswith("{target}") else None
    return text if isinstance(first, Pawn) and not first.goes_by_title else text[0].upper() + text[1:]


def attack_round(
    game: Game,
    actor: Fighter,
    cell: Cell,
    target: Fighter,
    *,
    at: Cell | None = None,
    bonus: int = 0,
    opening: str = "",
) -> list[Record]:
    """From `cell`, and at the target where it is unless it will by then be `at` another."""
    damage, percent = odds(game, actor, cell, target, at)
    lines: list[Record] = [
        Line(sentence(game, opening or _attack_line(game, actor), actor, target), deed=Swing(actor.id, target.id))
    ]
    if not game.world.dice.chance(percent):
        return [*lines, Line("A miss."), BLANK]
    if not damage + bonus:
        return [*lines, Line("The guard holds.", Tone.GOOD), BLANK]
    lines += wounds(game, actor, target, damage + bonus, "A hit! ")
    kind = game.content.monsters[actor.kind] if isinstance(actor, Monster) else None
    if healed := min(kind.heals if kind else game.relics.heals_on_hit, game.stats_of(actor).health - actor.health):
        text = sentence(game, f"{{actor}} drinks, and heals {healed}.", actor)
        lines.append(Line(text, Tone.BAD if kind else Tone.GOOD, ChangeHealth(actor.id, healed)))
    if kind and damage < target.health and (path := _flight(game, cell, target, kind.pushes)):
        lines.append(
            Line(sentence(game, "{actor} is hurled back.", target), Tone.BAD, Walk(target.id, path, thrown=True))
        )
    return [*lines, BLANK]


def fighters_attack(game: Game, fighter: Pawn, target: Monster) -> list[Record]:
    """With the relic, a shot flies on at a second monster, as a round of its own."""
    records = attack_round(game, fighter, fighter.cell, target)
    if shoots(game, fighter) and game.relics.pierces:
        near = (
            each
            for each in game.world.monsters.values()
            if each is not target and steps_apart(each.cell, target.cell) <= 1
        )
        if second := min(near, key=lambda each: each.health, default=None):
            records += attack_round(game, fighter, fighter.cell, second, opening="The arrow flies on at {target}.")
    return records


def wounds(game: Game, actor: Fighter, target: Fighter, damage: int, lead: str = "") -> list[Record]:
    """The damage, and then the death or the splitting that it causes."""
    tone = Tone.BAD if isinstance(target, Pawn) else Tone.GOOD
    lines: list[Record] = [
        Line(lead + sentence(game, f"{{actor}} takes {damage}.", target), tone, ChangeHealth(target.id, -damage))
    ]
    if damage >= target.health:
        lines.append(
            Line(sentence(game, _death_line(game, target), target), tone, Fall(target.id, called(game, actor)))
        )
    elif (
        isinstance(target, Monster)
        and not target.has_split
        and (kind := game.content.monsters[target.kind].splits_into)
    ):
        lines.append(Line(sentence(game, "{actor} splits!", target), Tone.BAD, Spawn(target.id, kind)))
    return lines


def _attack_line(game: Game, actor: Fighter) -> str:
    if isinstance(actor, Monster):
        return game.content.monsters[actor.kind].attack_line
    if tower_of(game, actor):
        return "{actor} shoots from the tower at {target}."
    return game.content.weapons[actor.weapon].attack_line if actor.weapon else "{actor} swings at {target}."


def _death_line(game: Game, actor: Fighter) -> str:
    if isinstance(actor, Monster):
        return game.content.monsters[actor.kind].death_line + " Its sack spills." * bool(actor.loot)
    return "{actor} falls, and will be out for a day." if actor.warden else "{actor} dies."


def _flight(game: Game, struck_from: Cell, target: Fighter, cells: int) -> tuple[Cell, ...]:
    """Straight away from the blow, until something is in the way."""
    if not cells or tower_of(game, target):
        return ()
    field, path = Field(game), [target.cell]
    dx, dy = target.cell[0] - struck_from[0], target.cell[1] - struck_from[1]
    while len(path) <= cells:
        cell = path[-1][0] + dx, path[-1][1] + dy
        if not game.routes.pawns.can_step(path[-1], cell) or not field.bitmap.bits([cell]) & field.free_for(target):
            break
        path.append(cell)
    return tuple(path[1:])
