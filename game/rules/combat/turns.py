"""The course of an encounter: its beginning, each round, whose turn is next, and its end."""

from game.model import events
from game.model.actors import Monster, Pawn
from game.model.fights import (
    ActorTurn,
    Encounter,
    EndEncounter,
    FighterTurn,
    Line,
    RoundComplete,
    Tone,
    TurnComplete,
)
from game.rules.colony.routine import leave_work, nearest_shelter
from game.rules.combat.ranges import ALARM_RANGE, ENCOUNTER_RANGE, contacts
from game.rules.combat.rounds import BLANK, flight_round, monster_round, sentence
from game.rules.game import Game
from game.rules.routes.walking import put_at

STALEMATE_ROUNDS = 10
TRUCE_TICKS = 30
HIDING_TICKS = 30
# Fright is checked now and then, because it costs a search for each monster near anyone.
ALARM_EVERY_TICKS = 5


def raise_alarm(game: Game) -> None:
    """Settlers who have somewhere to run to leave their work while a monster is near."""
    world = game.world
    if not world.monsters or world.tick % ALARM_EVERY_TICKS:
        return
    for _, pawn in contacts(game, ALARM_RANGE, indoors_too=True):
        if not pawn.warden and nearest_shelter(game, pawn):
            pawn.hiding_until = world.tick + HIDING_TICKS


def watch_for_encounter(game: Game) -> None:
    world = game.world
    if world.tick >= world.truce_until and (pairs := contacts(game, ENCOUNTER_RANGE)):
        world.encounter = Encounter()
        game.events.append(events.EncounterBegan(world.tick))
        world.crawl += [Line(sentence(game, "{actor} comes for {target}!", *pairs[0]), Tone.BAD), BLANK]
        _begin_round(game, world.encounter)


def end_turn(game: Game) -> None:
    """The one place that enqueues `TurnComplete`. The monsters wait for it to come out."""
    game.world.crawl.append(TurnComplete())


def fighter_finished(game: Game, encounter: Encounter) -> None:
    if all(turn.moved and turn.acted for turn in encounter.fighters.values()):
        end_turn(game)


def queue_next_actor(game: Game, encounter: Encounter) -> None:
    """Only one actor's record is ever in the crawl, so each decides on what the last one really did."""
    game.world.crawl.append(ActorTurn(encounter.to_act.pop(0)) if encounter.to_act else RoundComplete())


def take_turn(game: Game, encounter: Encounter, actor_id: int) -> None:
    world = game.world
    if actor_id in encounter.others:
        present = [world.actor(each) for each in (*encounter.fighters, *encounter.others)]
        actor = world.actor(actor_id)
        if isinstance(actor, Monster):
            game.events.append(events.MonsterTurn(world.tick, actor.name))
            world.crawl += monster_round(game, actor, [each for each in present if isinstance(each, Pawn)])
        else:
            world.crawl += flight_round(game, actor, [each for each in present if isinstance(each, Monster)])
    queue_next_actor(game, encounter)


def complete_round(game: Game, encounter: Encounter) -> None:
    if not contacts(game, ENCOUNTER_RANGE):
        conclude(game, encounter)
    elif encounter.round - encounter.last_damage_round >= STALEMATE_ROUNDS:
        game.world.crawl.append(Line("Neither side can land a blow.", Tone.PROMPT, EndEncounter()))
    else:
        _begin_round(game, encounter)


def has_monsters(game: Game, encounter: Encounter) -> bool:
    return any(each in game.world.monsters for each in encounter.others)


def conclude(game: Game, encounter: Encounter) -> None:
    text = "The fight breaks off." if has_monsters(game, encounter) else "The fight is won."
    game.world.crawl.append(Line(text, Tone.PROMPT, EndEncounter()))


def end_encounter(game: Game) -> None:
    world = game.world
    world.encounter, world.truce_until = None, world.tick + TRUCE_TICKS
    game.events.append(events.EncounterEnded(world.tick))


def _begin_round(game: Game, encounter: Encounter) -> None:
    pairs = contacts(game, ALARM_RANGE)
    pawns = {pawn.id: pawn for _, pawn in pairs}
    monsters = {monster.id: monster for monster, _ in pairs}
    for actor in (*pawns.values(), *monsters.values()):
        put_at(actor, actor.cell)
    for pawn in pawns.values():
        leave_work(game, pawn)
    encounter.round += 1
    encounter.fighters = {each: FighterTurn() for each in sorted(pawns) if pawns[each].warden}
    encounter.others = [*sorted(pawns.keys() - encounter.fighters.keys()), *monsters]
    if encounter.fighters:
        game.world.crawl.append(Line("Your move, Warden.", Tone.PROMPT))
    else:
        end_turn(game)
