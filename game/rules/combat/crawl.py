"""The crawl: one first-in, first-out queue, and what happens as each record comes out of it."""

from typing import assert_never

from game.model import events, fights
from game.model.fights import Line
from game.rules.combat import turns
from game.rules.combat.deeds import do_deed
from game.rules.game import Game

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
        case fights.Walk() | fights.Intend():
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
    if world.encounter and not world.crawl and not encounter.intents:
        turns.complete_round(game, encounter)
