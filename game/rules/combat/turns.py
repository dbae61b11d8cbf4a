"""The course of an encounter: its beginning, each round, whose turn is next, and its end."""

from game.content.grid import Cell, steps_apart
from game.model import events
from game.model.actors import Monster, Pawn
from game.model.fights import ActorTurn, Encounter, EndEncounter, FighterTurn, Line, RoundComplete, Tone, TurnComplete
from game.rules.colony.routine import leave_work
from game.rules.combat.blows import BLANK, sentence
from game.rules.combat.intents import Chooser
from game.rules.combat.ranges import ALARM_RANGE, ENCOUNTER_RANGE, Field, contacts
from game.rules.combat.reinforcements import is_on_the_way, running_round, within_call
from game.rules.combat.rounds import flight_round, guards_round, monster_round
from game.rules.combat.sight import is_in_the_open, tower_of
from game.rules.game import Game
from game.rules.routes.walking import put_at

YOUR_MOVE = "Your move."
STALEMATE_ROUNDS = 10
TRUCE_TICKS = 30
# How far someone who shares a cell is moved aside as a round begins.
ELBOW_ROOM = 3


def watch_for_encounter(game: Game) -> None:
    world = game.world
    if world.tick >= world.truce_until and (pairs := contacts(game, ENCOUNTER_RANGE)):
        world.encounter = Encounter()
        game.events.append(events.EncounterBegan(world.tick))
        world.crawl += [Line(sentence(game, "{actor} sights {target}!", *pairs[0][::-1]), Tone.BAD), BLANK]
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
        actor = world.actor(actor_id)
        if isinstance(actor, Monster):
            game.events.append(events.MonsterTurn(world.tick, actor.name))
            world.crawl += monster_round(game, encounter, actor)
        elif tower_of(game, actor):
            world.crawl += guards_round(game, actor, [world.monsters[each] for each in encounter.intents])
        elif not actor.fights:
            world.crawl += flight_round(game, actor, [world.monsters[each] for each in encounter.intents])
        else:
            world.crawl += running_round(game, actor, [world.monsters[each] for each in encounter.intents])
    queue_next_actor(game, encounter)


def complete_round(game: Game, encounter: Encounter) -> None:
    if not contacts(game, ENCOUNTER_RANGE):
        ending = "It is over, and the loot is gone." if encounter.loot_lost else "The fight is won."
        text = "The fight breaks off." if encounter.intents else ending
        if encounter.intents:
            game.world.crawl += [
                Line("They are too far apart now, or walled off. The clock runs until they meet."),
                BLANK,
            ]
        game.world.crawl.append(Line(text, Tone.PROMPT, EndEncounter()))
    elif encounter.round - encounter.last_damage_round >= STALEMATE_ROUNDS:
        game.world.crawl.append(Line("Neither side can land a blow.", Tone.PROMPT, EndEncounter()))
    else:
        if game.world.log and game.world.log[-1].tone is Tone.PROMPT:
            game.world.crawl += [Line("The monsters move."), BLANK]
        _begin_round(game, encounter)


def end_encounter(game: Game) -> None:
    world = game.world
    world.encounter, world.truce_until = None, world.tick + TRUCE_TICKS
    game.events.append(events.EncounterEnded(world.tick))


def _begin_round(game: Game, encounter: Encounter) -> None:
    pawns, monsters = _who_takes_part(game, encounter)
    _spread_out(game, [*(pawn for pawn in pawns if pawn.exposed), *monsters])
    for pawn in pawns:
        leave_work(game, pawn)
    encounter.round += 1
    encounter.flares = [flare for flare in encounter.flares if flare.last_round >= encounter.round]
    encounter.fighters = {pawn.id: FighterTurn() for pawn in pawns if pawn.fights and pawn.exposed}
    rest = sorted((pawn for pawn in pawns if pawn.id not in encounter.fighters), key=lambda pawn: not pawn.fights)
    comers = within_call(game, pawns, monsters)
    for pawn in (each for each in comers if each.id not in encounter.others):
        game.world.crawl += [Line(sentence(game, "{actor} is on the way.", pawn), Tone.GOOD), BLANK]
    encounter.others = [each.id for each in (*rest, *comers, *monsters)]
    chooser = Chooser(game, encounter)
    encounter.intents = {monster.id: chooser.choose(monster) for monster in monsters}
    if encounter.fighters:
        game.world.crawl.append(Line(YOUR_MOVE, Tone.PROMPT))
    else:
        end_turn(game)


def _who_takes_part(game: Game, encounter: Encounter) -> tuple[list[Pawn], list[Monster]]:
    """All who are in contact, and any fighter or monster near them, a wall between or not.

    One who is running to the fight keeps on until the monsters themselves are near.
    """
    pairs = contacts(game, ALARM_RANGE)
    engaged = {each.id for pair in pairs for each in pair}
    cells = {each.cell for pair in pairs for each in pair}

    def takes_part(actor: Pawn | Monster) -> bool:
        may_join = isinstance(actor, Monster) or (actor.fights and is_in_the_open(game, actor))
        running = isinstance(actor, Pawn) and is_on_the_way(game, encounter, actor)
        marks = {monster.cell for monster, _ in pairs} if running else cells
        return actor.id in engaged or (may_join and any(steps_apart(actor.cell, cell) <= ALARM_RANGE for cell in marks))

    pawns = sorted(filter(takes_part, game.world.pawns.values()), key=lambda pawn: not pawn.warden)
    return pawns, list(filter(takes_part, game.world.monsters.values()))


def _spread_out(game: Game, actors: list[Pawn | Monster]) -> None:
    """In real time people walk through each other."""
    taken: set[Cell] = set()
    for actor in actors:
        room = (
            (cell for cell, path in Field(game).moves(actor, ELBOW_ROOM).items() if path) if actor.cell in taken else ()
        )
        put_at(actor, next(iter(room), actor.cell))
        taken.add(actor.cell)
