"""The Warden's levels and abilities. Each input of an ability is a cell, whatever stands on it."""

from collections.abc import Sequence
from typing import assert_never

from game.content.grid import Area, Cell, steps_apart
from game.content.warfare import Ability, Effect
from game.model import events
from game.model.actors import Monster, Pawn
from game.model.fights import (
    Aim,
    Blaze,
    ChangeHealth,
    Deed,
    Encounter,
    Intend,
    Intent,
    Line,
    Record,
    Rouse,
    Swing,
    Tone,
    Walk,
)
from game.rules.combat.blows import BLANK, attack_round, sentence, wounds
from game.rules.combat.ranges import Field
from game.rules.combat.sight import can_strike, has_line
from game.rules.game import Game

OFFERED = 3
# What each input asks for.
PROMPTS = {
    Effect.CLEAVE: (),
    Effect.CHALLENGE: (),
    Effect.FLARE: ("where to throw it",),
    Effect.BIND: ("whom to heal",),
    Effect.COMMAND: ("a soldier who has struck",),
    Effect.BASH: ("a monster next to you", "where it lands"),
    Effect.CHARGE: ("a monster", "where to strike it from"),
    Effect.RESCUE: ("whom to pull in", "where they land"),
}
NEEDS = {
    Effect.CLEAVE: "a monster alongside",
    Effect.CHALLENGE: "a monster within {range} cells",
    Effect.FLARE: "room to throw it",
    Effect.BIND: "someone hurt alongside",
    Effect.COMMAND: "a soldier within {range} cells who has struck",
    Effect.BASH: "a monster alongside",
    Effect.CHARGE: "a monster that a run of {range} cells would reach",
    Effect.RESCUE: "someone within {range} cells, and a free cell alongside",
}


def gain_renown(game: Game, warden: Pawn, renown: int) -> None:
    before = game.content.colony.level_at(warden.renown), game.stats_of(warden).health
    warden.renown += renown
    if (level := game.content.colony.level_at(warden.renown)) > before[0]:
        warden.health += (game.stats_of(warden).health - before[1]) * bool(warden.health)
        game.events.append(events.LevelledUp(game.world.tick, warden.name, level))


def on_offer(game: Game, warden: Pawn) -> list[str]:
    """While a level's choice is still to be made."""
    owed = game.content.colony.level_at(warden.renown) - 1 > len(warden.abilities)
    return [each for each in game.content.abilities if owed and each not in warden.abilities][:OFFERED]


def ability_options(game: Game, warden: Pawn, ability: Ability, chosen: Sequence[Cell]) -> list[Cell]:
    """What the next input may be. For an ability with no inputs, whom it would reach."""
    foes, friends = _foes(game), _friends(game)
    match ability.effect, list(chosen):
        case Effect.CLEAVE | Effect.BASH, []:
            return [cell for cell in foes if can_strike(game, warden.cell, cell)]
        case Effect.CHALLENGE, []:
            return [cell for cell in foes if steps_apart(warden.cell, cell) <= ability.range]
        case Effect.FLARE, []:
            near = Area(*warden.cell).grown(ability.range).overlap(game.world.bounds).cells()
            return [cell for cell in near if has_line(game, warden.cell, cell, over_walls=True)]
        case Effect.BIND, []:
            hurt = (cell for cell, pawn in friends.items() if pawn.health < game.stats_of(pawn).health)
            return [cell for cell in hurt if can_strike(game, warden.cell, cell)]
        case Effect.COMMAND | Effect.RESCUE, []:
            turns = _encounter(game).fighters
            near = [
                cell
                for cell, pawn in friends.items()
                if pawn is not warden and steps_apart(warden.cell, cell) <= ability.range
            ]
            if ability.effect is Effect.RESCUE:
                return [cell for cell in near if ability_options(game, warden, ability, [cell])]
            return [cell for cell in near if (turn := turns.get(friends[cell].id)) and turn.acted and not turn.guarding]
        case Effect.CHARGE, []:
            stops = Field(game).moves(warden, ability.range)
            return [cell for cell in foes if any(path and can_strike(game, stop, cell) for stop, path in stops.items())]
        case Effect.CHARGE, [cell]:
            return [
                stop
                for stop, path in Field(game).moves(warden, ability.range).items()
                if path and can_strike(game, stop, cell)
            ]
        case Effect.BASH, [cell]:
            return (
                [cell]
                if game.content.monsters[foes[cell].kind].heavy
                else list(Field(game).moves(foes[cell], ability.range))
            )
        case Effect.RESCUE, [_]:
            return [cell for cell, path in Field(game).moves(warden, 1).items() if path]
    return []


