"""The crawl: one first-in, first-out queue, and what happens as each record comes out of it."""

from typing import assert_never

from game.model import events, fights
from game.model.actors import Monster, Pawn
from game.model.clock import TICKS_PER_DAY
from game.model.fights import Deed, Encounter, Line
from game.rules.colony.people import bury
from game.rules.colony.routine import nearest_shelter
from game.rules.combat import turns
from game.rules.combat.monsters import add_monster
from game.rules.game import Game
from game.rules.routes.walking import put_at

LOG_LINES = 1000


def take_next_record(game: Game) -> None:
    world, encounter = game.world, game.world.encounter
    assert encounter is not None
    match record := world.crawl.pop(0):
        case Line():
            world.log.append(Line(record.text, record.tone))
            del world.log[:-LOG_LINES]
            game.events.append(events.CrawlLine(world.tick, record.text, record.tone))
            if record.deed:
                do_deed(game, encounter, record.deed)
        case fights.Walk():
            do_deed(game, encounter, record)
        case fights.TurnComplete():
            game.events.append(events.TurnCompleted(world.tick))
            encounter.to_act = list(encounter.others)
            turns.queue_next_actor(game, encounter)
        case fights.ActorTurn():
            turns.take_turn(game, encounter, record.actor)
        case fights.RoundComplete():
            turns.complete_round(game, encounter)
        case _:
            assert_never(record)
    # A last blow struck with a move to spare should not leave the player to end an empty turn.
    if world.encounter and not world.crawl and not turns.has_monsters(game, encounter):
        turns.complete_round(game, encounter)


def do_deed(game: Game, encounter: Encounter, deed: Deed) -> None:
    world = game.world
    if isinstance(deed, fights.EndEncounter):
        turns.end_encounter(game)
        return
    actor = world.actor(deed.actor)
    match deed:
        case fights.Walk():
            game.events.append(events.Walked(world.tick, actor.name, (actor.cell, *deed.path)))
            put_at(actor, deed.path[-1])
        case fights.Swing():
            target = world.actor(deed.target)
            game.events.append(events.Attacked(world.tick, actor.name, target.name, actor.cell, target.cell))
        case fights.ChangeHealth():
            actor.health = max(0, actor.health + deed.change)
            if deed.change < 0:
                encounter.last_damage_round = encounter.round
            game.events.append(events.HealthChanged(world.tick, actor.name, deed.change, actor.cell))
        case fights.Split():
            assert isinstance(actor, Monster)
            offspring = game.content.monsters[actor.kind].splits_into
            assert offspring is not None
            actor.has_split = True
            encounter.others.append(add_monster(game, offspring, deed.cell, raider=actor.raider).id)
        case fights.TakeShelter():
            assert isinstance(actor, Pawn)
            _leave(encounter, actor)
            actor.inside, actor.hiding_until = deed.building, world.tick + turns.HIDING_TICKS
        case fights.Fall():
            _leave(encounter, actor)
            _fall(game, actor)
        case _:
            assert_never(deed)


def _leave(encounter: Encounter, actor: Pawn | Monster) -> None:
    encounter.fighters.pop(actor.id, None)
    encounter.others = [other for other in encounter.others if other != actor.id]
    encounter.to_act = [other for other in encounter.to_act if other != actor.id]


def _fall(game: Game, actor: Pawn | Monster) -> None:
    world = game.world
    if isinstance(actor, Pawn) and actor.warden:
        game.events.append(events.Fell(world.tick, actor.name))
        game.tasks.release_pawn(actor)
        game.transfers.end_meal(actor)
        actor.out_until = world.tick + TICKS_PER_DAY
        if home := nearest_shelter(game, actor):
            put_at(actor, game.layout.door(home))
            actor.inside = home.id
    elif isinstance(actor, Pawn):
        bury(game, actor)
    else:
        game.events.append(events.Died(world.tick, actor.name, actor.cell, actor.kind))
        game.layout.remove_actor(actor)