def use(game: Game, warden: Pawn, ability: Ability, cells: Sequence[Cell]) -> list[Record]:
    foes, friends, turn = _foes(game), _friends(game), _encounter(game).fighters[warden.id]

    def says(pattern: str, target: Pawn | Monster | str = "", deed: Deed | None = None) -> Line:
        return Line(sentence(game, pattern, warden, target), Tone.GOOD, deed)

    match ability.effect:
        case Effect.CLEAVE:
            opening = "{actor} cleaves at {target}."
            rounds = (
                attack_round(game, warden, warden.cell, foes[cell], opening=opening)
                for cell in ability_options(game, warden, ability, ())
            )
            return [record for each in rounds for record in each]
        case Effect.CHALLENGE:
            turn.guarding = True
            turned = (
                Intend(foes[cell].id, Intent(Aim.STRIKE, warden.id))
                for cell in ability_options(game, warden, ability, ())
            )
            return [says("{actor} sounds the horn, and stands fast."), *turned, BLANK]
        case Effect.FLARE:
            records: list[Record] = [says("{actor} throws a torch.", deed=Blaze(warden.id, cells[0])), BLANK]
            for foe in (foe for cell, foe in foes.items() if steps_apart(cell, cells[0]) <= 1):
                records += [
                    says("The flames lick at {target}.", foe, Swing(warden.id, foe.id)),
                    *wounds(game, warden, foe, ability.power),
                    BLANK,
                ]
            return records
        case Effect.BIND:
            friend = friends[cells[0]]
            healed = min(ability.power, game.stats_of(friend).health - friend.health)
            return [
                says(f"{{actor}} binds a wound: {{target}} heals {healed}.", friend, ChangeHealth(friend.id, healed)),
                BLANK,
            ]
        case Effect.COMMAND:
            return [says("{actor} spurs {target} on.", friends[cells[0]], Rouse(friends[cells[0]].id)), BLANK]
        case Effect.RESCUE:
            friend, turn.guarding = friends[cells[0]], True
            return [says("{actor} hauls {target} clear.", friend, Walk(friend.id, (cells[1],), thrown=True)), BLANK]
        case Effect.CHARGE:
            run = says("{actor} charges!", deed=Walk(warden.id, Field(game).moves(warden, ability.range)[cells[1]]))
            return [run, *attack_round(game, warden, cells[1], foes[cells[0]], bonus=ability.power)]
        case Effect.BASH:
            foe = foes[cells[0]]
            # It lands first, so that a slime does not split onto the spot.
            thrown = [Walk(foe.id, (cells[1],), thrown=True)] if cells[1] != foe.cell else []
            blow = says("{actor} bashes {target}.", foe, Swing(warden.id, foe.id))
            return [blow, *thrown, Intend(foe.id, Intent(Aim.DAZED)), *wounds(game, warden, foe, ability.power), BLANK]
        case _:
            assert_never(ability.effect)


def _encounter(game: Game) -> Encounter:
    assert game.world.encounter is not None
    return game.world.encounter


def _foes(game: Game) -> dict[Cell, Monster]:
    return {game.world.monsters[each].cell: game.world.monsters[each] for each in _encounter(game).intents}


def _friends(game: Game) -> dict[Cell, Pawn]:
    present = (game.world.pawns.get(each) for each in (*_encounter(game).fighters, *_encounter(game).others))
    return {pawn.cell: pawn for pawn in present if pawn and pawn.exposed}
